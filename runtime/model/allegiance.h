// The player's allegiance, as the server last described it. It does that when it is asked, and when
// the player's rank or monarch changes; it names only the monarch, the patron and the vassals.
#pragma once

#include "base/array.h"
#include "model/subject.h"

// One of those. The monarch may be the player itself, or its patron.
typedef struct lf_ally {
    char *name;
    uint32_t id, level, rank;
    bool online;
    bool is_monarch, is_patron, is_vassal;
} lf_ally_t;

// Zeroed, the player is in none that is known.
typedef struct lf_allegiance {
    char *name;
    LF_ARRAY(lf_ally_t) allies; // the monarch first
    uint32_t rank;
    uint32_t members, followers; // in the whole allegiance; under the player
    uint32_t room;               // for chat, or 0. It is known at the login, before the rest.
} lf_allegiance_t;

extern const lf_subject_t lf_allegiance_subject;

// NULL if the server has not named that one.
const lf_ally_t *lf_allegiance_find(const lf_allegiance_t *allegiance, uint32_t id);

// NULL if the player has none.
const lf_ally_t *lf_allegiance_patron(const lf_allegiance_t *allegiance);
