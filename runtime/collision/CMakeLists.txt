lf_library(collision lf_dat lf_geom Threads::Threads)
