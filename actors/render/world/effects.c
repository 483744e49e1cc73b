#include "render/world/effects.h"

#include "game/state.h"

#define PLAYER_LAMP_HEIGHT 2.0f
#define PLAYER_LAMP_INTENSITY 2.25f
#define PLAYER_LAMP_FALLOFF 10.0f
#define LAMP_METRES 60.0f

static lf_found_t find(void *context, uint32_t id)
{
    const lf_effects_t *effects = context;
    const Lf__Load__Kind kind =
        lf_dat_kind(id) == LF_DAT_GFXOBJ ? LF__LOAD__KIND__MODEL : LF__LOAD__KIND__ANIMATION;
    const lf_asset_t *asset = lf_store_ask(effects->objects->store, kind, id, 0);
    if (asset->state != LF_ASSET_READY)
        return (lf_found_t){.is_loading = asset->state != LF_ASSET_FAILED};
    return (lf_found_t){.art = asset->art, .mesh = asset, .metres = asset->mesh.vanishes};
}

static bool is_held_on(const lf_scene_object_t *object, const lf_dat_setup_t *holder, uint32_t part)
{
    for (uint32_t i = 0; i < holder->holding_count; i++) {
        if (holder->holdings[i].key == object->parent_location)
            return holder->holdings[i].part == part;
    }
    return false;
}

static lf_performer_t *find_held(void *context, const lf_performer_t *holder, uint32_t part,
                                 size_t index)
{
    const lf_scene_t *scene = ((const lf_effects_t *)context)->objects->scene;
    const lf_scene_object_t *parent = lf_scene_find(scene, holder->body.object);
    const lf_asset_t *model = parent ? ((lf_render_object_t *)parent->user)->model : NULL;
    LF_MAP_EACH (lf_scene_object_t, object, &scene->objects) {
        if (model && object->parent == parent->id &&
            is_held_on(object, &model->art->model.setup, part) && index-- == 0)
            return &((lf_render_object_t *)object->user)->performer;
    }
    return NULL;
}

void lf_effects_open(lf_effects_t *effects, lf_render_objects_t *objects,
                     const lf_sound_hook_listener_t *sounds)
{
    *effects = (lf_effects_t){
        .stage = {.find = find, .find_held = find_held, .context = effects, .sounds = sounds},
        .statics = {.store = objects->store, .stage = &effects->stage},
        .objects = objects};
    objects->stage = &effects->stage;
}

void lf_effects_close(lf_effects_t *effects)
{
    lf_statics_close(&effects->statics);
    LF_ARRAY_FREE(&effects->clouds);
    LF_ARRAY_FREE(&effects->lamps);
}

static void list_clouds(lf_effects_t *effects, const lf_view_t *view,
                        const lf_performer_t *performer)
{
    LF_ARRAY_EACH (const lf_hooked_emitter_t, hooked, &performer->emitters) {
        if (!hooked->mesh)
            continue;
        const lf_emitter_t *emitter = &hooked->emitter;
        lf_cloud_t cloud = {emitter, hooked->mesh,
                            .base = lf_vec3_add(lf_view_offset(view, emitter->owner.cell),
                                                lf_emitter_base(emitter))};
        const lf_sphere_t one = cloud.mesh->art->model.bounds;
        cloud.bounds = lf_sphere_moved(emitter->bounds, cloud.base);
        cloud.bounds.radius +=
            (lf_vec3_length(one.centre) + one.radius) * lf_particle_scales(&emitter->record).most;
        LF_ARRAY_PUSH(&effects->clouds, cloud);
    }
}

static void list_player_lamp(lf_effects_t *effects, const lf_view_t *view, uint64_t now_ns)
{
    const lf_scene_object_t *player = lf_scene_player(effects->objects->scene);
    if (!player)
        return;
    lf_position_t position = lf_shown_position(player, now_ns);
    position.origin.z += PLAYER_LAMP_HEIGHT;
    LF_ARRAY_PUSH(&effects->lamps, (lf_art_lamp_t){lf_position_delta(&view->eye, &position),
                                                   {1, 1, 1},
                                                   PLAYER_LAMP_INTENSITY,
                                                   PLAYER_LAMP_FALLOFF});
}

static void list_lamps(lf_effects_t *effects, const lf_render_object_t *drawn)
{
    const lf_dat_setup_t *setup = &drawn->model->art->model.setup;
    const bool lit = drawn->performer.has_switched_lamps
                         ? drawn->performer.lamps_lit
                         : drawn->object->traits.state & LF_STATE_LIGHTING;
    if (!lit || !lf_cell_is_indoors(drawn->cell) ||
        lf_vec3_length(drawn->frame.origin) > LAMP_METRES)
        return;
    for (uint32_t i = 0; i < setup->light_count && effects->lamps.count < LF_EFFECTS_MAX_LAMPS;
         i++) {
        const lf_dat_light_t *light = &setup->lights[i];
        LF_ARRAY_PUSH(&effects->lamps,
                      (lf_art_lamp_t){lf_frame_from_local(&drawn->frame, light->frame.origin),
                                      lf_colour_shares(light->colour), light->intensity,
                                      light->falloff});
    }
}

void lf_effects_update(lf_effects_t *effects, const lf_view_t *view, uint64_t now_ns,
                       float player_opacity)
{
    lf_effect_stage_t *stage = &effects->stage;
    stage->elapsed = fmax(0, lf_seconds(now_ns) - stage->now);
    stage->now = lf_seconds(now_ns);
    stage->eye = view->eye;
    effects->clouds.count = effects->lamps.count = effects->particles_drawn = 0;

    lf_render_objects_update(effects->objects, view, now_ns, player_opacity);
    list_player_lamp(effects, view, now_ns);
    LF_MAP_EACH (lf_scene_object_t, object, &effects->objects->scene->objects) {
        lf_render_object_t *drawn = object->user;
        lf_render_objects_perform(effects->objects, drawn);
        list_clouds(effects, view, &drawn->performer);
        if (drawn->model && drawn->opacity > 0)
            list_lamps(effects, drawn);
    }
    lf_statics_perform(&effects->statics);
    LF_MAP_EACH (const lf_static_t, each, &effects->statics.by_prop)
        list_clouds(effects, view, &each->performer);
}
