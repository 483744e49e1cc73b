lf_tests(THREADS LINKS lf_session)
