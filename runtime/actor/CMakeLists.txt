lf_library(actor lf_base PkgConfig::zmq PkgConfig::protobuf PkgConfig::zlib)
