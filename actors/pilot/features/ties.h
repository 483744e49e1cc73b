// What fellowships and allegiances share: naming a player, making it an offer, and telling who has
// come and gone.
#pragma once

#include "pilot/verb.h"

#define LF_WHY_NO_PLAYER "no player of that name is in sight"

enum {
    LF_OFFER_SECONDS = 45, // ACE gives the other player 30 to answer
};

// In any letter case, and with or without the plus before a staff member's name.
bool lf_player_is_called(const char *name, const char *given);

// The `run` of a verb whose first argument is an LF_PARAMETER_RECIPIENT. It leaves that with an
// `id`, if it has one or is in sight, and with the given name as its `text`.
lf_result_t lf_ties_queue(lf_call_t *call);

// Why an offer cannot be made to that argument, or NULL.
const char *lf_offer_check(const lf_bot_t *bot, const lf_argument_t *target);

// Notes the failure if the message refuses such an offer: of fellowship, or of an oath.
bool lf_offer_is_refused(const lf_msg_t *message, lf_question_kind_t offer,
                         lf_action_result_t *result);

// ---- Who has come and gone. The model has forgotten a name by the time that a feature hears.

typedef struct lf_tie {
    uint32_t id;
    char *name;
    const char *role; // a string literal, or NULL
} lf_tie_t;

typedef LF_ARRAY(lf_tie_t) lf_ties_t;

void lf_ties_add(lf_ties_t *ties, uint32_t id, const char *name, const char *role);
void lf_ties_free(lf_ties_t *ties);

typedef void lf_tie_change_t(lf_bot_t *bot, const lf_tie_t *tie, bool is_new);

// Replaces `ties` by `now`, which it takes, and then reports each that has gone or is new.
void lf_ties_replace(lf_bot_t *bot, lf_ties_t *ties, lf_ties_t now, lf_tie_change_t *report);

// ---- The server tells some things only in words

bool lf_server_says(const lf_msg_t *message, const char *ending);
