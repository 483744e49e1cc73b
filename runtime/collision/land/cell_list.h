// The cells that a volume reaches, found by going through portals from the cell that it is in.
#pragma once

#include "collision/land/lookup.h"

enum {
    LF_MAX_LISTED_CELLS = 1024, // further cells are left out
    LF_MAX_LISTED_SPHERES = 10,
};

typedef struct lf_listed_cell {
    uint32_t id;
    const lf_cell_t *cell; // NULL for a land cell that is not loaded
} lf_listed_cell_t;

typedef struct lf_cell_list {
    uint32_t count;
    bool indoors;           // it began in a room, or went in by an entrance
    bool outdoors;          // it has the land cells
    lf_listed_cell_t under; // the land cell under the first sphere; the id is 0 if none is listed
    lf_listed_cell_t items[LF_MAX_LISTED_CELLS];
} lf_cell_list_t;

// For spheres in the landblock of `start`, the cell that they were last in.
void lf_cell_list_for_spheres(lf_cell_list_t *list, const lf_world_t *world, lf_listed_cell_t start,
                              const lf_sphere_t *spheres, uint32_t count);

// The cells in which an instance can be hit: those of its parts, cylinders or sorting sphere.
void lf_cell_list_for_instance(lf_cell_list_t *list, const lf_world_t *world,
                               const lf_instance_t *instance);

static inline void lf_cell_list_clear(lf_cell_list_t *list)
{
    list->count = 0;
    list->indoors = list->outdoors = false;
    list->under = (lf_listed_cell_t){0};
}

static inline bool lf_cell_list_has(const lf_cell_list_t *list, uint32_t id)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i].id == id)
            return true;
    }
    return false;
}

// For a cell that is not in the list.
static inline void lf_cell_list_append(lf_cell_list_t *list, uint32_t id, const lf_cell_t *cell)
{
    if (list->count < LF_MAX_LISTED_CELLS)
        list->items[list->count++] = (lf_listed_cell_t){id, cell};
}

static inline void lf_cell_list_add(lf_cell_list_t *list, uint32_t id, const lf_cell_t *cell)
{
    if (!lf_cell_list_has(list, id))
        lf_cell_list_append(list, id, cell);
}

// The loaded cell of a list for spheres that holds the first one's centre, a room before a land
// cell; or NULL. `cell` names the landblock that the centre is in.
static inline const lf_cell_t *lf_cell_list_holder(const lf_cell_list_t *list, lf_vec3_t centre,
                                                   uint32_t cell)
{
    for (uint32_t i = 0; list->indoors && i < list->count; i++) {
        const lf_listed_cell_t *item = &list->items[i];
        if (item->cell && !lf_cell_is_land(item->id) &&
            lf_room_holds(lf_cell_as_room(item->cell), lf_carry(centre, cell, item->id)))
            return item->cell;
    }
    return list->under.cell;
}
