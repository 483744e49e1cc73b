lf_library(physics lf_exchange lf_motion lf_metrics)
