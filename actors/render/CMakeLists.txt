lf_library(render lf_art lf_model PkgConfig::epoxy PkgConfig::fontconfig PkgConfig::stb)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
lf_embed(lf_render ${shaders})
