lf_tests(LINKS lf_pilot)
