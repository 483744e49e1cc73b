// Spaces logins out while the shard is behind with its ticks. A login costs as much as a second of
// play, so a rush of them would make every client late, and spoil the times that a load test takes.
// One that has not begun loses nothing by waiting. A zeroed throttle delays nothing.
#pragma once

#include "base/duration.h"
#include "base/macros.h"
#include "game/tick.h"

#define LF_LOGIN_THROTTLE_SPACING_NS (5 * LF_MILLISECOND)

typedef struct lf_login_throttle {
    uint64_t active_until_ns;
    uint64_t last_turn_ns;
} lf_login_throttle_t;

// A pose that comes more than a tick after its own time shows that the next tick is late.
static inline void lf_login_throttle_see_pose(lf_login_throttle_t *throttle, uint64_t pose_ns,
                                              uint64_t now_ns)
{
    if (now_ns > pose_ns + LF_TICK_NS)
        throttle->active_until_ns = now_ns + 2 * LF_TICK_NS;
}

// When a login that is due now may begin.
static inline uint64_t lf_login_throttle_take_turn(lf_login_throttle_t *throttle, uint64_t now_ns)
{
    if (now_ns >= throttle->active_until_ns)
        return now_ns;
    throttle->last_turn_ns = LF_MAX(now_ns, throttle->last_turn_ns + LF_LOGIN_THROTTLE_SPACING_NS);
    return throttle->last_turn_ns;
}
