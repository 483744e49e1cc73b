lf_tests(RUNS landfall-headless)
target_compile_definitions(scenarios_sandbox PRIVATE LF_SCENARIOS="${CMAKE_CURRENT_SOURCE_DIR}")
