// The player's fellowship. Its members' vitals stay current only once the server has been sent a
// FellowshipUpdateRequest.
#pragma once

#include "base/array.h"
#include "model/subject.h"

// Zeroed, the player is in none.
typedef struct lf_fellowship {
    char *name;
    LF_ARRAY(lf_wire_fellow_t) members; // with the player; the names are their own
    uint32_t leader;                    // who has just left, until the server names the next
    bool share_xp, even_share, open, locked;
} lf_fellowship_t;

extern const lf_subject_t lf_fellowship_subject;

static inline bool lf_fellowship_exists(const lf_fellowship_t *fellowship)
{
    return fellowship->name != NULL;
}

// NULL if that is no member.
const lf_wire_fellow_t *lf_fellowship_find(const lf_fellowship_t *fellowship, uint32_t id);
