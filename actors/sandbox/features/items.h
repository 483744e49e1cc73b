// Items. One that is carried belongs to a character, and only its owner knows of it, unless it is
// in hand. One on the ground is an entity like any other.
#pragma once

#include "sandbox/content/items.h"
#include "sandbox/core/player.h"

typedef struct lf_sb_item {
    lf_sb_entity_t entity;
    const lf_sb_item_template_t *template;
    uint32_t count;
    uint32_t owner;    // 0 on the ground
    uint32_t location; // where it is wielded, or 0
    uint8_t update_seq;
} lf_sb_item_t;

// NULL if the entity is no item.
lf_sb_item_t *lf_sb_as_item(lf_sb_entity_t *entity);

// One stack of `count`, or of as many as a stack holds. It is nowhere yet. Release it with free().
lf_sb_item_t *lf_sb_item_new(lf_sandbox_t *sandbox, const lf_sb_item_template_t *template,
                             uint32_t count);

// Puts it on the ground.
void lf_sb_item_place(lf_sb_item_t *item, const lf_position_t *position);

// Where on its owner's body it is shown, and in which pose. Both are 0 unless it is in hand.
typedef struct lf_sb_attachment {
    uint32_t location, placement;
} lf_sb_attachment_t;
lf_sb_attachment_t lf_sb_item_attachment(const lf_sb_item_t *item);

// The PickupEvent that takes it out of the landscape, or out of a hand.
lf_msg_t lf_sb_item_next_pickup(lf_sb_item_t *item);

lf_msg_t lf_sb_item_create_message(const lf_sb_item_t *item);

// Tells the player's client the item's container or wielder, whichever `property` names.
void lf_sb_item_send_holder(lf_sb_item_t *item, const lf_sb_player_t *player, uint32_t property,
                            uint32_t holder);

// ---- Answers to a request about an item. Each request ends in its own event or in ItemRefused.

void lf_sb_item_send_event(const lf_sb_player_t *player, lf_msg_type_t type, lf_msg_item_t event);
void lf_sb_item_refuse(lf_sb_player_t *player, uint32_t item, lf_weenie_error_t error);
void lf_sb_item_refuse_in_words(lf_sb_player_t *player, uint32_t item, const char *words);
