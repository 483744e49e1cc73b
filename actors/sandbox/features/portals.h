// Portals take a player who uses them or runs into them, but not for 3.5 s after it has come out
// of one.
#pragma once

#include "sandbox/core/entity.h"

// Adds a portal of no particular class. NULL if the world is full. The name must outlast it.
lf_sb_entity_t *lf_sb_portal_add(lf_sandbox_t *sandbox, const char *name,
                                 const lf_position_t *position, const lf_position_t *destination);

// Adds a gateway that lasts for a minute. False if the world is full.
bool lf_sb_portal_summon(lf_sandbox_t *sandbox, const lf_position_t *position,
                         const lf_position_t *destination);

// NULL if the entity is no portal.
const lf_position_t *lf_sb_portal_destination(const lf_sb_entity_t *entity);
