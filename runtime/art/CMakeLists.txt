lf_library(art lf_collision lf_dat lf_exchange lf_wire PkgConfig::zlib)
