lf_tests(LINKS lf_pipeline lf_art lf_gfx lf_headless sandbox_helpers session_helpers)

# Every preset compiles the driver; only the one with libFuzzer can link it.
add_library(fuzz_driver OBJECT EXCLUDE_FROM_ALL driver/main.c)
target_link_libraries(fuzz_driver PUBLIC fuzz_helpers)
lf_strict(fuzz_driver)
add_dependencies(fuzz_tests fuzz_driver)

if(LF_SANITIZE MATCHES fuzzer)
    add_executable(landfall-fuzz)
    target_link_libraries(landfall-fuzz PRIVATE fuzz_driver)
    target_link_options(landfall-fuzz PRIVATE -fsanitize=fuzzer)
endif()
