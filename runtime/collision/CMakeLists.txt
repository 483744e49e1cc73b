lf_library(collision lf_geom Threads::Threads)
