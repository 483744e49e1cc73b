lf_tests(RUNS landfall-headless LINKS lf_geom)
target_compile_definitions(scripts_examples PRIVATE LF_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
