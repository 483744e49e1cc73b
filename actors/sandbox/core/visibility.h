// Who is told of what, by ACE's rules. A player gets one CreateObject when something is in its view
// and within 112.5 m. Outdoors the view is the 3 by 3 landblocks, less the interior cells that are
// not seen from outside. From an interior cell it is that cell and those that it lists, and the
// outdoors too if it is seen from outside.
//
// No DeleteObject comes when something leaves the view. After 25 s it is due to be forgotten, and a
// return no longer saves it. Its updates go on until the player's next heartbeat or change of cell.
//
// Entities are indexed by landblock and looked at only when one changes its cell, so what stands
// still costs nothing.
#pragma once

#include "sandbox/core/player.h"

// That one player knows of one entity. It is in the player's `interests` and the entity's
// `watchers`.
typedef struct lf_sb_interest {
    lf_sb_player_t *viewer;
    lf_sb_entity_t *entity;
    uint64_t forget_ns; // LF_NEVER while the entity is in view
    bool withheld;      // its CreateObject waits for the viewer's `reveal_timer`
} lf_sb_interest_t;

void lf_sb_visibility_init_player(lf_sb_player_t *player);

// Call when an entity is new, and after it has moved.
void lf_sb_visibility_update(lf_sb_entity_t *entity);

// Call this instead after a teleport. What the player finds there is created only a second later,
// though its updates come at once.
void lf_sb_visibility_teleported(lf_sb_player_t *player);

// Call before it is removed for good. As on ACE, a create that was held back is sent all the same.
void lf_sb_visibility_deleted(const lf_sb_entity_t *entity);

void lf_sb_visibility_remove(lf_sb_entity_t *entity);

// Whether the player knows the entity, and has it within its landblocks, where it can act on it.
bool lf_sb_visibility_sees(const lf_sb_player_t *player, uint32_t id);

// Whether the entity's create is still held back from the player.
bool lf_sb_visibility_withholds(const lf_sb_player_t *player, uint32_t id);

// When the entity is due to be forgotten: LF_NEVER while it is in view, and 0 if it is not known.
uint64_t lf_sb_visibility_expiry_ns(const lf_sb_player_t *player, uint32_t id);
