#include "render/gpu/draw_list.h"

void lf_draw_list_open(lf_draw_list_t *list, lf_gpu_t *gpu, lf_pages_t *pages)
{
    *list = (lf_draw_list_t){.gpu = gpu, .pages = pages};
    glGenBuffers(1, &list->instance_buffer);
    glGenBuffers(1, &list->table_buffer);
    glGenTextures(1, &list->table_texture);
    glBindBuffer(GL_TEXTURE_BUFFER, list->table_buffer);
    glBindTexture(GL_TEXTURE_BUFFER, list->table_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, list->table_buffer);
    glBindTexture(GL_TEXTURE_BUFFER, 0);
}

void lf_draw_list_close(lf_draw_list_t *list)
{
    glDeleteBuffers(1, &list->instance_buffer);
    glDeleteBuffers(1, &list->table_buffer);
    glDeleteTextures(1, &list->table_texture);
    LF_ARRAY_EACH (lf_bucket_t, bucket, &list->buckets)
        LF_ARRAY_FREE(&bucket->instances);
    LF_ARRAY_FREE(&list->buckets);
    LF_ARRAY_FREE(&list->blended);
    LF_ARRAY_FREE(&list->waiting);
    LF_ARRAY_FREE(&list->table);
    LF_ARRAY_FREE(&list->staging);
}

int32_t lf_draw_list_add_pose(lf_draw_list_t *list, const lf_frame_t *parts, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const lf_quat_t q = parts[i].rotation;
        LF_ARRAY_PUSH(&list->table, (lf_table_row_t){parts[i].origin, 0, {q.w, q.x, q.y, q.z}});
    }
    return (int32_t)(list->table.count - count);
}

int32_t lf_draw_list_add_lamp(lf_draw_list_t *list, const lf_art_lamp_t *lamp, lf_vec3_t place)
{
    const lf_vec3_t light = lf_vec3_scale(lamp->colour, lamp->intensity);
    LF_ARRAY_PUSH(
        &list->table,
        (lf_table_row_t){place, LF_ART_LAMP_REACH * lamp->falloff, {light.x, light.y, light.z}});
    return (int32_t)list->table.count - 1;
}

int32_t lf_draw_list_add_look(lf_draw_list_t *list, float opacity, float luminosity,
                              float diffusion, lf_dat_uv_t scroll)
{
    LF_ARRAY_PUSH(&list->table,
                  (lf_table_row_t){{opacity, luminosity, diffusion}, 0, {scroll.u, scroll.v}});
    return (int32_t)list->table.count - 1;
}

// The search starts where the last ended, since a mesh's instances mostly come one after another.
static lf_bucket_t *bucket_of(lf_draw_list_t *list, const lf_level_t *level)
{
    for (size_t tried = 0; tried < list->used_buckets; tried++) {
        if (list->buckets.items[list->last_bucket].level == level)
            return &list->buckets.items[list->last_bucket];
        list->last_bucket = list->last_bucket + 1 < list->used_buckets ? list->last_bucket + 1 : 0;
    }
    if (list->used_buckets == list->buckets.count)
        LF_ARRAY_PUSH(&list->buckets, (lf_bucket_t){0});
    list->last_bucket = list->used_buckets++;
    lf_bucket_t *bucket = &list->buckets.items[list->last_bucket];
    bucket->level = level;
    bucket->instances.count = 0;
    return bucket;
}

lf_gpu_instance_t *lf_draw_list_room(lf_draw_list_t *list, size_t count)
{
    LF_ARRAY_RESERVE(&list->waiting, count);
    return list->waiting.items + list->waiting.count;
}

static void take_turn(lf_draw_list_t *list, const lf_level_t *level, size_t count, float distance,
                      bool whole)
{
    LF_ARRAY_PUSH(&list->blended, (lf_blended_t){level, distance, whole,
                                                 (uint32_t)list->waiting.count, (uint32_t)count});
    list->waiting.count += count;
}

void lf_draw_list_add_room(lf_draw_list_t *list, const lf_level_t *level, size_t count,
                           float distance)
{
    if (count)
        take_turn(list, level, count, distance, true);
}

void lf_draw_list_add_in_turn(lf_draw_list_t *list, const lf_level_t *level,
                              const lf_gpu_instance_t *instance, float distance)
{
    *lf_draw_list_room(list, 1) = *instance;
    take_turn(list, level, 1, distance, true);
}

void lf_draw_list_add(lf_draw_list_t *list, const lf_level_t *level,
                      const lf_gpu_instance_t *instance, float distance)
{
    if (instance->opacity < 1) {
        lf_draw_list_add_in_turn(list, level, instance, distance);
        return;
    }
    if (level->has_blended) {
        *lf_draw_list_room(list, 1) = *instance;
        take_turn(list, level, 1, distance, !level->has_solid);
    }
    if (level->has_solid) {
        lf_bucket_t *bucket = bucket_of(list, level);
        LF_ARRAY_PUSH(&bucket->instances, *instance);
    }
}

static int far_to_near(const void *a, const void *b)
{
    const lf_blended_t *first = a, *second = b;
    return (first->distance < second->distance) - (first->distance > second->distance);
}

static int by_level(const void *a, const void *b)
{
    const uintptr_t first = (uintptr_t)((const lf_blended_t *)a)->level;
    const uintptr_t second = (uintptr_t)((const lf_blended_t *)b)->level;
    return (first > second) - (first < second);
}

// Light adds up alike in any order, so between two things that cover it is gathered by mesh.
static void gather_light(lf_blended_t *items, size_t count)
{
    for (size_t first = 0, end; first < count; first = end + 1) {
        for (end = first; end < count && !items[end].level->covers;)
            end++;
        if (end - first > 2)
            qsort(items + first, end - first, sizeof *items, by_level);
    }
}

// Moves all that covers to the front, in its order. Gives their number.
static size_t put_covering_first(lf_blended_t *items, size_t count)
{
    size_t covering = 0;
    for (size_t i = 0; i < count; i++) {
        if (!items[i].level->covers)
            continue;
        const lf_blended_t light = items[covering];
        items[covering++] = items[i];
        items[i] = light;
    }
    return covering;
}

// In a crowd of effects each puff of smoke would begin the lights' draws anew. Then all light is
// added last, and none is dimmed by what is before it.
static void order_blended(lf_draw_list_t *list)
{
    lf_blended_t *items = list->blended.items;
    const size_t count = list->blended.count;
    if (!count)
        return;
    qsort(items, count, sizeof *items, far_to_near);
    size_t light_runs = 0;
    for (size_t i = 0; i < count; i++)
        light_runs += !items[i].level->covers && (!i || items[i - 1].level != items[i].level);
    const size_t first =
        light_runs > LF_DRAW_LIST_MAX_LIGHT_RUNS ? put_covering_first(items, count) : 0;
    gather_light(items + first, count - first);
}

static void stage(lf_draw_list_t *list, const lf_gpu_instance_t *instances, size_t count)
{
    LF_ARRAY_RESERVE(&list->staging, count);
    memcpy(list->staging.items + list->staging.count, instances, count * sizeof *instances);
    list->staging.count += count;
}

void lf_draw_list_upload(lf_draw_list_t *list)
{
    list->staging.count = 0;
    for (size_t i = 0; i < list->used_buckets; i++) {
        lf_bucket_t *bucket = &list->buckets.items[i];
        bucket->first = list->staging.count;
        stage(list, bucket->instances.items, bucket->instances.count);
    }
    list->first_blended = list->staging.count;
    order_blended(list);
    LF_ARRAY_EACH (lf_blended_t, blended, &list->blended)
        stage(list, list->waiting.items + blended->first, blended->count);

    glBindBuffer(GL_ARRAY_BUFFER, list->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, list->staging.count * sizeof(lf_gpu_instance_t),
                 list->staging.items, GL_STREAM_DRAW);
    glBindBuffer(GL_TEXTURE_BUFFER, list->table_buffer);
    glBufferData(GL_TEXTURE_BUFFER, list->table.count * sizeof(lf_table_row_t), list->table.items,
                 GL_STREAM_DRAW);
}

static void start_run(const lf_draw_list_t *list, GLuint program)
{
    glUseProgram(program);
    glBindBuffer(GL_ARRAY_BUFFER, list->instance_buffer);
    glActiveTexture(GL_TEXTURE0 + LF_UNIT_TABLE);
    glBindTexture(GL_TEXTURE_BUFFER, list->table_texture);
    glActiveTexture(GL_TEXTURE0 + LF_UNIT_PICTURES);
}

// `blends` has a bit for each lf_art_blend_t that is to be drawn.
static void draw(const lf_draw_list_t *list, const lf_level_t *level, unsigned blends, size_t first,
                 size_t count)
{
    bool bound = false;
    LF_ARRAY_EACH (lf_batch_t, batch, &level->batches) {
        if (!(blends >> batch->blend & 1))
            continue;
        if (!bound)
            lf_level_bind(level, first);
        bound = true;
        lf_pages_bind(list->pages, batch->shelf);
        glDrawElementsInstanced(GL_TRIANGLES, batch->index_count, GL_UNSIGNED_INT,
                                lf_gpu_offset(batch->first_index * sizeof(uint32_t)),
                                (GLsizei)count);
        list->gpu->draw_count++;
    }
}

static void draw_buckets(lf_draw_list_t *list, GLuint program, lf_art_blend_t blend)
{
    start_run(list, program);
    for (size_t i = 0; i < list->used_buckets; i++) {
        const lf_bucket_t *bucket = &list->buckets.items[i];
        draw(list, bucket->level, 1u << blend, bucket->first, bucket->instances.count);
    }
}

void lf_draw_list_draw_solid(lf_draw_list_t *list)
{
    draw_buckets(list, list->gpu->mesh_program, LF_ART_OPAQUE);
    draw_buckets(list, list->gpu->tested_mesh_program, LF_ART_CUT_OUT);
}

void lf_draw_list_draw_blended(lf_draw_list_t *list)
{
    start_run(list, list->gpu->tested_mesh_program);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    const lf_blended_t *items = list->blended.items;
    size_t instance = list->first_blended;
    for (size_t first = 0, end = 0; first < list->blended.count; first = end) {
        size_t count = 0;
        while (end < list->blended.count && items[end].level == items[first].level &&
               items[end].whole == items[first].whole)
            count += items[end++].count;
        draw(list, items[first].level, items[first].whole ? ~0u : 1u << LF_ART_BLENDED, instance,
             count);
        instance += count;
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    list->used_buckets = list->last_bucket = list->blended.count = list->table.count = 0;
    list->waiting.count = 0;
}
