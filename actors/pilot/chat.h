// Speaking, and what the player hears.
#pragma once

#include "pilot/bot.h"

enum {
    LF_CHAT_MAX_BYTES = 1000,
};

// The channel that a name such as "fellowship" stands for; 0 for none.
uint32_t lf_chat_channel(const char *name);

// On a channel, or for 0 aloud. Aloud, a leading @ makes it a command to the server.
void lf_chat_say(lf_bot_t *bot, uint32_t channel, const char *text);
void lf_chat_tell(lf_bot_t *bot, const char *name, const char *text);

// Raises the event for a message that carries words, and ignores any other.
void lf_chat_hear(lf_bot_t *bot, const lf_msg_t *message);
