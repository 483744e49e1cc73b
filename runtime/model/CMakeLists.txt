lf_library(model lf_scene lf_motion)
