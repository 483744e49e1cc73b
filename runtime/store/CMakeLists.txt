lf_library(store lf_base PkgConfig::sqlite Threads::Threads)
