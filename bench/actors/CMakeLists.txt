lf_messages(bench_proto bench)

# CAF and Erlang are peers only where they are installed. Each runs as a program of its own.
find_library(CAF_CORE caf_core)
find_file(CAF_HEADER caf/scoped_actor.hpp)
if(CAF_CORE AND CAF_HEADER AND NOT LF_SANITIZE)
    include(CheckLanguage)
    check_language(CXX)
endif()
if(CAF_CORE AND CMAKE_CXX_COMPILER)
    enable_language(CXX)
    set(CMAKE_CXX_FLAGS_RELEASE -O2)
    add_executable(caf_peer caf_peer.cpp)
    set_target_properties(caf_peer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(caf_peer PRIVATE ${CAF_CORE} Threads::Threads
        -Wl,--no-as-needed ${jemalloc_LINK_LIBRARIES})
    add_dependencies(landfall-bench caf_peer)
endif()

find_program(ERLC erlc)
if(ERLC)
    add_custom_command(OUTPUT erlang_peer.beam
        COMMAND ${ERLC} ${CMAKE_CURRENT_SOURCE_DIR}/erlang_peer.erl DEPENDS erlang_peer.erl VERBATIM)
    add_custom_target(erlang_peer DEPENDS erlang_peer.beam)
    add_dependencies(landfall-bench erlang_peer)
endif()

set_source_files_properties(programs.c TARGET_DIRECTORY lf_bench PROPERTIES
    COMPILE_DEFINITIONS LF_PEER_DIR="${CMAKE_CURRENT_BINARY_DIR}")
