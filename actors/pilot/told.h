// What the server has lately told the user in words. The result of a command is looked up here, so
// that it is not told a second time.
#pragma once

#include "pilot/feature.h"

// A place in what has been told. Nothing is kept until the first call.
uint64_t lf_told_mark(lf_bot_t *bot);

// Whether a line since the mark is this reason for a failure. Each line answers for one result.
bool lf_told_take_reason(lf_bot_t *bot, uint64_t mark, const char *reason);

// The same for a line that fits one of some shell patterns, with | between them. A line is its
// kind, or else its event's name, and then its text: "system: You give *|killed: *".
bool lf_told_take_match(lf_bot_t *bot, uint64_t mark, const char *patterns);

// A judge has read this reason out of the message. If that was a line of chat, it has been told.
void lf_told_note_reason(lf_bot_t *bot, const lf_msg_t *message, const char *reason);

extern const lf_feature_t lf_told_feature;
