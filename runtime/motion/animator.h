// Turns requests such as "run" or "wave" into a sequence of clips, using a motion table. In the
// game's terms, a style is a stance, a substate is the looping motion, a modifier (such as turning)
// plays on top of that, and an action plays once.
#pragma once

#include "motion/sequence.h"
#include "motion/table.h"

enum {
    LF_ANIMATOR_MAX_MODIFIERS = 4,
    LF_ANIMATOR_MAX_ACTIONS = 6, // pending at once
};

typedef struct lf_animator {
    const lf_motion_table_t *table;
    uint32_t style;
    lf_request_t substate;
    const lf_motion_t *cycle; // of the substate; NULL if the table is empty
    uint32_t modifier_count;
    lf_request_t modifiers[LF_ANIMATOR_MAX_MODIFIERS];
    lf_sequence_t sequence;
} lf_animator_t;

// Starts in the table's default style and substate. An empty table refuses every request.
void lf_animator_init(lf_animator_t *animator, const lf_motion_table_t *table);

// False, with nothing changed, if the table has no way to play it from here.
bool lf_animator_do(lf_animator_t *animator, lf_request_t request);

// Ends a substate or modifier, if it is playing.
void lf_animator_stop(lf_animator_t *animator, uint32_t command);
void lf_animator_stop_completely(lf_animator_t *animator);

// A request is pending until the links that it added have ended. This counts those that `matches`.
uint32_t lf_animator_count_pending(const lf_animator_t *animator, bool (*matches)(uint32_t));
