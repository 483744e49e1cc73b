// Leave, which the user gives with --allow: what a file from a stranger, such as a route, may do
// that cannot be undone.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define LF_LEAVE_NAMES "give,drop,sell,commands"

enum {
    LF_LEAVE_GIVE = 1 << 0,     // hand an item to someone, in a trade too
    LF_LEAVE_DROP = 1 << 1,     // drop an item, or destroy it, as by salvaging
    LF_LEAVE_SELL = 1 << 2,     // deal with a vendor
    LF_LEAVE_COMMANDS = 1 << 3, // send a command that only the server knows
    LF_LEAVE_KINDS = 4,
};

typedef uint32_t lf_leave_t; // any of those

// Of the kind 1 << `index`.
const char *lf_leave_name(int index);

// Reads names between commas, in any letter case. False if one is unknown.
bool lf_leave_parse(const char *text, lf_leave_t *leave);

typedef struct lf_leave_text {
    char text[sizeof LF_LEAVE_NAMES];
} lf_leave_text_t;

// As --allow takes it.
lf_leave_text_t lf_leave_format(lf_leave_t leave);
