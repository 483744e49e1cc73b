lf_library(pilot lf_scene lf_route lf_path PkgConfig::lua)
