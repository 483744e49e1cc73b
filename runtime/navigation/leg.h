// One straight run, from where the player stood when it was ordered.
#pragma once

#include "path/goal.h"

// How far a goal moves before a run is aimed again.
#define LF_LEG_SLACK_METRES 1.0f
#define LF_LEG_PROGRESS_METRES 0.3f

typedef struct lf_leg {
    lf_position_t start, end;
} lf_leg_t;

// Physics finds a player blocked only within one order. So a leg is replaced only after some
// progress; otherwise a goal that keeps moving would hide a wall.
static inline bool lf_leg_has_progressed(const lf_leg_t *leg, const lf_position_t *player)
{
    return lf_level_distance(player, &leg->end) <=
           lf_level_distance(&leg->start, &leg->end) - LF_LEG_PROGRESS_METRES;
}
