// The server's yes-or-no questions. Only a script or the user ever says yes.
#pragma once

#include "pilot/feature.h"

typedef enum lf_question_fate {
    LF_QUESTION_IS_OPEN,
    LF_QUESTION_GOT_YES,
    LF_QUESTION_GOT_NO, // or no answer
} lf_question_fate_t;

// The id of the question that was asked last, which a handler may have answered already.
uint32_t lf_questions_latest(lf_bot_t *bot);

// It is known until the next question of that kind is agreed to.
lf_question_fate_t lf_questions_fate(lf_bot_t *bot, uint32_t id);

// Says no, if it is open.
void lf_questions_decline(lf_bot_t *bot, uint32_t id);

extern const lf_feature_t lf_questions_feature;
