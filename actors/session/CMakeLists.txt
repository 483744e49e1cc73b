lf_library(session lf_proto_values lf_wire lf_metrics)
