// The meshes of one pass. All instances of a mesh are drawn together, whatever their poses.
//
//     lf_draw_list_add(...), for each;  lf_draw_list_upload();
//     lf_draw_list_draw_solid();  lf_draw_list_draw_blended(), which empties the list.
#pragma once

#include "art/places.h"
#include "render/gpu/mesh.h"

enum {
    // Changes of additive mesh, from far to near, up to which all that blends is in exact order.
    LF_DRAW_LIST_MAX_LIGHT_RUNS = 16,
};

typedef struct lf_bucket {
    const lf_level_t *level;
    LF_ARRAY(lf_gpu_instance_t) instances;
    size_t first; // in the buffer
} lf_bucket_t;

typedef struct lf_blended {
    const lf_level_t *level;
    float distance;
    bool whole;            // else only the level's blended batches
    uint32_t first, count; // of the list's `waiting`
} lf_blended_t;

// A row of the shader's table.
typedef struct lf_table_row {
    lf_vec3_t place;
    float reach;
    float more[4];
} lf_table_row_t;

typedef struct lf_draw_list {
    lf_gpu_t *gpu;
    lf_pages_t *pages;
    GLuint instance_buffer, table_buffer, table_texture;
    LF_ARRAY(lf_bucket_t) buckets; // those past `used_buckets` only keep their memory
    size_t used_buckets, last_bucket;
    LF_ARRAY(lf_blended_t) blended;
    LF_ARRAY(lf_gpu_instance_t) waiting;
    size_t first_blended; // in the buffer
    LF_ARRAY(lf_table_row_t) table;
    LF_ARRAY(lf_gpu_instance_t) staging;
} lf_draw_list_t;

void lf_draw_list_open(lf_draw_list_t *list, lf_gpu_t *gpu, lf_pages_t *pages);
void lf_draw_list_close(lf_draw_list_t *list);

// These give the first row that they fill, for an instance to name. A lamp's place is from the eye.
int32_t lf_draw_list_add_pose(lf_draw_list_t *list, const lf_frame_t *parts, uint32_t count);
int32_t lf_draw_list_add_lamp(lf_draw_list_t *list, const lf_art_lamp_t *lamp, lf_vec3_t place);

// The look of one part, which takes the place of its instance's. A pose must have been added.
int32_t lf_draw_list_add_look(lf_draw_list_t *list, float opacity, float luminosity,
                              float diffusion, lf_dat_uv_t scroll);

// `distance` orders what blends: the greatest is drawn first.
void lf_draw_list_add(lf_draw_list_t *list, const lf_level_t *level,
                      const lf_gpu_instance_t *instance, float distance);

// Adds one whose solid batches too take their turn among what blends.
void lf_draw_list_add_in_turn(lf_draw_list_t *list, const lf_level_t *level,
                              const lf_gpu_instance_t *instance, float distance);

// The same for many, which take one turn, in their order. Write them into the room, and add nothing
// else to what blends, before the second call.
lf_gpu_instance_t *lf_draw_list_room(lf_draw_list_t *list, size_t count);
void lf_draw_list_add_room(lf_draw_list_t *list, const lf_level_t *level, size_t count,
                           float distance);

void lf_draw_list_upload(lf_draw_list_t *list);
void lf_draw_list_draw_solid(lf_draw_list_t *list);
void lf_draw_list_draw_blended(lf_draw_list_t *list);
