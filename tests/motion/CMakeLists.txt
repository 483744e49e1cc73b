lf_tests(LINKS lf_motion lf_demo)
