lf_tests(RUNS landfall-headless LINKS lf_demo lf_motion)
