// Running straight at a place, or at an object as it moves, whatever is in the way.
#pragma once

#include "pilot/bot.h"
#include "pilot/ways/leg.h"

// Fill in the first two, and leave the rest zero.
typedef struct lf_beeline {
    lf_goal_t goal;
    uint32_t object; // optional: the goal moves with it while it is in sight
    bool has_ended;
    const char *failure;

    // Private.
    lf_leg_t leg;
    uint32_t steer;
} lf_beeline_t;

void lf_beeline_begin(lf_beeline_t *beeline, lf_bot_t *bot);

// For each of the bot's messages.
void lf_beeline_receive(lf_beeline_t *beeline, lf_bot_t *bot, const lf_message_t *message);
