lf_tests(LINKS lf_session)
