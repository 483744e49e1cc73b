lf_library(support lf_geom PkgConfig::cmocka)
set_target_properties(lf_support PROPERTIES EXCLUDE_FROM_ALL ON)
target_compile_definitions(lf_support PUBLIC
    LF_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LF_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
