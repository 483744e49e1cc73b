// Following: a new trip whenever the leader has moved on. Where there is no way to the leader, it
// waits for one.
#pragma once

#include "pilot/ways/trip.h"

typedef struct lf_pursuit {
    uint32_t leader;
    const char *name; // optional: whoever has it is followed, and waited for when out of sight
    float metres;
} lf_pursuit_t;

// Call after each message and each turn. Gives why it has ended, or NULL.
const char *lf_pursuit_look(const lf_pursuit_t *pursuit, lf_trip_t *trip, const lf_scene_t *scene);

// The same for one trip that is to end beside the leader: it is aimed again as that moves.
void lf_pursuit_aim(const lf_pursuit_t *pursuit, lf_trip_t *trip, const lf_scene_t *scene);
