lf_tests(RUNS landfall-headless LINKS lf_pipeline lf_model lf_demo)
