// Opening chests, corpses and packs that lie on the ground. Each is open to one player at a time,
// and a player has one open. It closes when the player uses it again, asks, opens another or walks
// off. Nothing deletes the items that the client was shown.
#pragma once

#include "sandbox/features/items.h"

// The first member of a chest or a corpse, whose kind has the item type of a container.
typedef struct lf_sb_container lf_sb_container_t;
struct lf_sb_container {
    lf_sb_entity_t entity;
    lf_sb_items_t contents;
    bool has_lid, has_been_closed;
};

// What is in a chest, a corpse or a pack that nobody carries. NULL for any other entity.
lf_sb_items_t *lf_sb_container_contents(lf_sb_entity_t *entity);

// Puts an item that is nowhere into one of those, and tells nobody.
void lf_sb_container_add(lf_sb_entity_t *container, lf_sb_item_t *item);

// NULL if the player has none open; and if nobody has it open.
lf_sb_entity_t *lf_sb_container_opened_by(const lf_sb_player_t *player);
lf_sb_player_t *lf_sb_container_viewer(const lf_sb_entity_t *container);

// An item in the player's open container, or in a pack there; or NULL.
lf_sb_item_t *lf_sb_container_find(const lf_sb_player_t *player, uint32_t id);

// Takes such an item out. It is then nowhere.
void lf_sb_container_remove(const lf_sb_player_t *player, lf_sb_item_t *item);

// For the Use of a player who has the right: opens it, closes it, or says who has it open.
void lf_sb_container_use(lf_sb_entity_t *container, lf_sb_player_t *player);

// Does nothing if nobody has it open.
void lf_sb_container_close(lf_sb_entity_t *container);
