lf_library(motion lf_collision)
