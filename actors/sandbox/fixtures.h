// Doors and portals.
#pragma once

#include "collision/body.h"
#include "sandbox/entity.h"

struct lf_fixture {
    lf_entity_t entity;

    // Of a door.
    lf_body_t *body; // where there are creatures for it to stop; or NULL
    bool open;       // or opening
    lf_timer_t swing_timer;

    lf_position_t destination; // of a portal
    lf_timer_t fading_timer;   // of one that was summoned
};

static inline lf_fixture_t *lf_as_fixture(lf_entity_t *entity)
{
    LF_ASSERT(entity->kind == LF_ENTITY_DOOR || entity->kind == LF_ENTITY_PORTAL);
    return (lf_fixture_t *)entity;
}

// These give false if the world is full. A door starts shut. A portal's name must outlast it.
bool lf_door_add(lf_sandbox_t *sandbox, const lf_position_t *position);
bool lf_portal_add(lf_sandbox_t *sandbox, const char *name, const lf_position_t *position,
                   const lf_position_t *destination);

// Adds a portal that lasts for a minute.
bool lf_portal_summon(lf_sandbox_t *sandbox, const lf_position_t *position,
                      const lf_position_t *destination);

// For lf_entity_delete().
void lf_fixture_free(lf_fixture_t *fixture);

// Gives a body to each door whose landblock is installed.
void lf_doors_solidify(lf_sandbox_t *sandbox);

// Opens a door that is shut, and shuts one that is open, unless it is still swinging. It lets
// bodies through from the start of the one swing to the end of the other.
void lf_door_swing(lf_fixture_t *door);

// The portal that a player has run into on its straight way from `before`; or NULL.
lf_fixture_t *lf_portal_touched(const lf_entity_t *player, const lf_position_t *before);

// Portals refuse a player for 3.5 s after it has come out of one.
void lf_portal_take(const lf_fixture_t *portal, lf_avatar_t *avatar);

// Call at each LoginComplete.
void lf_portals_note_arrival(lf_avatar_t *avatar);
