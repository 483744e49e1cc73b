lf_library(art lf_collision lf_dat lf_exchange lf_motion lf_wire PkgConfig::zlib)
