// The inside of a world: finding its cells, and what can be hit in each.
#pragma once

#include "collision/body.h"
#include "collision/land/cell.h"
#include "collision/land/shadows.h"

// A landblock that the world knows of.
typedef struct lf_slot {
    const lf_landblock_t *landblock; // NULL if it is absent
    size_t shadow_count;
    lf_shadow_t shadows[]; // of its statics, in the land cells of other landblocks
} lf_slot_t;

struct lf_world {
    lf_map_t slots; // by landblock
    lf_shadows_t shadows;
    lf_map_t barriers; // by restriction object
    bool old_rules;
};

// NULL if it is not loaded, or does not exist.
static inline const lf_cell_t *lf_world_cell(const lf_world_t *world, uint32_t id)
{
    const lf_slot_t *slot = lf_map_get(&world->slots, lf_cell_landblock(id));
    return slot && slot->landblock ? lf_landblock_cell(slot->landblock, lf_cell_index(id)) : NULL;
}

// The cell that a position names, which outdoors is normalised first. NULL, with the reason in
// `failure`, if there is none.
const lf_cell_t *lf_world_named_cell(const lf_world_t *world, lf_position_t *position,
                                     lf_place_result_t *failure);

// The same, except that indoors it is the cell that holds the point `offset` from the origin.
const lf_cell_t *lf_world_holding_cell(const lf_world_t *world, lf_position_t *position,
                                       lf_vec3_t offset, lf_place_result_t *failure);

// Whether the barrier of a restriction object lets a body in.
bool lf_world_admits(const lf_world_t *world, uint32_t restriction, const lf_body_t *body);

// A walk over all that can be hit in one cell, the oldest first.
typedef struct lf_occupants {
    const lf_cell_t *cell;
    uint32_t statics_done, bodies_done;
    const lf_shadow_t *shadow;
} lf_occupants_t;

static inline lf_occupants_t lf_occupants_of(const lf_world_t *world, const lf_cell_t *cell)
{
    return (lf_occupants_t){cell, 0, 0, lf_shadows_first(&world->shadows, cell->id)};
}

// NULL at the end.
static inline const lf_obstacle_t *lf_occupants_next(lf_occupants_t *walk)
{
    if (walk->statics_done < walk->cell->static_count)
        return walk->cell->statics[walk->statics_done++];
    const lf_shadow_t *shadow = walk->shadow;
    if (!shadow || (shadow->obstacle->body && walk->bodies_done++ >= LF_MAX_BODIES_MET))
        return NULL;
    walk->shadow = lf_shadows_next(shadow);
    return shadow->obstacle;
}
