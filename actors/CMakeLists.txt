add_library(lf_pipeline STATIC pipeline.c)
target_link_libraries(lf_pipeline PUBLIC
    lf_session lf_placement lf_physics lf_streaming lf_pilot lf_sandbox lf_output lf_journal
    lf_control lf_attach)
lf_strict(lf_pipeline)
