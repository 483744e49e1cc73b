lf_library(host lf_pipeline lf_demo)
lf_embed(lf_host tour.lua behaviours/wander.lua behaviours/teleport.lua behaviours/chat.lua)
