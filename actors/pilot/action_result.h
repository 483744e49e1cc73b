// What the server has said so far about one request. It seldom gives its verdict plainly: UseDone
// has no error after a fizzle or a walk that came to nothing, and ItemRefused often has none, with
// the reason before it or after it. An action's judge collects the pieces here.
#pragma once

#include "wire/messages/message.h"

// Set `kind`, and zero the rest.
typedef struct lf_action_result {
    lf_request_kind_t kind; // says which of the server's complaints can be about the request
    bool too_busy;
    uint32_t ping;     // for a judge that waits for a reason: any comes before this ping's answer
    char failure[256]; // empty for success
} lf_action_result_t;

// Records a failure, unless one is known already.
void lf_action_result_fail(lf_action_result_t *result, const char *failure);

// Records the code in a UseDone or an ItemRefused, unless that is no failure. It is surely about
// this request, so it replaces any other reason.
void lf_action_result_set_error(lf_action_result_t *result, uint32_t error);

// Forgets the complaints that were heard, since the request has taken effect after all.
void lf_action_result_succeed(lf_action_result_t *result);

// Records a WeenieError or a TransientString that refuses such a request, and ignores all else.
void lf_action_result_hear(lf_action_result_t *result, const lf_msg_t *message);

// A quest that is not due yet refuses its item or its chest by an ItemRefused that names no object.
bool lf_action_result_is_quest_refusal(const lf_action_result_t *result, const lf_msg_t *message);
