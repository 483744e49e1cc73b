// A mesh on the GPU. Each level of detail is as few batches as its pictures' shelves allow.
#pragma once

#include "art/mesh.h"
#include "render/gpu/pages.h"

// One draw.
typedef struct lf_batch {
    lf_art_blend_t blend;
    uint32_t shelf; // of its pictures; 0 if it has only plain colours
    uint32_t first_index, index_count;
} lf_batch_t;

typedef struct lf_level {
    float far; // see lf_art_detail_distance()
    GLuint vertex_array;
    bool has_solid, has_blended;
    bool covers;                  // some of it is not additive, and so the order of drawing matters
    LF_ARRAY(lf_batch_t) batches; // the solid ones first
} lf_level_t;

typedef struct lf_gpu_mesh {
    GLuint vertex_array, vertex_buffer, index_buffer;
    LF_ARRAY(lf_level_t) levels; // the nearest first
    float vanishes;              // the detail distance from which none shows anything
} lf_gpu_mesh_t;

// One appearance of a mesh, as the shader reads it.
typedef struct lf_gpu_instance {
    lf_vec3_t origin; // from the eye
    float scale;
    lf_quat_t rotation;
    int32_t first_part, first_lamp, lamp_count; // rows of its draw list's table
    int32_t first_look;                         // likewise, one for each part; 0 for none
    float opacity;
    float luminosity; // of surfaces that have none of their own
    float sun, fog;   // the share that it takes of each
    lf_dat_uv_t scroll;
} lf_gpu_instance_t;

// `slots` has the picture of each group. A group without its picture is drawn plain.
void lf_gpu_mesh_upload(lf_gpu_mesh_t *mesh, const lf_art_mesh_t *art, const lf_page_slot_t *slots);
void lf_gpu_mesh_free(lf_gpu_mesh_t *mesh);

// NULL if nothing shows at that distance.
const lf_level_t *lf_gpu_mesh_level(const lf_gpu_mesh_t *mesh, float detail_distance);

// Makes the next draws take the level's vertices, and instances from `first` on in the bound
// buffer.
void lf_level_bind(const lf_level_t *level, size_t first_instance);
