lf_library(navigation lf_model lf_route lf_path)
