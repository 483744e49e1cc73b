lf_library(sandbox lf_exchange lf_wire lf_demo)
