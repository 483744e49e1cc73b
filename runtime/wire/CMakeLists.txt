lf_library(wire lf_codec PkgConfig::pcap Threads::Threads)
