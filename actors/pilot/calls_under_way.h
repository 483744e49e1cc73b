// Calling a verb, so that the call gets its verdict whatever becomes of the connection. A feature
// need do nothing for that. When the connection is lost, a call that takes time and
//
//     is made meanwhile                       is made after the next login, in its order
//     has an action or query that is unsent   is made again then
//     is any other                            fails with LF_WHY_UNKNOWN, and is never repeated
//
// No call waits for another character: at the character list, one that needs a character fails.
#pragma once

#include "pilot/verb.h"

#define LF_WHY_UNKNOWN LF_WHY_CUT_OFF ", so the outcome is unknown"

// For a call whose arguments have been read.
lf_result_t lf_verb_call(lf_call_t *call);

// Fails those that wait for the next login, with LF_WHY_CANCELLED.
void lf_calls_under_way_cancel_waiting(lf_bot_t *bot);

// The same for those that wait for a window to hand the controls back, too.
void lf_calls_under_way_cancel_aside(lf_bot_t *bot);

// ---- For the login

// Before the features leave: decides which calls will be made again.
void lf_calls_under_way_cut_off(lf_bot_t *bot);

// After they have: gives the others their verdicts.
void lf_calls_under_way_fail(lf_bot_t *bot);

// Makes the calls that have waited for this login.
void lf_calls_under_way_resume(lf_bot_t *bot);

extern const lf_feature_t lf_calls_under_way_feature;
