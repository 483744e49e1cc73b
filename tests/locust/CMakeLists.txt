# Not THREADS: the sanitizer cannot see how libzmq hands messages to its TCP thread.
lf_tests(RUNS landfall-headless LINKS lf_headless)
