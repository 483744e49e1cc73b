lf_library(wire lf_geom PkgConfig::pcap)
