// The work of matching a Lua pattern, found by trying it. A match can take years, and Lua's own
// matcher cannot be interrupted.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Both strings are terminated, and may hold zero bytes too.
typedef struct lf_pattern_search {
    const char *text, *pattern;
    size_t text_size, pattern_size;
    size_t start;     // in the text
    bool is_plain;    // no character of the pattern is special
    bool is_anchored; // it matches only at the start; the pattern is without its ^
    uint64_t matches; // after which the search ends
} lf_pattern_search_t;

// A malformed pattern is affordable: Lua refuses it at the same point.
bool lf_pattern_is_affordable(const lf_pattern_search_t *search, uint64_t steps);
