lf_tests(THREADS RUNS landfall-headless LINKS lf_collision lf_demo)

# That test counts the library's allocations.
target_link_options(collision_cases PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=reallocarray)
