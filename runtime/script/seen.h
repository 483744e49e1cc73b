// What a task, or the user, last saw of something that another player can change, as an offer in a
// trade. A later call can then act on that alone. Only the script's host gives it a meaning.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct lf_seen {
    uint32_t player;  // who can change it; 0 for nobody yet
    uint64_t version; // 0 if only the player is known
    bool is_acted_on;
} lf_seen_t;
