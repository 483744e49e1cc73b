// What a recording of the pipeline holds, and what its replay checks.
//
// Nothing here depends on the host: render and the output have no role, and poses, which go to a
// viewer as fast as it gives credit, are checked only on their way from physics to placement.
#pragma once

#include "actor/journal/journal.h"

// These numbers are in the files.
enum {
    LF_ROLE_PLACEMENT = 0,
    LF_ROLE_PHYSICS = 1,
    LF_ROLE_SESSION = 2,
    LF_ROLE_PILOT = 3,
    LF_ROLE_STREAMING = 4,

    // The bits of the header's settings.
    LF_SETTING_MIRRORS = 1,
    LF_SETTING_RECONNECTS = 2,
    LF_SETTING_NEW_RULES = 4, // without it, placement replays by its `old_rules`
};

extern const lf_journal_rules_t lf_journal_rules;

// Tells and private channels, which placement only passes on.
bool lf_journal_is_private(const lf_message_t *message);
