// Items. One that is carried belongs to a character, and only its owner knows of it, unless it is
// in hand. One on the ground is an entity like any other. One in a chest, a corpse or a pack that
// nobody carries belongs to that.
//
// Make and unmake items only with the functions here. They keep an account of how many of each
// class there should be, which the simulation compares with what there is.
#pragma once

#include "sandbox/content/items.h"
#include "sandbox/core/player.h"

typedef struct lf_sb_item lf_sb_item_t;
typedef LF_ARRAY(lf_sb_item_t *) lf_sb_items_t;

typedef struct lf_sb_page {
    const lf_sb_character_t *author; // NULL for a page that the book was made with
    char *text;
} lf_sb_page_t;

struct lf_sb_item {
    lf_sb_entity_t entity;
    const lf_sb_item_template_t *template;
    uint32_t count;
    uint32_t owner;      // the player who has it, or 0
    uint32_t container;  // the side pack, chest or corpse that it is in, or 0
    uint32_t location;   // where it is wielded, or 0
    uint16_t uses, mana; // that it has left
    uint8_t update_seq;
    LF_ARRAY(lf_sb_page_t) pages; // of a book
    lf_sb_items_t contents;       // of a pack, while nobody carries it
};

// NULL if the entity is no item.
lf_sb_item_t *lf_sb_as_item(lf_sb_entity_t *entity);

// Makes one stack of `count`, or of as many as a stack holds. It is nowhere yet.
lf_sb_item_t *lf_sb_item_new(lf_sandbox_t *sandbox, const lf_sb_item_template_t *template,
                             uint32_t count);

// The same, for a class that has a row.
lf_sb_item_t *lf_sb_item_of_class(lf_sandbox_t *sandbox, uint32_t class_id, uint32_t count);

// Unmakes an item that is nowhere, with all that is in it. lf_sb_world_delete() does the same for
// one on the ground.
void lf_sb_item_destroy(lf_sb_item_t *item);

// Takes fewer than all from a stack, as an item that is nowhere. It tells nobody.
lf_sb_item_t *lf_sb_item_split(lf_sb_item_t *stack, uint32_t count);

// Adds a stack that is nowhere to one that has room for it, and frees it. It tells nobody.
void lf_sb_item_merge(lf_sb_item_t *part, lf_sb_item_t *stack);

// How many of the class have been made, less those that have been unmade.
int64_t lf_sb_item_account(const lf_sandbox_t *sandbox, uint32_t class_id);

static inline bool lf_sb_item_is_pack(const lf_sb_item_t *item)
{
    return item->template->capacity;
}

// Of the whole stack.
static inline uint32_t lf_sb_item_value(const lf_sb_item_t *item)
{
    return item->template->value * item->count;
}

static inline uint32_t lf_sb_item_burden(const lf_sb_item_t *item)
{
    return item->template->burden * item->count;
}

// A list of items, such as an inventory or the contents of a chest.
lf_sb_item_t *lf_sb_items_find(const lf_sb_items_t *items, uint32_t id); // NULL if it is not there
void lf_sb_items_remove(lf_sb_items_t *items, const lf_sb_item_t *item);
void lf_sb_items_destroy(lf_sb_items_t *items); // unmakes them all

// Puts it on the ground.
void lf_sb_item_place(lf_sb_item_t *item, const lf_position_t *position);

// Where on its owner's body it is shown, and in which pose. Both are 0 unless it is in hand.
typedef struct lf_sb_attachment {
    uint32_t location, placement;
} lf_sb_attachment_t;
lf_sb_attachment_t lf_sb_item_attachment(const lf_sb_item_t *item);

// The PickupEvent that takes it out of the landscape, or out of a hand.
lf_msg_t lf_sb_item_next_pickup(lf_sb_item_t *item);

lf_wire_weenie_t lf_sb_item_weenie(const lf_sb_item_t *item);
lf_msg_t lf_sb_item_create_message(const lf_sb_item_t *item);

// The SetStackSize that tells its present count.
lf_msg_t lf_sb_item_next_size(lf_sb_item_t *item);

// The ViewContents that lists those of `items` that are in `container`.
void lf_sb_items_send_list(const lf_sb_player_t *player, const lf_sb_items_t *items,
                           uint32_t container);

void lf_sb_item_send_int(lf_sb_item_t *item, const lf_sb_player_t *player, uint32_t property,
                         int32_t value);

// Tells the player's client the item's container or wielder, whichever `property` names.
void lf_sb_item_send_holder(lf_sb_item_t *item, const lf_sb_player_t *player, uint32_t property,
                            uint32_t holder);

// ---- Answers to a request about an item. Each request ends in its own event or in ItemRefused.

void lf_sb_item_send_event(const lf_sb_player_t *player, lf_msg_type_t type, lf_msg_item_t event);
// `slot` is its place there, from 0. The sandbox tells of it, but keeps no order.
void lf_sb_item_send_in_container(const lf_sb_player_t *player, const lf_sb_item_t *item,
                                  int32_t slot);
void lf_sb_item_refuse(lf_sb_player_t *player, uint32_t item, lf_weenie_error_t error);
void lf_sb_item_refuse_in_words(lf_sb_player_t *player, uint32_t item, const char *words);
