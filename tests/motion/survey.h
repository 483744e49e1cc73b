// A second opinion on where a walker can be, from the DAT records alone: it shares no code with
// the sweeps that it judges.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "dat/cell.h"
#include "geom/position.h"

enum {
    LF_BREACH_THROUGH_WALL = 0x1, // or floor, ceiling or roof
    LF_BREACH_THROUGH_DOOR = 0x2,
    LF_BREACH_UNDER_GROUND = 0x4,
    LF_BREACH_WRONG_CELL = 0x8,  // the cell id disagrees with the origin
    LF_BREACH_LOWER_CELL = 0x10, // it would agree at a height that the step has risen through
};

// An interior cell, or the outside of a building.
typedef struct lf_enclosure {
    lf_position_t position; // of a building: its cell is the whole landblock
    float radius;
    lf_dat_mesh_t mesh;
    const lf_dat_bsp_t *volume; // of a cell
} lf_enclosure_t;

typedef struct lf_survey {
    const lf_dat_t *dat;
    lf_arena_t arena;
    lf_map_t environments;
    LF_ARRAY(lf_enclosure_t) enclosures;
    LF_ARRAY(lf_position_t) shut_doors; // the caller's to fill
} lf_survey_t;

void lf_survey_add_landblock(lf_survey_t *survey, uint16_t landblock);
void lf_survey_free(lf_survey_t *survey);

// Judges one step of a human, and returns LF_BREACH_ flags. `ground` is the terrain's height under
// `to`, less any water.
uint32_t lf_survey_judge(const lf_survey_t *survey, const lf_position_t *from,
                         const lf_position_t *to, float ground);
