// Game messages, which table.h lists. They are decoded into plain structs, encoded from them, and
// shown as JSON. Pure functions; safe on any thread.
//
//     lf_msg_encode(&(lf_msg_t){.type = LF_MSG_TALK, .text = {"Hello"}}, &writer);
#pragma once

#include "base/json.h"
#include "base/writer.h"
#include "wire/messages/advancement.h"
#include "wire/messages/appraisal.h"
#include "wire/messages/books.h"
#include "wire/messages/character.h"
#include "wire/messages/chat.h"
#include "wire/messages/codes.h"
#include "wire/messages/combat.h"
#include "wire/messages/items.h"
#include "wire/messages/login.h"
#include "wire/messages/market.h"
#include "wire/messages/movement.h"
#include "wire/messages/object.h"
#include "wire/messages/rooms.h"
#include "wire/messages/shortcuts.h"
#include "wire/messages/social.h"

typedef enum lf_sender {
    LF_FROM_SERVER,
    LF_FROM_CLIENT,
} lf_sender_t;

// table.h lists them, each with the member of lf_msg_t that holds its body.
typedef enum lf_msg_type {
    LF_MSG_UNKNOWN, // only the envelope is read
#define MESSAGE(type, ...) type,
#include "wire/messages/table.h"
#undef MESSAGE
    LF_MSG_TYPES,
} lf_msg_type_t;

// What the session does with a message. It ignores none: even an unknown one becomes a Notice.
typedef enum lf_msg_route {
    LF_MSG_ROUTE_LOGIN,                 // handles it itself, in session/login.c
    LF_MSG_ROUTE_TRANSLATED,            // makes a message for placement of it, in session/inbound.c
    LF_MSG_ROUTE_NOTICE,                // passes its bytes on to the viewers, as a Notice
    LF_MSG_ROUTE_TRANSLATED_AND_NOTICE, // both, since placement needs only a part of it
    LF_MSG_ROUTE_UNUSED,                // passes it on as a Notice, which only a recording keeps
    LF_MSG_ROUTE_TO_SERVER,             // sends it: it is the client's
} lf_msg_route_t;

enum {
    LF_OPCODE_GAME_EVENT = 0xF7B0,
    LF_OPCODE_GAME_ACTION = 0xF7B1,
};

// What stands before a body. Encoding takes `opcode` and `number` from the message's type.
typedef struct lf_msg_envelope {
    uint32_t opcode;
    uint32_t object;   // of a game event: the player
    uint32_t sequence; // of a game event or action
    uint32_t number;   // which event or action it is
} lf_msg_envelope_t;

typedef struct lf_msg {
    lf_msg_type_t type;
    lf_msg_envelope_t envelope;
    union {
#define BODY(member) lf_msg_##member##_t member;
#define SAME_BODY(member)
#define NO_BODY
#define MESSAGE(type, name, sender, code, route, body, layout) body
#include "wire/messages/table.h"
#undef MESSAGE
#undef NO_BODY
#undef SAME_BODY
#undef BODY
    };
} lf_msg_t;

// Text and lists go into `arena`, and spans point into `bytes`. Trailing bytes are ignored, and an
// opcode that is not known gives LF_MSG_UNKNOWN. A message that is cut short is LF_CORRUPT, and
// only its `type` and `envelope` then mean anything. Numbers are as sent, NaN included.
lf_status_t lf_msg_decode(lf_sender_t sender, const uint8_t *bytes, size_t size, lf_arena_t *arena,
                          lf_msg_t *message, lf_error_t *error);

// The type alone, without decoding the body.
lf_msg_type_t lf_msg_peek(lf_sender_t sender, const uint8_t *bytes, size_t size);

// Appends a message of any type but LF_MSG_UNKNOWN.
void lf_msg_encode(const lf_msg_t *message, lf_writer_t *writer);

// Numbers an encoded game action. False, changing nothing, if the bytes are anything else.
bool lf_msg_stamp_action(uint8_t *bytes, size_t size, uint32_t action_seq);

// A new object: "type" if it is known, the envelope, and the fields that are on the wire.
json_t *lf_msg_json(const lf_msg_t *message);

// The same from a message's bytes. One that is cut short gives its "opcode" and an "error".
json_t *lf_msg_bytes_json(lf_sender_t sender, const uint8_t *bytes, size_t size);

// The protocol's name for it, such as "UpdatePosition".
const char *lf_msg_name(lf_msg_type_t type);

lf_sender_t lf_msg_sender(lf_msg_type_t type);
lf_msg_route_t lf_msg_route(lf_msg_type_t type);

// With its opcode, and its number if it is a game event or action.
lf_msg_envelope_t lf_msg_envelope(lf_msg_type_t type);

// Order holds only among the messages of one queue.
typedef enum lf_msg_queue {
    LF_MSG_QUEUE_CONTROL = 2,
    LF_MSG_QUEUE_ACTIONS = 3,
    LF_MSG_QUEUE_LOGIN = 4,
    LF_MSG_QUEUE_DDD = 5,
    LF_MSG_QUEUE_EVENTS = 9,
    LF_MSG_QUEUE_OBJECTS = 10,
} lf_msg_queue_t;

uint16_t lf_msg_queue(lf_msg_type_t type);
