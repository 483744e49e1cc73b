// A temporary folder for one test, as a cmocka fixture: `*state` is its path. While it lasts,
// XDG_STATE_HOME and XDG_DATA_HOME name folders of those names in it.
#pragma once

#include <stddef.h>

int lf_scratch_setup(void **state);
int lf_scratch_teardown(void **state); // removes it with all that is inside

#define lf_scratch_test(test)                                                                      \
    cmocka_unit_test_setup_teardown(test, lf_scratch_setup, lf_scratch_teardown)

// The path of `name` in the folder. It lasts until the teardown.
const char *lf_scratch_path(void *folder, const char *name);

// Writes a file there, and gives its path.
const char *lf_scratch_write(void *folder, const char *name, const void *bytes, size_t size);
const char *lf_scratch_text(void *folder, const char *name, const char *text);
