#include "art/art.h"

#include "base/assert.h"

static void destroy_art(void *data)
{
    lf_art_t *art = data;
    lf_arena_free(&art->arena);
    free(art);
}

static void destroy_outfit(void *outfit)
{
    lf_outfit_free(outfit);
}

const lf_handle_kind_t lf_art_kind = {"art", destroy_art};
const lf_handle_kind_t lf_outfit_kind = {"outfit", destroy_outfit};

lf_status_t lf_art_source_open(lf_art_source_t *source, lf_error_t *error)
{
    const lf_status_t status =
        lf_dat_load_region(source->dat, &source->arena, &source->region, error);
    if (status != LF_OK)
        return status;
    lf_art_list_grounds(source->dat, &source->region, &source->grounds);
    return lf_catalog_open(source->dat, &source->catalog, error);
}

void lf_art_source_close(lf_art_source_t *source)
{
    if (source->catalog)
        lf_catalog_close(source->catalog);
    lf_arena_free(&source->arena);
}

// Steps of the same time keep their order.
static int by_time(const void *a, const void *b)
{
    const lf_dat_script_step_t *first = *(const lf_dat_script_step_t *const *)a;
    const lf_dat_script_step_t *second = *(const lf_dat_script_step_t *const *)b;
    if (first->time != second->time)
        return first->time < second->time ? -1 : 1;
    return (first > second) - (first < second);
}

static lf_status_t load_script(const lf_dat_t *dat, uint32_t id, lf_art_t *art, lf_error_t *error)
{
    lf_dat_script_t *script = &art->script;
    const lf_status_t status = lf_dat_load_script(dat, id, &art->arena, script, error);
    if (status != LF_OK || !script->step_count)
        return status;
    const lf_dat_script_step_t **order = lf_alloc_array(script->step_count, sizeof *order);
    for (uint32_t i = 0; i < script->step_count; i++)
        order[i] = &script->steps[i];
    qsort(order, script->step_count, sizeof *order, by_time);
    lf_dat_script_step_t *steps =
        LF_ARENA_NEW(&art->arena, lf_dat_script_step_t, script->step_count);
    for (uint32_t i = 0; i < script->step_count; i++)
        steps[i] = *order[i];
    script->steps = steps;
    free(order);
    return LF_OK;
}

static lf_status_t load_record(const lf_dat_t *dat, uint32_t id, lf_art_t *art, lf_error_t *error)
{
    switch (lf_dat_kind(id)) {
    case LF_DAT_SCRIPT:
        return load_script(dat, id, art, error);
    case LF_DAT_SCRIPT_TABLE:
        return lf_dat_load_script_table(dat, id, &art->arena, &art->script_table, error);
    case LF_DAT_EMITTER:
        return lf_dat_load_emitter(dat, id, &art->emitter, error);
    default:
        return lf_dat_load_animation(dat, id, &art->arena, &art->animation, error);
    }
}

static lf_status_t make(lf_art_source_t *source, const Lf__Load *load, lf_art_t *art,
                        lf_error_t *error)
{
    const lf_dat_t *dat = source->dat;
    const lf_outfit_t *outfit = lf_handle_get(source->actor, load->token, &lf_outfit_kind);
    const uint16_t landblock = (uint16_t)load->id;
    lf_arena_t *arena = &art->arena;
    switch (load->kind) {
    case LF__LOAD__KIND__TILE:
        return lf_art_make_tile(dat, &source->region, &source->grounds, landblock, arena,
                                &art->tile, error);
    case LF__LOAD__KIND__EXTERIOR:
        return lf_art_make_exterior(dat, source->catalog, landblock, arena, &art->exterior, error);
    case LF__LOAD__KIND__ROOM:
        return lf_art_make_room(dat, load->id, arena, &art->room, error);
    case LF__LOAD__KIND__MODEL:
        return lf_art_make_model(dat, load->id, outfit, arena, &art->model, error);
    case LF__LOAD__KIND__ANIMATION:
        return load_record(dat, load->id, art, error);
    case LF__LOAD__KIND__PICTURE:
        return lf_art_make_picture(dat, load->id, load->detail & LF_ART_CLIPPED, outfit, arena,
                                   &art->picture, error);
    case LF__LOAD__KIND__GROUND:
        return lf_art_make_ground(dat, load->id, source->grounds.side, arena, &art->picture, error);
    case LF__LOAD__KIND__MAP:
        if (load->detail == LF_ART_FLOOR_PLAN)
            lf_floor_plan_make(dat, landblock, arena, &art->floor_plan);
        else
            art->picture = lf_land_map_make(dat, &source->region, &source->map_inks, landblock,
                                            load->detail, arena);
        return LF_OK;
    default:
        LF_UNREACHABLE();
    }
}

lf_status_t lf_art_load(void *context, const Lf__Load *load, void **data, size_t *bytes,
                        lf_error_t *error)
{
    lf_art_t *art = lf_alloc(sizeof *art);
    const lf_status_t status = make(context, load, art, error);
    if (status != LF_OK) {
        destroy_art(art);
        return status;
    }
    *data = art;
    *bytes = sizeof *art + art->arena.reserved;
    return LF_OK;
}
