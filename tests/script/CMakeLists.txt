lf_tests(LINKS lf_script)
