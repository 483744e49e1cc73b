lf_library(pilot lf_model lf_navigation lf_metrics PkgConfig::lua)
lf_embed(lf_pilot script/typed.lua)
