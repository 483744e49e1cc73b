lf_library(session lf_model lf_proto_values lf_wire lf_metrics)
