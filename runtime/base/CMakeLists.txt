lf_library(base PkgConfig::jansson PkgConfig::utf8proc Threads::Threads m)
set_source_files_properties(program.c PROPERTIES COMPILE_DEFINITIONS LF_VERSION="${PROJECT_VERSION}")
