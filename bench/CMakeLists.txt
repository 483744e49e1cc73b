lf_library(bench lf_bench_proto)
lf_program(landfall-bench lf_bench)
add_subdirectory(actors)
