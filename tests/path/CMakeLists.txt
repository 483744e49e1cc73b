lf_tests(RUNS landfall-headless LINKS lf_path lf_demo)
