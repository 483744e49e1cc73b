lf_library(metrics lf_base Threads::Threads)
