lf_library(route lf_geom)
