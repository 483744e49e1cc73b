// Writes models: a GfxObj is one mesh, and a Setup poses several and gives them a body.
#pragma once

#include "demo/builder.h"
#include "demo/mesh/faces.h"

typedef struct lf_gfxobj_plan {
    lf_span_t drawn;    // a building's portals are among them
    lf_span_t solid;    // closed bodies to collide with; may be empty
    lf_span_t openings; // faces that close those bodies but let movers through
    uint32_t degrade;   // the id of its levels of detail, or 0
} lf_gfxobj_plan_t;

// Gives the number of leaves in its drawing tree, which a building's entry repeats.
uint32_t lf_build_gfxobj(lf_builder_t *builder, uint32_t id, const lf_gfxobj_plan_t *plan);

// Writes a GfxObj that is only drawn, and frees the faces.
void lf_build_drawn_gfxobj(lf_builder_t *builder, uint32_t id, lf_faces_t *faces);

enum {
    LF_SETUP_PLAN_MAX_SPHERES = 2,
};

// Where a held object goes.
typedef struct lf_hold_plan {
    uint32_t key; // 1 the right hand, 2 the left, 3 a shield
    uint32_t part;
    lf_vec3_t origin; // in that part
} lf_hold_plan_t;

typedef struct lf_lamp {
    lf_vec3_t origin;
    uint32_t rgb;
    float intensity, falloff;
} lf_lamp_t;

// What is left at zero is absent.
typedef struct lf_setup_plan {
    size_t part_count;
    const uint32_t *parts;    // GfxObj ids
    const lf_frame_t *frames; // the resting pose; NULL leaves every part at the origin
    bool has_physics_tree;    // some part is solid
    lf_sphere_t spheres[LF_SETUP_PLAN_MAX_SPHERES];
    struct {
        float radius, height;
    } cylinder; // upright, on the origin
    float height, radius, step_up, step_down;
    lf_lamp_t light;
    const lf_hold_plan_t *holds;
    size_t hold_count;
    uint32_t animation, script, motion_table, sound_table; // its defaults
} lf_setup_plan_t;

// The id of the GfxObj that has a Setup's number.
static inline uint32_t lf_gfxobj_of(uint32_t setup)
{
    return 0x01000000 | (setup & 0xFFFFFF);
}

void lf_build_setup(lf_builder_t *builder, uint32_t id, const lf_setup_plan_t *plan);
