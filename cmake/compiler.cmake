# Language level, warnings and sanitizers.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -g1")
set(CMAKE_CXX_FLAGS_DEBUG "-O1 -g1")
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1")
set(CMAKE_C_FLAGS_DEBUG "-O1 -g1")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_definitions(_GNU_SOURCE)
# Fused multiply-add would make a seed's trace differ from one processor to the next.
add_compile_options(-ffp-contract=off -fno-math-errno)

set(LF_WARNINGS
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
    -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wcast-qual)
# The C headers that C++ includes have compound literals.
set(LF_CXX_WARNINGS -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wvla)
if(CMAKE_C_COMPILER_ID STREQUAL Clang)
    # Unlike gcc, it flags the fields that a nested initializer leaves zero on purpose.
    list(APPEND LF_WARNINGS -Wno-missing-field-initializers)
endif()
if(LF_WERROR)
    list(APPEND LF_WARNINGS -Werror)
    list(APPEND LF_CXX_WARNINGS -Werror)
endif()

add_library(sanitizer_options OBJECT EXCLUDE_FROM_ALL cmake/sanitizer_options.c)
if(LF_SANITIZE)
    add_compile_options(-fsanitize=${LF_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${LF_SANITIZE})
    link_libraries(sanitizer_options)
endif()
