lf_tests(RUNS landfall-headless LINKS lf_headless)
