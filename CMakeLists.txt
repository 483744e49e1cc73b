cmake_minimum_required(VERSION 3.22)
project(landfall VERSION 0.1.0 LANGUAGES C)

option(LF_JEMALLOC "Link the executables with jemalloc" ON)
option(LF_WERROR "Treat warnings as errors" OFF)
option(LF_REQUIRE_ALL "Fail, and leave nothing out, if the window or the tests lack a library" OFF)
set(LF_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
include(cmake/messages.cmake)
enable_testing()

# Each of these folders describes its own targets.
file(GLOB parts CONFIGURE_DEPENDS
     runtime/*/CMakeLists.txt proto/CMakeLists.txt
     actors/CMakeLists.txt actors/*/CMakeLists.txt
     host-*/CMakeLists.txt bench/CMakeLists.txt)
if(NOT LF_HAS_WINDOW)
    list(REMOVE_ITEM parts ${PROJECT_SOURCE_DIR}/actors/render/CMakeLists.txt
                           ${PROJECT_SOURCE_DIR}/host-gfx/CMakeLists.txt)
endif()
if(LF_HAS_TESTS)
    file(GLOB test_parts CONFIGURE_DEPENDS tests/*/CMakeLists.txt)
endif()
foreach(part IN LISTS parts test_parts)
    cmake_path(GET part PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
if(NOT LF_SANITIZE)
    add_subdirectory(packaging)
endif()
