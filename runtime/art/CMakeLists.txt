lf_library(art lf_collision lf_dat lf_proto_values lf_motion lf_wire PkgConfig::zlib)
