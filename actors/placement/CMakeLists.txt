lf_library(placement lf_exchange)
