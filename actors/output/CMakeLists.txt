lf_library(output lf_proto_values lf_wire)
