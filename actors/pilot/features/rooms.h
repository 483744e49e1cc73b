// The chat rooms: General, Trade, LFG, Roleplay and the allegiance's.
#pragma once

#include "pilot/bot.h"

// Among the channels that one can speak on, this bit marks an lf_chat_room_t.
enum {
    LF_CHANNEL_IS_ROOM = 0x40000000,
};

// Gives why the line cannot be sent, or NULL.
const char *lf_rooms_say(lf_bot_t *bot, lf_chat_room_t room, const char *text);

// Such as "general", or else "other".
const char *lf_room_name(uint32_t chat_type);
