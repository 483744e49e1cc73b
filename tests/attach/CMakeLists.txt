lf_tests(THREADS RUNS landfall-headless LINKS lf_host)
