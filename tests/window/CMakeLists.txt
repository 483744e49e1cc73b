lf_tests(RUNS landfall-gfx landfall-headless LINKS lf_gfx)
