lf_library(dat lf_geom PkgConfig::zlib PkgConfig::stb)
