// What the rosters of a fellowship and an allegiance share.
#pragma once

#include <string.h>

#include "base/alloc.h"

enum {
    LF_ROSTER_MAX_MEMBERS = 256,     // any more are left out
    LF_ROSTER_MAX_NAME_BYTES = 1024, // a longer name is kept as ""
};

// Release it with free().
static inline char *lf_roster_name(const char *sent)
{
    return lf_strdup(strlen(sent) <= LF_ROSTER_MAX_NAME_BYTES ? sent : "");
}
