lf_library(gfx lf_host lf_render PkgConfig::sdl2 PkgConfig::libsecret-1 PkgConfig::SDL2_mixer ${CMAKE_DL_LIBS})
lf_program(landfall-gfx lf_gfx)
