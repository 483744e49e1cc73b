// What stands still: on a landblock's ground, and in its interior cells. Everything here is in
// the frame of that landblock.
#pragma once

#include "art/props.h"
#include "collision/catalog.h"

// An opening that can be looked through from the front of its plane.
typedef struct lf_art_portal {
    lf_plane_t plane;
    lf_sphere_t bounds;
    uint32_t corner_count;
    const lf_vec3_t *corners;
    uint32_t leads_to; // a cell's id, or 0 for the outdoors
} lf_art_portal_t;

// The portals that lead out of a room, or into a building.
typedef struct lf_art_portal_set {
    uint32_t portal_count;
    const lf_art_portal_t *portals;
    uint32_t cell_count;
    const uint16_t *cells; // the low words of all that may be seen through them
} lf_art_portal_set_t;

typedef struct lf_art_building {
    lf_sphere_t bounds; // of its doorways
    lf_art_portal_set_t portal_set;
} lf_art_building_t;

// All that stands on a landblock's ground.
typedef struct lf_art_exterior {
    lf_art_props_t props; // scenery, statics and buildings' shells
    uint32_t building_count;
    const lf_art_building_t *buildings; // those that have doorways
} lf_art_exterior_t;

typedef struct lf_art_lamp {
    lf_vec3_t position;
    lf_vec3_t colour; // red, green and blue, from 0 to 1
    float intensity, falloff;
} lf_art_lamp_t;

// How far a lamp lights objects, in falloffs.
#define LF_ART_LAMP_REACH 1.5f

typedef struct lf_art_room {
    lf_art_mesh_t walls; // with the lamps' light in them
    lf_sphere_t bounds;
    bool seen_outside;
    lf_art_portal_set_t portal_set;
    lf_art_props_t props;
    uint32_t lamp_count;
    const lf_art_lamp_t *lamps; // all that reach it, from its neighbours too
} lf_art_room_t;

lf_status_t lf_art_make_exterior(const lf_dat_t *dat, lf_catalog_t *catalog, uint16_t landblock,
                                 lf_arena_t *arena, lf_art_exterior_t *exterior, lf_error_t *error);

lf_status_t lf_art_make_room(const lf_dat_t *dat, uint32_t cell, lf_arena_t *arena,
                             lf_art_room_t *room, lf_error_t *error);

// A polygon of a mesh that stands at `frame`. `flags` are those of the stored portal.
lf_art_portal_t lf_art_make_portal(const lf_dat_mesh_t *mesh, uint16_t polygon,
                                   const lf_frame_t *frame, uint16_t flags, uint32_t other_cell,
                                   lf_arena_t *arena);
