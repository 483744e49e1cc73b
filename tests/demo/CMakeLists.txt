lf_tests(LINKS lf_demo lf_motion)
