lf_library(tracer lf_proto_values lf_wire)
