lf_library(scene lf_proto_values lf_wire)
