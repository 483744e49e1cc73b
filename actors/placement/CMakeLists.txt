lf_library(placement lf_exchange lf_metrics lf_wire)
