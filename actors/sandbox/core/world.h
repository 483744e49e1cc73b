// Putting entities into the world, and taking them out.
#pragma once

#include "sandbox/core/entity.h"

static inline bool lf_sb_world_is_full(const lf_sandbox_t *sandbox)
{
    return sandbox->object_count >= LF_SANDBOX_MAX_OBJECTS;
}

// Makes an object from the template of whichever kind has this class id. NULL if none can, or if
// the world is full. `count` is the size of a stack.
lf_sb_entity_t *lf_sb_world_create(lf_sandbox_t *sandbox, uint32_t class_id, uint32_t count,
                                   const lf_position_t *position);

// Puts it in the world, and shows it to those nearby.
void lf_sb_world_add(lf_sb_entity_t *entity);

// For one that a command or a spell has just made: plays the effect of that, and deletes it after
// `lifespan_ns`, unless that is LF_NEVER or it is picked up.
void lf_sb_world_announce(lf_sb_entity_t *entity, uint64_t lifespan_ns);

// Takes it out of the world, telling nobody.
void lf_sb_world_remove(lf_sb_entity_t *entity);

// Takes it out with a DeleteObject, and frees it.
void lf_sb_world_delete(lf_sb_entity_t *entity);

// Puts it in the way of creatures, where it is now, if its kind blocks them and its landblock is
// kept.
void lf_sb_world_obstruct(lf_sb_entity_t *entity);
