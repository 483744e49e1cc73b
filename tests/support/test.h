// What every test includes: cmocka, the test data's paths, and asserts for geometry.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "base/error.h"
#include "geom/position.h"

#define LF_TEST_DATA LF_SOURCE_DIR "/tests/data"
#define LF_TEST_WORLD LF_TEST_DATA "/world"

#ifdef __clang_analyzer__
// A failed assert leaves by longjmp, which cmocka's header does not tell the analyzer.
#undef assert_true
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#define fail() abort()
#endif

// Fails with the error's text unless the call gives LF_OK.
#define assert_ok(call, error)                                                                     \
    do {                                                                                           \
        if ((call) != LF_OK)                                                                       \
            fail_msg("%s", (error)->text);                                                         \
    } while (0)

#define assert_near(got, want, tolerance) lf_check_near(got, want, tolerance, __FILE__, __LINE__)

// Compares by the length of the difference.
#define assert_vec3_near(got, x, y, z, tolerance)                                                  \
    lf_check_vec3(got, lf_vec3(x, y, z), tolerance, __FILE__, __LINE__)

// In the same cell, and that near.
#define assert_at(got, want, tolerance)                                                            \
    do {                                                                                           \
        const lf_position_t got_ = (got);                                                          \
        const lf_position_t want_ = (want);                                                        \
        assert_int_equal(got_.cell, want_.cell);                                                   \
        assert_vec3_near(got_.origin, want_.origin.x, want_.origin.y, want_.origin.z, tolerance);  \
    } while (0)

#define assert_contains(text, part) lf_check_contains(text, part, __FILE__, __LINE__)

void lf_check_near(double got, double want, double tolerance, const char *file, int line);
void lf_check_vec3(lf_vec3_t got, lf_vec3_t want, double tolerance, const char *file, int line);
void lf_check_contains(const char *text, const char *part, const char *file, int line);
