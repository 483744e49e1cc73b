lf_library(base PkgConfig::jansson Threads::Threads m)
set_source_files_properties(program.c PROPERTIES COMPILE_DEFINITIONS LF_VERSION="${PROJECT_VERSION}")
