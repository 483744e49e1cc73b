lf_library(attach lf_model lf_rpc)
