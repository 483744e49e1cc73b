#include "render/world/statics.h"

#define ANIMATION_RATE 30.0 // frames a second, of what a model plays by itself

// It was there before the eye came, so a fire is found burning.
#define HEAD_START_SECONDS 4.0

// Less than the store keeps a room, so that no prop's address is used again meanwhile.
#define LINGER_SECONDS 1.0

static void want(lf_statics_t *statics, const lf_art_prop_t *prop, const lf_art_model_t *model,
                 uint32_t cell)
{
    const lf_position_t position = {cell, prop->frame.origin, prop->frame.rotation};
    if (!(lf_position_distance(&statics->stage->eye, &position) < LF_STATICS_METRES))
        return;
    lf_static_t *wanted = lf_map_get(&statics->by_prop, (uintptr_t)prop);
    if (!wanted && statics->by_prop.count < LF_STATICS_MAX) {
        wanted = lf_alloc(sizeof *wanted);
        *wanted = (lf_static_t){.performer.body = {.position = position,
                                                   .scale = prop->scale,
                                                   .sound_table = model->setup.sound_table,
                                                   .script_table = model->setup.script_table},
                                .key = prop,
                                .model = prop->model};
        lf_performer_play_script(&wanted->performer, model->setup.script,
                                 statics->stage->now - HEAD_START_SECONDS);
        lf_map_put(&statics->by_prop, (uintptr_t)prop, wanted);
    }
    if (wanted)
        wanted->wanted = statics->stage->now;
}

void lf_statics_want(lf_statics_t *statics, lf_art_props_t props, uint32_t cell, uint32_t priority)
{
    for (uint32_t i = 0; i < props.run_count; i++) {
        const lf_art_run_t *run = &props.runs[i];
        const lf_asset_t *model =
            lf_store_want(statics->store, LF__LOAD__KIND__MODEL, run->model, priority);
        for (uint32_t k = 0; model && model->art->model.has_effects && k < run->count; k++)
            want(statics, &run->props[k], &model->art->model, cell);
    }
}

static float frame_at(const lf_dat_animation_t *animation, double seconds)
{
    return (float)fmod(seconds * ANIMATION_RATE, animation->frame_count);
}

const lf_frame_t *lf_static_pose(const lf_art_model_t *model, double seconds,
                                 lf_frame_t parts[LF_DAT_MAX_PARTS])
{
    const uint32_t count = model->setup.part_count;
    if (!model->animation.frame_count)
        return model->rest;
    memcpy(parts, model->rest, count * sizeof *parts);
    lf_art_pose(&model->animation, frame_at(&model->animation, seconds), UINT32_MAX, parts, count);
    return parts;
}

static void perform(lf_performer_t *performer, const lf_art_model_t *model,
                    lf_effect_stage_t *stage)
{
    const lf_dat_animation_t *animation = &model->animation;
    if (animation->frame_count)
        lf_performer_follow_clip(performer, stage,
                                 &(lf_playhead_t){animation->id, 0,
                                                  (int32_t)animation->frame_count - 1,
                                                  frame_at(animation, stage->now), ANIMATION_RATE});
    lf_performer_run(performer, stage);

    // Physics turns an object, but has no part in what stands still.
    lf_quat_t *rotation = &performer->body.position.rotation;
    if (!lf_vec3_is_zero(performer->omega))
        *rotation = lf_quat_normalized(lf_quat_multiply(
            lf_quat_from_turn(lf_vec3_scale(performer->omega, (float)stage->elapsed)), *rotation));

    lf_frame_t parts[LF_DAT_MAX_PARTS];
    if (lf_performer_needs_pose(performer))
        lf_performer_emit(performer, stage, lf_static_pose(model, stage->now, parts),
                          model->setup.part_count);
    else
        lf_performer_emit(performer, stage, NULL, 0);
}

static void free_static(lf_statics_t *statics, lf_static_t *unwanted)
{
    lf_performer_free(&unwanted->performer, statics->stage);
    free(unwanted);
}

// By the last frame's time, so that a long pause between two frames lets nothing go.
void lf_statics_perform(lf_statics_t *statics)
{
    lf_effect_stage_t *stage = statics->stage;
    LF_ARRAY(lf_static_t *) unwanted = {0};
    LF_MAP_EACH (lf_static_t, each, &statics->by_prop) {
        const lf_asset_t *model =
            each->wanted + LINGER_SECONDS < stage->now - stage->elapsed
                ? NULL
                : lf_store_want(statics->store, LF__LOAD__KIND__MODEL, each->model, 0);
        if (model)
            perform(&each->performer, &model->art->model, stage);
        else
            LF_ARRAY_PUSH(&unwanted, each);
    }
    LF_ARRAY_EACH (lf_static_t *, each, &unwanted)
        free_static(statics, lf_map_remove(&statics->by_prop, (uintptr_t)(*each)->key));
    LF_ARRAY_FREE(&unwanted);
}

void lf_statics_close(lf_statics_t *statics)
{
    LF_MAP_EACH (lf_static_t, each, &statics->by_prop)
        free_static(statics, each);
    lf_map_free(&statics->by_prop);
}
