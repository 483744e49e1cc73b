lf_tests(RUNS landfall-headless LINKS lf_route lf_demo lf_pilot)
