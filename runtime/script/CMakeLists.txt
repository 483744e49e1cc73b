lf_library(script lf_actor PkgConfig::lua)
lf_embed(lf_script typed.lua)
