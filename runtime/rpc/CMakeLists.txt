lf_library(rpc lf_base)
