// Heap memory. These abort when it runs out, so they never give NULL. Release with free().
#pragma once

#include <stdlib.h>

#include "base/macros.h"

#define LF_NEVER_NULL __attribute__((returns_nonnull, warn_unused_result))

void *lf_alloc(size_t size) LF_NEVER_NULL;                     // zeroed
void *lf_alloc_array(size_t count, size_t size) LF_NEVER_NULL; // zeroed
void *lf_realloc_array(void *items, size_t count, size_t size) LF_NEVER_NULL;
void *lf_copy(const void *bytes, size_t size) LF_NEVER_NULL;
char *lf_strdup(const char *text) LF_NEVER_NULL;
char *lf_format(const char *format, ...) LF_PRINTF(1, 2) LF_NEVER_NULL;
