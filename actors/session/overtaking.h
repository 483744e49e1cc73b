// Events that have overtaken their item's create. ACE sends a tick's events ahead of its objects,
// so a description can be older than the events before it: it then has the old count or the old
// pack, or is of something that has been used up. Nothing later would put that right.
//
// Only the last run of events can be newer than a create. If they are older, the create already
// says what they say. So each create is amended by them.
#pragma once

#include "wire/messages/message.h"

enum {
    LF_OVERTAKING_MAX_ITEMS = 64,
};

typedef struct lf_item_news {
    uint32_t id;
    uint32_t container, location; // the one or the other, if it has moved
    uint32_t value;
    uint16_t stack_size, uses;
    bool has_value, has_stack_size, has_uses;
    bool is_gone;
    bool is_closed; // what is in it is out of reach
} lf_item_news_t;

// A zeroed one is empty and ready.
typedef struct lf_overtaking {
    uint32_t player;
    uint32_t quiet_seconds; // by the server's clock, since the last event
    bool has_run_ended;     // an object's message has come since
    bool is_trade_closed;
    size_t count;
    lf_item_news_t items[LF_OVERTAKING_MAX_ITEMS];
} lf_overtaking_t;

// For every message from the server, in order.
void lf_overtaking_note(lf_overtaking_t *self, const lf_msg_t *message);

void lf_overtaking_tick(lf_overtaking_t *self, uint32_t seconds);

// Brings `weenie` and `weenie_bytes` up to date; new bytes go into the arena. False if the item has
// gone, or is in a container that has been closed.
bool lf_overtaking_amend(lf_overtaking_t *self, lf_msg_create_object_t *create, lf_arena_t *arena);
