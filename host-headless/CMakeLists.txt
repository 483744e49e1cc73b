lf_library(headless lf_host)
lf_program(landfall-headless lf_headless)
