// Messages that carry words.
#pragma once

#include "wire/messages/types.h"

typedef enum lf_chat_type {
    LF_CHAT_BROADCAST = 0,
    LF_CHAT_SPEECH = 2,
    LF_CHAT_TELL = 3,
    LF_CHAT_OWN_TELL = 4,
    LF_CHAT_SYSTEM = 5,
    LF_CHAT_COMBAT = 6,
    LF_CHAT_MAGIC = 7,
    LF_CHAT_ADVANCEMENT = 13,
    LF_CHAT_HELP = 15,
    LF_CHAT_SPELL_WORDS = 17,
    LF_CHAT_FELLOWSHIP = 19,
    LF_CHAT_RECALL = 23,
    LF_CHAT_CRAFT = 24,
} lf_chat_type_t;

enum {
    LF_CHANNEL_FELLOWSHIP = 0x800,
    LF_CHANNEL_VASSALS = 0x1000,
    LF_CHANNEL_PATRON = 0x2000,
    LF_CHANNEL_MONARCH = 0x4000,
    LF_CHANNEL_COVASSALS = 0x1000000,
    LF_CHANNEL_ALLEGIANCE = 0x2000000,
    LF_CHANNEL_FELLOWSHIP_NEWS = 0x4000000, // from the server itself
};

// Anything that the player hears. Each message has the fields that apply to it.
typedef struct lf_msg_hear {
    const char *text;
    const char *sender_name; // in all but ServerMessage
    uint32_t sender;         // in speech, emotes and tells
    uint32_t chat_type;      // an lf_chat_type_t, in ServerMessage, speech and tells
    uint32_t target;         // in HearTell
    uint32_t channel;        // in ChannelBroadcast
    float range;             // in HearRangedSpeech
} lf_msg_hear_t;

typedef struct lf_msg_player_killed {
    const char *text;
    uint32_t victim, killer;
} lf_msg_player_killed_t;

// Words for one listener or one channel.
typedef struct lf_msg_tell {
    const char *text;
    const char *target_name; // in Tell
    uint32_t target;         // in TalkDirect
    uint32_t channel;        // in ChatChannel
} lf_msg_tell_t;

// The rooms of the other chat protocol, by their ids; 0 is none.
typedef struct lf_msg_chat_rooms {
    uint32_t allegiance, general, trade, lfg, roleplay, olthoi, society;
} lf_msg_chat_rooms_t;

typedef struct lf_wire_friend {
    uint32_t id;
    bool online, appears_offline;
    const char *name;
    LF_CODEC_LIST(uint32_t) friends, friend_of;
} lf_wire_friend_t;

typedef struct lf_msg_friends {
    LF_CODEC_LIST(lf_wire_friend_t) friends;
    uint32_t change; // 0 is the whole list
} lf_msg_friends_t;
