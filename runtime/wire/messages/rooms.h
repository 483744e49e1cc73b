// The chat rooms, which have a protocol of their own. Unlike other text, theirs may be any Unicode.
#pragma once

#include "wire/messages/types.h"

// A room's `chat_type`. From General to Roleplay it is the room's id too.
typedef enum lf_chat_room {
    LF_ROOM_ALLEGIANCE = 1,
    LF_ROOM_GENERAL,
    LF_ROOM_TRADE,
    LF_ROOM_LFG,
    LF_ROOM_ROLEPLAY,
    LF_ROOM_SOCIETY,
    LF_ROOM_OLTHOI = 10,
} lf_chat_room_t;

enum {
    // The kinds of message. One of any other kind has no more fields.
    LF_ROOM_LINE = 1,
    LF_ROOM_REQUEST = 3,
    LF_ROOM_RECEIPT = 5,

    // Their methods.
    LF_ROOM_BY_NAME = 1, // in all that ACE sends
    LF_ROOM_BY_ID = 2,

    LF_ROOM_MAX_UNITS = 0x7FFF, // of UTF-16; a longer text is cut
};

typedef struct lf_msg_room_chat {
    uint32_t kind, method;
    uint32_t context;        // in a request and its receipt
    uint32_t result;         // in a receipt; 0 even if the line was dropped
    uint32_t room;           // the rest in a request or a line
    const char *sender_name; // only in a line
    const char *text;
    uint32_t sender; // whatever the speaker claims, so trust only the name
    uint32_t chat_type;
} lf_msg_room_chat_t;
