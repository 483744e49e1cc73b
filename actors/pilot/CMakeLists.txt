lf_library(pilot lf_scene PkgConfig::lua)
