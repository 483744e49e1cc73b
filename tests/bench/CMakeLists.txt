lf_tests(RUNS landfall-bench LINKS lf_base)
