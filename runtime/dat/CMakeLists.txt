lf_library(dat lf_codec PkgConfig::zlib PkgConfig::stb)
