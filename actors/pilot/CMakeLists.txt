lf_library(pilot lf_scene lf_route lf_path lf_metrics PkgConfig::lua)
lf_embed(lf_pilot script/typed.lua)
