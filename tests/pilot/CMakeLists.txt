lf_tests(LINKS lf_pipeline lf_demo)
