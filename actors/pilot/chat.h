// Speaking, and what the player hears.
#pragma once

#include "pilot/bot.h"

enum {
    LF_CHAT_MAX_BYTES = 1000,
};

typedef struct lf_channel {
    const char *name;
    uint32_t id;
    bool echoes_without_name; // a line with no sender is the player's own, and not the server's
} lf_channel_t;

// One that ACE never sends on is named "other".
lf_channel_t lf_chat_channel_of(uint32_t id);

// The channel that a name such as "fellowship" stands for; 0 unless a player can speak on it.
uint32_t lf_chat_channel(const char *name);

// On a channel, or for 0 aloud. Aloud, a leading @ makes it a command to the server.
void lf_chat_say(lf_bot_t *bot, uint32_t channel, const char *text);

// To a target that is known by its id, its name or both; the other is 0 or NULL.
void lf_chat_tell(lf_bot_t *bot, uint32_t id, const char *name, const char *text);

// Raises the event for a message that carries words, and ignores any other.
void lf_chat_hear(lf_bot_t *bot, const lf_msg_t *message);
