lf_library(control lf_rpc lf_proto)
