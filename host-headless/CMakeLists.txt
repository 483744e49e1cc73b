lf_library(headless lf_host PkgConfig::microhttpd)
lf_embed(lf_headless load/report_head.html)
lf_program(landfall-headless lf_headless)
