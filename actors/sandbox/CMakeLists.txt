lf_library(sandbox lf_proto_values lf_wire lf_art lf_demo)
