// The inside of one building or dungeon. Each room is a convex body of air and becomes one cell;
// rooms that touch are joined by a portal. Doorways and stairwells are rooms too.
#pragma once

#include "demo/materials/materials.h"
#include "demo/mesh/faces.h"
#include "geom/position.h"

// A standing human's origin is this far above the floor.
#define LF_FOOT_CLEARANCE 0.005f

typedef struct lf_lining {
    lf_material_t floor, walls, ceiling;
} lf_lining_t;

// A ceiling that rises above a room's box.
typedef struct lf_vault {
    float rise; // 0 for a flat ceiling
    bool round; // otherwise pitched
    bool along_y;
} lf_vault_t;

typedef struct lf_room {
    lf_vec3_t low, high;
    lf_lining_t lining;
    lf_vault_t vault;
    lf_vec3_t exit; // the direction of the side that is open to the outdoors; zero for none
} lf_room_t;

typedef struct lf_furnishing {
    uint32_t model; // a GfxObj or a Setup
    lf_frame_t frame;
} lf_furnishing_t;

// All but `frame` is in the interior's own axes.
typedef struct lf_interior {
    uint32_t first_cell; // the id of room 0; the others follow
    lf_frame_t frame;    // in the landblock
    LF_ARRAY(lf_room_t) rooms;
    lf_faces_t drawn;                   // stairs, beams and so on; each room shows its part
    lf_faces_t solid;                   // what blocks movers, besides the rooms' own sides
    LF_ARRAY(lf_furnishing_t) fixtures; // each with its origin in a room
} lf_interior_t;

void lf_interior_free(lf_interior_t *interior);

// The index of the first room whose bounds hold the point, or -1.
int lf_interior_room_at(const lf_interior_t *interior, lf_vec3_t point);

// The position of a body that stands on `feet`, in a room or else outdoors.
lf_position_t lf_interior_standing(const lf_interior_t *interior, lf_vec3_t feet, float heading);

void lf_interior_furnish(lf_interior_t *interior, uint32_t model, lf_vec3_t origin, float heading);

// Adds the room's air as a body whose faces look outward, lined as the room is.
lf_span_t lf_room_air(const lf_room_t *room, lf_faces_t *faces);

// The outline of a room's low end: the two ends of its floor, then its ceiling from side to side.
// Gives the number of points.
size_t lf_room_cross_section(const lf_room_t *room, lf_vec3_t points[LF_FACE_MAX_CORNERS]);
