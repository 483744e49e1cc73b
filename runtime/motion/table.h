// A motion table, ready to be played: which clips loop in each stance, and which lead from one
// motion to another. Immutable; part of a shape.
#pragma once

#include <stddef.h>

#include "game/command.h"
#include "motion/clip.h"

typedef struct lf_motion {
    uint32_t key;    // lf_motion_key() of a style and a command
    uint32_t target; // the command that a link leads to; otherwise 0
    const lf_clip_t *clips;
    uint8_t clip_count;
    bool forbids_modifiers;
    bool starts_from_default; // only from its style's default substate, or from itself
    lf_vec3_t velocity;       // in the body's axes
    lf_vec3_t omega;          // radians a second
} lf_motion_t;

typedef struct lf_motions {
    const lf_motion_t *items; // in the order of lf_motion_compare()
    size_t count;
} lf_motions_t;

typedef struct lf_stance {
    uint32_t style;
    uint32_t default_substate;
} lf_stance_t;

typedef struct lf_motion_table {
    uint32_t default_style;
    const lf_stance_t *stances;
    size_t stance_count;
    lf_motions_t cycles, modifiers, links;
} lf_motion_table_t;

static inline uint32_t lf_motion_key(uint32_t style, uint32_t command)
{
    return style << 16 | (command & 0xFFFFFF);
}

// For qsort().
int lf_motion_compare(const void *a, const void *b);

// Each of these gives NULL or 0 for what the table lacks.
const lf_motion_t *lf_motion_table_cycle(const lf_motion_table_t *table, uint32_t style,
                                         uint32_t substate);
const lf_motion_t *lf_motion_table_modifier(const lf_motion_table_t *table, uint32_t style,
                                            uint32_t modifier);
uint32_t lf_motion_table_default_substate(const lf_motion_table_t *table, uint32_t style);

// What leads from one motion to another. If either runs backward it is the link the other way.
const lf_motion_t *lf_motion_table_link(const lf_motion_table_t *table, uint32_t style,
                                        lf_request_t from, lf_request_t to);

// Expands a command's low 16 bits, as the server sends them, to the whole command; 0 if neither we
// nor the table know it.
uint32_t lf_motion_table_widen(const lf_motion_table_t *table, uint32_t command);
