lf_tests(LINKS lf_pipeline lf_art lf_gfx lf_headless sandbox_helpers session_helpers)

if(LF_SANITIZE MATCHES fuzzer)
    add_executable(landfall-fuzz driver/main.c)
    target_link_libraries(landfall-fuzz PRIVATE fuzz_helpers)
    target_link_options(landfall-fuzz PRIVATE -fsanitize=fuzzer)
    lf_strict(landfall-fuzz)
endif()
