lf_tests(LINKS lf_physics lf_demo)
