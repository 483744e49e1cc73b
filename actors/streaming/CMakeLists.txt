lf_library(streaming lf_proto_values)
