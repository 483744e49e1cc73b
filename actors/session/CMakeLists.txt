lf_library(session lf_exchange lf_wire lf_metrics)
