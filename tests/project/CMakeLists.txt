lf_tests(LINKS lf_base)
