# The kinds of target that folders declare.

# Whatever writes a source file at build time is a dependency of this target.
add_custom_target(generated)

function(lf_strict target)
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C>:${LF_WARNINGS}>"
                                             "$<$<COMPILE_LANGUAGE:CXX>:${LF_CXX_WARNINGS}>")
endfunction()

# lf_library(NAME [LINKS...]): lf_NAME, from every C file in and below this folder but main.c.
# Its headers are included as "folder/file.h".
function(lf_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(lf_${name} STATIC ${sources})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
    target_include_directories(lf_${name} PUBLIC ${parent})
    target_link_libraries(lf_${name} PUBLIC ${ARGN})
    lf_strict(lf_${name})
endfunction()

# lf_program(NAME [LINKS...]): an executable for users, from this folder's main.c.
function(lf_program name)
    add_executable(${name} main.c)
    target_link_libraries(${name} PRIVATE ${ARGN})
    if(LF_JEMALLOC)
        # The linker would drop a library whose symbols libc also has.
        target_link_libraries(${name} PRIVATE
            -Wl,--push-state,--no-as-needed ${jemalloc_LINK_LIBRARIES} -Wl,--pop-state)
    endif()
    lf_strict(${name})
endfunction()

# lf_tests([THREADS] [RUNS PROGRAM...] LINKS LIBRARY...): the test FOLDER_NAME from each
# NAME_test.c, and the target FOLDER_tests for them all. The folder's other C files are shared by
# its tests. THREADS marks those worth running under the thread sanitizer.
add_custom_target(tests)
add_custom_target(thread_tests)
function(lf_tests)
    cmake_parse_arguments(arg THREADS "" "RUNS;LINKS" ${ARGN})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB tests CONFIGURE_DEPENDS *_test.c)
    file(GLOB helpers CONFIGURE_DEPENDS *.c)
    list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
    set(links ${arg_LINKS} lf_support)
    if(helpers)
        add_library(${folder}_helpers STATIC ${helpers})
        target_link_libraries(${folder}_helpers PUBLIC ${links})
        lf_strict(${folder}_helpers)
        set(links ${folder}_helpers)
    endif()

    add_custom_target(${folder}_tests)
    add_dependencies(tests ${folder}_tests)
    if(arg_THREADS)
        add_dependencies(thread_tests ${folder}_tests)
    endif()
    foreach(source IN LISTS tests)
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "_test$" "" name ${folder}_${stem})
        add_executable(${name} EXCLUDE_FROM_ALL ${source})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
        target_link_libraries(${name} PRIVATE ${links})
        lf_strict(${name})
        add_dependencies(${folder}_tests ${name} ${arg_RUNS})
        add_test(NAME ${name} COMMAND ${name})
        # Tests keep out of the user's own folders and speakers.
        set(homes XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache XDG_CONFIG_HOME=${PROJECT_BINARY_DIR}/config
                  XDG_STATE_HOME=${PROJECT_BINARY_DIR}/state XDG_DATA_HOME=${PROJECT_BINARY_DIR}/data)
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${homes};SDL_AUDIODRIVER=dummy")
        if(arg_THREADS)
            set_tests_properties(${name} PROPERTIES LABELS threads)
        endif()
    endforeach()
    if(helpers)
        set_target_properties(${folder}_helpers PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

# lf_embed(TARGET FILE...): lets the target's sources write `const char text[] = {` and
# `#include "NAME.inc"` for the terminated bytes of each file NAME.
function(lf_embed target)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        file(READ ${file} hex HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${hex})
        file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "${bytes}0\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    endforeach()
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
