if(NOT LF_SANITIZE) # Such a build installs nothing.
    lf_tests(RUNS landfall-headless landfall-gfx installed_texts LINKS lf_base)
    target_compile_definitions(packaging_install PRIVATE LF_CMAKE="${CMAKE_COMMAND}")
endif()
