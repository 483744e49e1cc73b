// What each interior cell sees, as the DAT files list it. A cell is read when it is first asked
// for, and at once: who is told of what must not wait for a landblock to load.
#pragma once

#include "base/arena.h"
#include "base/map.h"
#include "dat/dat.h"

// Fill in `dat`, and leave the rest zero.
typedef struct lf_room_views {
    const lf_dat_t *dat;
    lf_map_t cells; // of lf_dat_env_cell_t, by id
    lf_arena_t arena;
} lf_room_views_t;

bool lf_room_exists(lf_room_views_t *rooms, uint32_t cell);

// A cell that the files lack is not seen from outside, and lists nothing.
bool lf_room_is_seen_outside(lf_room_views_t *rooms, uint32_t cell);
bool lf_room_lists(lf_room_views_t *rooms, uint32_t cell, uint32_t other);

void lf_room_views_free(lf_room_views_t *rooms);
