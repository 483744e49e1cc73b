lf_library(placement lf_proto_values lf_metrics lf_wire)
