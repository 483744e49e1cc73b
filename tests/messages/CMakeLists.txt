lf_tests(LINKS lf_wire)
