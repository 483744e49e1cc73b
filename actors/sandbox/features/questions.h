// Yes-or-no questions to a player, as ACE asks them: one of each kind at a time, for 30 seconds.
#pragma once

#include "sandbox/core/player.h"

typedef enum lf_sb_answer {
    LF_SB_ANSWER_YES,
    LF_SB_ANSWER_NO,
    LF_SB_ANSWER_NONE, // only to a player's question; any other waits for its answer
} lf_sb_answer_t;

// `subject` is what the question was asked with, such as the id of who asks.
typedef void lf_sb_answered_t(lf_sb_player_t *player, uint32_t subject, lf_sb_answer_t answer);

// False if one of that kind is open. `answered` is not called if the player leaves the world first.
bool lf_sb_questions_ask(lf_sb_player_t *player, lf_question_kind_t kind, const char *text,
                         uint32_t subject, lf_sb_answered_t *answered);

// For an offer that was not taken: tells who made it. `what` is "fellowship" or "allegiance".
void lf_sb_questions_tell_refusal(const lf_sb_player_t *asker, const lf_sb_player_t *asked,
                                  const char *what, lf_sb_answer_t answer);
