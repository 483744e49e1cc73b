lf_tests(THREADS RUNS landfall-headless LINKS lf_host)
set_property(TEST attach_relay APPEND PROPERTY ENVIRONMENT
             TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/libzmq.supp)
