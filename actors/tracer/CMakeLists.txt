lf_library(tracer lf_exchange lf_wire)
