add_library(test_driver MODULE EXCLUDE_FROM_ALL driver/driver.c)
lf_strict(test_driver)

if(LF_SANITIZE MATCHES address)
    lf_tests(RUNS test_driver LINKS ${CMAKE_DL_LIBS} lf_base)
else() # There is no leak check to test, but the linter needs to know how the file compiles.
    add_library(sanitizer_leaks OBJECT EXCLUDE_FROM_ALL leaks_test.c)
    target_link_libraries(sanitizer_leaks PRIVATE lf_support)
endif()
target_compile_definitions(sanitizer_leaks PRIVATE LF_DRIVER="$<TARGET_FILE:test_driver>")
