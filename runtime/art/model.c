#include "art/model.h"

enum {
    AS_POSED = 1,
    LAST_MODE = 5,
    MAX_DETAIL_LEVELS = 16,
};

typedef struct modelling {
    const lf_dat_t *dat;
    const lf_outfit_t *outfit;
    lf_art_mesh_builder_t builder;
    lf_arena_t scratch;
} modelling_t;

// Colours apply to a part whose first indexed texture has the outfit's base as its own palette.
static bool takes_dyes(modelling_t *modelling, const lf_art_piece_t *piece)
{
    for (uint32_t i = 0; modelling->outfit->dye_hash && i < piece->surface_count; i++) {
        lf_dat_texture_t texture;
        if (lf_dat_load_finest_texture(modelling->dat, piece->surfaces[i].surface_texture,
                                       &modelling->scratch, &texture, NULL) == LF_OK &&
            lf_dat_texture_is_indexed(&texture))
            return texture.palette == modelling->outfit->base_palette;
    }
    return false;
}

static void dress(modelling_t *modelling, const lf_dat_gfxobj_t *gfxobj, lf_art_piece_t *piece)
{
    lf_dat_surface_t *surfaces = lf_art_load_surfaces(modelling->dat, gfxobj->surfaces,
                                                      gfxobj->surface_count, &modelling->scratch);
    piece->surfaces = surfaces;
    piece->surface_count = gfxobj->surface_count;
    if (!modelling->outfit)
        return;
    for (uint32_t i = 0; i < piece->surface_count; i++) {
        if (surfaces[i].surface_texture)
            surfaces[i].surface_texture =
                lf_outfit_texture(modelling->outfit, piece->part, surfaces[i].surface_texture);
    }
    piece->dyed = takes_dyes(modelling, piece);
}

// A part with a table of levels is drawn as the table's meshes, all with the first one's surfaces.
static void add_levels(modelling_t *modelling, const lf_dat_degrade_t *table, lf_art_piece_t piece)
{
    const uint32_t count = LF_MIN(table->level_count, MAX_DETAIL_LEVELS);
    for (uint32_t i = 0; i < count; i++) {
        const lf_dat_detail_level_t *level = &table->levels[i];
        piece.near = piece.far;
        piece.far = i + 1 < count ? fmaxf(piece.near, level->max_distance) : INFINITY;
        piece.mode = level->mode <= LAST_MODE ? (uint8_t)level->mode : AS_POSED;

        lf_dat_gfxobj_t gfxobj;
        if (lf_dat_load_gfxobj(modelling->dat, level->gfxobj, &modelling->scratch, &gfxobj, NULL) !=
            LF_OK)
            continue;
        if (!piece.surfaces)
            dress(modelling, &gfxobj, &piece);
        piece.mesh = &gfxobj.mesh;
        if (piece.near < piece.far)
            lf_art_mesh_add(&modelling->builder, &piece);
    }
}

static lf_status_t add_part(modelling_t *modelling, uint32_t id, uint8_t part, lf_vec3_t scale,
                            lf_error_t *error)
{
    lf_dat_gfxobj_t gfxobj;
    const lf_status_t status =
        lf_dat_load_gfxobj(modelling->dat, id, &modelling->scratch, &gfxobj, error);
    if (status != LF_OK)
        return status;

    lf_dat_degrade_t table = {0};
    if (gfxobj.degrade)
        lf_dat_load_degrade(modelling->dat, gfxobj.degrade, &modelling->scratch, &table, NULL);
    const lf_dat_detail_level_t itself = {.gfxobj = id, .mode = AS_POSED};
    if (!table.level_count)
        table = (lf_dat_degrade_t){.level_count = 1, .levels = &itself};
    add_levels(modelling, &table,
               (lf_art_piece_t){.scale = scale,
                                .part = part,
                                .textured_only = gfxobj.mesh.drawing.portal_count > 0});
    return LF_OK;
}

static lf_status_t add_parts(modelling_t *modelling, const lf_dat_setup_t *setup, lf_error_t *error)
{
    for (uint32_t i = 0; i < setup->part_count; i++) {
        const lf_vec3_t scale = setup->scales ? setup->scales[i] : lf_vec3(1, 1, 1);
        const uint32_t worn = modelling->outfit ? modelling->outfit->parts[i] : 0;
        lf_status_t status = LF_NOT_FOUND;
        if (worn)
            status = add_part(modelling, worn, (uint8_t)i, scale, error);
        if (status == LF_NOT_FOUND)
            status = add_part(modelling, setup->parts[i], (uint8_t)i, scale, error);
        if (status != LF_OK && status != LF_NOT_FOUND)
            return status;
        lf_arena_reset(&modelling->scratch);
    }
    return LF_OK;
}

static const lf_frame_t *rest_pose(const lf_dat_setup_t *setup, lf_arena_t *arena)
{
    const lf_frame_t *stored = lf_dat_setup_placement(setup, LF_RESTING_PLACEMENT);
    if (stored)
        return stored;
    lf_frame_t *frames = LF_ARENA_NEW(arena, lf_frame_t, setup->part_count);
    for (uint32_t i = 0; i < setup->part_count; i++)
        frames[i] = LF_FRAME_IDENTITY;
    return frames;
}

static lf_sphere_t find_bounds(const lf_art_model_t *model)
{
    lf_art_box_t box = {0};
    float reaches[LF_DAT_MAX_PARTS] = {0}; // of each part from its own origin
    for (uint32_t i = 0; i < model->mesh.vertex_count; i++) {
        const lf_art_vertex_t *vertex = &model->mesh.vertices[i];
        lf_art_box_add(&box, lf_frame_from_local(&model->rest[vertex->part], vertex->position));
        reaches[vertex->part] = fmaxf(reaches[vertex->part], lf_vec3_length(vertex->position));
    }

    lf_sphere_t bounds = lf_art_box_sphere(&box);
    const lf_dat_animation_t *animation = &model->animation;
    for (uint32_t frame = 0; frame < animation->frame_count; frame++) {
        for (uint32_t part = 0; part < animation->part_count; part++) {
            const lf_vec3_t at = animation->frames[frame].parts[part].origin;
            bounds.radius = fmaxf(bounds.radius,
                                  lf_vec3_length(lf_vec3_sub(at, bounds.centre)) + reaches[part]);
        }
    }
    return bounds;
}

// What is all particles, as a portal is, has no mesh to point at. Its Setup says where it is.
static lf_sphere_t with_selection(lf_sphere_t bounds, const lf_art_model_t *model)
{
    const lf_dat_setup_t *setup = &model->setup;
    lf_sphere_t selection = setup->selection_sphere;
    if (!(selection.radius > 0))
        selection =
            (lf_sphere_t){{0, 0, setup->height / 2}, fmaxf(setup->height / 2, setup->radius)};
    if (selection.radius > bounds.radius) {
        const float apart = lf_vec3_length(lf_vec3_sub(bounds.centre, selection.centre));
        selection.radius = fmaxf(selection.radius, bounds.radius > 0 ? apart + bounds.radius : 0);
        return selection;
    }
    return bounds;
}

static bool has_hooks(const lf_dat_animation_t *animation)
{
    for (uint32_t frame = 0; frame < animation->frame_count; frame++) {
        if (animation->frames[frame].hook_count)
            return true;
    }
    return false;
}

lf_status_t lf_art_make_model(const lf_dat_t *dat, uint32_t id, const lf_outfit_t *outfit,
                              lf_arena_t *arena, lf_art_model_t *model, lf_error_t *error)
{
    *model = (lf_art_model_t){
        .setup = {.id = id, .part_count = 1, .parts = lf_arena_copy(arena, &id, sizeof id)}};
    lf_status_t status = LF_OK;
    if (lf_dat_kind(id) != LF_DAT_GFXOBJ)
        status = lf_dat_load_setup(dat, id, arena, &model->setup, error);
    if (status != LF_OK)
        return status;

    modelling_t modelling = {.dat = dat, .outfit = outfit};
    status = add_parts(&modelling, &model->setup, error);
    lf_arena_free(&modelling.scratch);
    model->mesh = lf_art_mesh_finish(&modelling.builder, arena);
    model->rest = rest_pose(&model->setup, arena);
    if (model->setup.animation)
        lf_dat_load_animation(dat, model->setup.animation, arena, &model->animation, NULL);
    model->has_effects = model->setup.script || has_hooks(&model->animation);
    model->bounds = find_bounds(model);
    if (model->has_effects || !model->mesh.vertex_count)
        model->bounds = with_selection(model->bounds, model);
    return status;
}

void lf_art_pose(const lf_dat_animation_t *animation, float frame, uint32_t last, lf_frame_t *parts,
                 uint32_t part_count)
{
    last = LF_MIN(last, animation->frame_count - 1);
    frame = fminf(fmaxf(frame, 0), (float)last);
    const uint32_t before = (uint32_t)frame;
    const lf_frame_t *from = animation->frames[before].parts;
    const lf_frame_t *to = animation->frames[LF_MIN(before + 1, last)].parts;
    for (uint32_t i = 0; i < LF_MIN(part_count, animation->part_count); i++)
        parts[i] = lf_frame_blend(&from[i], &to[i], frame - (float)before);
}
