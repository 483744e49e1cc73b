lf_library(codec lf_geom)
