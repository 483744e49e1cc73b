// Following an object. It aims a go_to again as the leader moves, and begins another when the
// leader has left the player behind.
#pragma once

#include "navigation/go_to.h"

typedef struct lf_follow {
    uint32_t leader;
    const char *name; // optional: whoever has it is followed, and waited for when out of sight
    float metres;
    bool is_endless; // it goes on after arriving, after a teleport, and when there is no path
} lf_follow_t;

// Call after each message and each time the timer fires.
void lf_follow_aim(const lf_follow_t *follow, lf_go_to_t *go_to, const lf_game_model_t *model);

// Why an endless one has ended, or NULL.
const char *lf_follow_failure(const lf_follow_t *follow, const lf_go_to_t *go_to,
                              const lf_game_model_t *model);
