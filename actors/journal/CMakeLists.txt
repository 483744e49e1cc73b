lf_library(journal lf_exchange)
