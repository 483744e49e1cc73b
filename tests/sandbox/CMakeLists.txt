lf_tests(RUNS landfall-headless LINKS lf_sandbox lf_streaming)
