lf_library(journal lf_proto_values)
