lf_tests(LINKS lf_gfx)
