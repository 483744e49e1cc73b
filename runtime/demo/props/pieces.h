// How a prop is described: as a list of simple pieces.
#pragma once

#include "demo/mesh/dress.h"
#include "demo/mesh/models.h"
#include "demo/props/props.h"

typedef enum lf_piece_kind {
    LF_PIECE_END,
    LF_PIECE_BOX,     // from corner `a` to corner `b`
    LF_PIECE_BEAM,    // from `a` to `b`, `size` thick
    LF_PIECE_TURNED,  // a profile at `a`, scaled by `b`
    LF_PIECE_WHEEL,   // the same, with its axis along y
    LF_PIECE_SLOPE,   // a sheet, level along x, from corner `a` to corner `b`
    LF_PIECE_PICTURE, // upright on `a`, b.x wide and b.z high
    LF_PIECE_MAT,     // a picture lying from corner `a` to corner `b`
    LF_PIECE_CASE,    // four upright pictures, as the sides of a box
} lf_piece_kind_t;

typedef enum lf_profile {
    LF_PROFILE_DRUM,
    LF_PROFILE_BARREL,
    LF_PROFILE_JUG,
    LF_PROFILE_BOWL,
    LF_PROFILE_RING,
    LF_PROFILE_HEAP,
    LF_PROFILE_CONE,
} lf_profile_t;

// Where a piece is repeated, mirrored.
enum {
    LF_MIRROR_X = 1,
    LF_MIRROR_Y = 2,
    LF_MIRROR_XY = LF_MIRROR_X | LF_MIRROR_Y,
};

typedef struct lf_prop_piece {
    lf_piece_kind_t kind;
    lf_material_t material;
    unsigned mirror;
    lf_vec3_t a, b;
    float size;
    lf_profile_t profile; // each is 1 in radius and in height
} lf_prop_piece_t;

typedef struct lf_prop_design {
    const lf_prop_piece_t *pieces;
    lf_prop_t prop;
    lf_bounds_t bulk; // a box that blocks movers
    bool paired;      // the box is repeated, mirrored in x
    bool round;       // the upright cylinder inside the box blocks them instead
    lf_lamp_t light;
    uint32_t script; // that it plays by itself, or 0
} lf_prop_design_t;

// Each list ends with a design that has no pieces.
extern const lf_prop_design_t lf_indoor_props[], lf_outdoor_props[], lf_loose_props[];

// One row of a list of pieces, such as LF_PIECE(BOX, PLANKS, 0, {0, 0, 0}, {1, 1, 1}).
#define LF_PIECE(kind_, material_, mirror_, ...)                                                   \
    {                                                                                              \
        .kind = LF_PIECE_##kind_, .material = LF_MATERIAL_##material_, .mirror = (mirror_),        \
        .a = __VA_ARGS__                                                                           \
    }

void lf_faces_add_pieces(lf_faces_t *faces, const lf_prop_piece_t *pieces);
