// Going after someone: the trip is aimed again as the leader moves, and begun again once the leader
// has left the player behind.
#pragma once

#include "pilot/ways/trip.h"

typedef struct lf_pursuit {
    uint32_t leader;
    const char *name; // optional: whoever has it is followed, and waited for when out of sight
    float metres;
    bool is_endless; // it outlasts a teleport, and where there is no way it waits for one
} lf_pursuit_t;

// Call after each message and each turn.
void lf_pursuit_aim(const lf_pursuit_t *pursuit, lf_trip_t *trip, const lf_scene_t *scene);

// Why an endless one has ended, or NULL.
const char *lf_pursuit_failure(const lf_pursuit_t *pursuit, const lf_trip_t *trip,
                               const lf_scene_t *scene);
