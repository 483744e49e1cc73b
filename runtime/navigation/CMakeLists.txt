lf_library(navigation lf_scene lf_route lf_path)
