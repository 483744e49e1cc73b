lf_library(journal lf_proto_values lf_wire)
