lf_messages(test_proto test)
set_target_properties(lf_test_proto test_proto_structs test_proto_generator
                      PROPERTIES EXCLUDE_FROM_ALL ON)
lf_tests(THREADS LINKS lf_test_proto)
