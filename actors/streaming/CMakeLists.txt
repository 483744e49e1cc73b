lf_library(streaming lf_exchange)
