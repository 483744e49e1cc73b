lf_tests(LINKS lf_render)
