// Doors and portals.
#pragma once

#include "sandbox/entity.h"

typedef enum lf_lock {
    LF_UNLOCKED,
    LF_LOCKED, // but it opens from behind, as every locked door of ACE's does
    LF_BARRED, // from both sides
} lf_lock_t;

struct lf_fixture {
    lf_entity_t entity;

    // Of a door.
    bool open; // or opening
    lf_lock_t lock;
    lf_timer_t swing_timer, reset_timer;

    // Of a portal.
    lf_position_t destination;
    bool leaves_academy; // and so lets the player recall
};

static inline lf_fixture_t *lf_as_fixture(lf_entity_t *entity)
{
    LF_ASSERT(entity->kind == LF_ENTITY_DOOR || entity->kind == LF_ENTITY_PORTAL);
    return (lf_fixture_t *)entity;
}

// These give NULL if the world is full. A door starts shut. A portal's name must outlast it.
lf_fixture_t *lf_door_add(lf_sandbox_t *sandbox, const lf_position_t *position, lf_lock_t lock);
lf_fixture_t *lf_portal_add(lf_sandbox_t *sandbox, const char *name, const lf_position_t *position,
                            const lf_position_t *destination);

// Adds a portal that lasts for a minute.
bool lf_portal_summon(lf_sandbox_t *sandbox, const lf_position_t *position,
                      const lf_position_t *destination);

// For lf_entity_delete().
void lf_fixture_free(lf_fixture_t *fixture);

// Opens a door that is shut, and shuts one that is open, unless it is locked or still swinging. It
// lets bodies through from the start of the one swing to the end of the other, and shuts by itself
// after 30 s.
void lf_door_use(lf_fixture_t *door, const lf_avatar_t *avatar);

// The portal that a player has run into on its straight way from `before`; or NULL.
lf_fixture_t *lf_portal_touched(const lf_entity_t *player, const lf_position_t *before);

// Portals refuse a player for 3.5 s after it has come out of one.
void lf_portal_take(const lf_fixture_t *portal, lf_avatar_t *avatar);

// Call at each LoginComplete.
void lf_portals_note_arrival(lf_avatar_t *avatar);
