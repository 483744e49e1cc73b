lf_tests(LINKS lf_model)
