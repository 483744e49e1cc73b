lf_tests(RUNS landfall-headless LINKS lf_pipeline lf_gfx lf_headless session_helpers)
if(LF_SANITIZE)
    target_compile_definitions(limits_commands PRIVATE LF_SANITIZED)
endif()
