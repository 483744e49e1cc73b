// Puts statics, buildings and dungeons into landblocks, and writes their records.
//
//     lf_sites_t sites = {.builder = &builder};
//     lf_interior_t cave = {.first_cell = 0x00070100, .frame = LF_FRAME_IDENTITY};
//     LF_ARRAY_PUSH(&cave.rooms, (lf_room_t){.low = {0, -9, 0}, .high = {9, 0, 4}});
//     lf_sites_add_dungeon(&sites, &cave);
//     lf_sites_finish(&sites);
#pragma once

#include "demo/indoors/interior.h"

// The outside of a building, in its interior's axes and without its openings.
typedef struct lf_shell {
    lf_faces_t drawn;
    lf_faces_t solid; // closed bodies, which must lie over one land cell
} lf_shell_t;

typedef struct lf_sites {
    lf_builder_t *builder;
    LF_ARRAY(struct lf_site_block) blocks; // private
} lf_sites_t;

void lf_sites_add_static(lf_sites_t *sites, uint32_t model, const lf_position_t *position);

void lf_sites_add_dungeon(lf_sites_t *sites, const lf_interior_t *interior);

// Cuts an opening in the shell for each room that has an exit, and frees the shell. A land cell
// holds only one building, so the shells in it become one.
void lf_sites_add_building(lf_sites_t *sites, const lf_interior_t *interior, lf_shell_t *shell);

// Writes the shells and each landblock's LandBlockInfo, and leaves `sites` empty.
void lf_sites_finish(lf_sites_t *sites);
