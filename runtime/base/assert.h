// Invariants. They are checked in every build; bad input is an error (error.h), never an assert.
#pragma once

#define LF_ASSERT(condition)                                                                       \
    ((condition) ? (void)0 : lf_assert_failed(#condition, __FILE__, __LINE__))
#define LF_UNREACHABLE() lf_assert_failed("unreachable", __FILE__, __LINE__)

_Noreturn void lf_assert_failed(const char *condition, const char *file, int line);
