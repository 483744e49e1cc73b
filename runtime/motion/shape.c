#include "motion/shape.h"

#include "base/array.h"
#include "base/map.h"
#include "dat/setup.h"
#include "motion/track.h"

#define DEFAULT_CLIP_RATE 30.0f

typedef struct loader {
    const lf_dat_t *dat;
    lf_shape_t *shape;
    lf_arena_t records; // the Setup and the table, as they are in the file
    lf_map_t tracks;    // by animation id; a table names each many times
    lf_error_t *error;
} loader_t;

// Leaves `*track` NULL if the files lack the animation.
static lf_status_t find_track(loader_t *loader, uint32_t id, const lf_track_t **track)
{
    *track = lf_map_get(&loader->tracks, id);
    if (*track)
        return LF_OK;

    lf_arena_t scratch = {0};
    lf_dat_animation_t animation;
    const lf_status_t status =
        lf_dat_load_animation(loader->dat, id, &scratch, &animation, loader->error);
    if (status == LF_OK) {
        *track = lf_track_make(&animation, loader->shape->model->has_bsp, &loader->shape->arena);
        lf_map_put(&loader->tracks, id, lf_unconst(*track));
    }
    lf_arena_free(&scratch);
    return status == LF_NOT_FOUND ? LF_OK : status;
}

static lf_status_t load_motion(loader_t *loader, const lf_dat_motion_t *record, lf_motion_t *motion)
{
    lf_clip_t *clips = LF_ARENA_NEW(&loader->shape->arena, lf_clip_t, record->clip_count);
    motion->clips = clips;
    motion->forbids_modifiers = record->bits & LF_DAT_MOTION_NO_MODIFIERS;
    motion->starts_from_default = record->bits & LF_DAT_MOTION_FROM_DEFAULT_ONLY;
    motion->velocity = record->velocity;
    motion->omega = record->omega;
    for (size_t i = 0; i < record->clip_count; i++) {
        const lf_track_t *track;
        const lf_status_t status = find_track(loader, record->clips[i].animation, &track);
        if (status != LF_OK)
            return status;
        if (track)
            clips[motion->clip_count++] = lf_track_cut(track, &record->clips[i]);
    }
    return LF_OK;
}

static lf_motions_t sorted(lf_motion_t *items, size_t count)
{
    qsort(items, count, sizeof *items, lf_motion_compare);
    return (lf_motions_t){items, count};
}

static lf_status_t load_motions(loader_t *loader, const lf_dat_motions_t *records,
                                lf_motions_t *motions)
{
    lf_motion_t *items = LF_ARENA_NEW(&loader->shape->arena, lf_motion_t, records->count);
    lf_status_t status = LF_OK;
    for (size_t i = 0; i < records->count && status == LF_OK; i++) {
        items[i].key = records->items[i].key;
        status = load_motion(loader, &records->items[i], &items[i]);
    }
    *motions = sorted(items, records->count);
    return status;
}

static lf_status_t load_links(loader_t *loader, const lf_dat_motion_table_t *record)
{
    size_t count = 0;
    for (size_t i = 0; i < record->link_group_count; i++)
        count += record->link_groups[i].links.count;

    lf_motion_t *items = LF_ARENA_NEW(&loader->shape->arena, lf_motion_t, count);
    lf_motion_t *link = items;
    lf_status_t status = LF_OK;
    for (size_t i = 0; i < record->link_group_count; i++) {
        const lf_dat_link_group_t *group = &record->link_groups[i];
        for (size_t j = 0; j < group->links.count && status == LF_OK; j++, link++) {
            link->key = group->key;
            link->target = group->links.items[j].key;
            status = load_motion(loader, &group->links.items[j], link);
        }
    }
    loader->shape->table.links = sorted(items, count);
    return status;
}

static lf_status_t load_table(loader_t *loader, uint32_t id)
{
    lf_dat_motion_table_t record;
    lf_status_t status =
        lf_dat_load_motion_table(loader->dat, id, &loader->records, &record, loader->error);
    if (status != LF_OK)
        return status == LF_NOT_FOUND ? LF_OK : status;

    lf_shape_t *shape = loader->shape;
    lf_stance_t *stances = LF_ARENA_NEW(&shape->arena, lf_stance_t, record.style_count);
    for (size_t i = 0; i < record.style_count; i++)
        stances[i] = (lf_stance_t){record.styles[i].style, record.styles[i].default_substate};
    shape->motion_table = id;
    shape->table = (lf_motion_table_t){
        .default_style = record.default_style,
        .stances = stances,
        .stance_count = record.style_count,
    };
    status = load_motions(loader, &record.cycles, &shape->table.cycles);
    if (status == LF_OK)
        status = load_motions(loader, &record.modifiers, &shape->table.modifiers);
    return status == LF_OK ? load_links(loader, &record) : status;
}

static lf_status_t load_default_clip(loader_t *loader, uint32_t animation)
{
    const lf_track_t *track;
    const lf_status_t status = find_track(loader, animation, &track);
    if (track) {
        const lf_clip_t clip =
            lf_track_cut(track, &(lf_dat_clip_t){.high = -1, .rate = DEFAULT_CLIP_RATE});
        loader->shape->default_clip = lf_arena_copy(&loader->shape->arena, &clip, sizeof clip);
    }
    return status;
}

static void copy_part_layouts(lf_shape_t *shape, const lf_dat_setup_t *setup)
{
    lf_part_layout_t *items = LF_ARENA_NEW(&shape->arena, lf_part_layout_t, setup->placement_count);
    for (size_t i = 0; i < setup->placement_count; i++) {
        items[i].placement = setup->placements[i].key;
        items[i].parts = lf_arena_copy(&shape->arena, setup->placements[i].pose.parts,
                                       setup->part_count * sizeof(lf_frame_t));
    }
    shape->part_layouts = items;
    shape->part_layout_count = setup->placement_count;
}

static lf_status_t load_motion_of(loader_t *loader, uint32_t setup_id, uint32_t motion_table)
{
    lf_dat_setup_t setup;
    lf_status_t status =
        lf_dat_load_setup(loader->dat, setup_id, &loader->records, &setup, loader->error);
    if (status != LF_OK)
        return status;
    if (loader->shape->model->has_bsp)
        copy_part_layouts(loader->shape, &setup);

    if (motion_table || setup.motion_table)
        status = load_table(loader, motion_table ? motion_table : setup.motion_table);
    if (status == LF_OK && !loader->shape->motion_table && setup.animation)
        status = load_default_clip(loader, setup.animation);
    return status;
}

lf_status_t lf_shape_load(const lf_dat_t *dat, lf_catalog_t *catalog, uint32_t setup,
                          uint32_t motion_table, lf_shape_t **shape, lf_error_t *error)
{
    loader_t loader = {.dat = dat, .shape = lf_alloc(sizeof(lf_shape_t)), .error = error};
    lf_status_t status = lf_model_load(catalog, setup, &loader.shape->model, error);
    if (status == LF_OK)
        status = load_motion_of(&loader, setup, motion_table);
    lf_arena_free(&loader.records);
    lf_map_free(&loader.tracks);

    if (status == LF_OK)
        *shape = loader.shape;
    else
        lf_shape_free(loader.shape);
    return status;
}

void lf_shape_free(lf_shape_t *shape)
{
    if (!shape)
        return;
    lf_model_release(shape->model);
    lf_arena_free(&shape->arena);
    free(shape);
}

size_t lf_shape_bytes(const lf_shape_t *shape)
{
    return sizeof *shape + shape->arena.reserved;
}
