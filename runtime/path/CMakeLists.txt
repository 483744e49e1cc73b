lf_library(path lf_collision)
