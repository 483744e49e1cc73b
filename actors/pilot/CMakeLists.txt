lf_library(pilot lf_model lf_navigation lf_script lf_metrics lf_rpc lf_store)
lf_embed(lf_pilot features/scripting/definitions.lua)
