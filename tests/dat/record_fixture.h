// A record that a test writes by hand and then decodes, as a cmocka fixture: `*state` is an
// lf_record_fixture_t.
#pragma once

#include "base/writer.h"
#include "dat/record.h"
#include "support/test.h"

typedef struct lf_record_fixture {
    lf_writer_t bytes;
    lf_arena_t arena;
    lf_dat_record_t record;
    lf_error_t error;
} lf_record_fixture_t;

int lf_record_fixture_setup(void **state);
int lf_record_fixture_teardown(void **state);

#define lf_record_test(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, lf_record_fixture_setup, lf_record_fixture_teardown)
