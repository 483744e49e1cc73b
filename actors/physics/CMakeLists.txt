lf_library(physics lf_proto_values lf_motion lf_metrics)
