lf_tests(RUNS landfall-gfx LINKS lf_gfx)
