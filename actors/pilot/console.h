// Typed lines that wait their turn, from the terminal or the window.
#pragma once

#include "pilot/feature.h"

enum {
    LF_CONSOLE_MAX_WAITING_LINES = 10000,
};

void lf_console_typed(lf_bot_t *bot, const Lf__Typed *typed);
void lf_console_end_of_typing(lf_bot_t *bot, const Lf__EndOfTyping *end);

// Runs the lines whose turn has come. Call after each message.
void lf_console_update(lf_bot_t *bot);

extern const lf_feature_t lf_console_feature;
