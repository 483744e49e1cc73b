lf_tests(RUNS landfall-headless LINKS lf_pipeline lf_demo)
