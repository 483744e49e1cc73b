lf_tests(LINKS lf_streaming)
