lf_library(headless lf_host PkgConfig::microhttpd PkgConfig::msgpack PkgConfig::zmq)
lf_embed(lf_headless load/report_head.html)
lf_program(landfall-headless lf_headless)
