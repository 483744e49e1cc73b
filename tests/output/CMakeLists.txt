lf_tests(THREADS LINKS lf_output)
