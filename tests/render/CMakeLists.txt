lf_tests(LINKS lf_render lf_streaming lf_demo)
