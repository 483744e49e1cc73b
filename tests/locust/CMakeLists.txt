lf_tests(RUNS landfall-headless LINKS lf_headless)

# One test covers the worker's threads, and the others mostly wait for Python. Its stand-in master
# needs the same suppression of libzmq's own queues as the mailboxes, which bring it with them.
set_tests_properties(locust_orders PROPERTIES LABELS threads)
add_dependencies(thread_tests locust_orders landfall-headless)
target_link_options(locust_orders PRIVATE -Wl,--undefined=lf_mailbox_open)
