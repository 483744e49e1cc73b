lf_library(demo lf_collision lf_dat PkgConfig::zlib)

# The cached world is named for every source that can change its bytes.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.[ch] ../base/*.[ch] ../geom/*.[ch]
     ../collision/terrain.[ch] ../codec/*.[ch] ../dat/*.[ch] ../game/*.h)
set(header ${CMAKE_CURRENT_BINARY_DIR}/demo_version.h)
add_custom_command(OUTPUT ${header}
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" -DOUTPUT=${header}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/version.cmake
    DEPENDS ${sources} version.cmake
    COMMENT "Hashing the demo world's generator"
    VERBATIM)
add_custom_target(demo_version DEPENDS ${header})
add_dependencies(generated demo_version)
add_dependencies(lf_demo demo_version)
target_include_directories(lf_demo PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
