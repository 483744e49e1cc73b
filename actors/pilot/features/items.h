// Moving items: picking up, wielding, dropping, giving and putting away.
#pragma once

#include "pilot/action.h"

#define LF_WHY_NO_ROOM "your packs are full"

// The next request towards packing an item: for peace mode, or for a place in a pack.
lf_action_request_t lf_items_pack_request(const lf_bot_t *bot, uint32_t id);

// Why an item that the player carries cannot be wielded for lack of room, or NULL.
const char *lf_items_check_room(const lf_bot_t *bot, const lf_game_object_t *item);

// The next request towards wielding it: to put away what is in the way, for peace mode, or for the
// item itself.
lf_action_request_t lf_items_wield_request(const lf_bot_t *bot, const lf_game_object_t *item);

// For the judge of a request that moves an item or part of a stack: sees whether the server refuses
// it. True for its last word on that; while `action->result.ping` is set, that is awaited.
bool lf_items_judge_refusal(lf_action_t *action, const lf_msg_t *message);

// Why the player cannot part with so many of an item, or NULL. A `count` of 0 is all of it.
const char *lf_items_check_count(const lf_bot_t *bot, uint32_t id, int64_t count);

// Its arguments are the item, the target, and optionally a count.
extern const lf_action_type_t lf_give_action;

extern const lf_feature_t lf_items_feature;
