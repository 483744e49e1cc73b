lf_library(scene lf_exchange lf_wire)
