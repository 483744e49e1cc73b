lf_library(tracer lf_exchange)
