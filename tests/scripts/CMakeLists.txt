lf_tests(RUNS landfall-headless LINKS lf_demo lf_pilot)
foreach(test scripts_examples scripts_reference)
    target_compile_definitions(${test} PRIVATE LF_PROJECT="${PROJECT_SOURCE_DIR}")
endforeach()
