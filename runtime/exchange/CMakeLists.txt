lf_library(exchange lf_proto lf_motion)
