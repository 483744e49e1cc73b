lf_tests(RUNS landfall-headless LINKS lf_gfx session_helpers)
if(LF_SANITIZE)
    target_compile_definitions(limits_commands PRIVATE LF_SANITIZED)
endif()
