// The game messages that placement passes on undecoded: chat, verdicts and the character.
#pragma once

#include "pilot/bot.h"

// The model's listener, whose context is the bot.
void lf_notice_take(void *context, const lf_msg_t *message);

// Tells physics how the character runs and jumps now.
void lf_notice_stats_changed(lf_bot_t *bot);
