// The game messages that placement passes on undecoded: chat, verdicts and the character.
#pragma once

#include "pilot/bot.h"

void lf_notice_read(lf_bot_t *bot, const Lf__Notice *notice);

// Tells physics how the character runs and jumps now, and the window its vitals.
void lf_notice_figures_changed(lf_bot_t *bot);
