// Items. One that is carried belongs to a saved character, and only its owner knows of it, unless
// it is in hand. One on the ground is an entity like any other.
#pragma once

#include "sandbox/avatar.h"

// The class ids that the sandbox itself names. But for the ring's, they are the retail game's.
enum {
    LF_CLASS_APPLE = 258,
    LF_CLASS_COINS = 273,
    LF_CLASS_WAND = 12748,
    LF_CLASS_IRON_RING = 1000000,
};

// What all items of one class share.
typedef struct lf_item_template {
    uint32_t class_id;
    const char *name;
    lf_breed_t breed; // its model
    uint32_t item_type;
    uint32_t locations; // where it can be wielded
    uint32_t coverage;  // of clothing and armour: no two pieces share a bit
    uint16_t ammo_type; // that it is, or that it shoots
    uint16_t max_stack_size;
    uint16_t burden; // of one
} lf_item_template_t;

// NULL for a class that the sandbox lacks.
const lf_item_template_t *lf_item_template(uint32_t class_id);

struct lf_article {
    lf_entity_t entity;
    const lf_item_template_t *template;
    uint32_t count;
    uint32_t owner;    // 0 on the ground
    uint32_t location; // where it is wielded, or 0
    uint8_t update_seq;
};

static inline lf_article_t *lf_as_article(lf_entity_t *entity)
{
    LF_ASSERT(entity->kind == LF_ENTITY_ITEM);
    return (lf_article_t *)entity;
}

// It is nowhere yet. Release it with free().
lf_article_t *lf_article_new(lf_sandbox_t *sandbox, uint32_t class_id, uint32_t count);

void lf_article_lay(lf_article_t *article, const lf_position_t *position);

// Where on its owner's body it is shown, and in which pose. Both are 0 unless it is in hand.
typedef struct lf_grip {
    uint32_t location, placement;
} lf_grip_t;
lf_grip_t lf_article_grip(const lf_article_t *article);

// The PickupEvent that takes it out of the landscape, or out of a hand.
lf_msg_t lf_article_next_pickup(lf_article_t *article);

lf_msg_t lf_article_creation(const lf_article_t *article);

// Sets the item's container or wielder, as far as its owner's client is told.
void lf_article_tell_holder(lf_article_t *article, const lf_avatar_t *avatar, uint32_t property,
                            uint32_t holder);

// ---- A player's

// A new character gets a wand and some coins.
void lf_articles_issue(lf_sandbox_t *sandbox, lf_saved_character_t *character);

// These give NULL if there is none.
lf_article_t *lf_articles_find(const lf_avatar_t *avatar, uint32_t id);
lf_article_t *lf_articles_wielded(const lf_avatar_t *avatar, uint32_t locations);

// Whether its pack has room for one more. What it wields takes none.
bool lf_articles_have_room(const lf_avatar_t *avatar);

// Puts an item that its client does not know of in its pack, and tells it so.
void lf_articles_receive(lf_avatar_t *avatar, lf_article_t *article);

// These tell nobody.
void lf_articles_add(lf_avatar_t *avatar, lf_article_t *article);
void lf_articles_remove(lf_avatar_t *avatar, lf_article_t *article);

// Takes fewer than all from a stack, and gives them as an item that is nowhere yet.
lf_article_t *lf_articles_split(lf_avatar_t *avatar, lf_article_t *stack, uint32_t count);

int32_t lf_articles_coins(const lf_avatar_t *avatar);

// Tells its client its burden, and its wealth if it is coins that have come or gone.
void lf_articles_tell_totals(lf_avatar_t *avatar, const lf_article_t *moved);
