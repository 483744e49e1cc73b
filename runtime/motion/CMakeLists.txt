lf_library(motion lf_collision lf_dat)
