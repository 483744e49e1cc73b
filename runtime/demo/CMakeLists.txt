lf_library(demo lf_base lf_geom)
