// Going after someone: the go_to is aimed again as the leader moves, and begun again once the
// leader has left the player behind.
#pragma once

#include "navigation/go_to.h"

typedef struct lf_follow {
    uint32_t leader;
    const char *name; // optional: whoever has it is followed, and waited for when out of sight
    float metres;
    bool is_endless; // it outlasts a teleport, and where there is no way it waits for one
} lf_follow_t;

// Call after each message and each turn.
void lf_follow_aim(const lf_follow_t *follow, lf_go_to_t *go_to, const lf_game_model_t *model);

// Why an endless one has ended, or NULL.
const char *lf_follow_failure(const lf_follow_t *follow, const lf_go_to_t *go_to,
                              const lf_game_model_t *model);
