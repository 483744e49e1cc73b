lf_library(geom lf_base)
