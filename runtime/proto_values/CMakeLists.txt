lf_library(proto_values lf_proto lf_motion)
