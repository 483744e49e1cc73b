lf_library(gfx lf_host lf_render PkgConfig::sdl2)
lf_program(landfall-gfx lf_gfx)
