lf_library(pilot lf_scene lf_route PkgConfig::lua)
