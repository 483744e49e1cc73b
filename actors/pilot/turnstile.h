// Spaces logins out while the shard is behind with its ticks. A login costs as much as a second of
// play, so a rush of them would make every client late, and spoil the times that a load test takes.
// One that has not begun loses nothing by waiting. A zeroed turnstile is open.
#pragma once

#include "base/duration.h"
#include "base/macros.h"
#include "game/tick.h"

#define LF_TURNSTILE_SPACING_NS (5 * LF_MILLISECOND)

typedef struct lf_turnstile {
    uint64_t narrow_until_ns;
    uint64_t last_turn_ns;
} lf_turnstile_t;

// A pose that comes more than a tick after its own time shows that the next tick is late.
static inline void lf_turnstile_see_pose(lf_turnstile_t *turnstile, uint64_t pose_ns,
                                         uint64_t now_ns)
{
    if (now_ns > pose_ns + LF_TICK_NS)
        turnstile->narrow_until_ns = now_ns + 2 * LF_TICK_NS;
}

// When a login that is due now may begin.
static inline uint64_t lf_turnstile_take_turn(lf_turnstile_t *turnstile, uint64_t now_ns)
{
    if (now_ns >= turnstile->narrow_until_ns)
        return now_ns;
    turnstile->last_turn_ns = LF_MAX(now_ns, turnstile->last_turn_ns + LF_TURNSTILE_SPACING_NS);
    return turnstile->last_turn_ns;
}
