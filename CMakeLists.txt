cmake_minimum_required(VERSION 3.22)
project(landfall VERSION 0.1.0 LANGUAGES C)

option(LF_JEMALLOC "Link the executables with jemalloc" ON)
option(LF_WERROR "Treat warnings as errors" OFF)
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
     host-*/CMakeLists.txt bench/CMakeLists.txt tests/*/CMakeLists.txt)
foreach(part IN LISTS parts)
    cmake_path(GET part PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
if(NOT LF_SANITIZE)
    add_subdirectory(packaging)
endif()
