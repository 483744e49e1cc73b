lf_tests(LINKS lf_motion)
