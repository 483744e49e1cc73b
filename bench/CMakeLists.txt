lf_library(bench lf_bench_proto lf_pipeline lf_demo)
target_compile_definitions(lf_bench PRIVATE LF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
lf_program(landfall-bench lf_bench)
add_subdirectory(actors)
