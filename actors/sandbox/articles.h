// Items. One that is carried belongs to a saved character, and only its owner knows of it, unless
// it is in hand. One on the ground is an entity like any other.
#pragma once

#include "sandbox/avatar.h"

struct lf_article {
    lf_entity_t entity; // its breed says what it is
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
lf_article_t *lf_article_new(lf_sandbox_t *sandbox, lf_breed_t breed, uint32_t count);

void lf_article_lay(lf_article_t *article, const lf_position_t *position);

// Where it can be wielded.
uint32_t lf_article_locations(const lf_article_t *article);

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

void lf_articles_add(lf_avatar_t *avatar, lf_article_t *article);
void lf_articles_remove(lf_avatar_t *avatar, lf_article_t *article);
