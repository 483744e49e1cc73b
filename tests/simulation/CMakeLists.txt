lf_tests(RUNS landfall-headless LINKS lf_pipeline lf_model lf_demo)

# In this seed a teleport makes the server's last word on a use overtake its order to walk.
add_test(NAME simulation_overtaken_walk COMMAND simulation_seeds 1 5603)
set_tests_properties(simulation_overtaken_walk PROPERTIES
                     ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)
