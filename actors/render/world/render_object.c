#include "render/world/render_object.h"

#include "game/state.h"
#include "game/tick.h"

// Parts ease toward their pose over about this long, which hides the cut from one clip to the next.
#define EASING_SECONDS 0.035f

// Limbs swing, and doors open, past the bounds that a model has at rest.
#define BOUNDS_MARGIN 1.5f

static void change_outfit(lf_actor_t *actor, lf_render_object_t *drawn)
{
    lf_arena_t arena = {0};
    lf_obj_desc_t changes;
    if (lf_wire_model_decode(drawn->object->appearance, &arena, &changes)) {
        lf_outfit_t *outfit =
            lf_outfit_change(lf_handle_get(actor, drawn->outfit, &lf_outfit_kind), &changes);
        lf_handle_release(actor, drawn->outfit);
        drawn->outfit = outfit ? lf_handle_new(actor, &lf_outfit_kind, outfit) : 0;
        drawn->outfit_hash = outfit ? outfit->hash : 0;
    }
    lf_arena_free(&arena);
}

static void show_hiding(lf_render_object_t *drawn, double now)
{
    const bool is_hidden = drawn->object->traits.state & LF_STATE_HIDDEN;
    if (is_hidden != drawn->was_hidden)
        lf_performer_play_effect(&drawn->performer, is_hidden ? LF_EFFECT_HIDDEN : LF_EFFECT_UNHIDE,
                                 1, now);
    drawn->was_hidden = is_hidden;
}

void lf_render_objects_on_change(void *context, lf_scene_object_t *object, lf_scene_change_t change)
{
    lf_render_objects_t *objects = context;
    lf_actor_t *actor = objects->store->actor;
    lf_render_object_t *drawn = object->user;
    if (change == LF_SCENE_DRESSED) {
        if (!drawn) {
            object->user = drawn = lf_alloc(sizeof *drawn);
            *drawn =
                (lf_render_object_t){.object = object, .made = lf_seconds(lf_actor_now(actor))};
        }
        change_outfit(actor, drawn);
    } else if (change == LF_SCENE_RESTATED) {
        show_hiding(drawn, lf_seconds(lf_actor_now(actor)));
    } else if (change == LF_SCENE_FORGOTTEN) {
        lf_performer_free(&drawn->performer, objects->stage);
        objects->drawable.count = 0;
        lf_handle_release(actor, drawn->outfit);
        lf_handle_release(actor, drawn->shown_outfit);
        LF_ARRAY_FREE(&drawn->parts);
        free(drawn);
    }
}

lf_position_t lf_shown_position(const lf_scene_object_t *object, uint64_t now_ns)
{
    return lf_scene_position_at(object, now_ns - LF_MIN(now_ns, LF_TICK_NS));
}

static const lf_asset_t *find_model(lf_store_t *store, lf_render_object_t *drawn)
{
    const uint32_t setup = drawn->object->traits.setup;
    const lf_asset_t *model =
        lf_store_want_dressed(store, setup, drawn->outfit, drawn->outfit_hash);
    if (!model && drawn->parts.count)
        return lf_store_want_dressed(store, setup, drawn->shown_outfit, drawn->shown_hash);
    if (model && drawn->shown_outfit != drawn->outfit) {
        lf_handle_release(store->actor, drawn->shown_outfit);
        drawn->shown_outfit = lf_handle_retain(store->actor, drawn->outfit);
        drawn->shown_hash = drawn->outfit_hash;
    }
    return model;
}

// Its frame is yet to be set.
static bool dress(lf_render_objects_t *objects, lf_render_object_t *drawn)
{
    const Lf__Traits *traits = &drawn->object->traits;
    const lf_guise_t *guise = &drawn->performer.guise;
    drawn->scale = lf_guise_scale(guise, traits->scale, objects->stage->now);
    drawn->look = lf_guise_at(guise, LF_DAT_WHOLE_OBJECT, objects->stage->now);
    drawn->opacity =
        traits->state & (LF_STATE_HIDDEN | LF_STATE_NO_DRAW) ? 0 : 1 - traits->translucency;
    drawn->model = find_model(objects->store, drawn);
    return drawn->model;
}

static void enter(lf_render_objects_t *objects, lf_render_object_t *drawn)
{
    const lf_sphere_t bounds = drawn->model->art->model.bounds;
    drawn->bounds = (lf_sphere_t){
        lf_frame_from_local(&drawn->frame, lf_vec3_scale(bounds.centre, drawn->scale)),
        bounds.radius * drawn->scale * BOUNDS_MARGIN};
    if (drawn->opacity > 0)
        LF_ARRAY_PUSH(&objects->drawable, drawn);
}

static void find_floor(lf_render_object_t *drawn, const lf_position_t *position)
{
    const lf_pose_t *pose = &drawn->object->pose;
    if (pose->flags & LF__POSE__FLAG__ON_WALKABLE) {
        drawn->floor = pose->ground;
        drawn->floor_cell = pose->position.cell;
    }
    const lf_vec3_t feet =
        lf_vec3_add(position->origin, lf_cell_offset(drawn->floor_cell, position->cell));
    if (drawn->floor.normal.z > 0)
        drawn->height = lf_plane_distance(&drawn->floor, feet) / drawn->floor.normal.z;
}

static void enter_held(lf_render_objects_t *objects, lf_render_object_t *drawn,
                       lf_render_object_t *holder)
{
    const lf_dat_setup_t *setup = &holder->model->art->model.setup;
    for (uint32_t i = 0; i < setup->holding_count; i++) {
        const lf_dat_attachment_t *hold = &setup->holdings[i];
        if (hold->key != drawn->object->parent_location)
            continue;
        lf_frame_t hand = LF_FRAME_IDENTITY;
        if (hold->part < setup->part_count)
            hand = lf_render_objects_pose(objects, holder)[hold->part];
        hand.origin = lf_vec3_scale(hand.origin, holder->scale);
        hand = lf_frame_compose(&holder->frame, &hand);
        drawn->frame = lf_frame_compose(&hand, &hold->frame);
        drawn->cell = holder->cell;
        drawn->opacity *= lf_render_object_opacity(holder);
        enter(objects, drawn);
        return;
    }
    drawn->model = NULL;
}

void lf_render_objects_update(lf_render_objects_t *objects, const lf_view_t *view, uint64_t now_ns,
                              float player_opacity)
{
    const lf_scene_t *scene = objects->scene;
    objects->now_ns = now_ns;
    objects->drawable.count = 0;
    LF_MAP_EACH (lf_scene_object_t, object, &scene->objects) {
        lf_render_object_t *drawn = object->user;
        drawn->model = NULL;
        if (!object->shown || object->parent || !dress(objects, drawn))
            continue;
        const lf_position_t position = lf_shown_position(object, now_ns);
        drawn->cell = position.cell;
        drawn->frame = (lf_frame_t){lf_position_delta(&view->eye, &position), position.rotation};
        drawn->opacity *= object->id == scene->player_id ? player_opacity : 1;
        find_floor(drawn, &position);
        enter(objects, drawn);
    }
    LF_MAP_EACH (lf_scene_object_t, object, &scene->objects) {
        const lf_scene_object_t *parent =
            object->parent ? lf_scene_find(scene, object->parent) : NULL;
        lf_render_object_t *holder = parent && !parent->parent ? parent->user : NULL;
        if (holder && holder->model && holder->opacity > 0 && dress(objects, object->user))
            enter_held(objects, object->user, holder);
    }
}

// Only at rest is the clip known to loop; otherwise the next pose may start another.
static lf_playhead_t playhead_now(const lf_pose_t *pose, uint64_t now_ns)
{
    const double seconds = lf_seconds(now_ns - LF_MIN(now_ns, pose->time_ns));
    lf_playhead_t playhead = {pose->animation, (int32_t)pose->low_frame, (int32_t)pose->high_frame,
                              pose->frame, pose->frames_per_second};
    playhead.frame =
        pose->flags & LF__POSE__FLAG__AT_REST
            ? lf_playhead_frame_after(&playhead, seconds)
            : fmaxf((float)playhead.low, playhead.frame + playhead.rate * (float)seconds);
    return playhead;
}

// False if its animation has yet to load.
static bool find_pose(const lf_render_objects_t *objects, lf_render_object_t *drawn,
                      lf_frame_t *parts)
{
    const lf_scene_object_t *object = drawn->object;
    const lf_art_model_t *model = &drawn->model->art->model;
    const uint32_t count = model->setup.part_count;
    const lf_frame_t *placed = lf_dat_setup_placement(&model->setup, object->traits.placement);
    memcpy(parts, placed ? placed : model->rest, count * sizeof *parts);
    if (object->parent || !object->pose.animation)
        return true;

    const lf_asset_t *clip =
        lf_dat_kind(object->pose.animation) == LF_DAT_ANIMATION
            ? lf_store_want(objects->store, LF__LOAD__KIND__ANIMATION, object->pose.animation, 0)
            : NULL;
    if (!clip)
        return false;
    const lf_playhead_t playhead = playhead_now(&object->pose, objects->now_ns);
    lf_art_pose(&clip->art->animation, playhead.frame, object->pose.high_frame, parts, count);
    return true;
}

const lf_frame_t *lf_render_objects_pose(lf_render_objects_t *objects, lf_render_object_t *drawn)
{
    const uint32_t count = drawn->model->art->model.setup.part_count;
    const bool is_new = !drawn->parts.items || drawn->parts.count != count;
    if (!is_new && drawn->posed_ns == objects->now_ns)
        return drawn->parts.items;
    lf_frame_t target[LF_DAT_MAX_PARTS];
    const bool known = find_pose(objects, drawn, target);
    LF_ARRAY_RESERVE(&drawn->parts, is_new ? count : 0);
    drawn->parts.count = count;

    const float seconds = (float)lf_seconds(objects->now_ns - drawn->posed_ns);
    const float share = known ? 1 - expf(-seconds / EASING_SECONDS) : 0;
    for (uint32_t i = 0; i < count; i++) {
        lf_frame_t *part = &drawn->parts.items[i];
        *part = is_new ? target[i] : lf_frame_blend(part, &target[i], share);
    }
    if (known) // The time spent waiting for a clip counts toward easing into it.
        drawn->posed_ns = objects->now_ns;
    return drawn->parts.items;
}

static void describe_body(const lf_render_objects_t *objects, lf_render_object_t *drawn)
{
    const Lf__Traits *traits = &drawn->object->traits;
    lf_performer_body_t *body = &drawn->performer.body;
    *body = (lf_performer_body_t){.object = drawn->object->id,
                                  .scale = traits->scale,
                                  .sound_table = traits->sound_table,
                                  .script_table = traits->effect_table,
                                  .default_effect = traits->default_effect,
                                  .default_intensity = traits->default_intensity};
    if (!drawn->model)
        return;
    const lf_position_t *eye = &objects->stage->eye;
    const lf_vec3_t eye_there = lf_vec3_add(eye->origin, lf_cell_offset(drawn->cell, eye->cell));
    body->position = (lf_position_t){drawn->cell, lf_vec3_add(eye_there, drawn->frame.origin),
                                     drawn->frame.rotation};
    if (!body->sound_table)
        body->sound_table = drawn->model->art->model.setup.sound_table;
}

// Physics does not say what a missile hits, but only that stops it.
static void show_impact(lf_render_object_t *drawn, double now)
{
    const lf_scene_object_t *object = drawn->object;
    const bool is_flying = object->shown && !(object->pose.flags &
                                              (LF__POSE__FLAG__AT_REST | LF__POSE__FLAG__CONTACT));
    if (drawn->was_flying && !is_flying && object->shown &&
        object->traits.state & LF_STATE_SCRIPTED_COLLISION)
        lf_performer_play_default(&drawn->performer, now);
    drawn->was_flying = is_flying;
}

void lf_render_objects_perform(lf_render_objects_t *objects, lf_render_object_t *drawn)
{
    lf_performer_t *performer = &drawn->performer;
    describe_body(objects, drawn);
    if (drawn->model) {
        if (!drawn->has_begun)
            lf_performer_play_first(performer, drawn->model->art->model.setup.script, drawn->made);
        drawn->has_begun = true;
        const lf_playhead_t playhead = drawn->object->parent
                                           ? (lf_playhead_t){0}
                                           : playhead_now(&drawn->object->pose, objects->now_ns);
        lf_performer_follow_clip(performer, objects->stage, &playhead);
        show_impact(drawn, objects->stage->now);
    }
    // What the server asks for at once must not overtake the Setup's script, which it may undo.
    if (drawn->has_begun)
        lf_performer_run(performer, objects->stage);
    drawn->look = lf_guise_at(&performer->guise, LF_DAT_WHOLE_OBJECT, objects->stage->now);

    const bool is_posed = drawn->model && lf_performer_needs_pose(performer);
    const lf_frame_t *parts = is_posed ? lf_render_objects_pose(objects, drawn) : NULL;
    lf_performer_emit(performer, objects->stage, parts,
                      is_posed ? (uint32_t)drawn->parts.count : 0);
}

void lf_render_objects_on_notice(lf_render_objects_t *objects, const lf_msg_t *message)
{
    const bool is_effect = message->type == LF_MSG_PLAY_EFFECT;
    if (!is_effect && message->type != LF_MSG_PLAY_SCRIPT)
        return;
    const uint32_t id = is_effect ? message->play_effect.object : message->play_script.object;
    const lf_scene_object_t *object = lf_scene_find(objects->scene, id);
    if (!object)
        return;
    const double now = lf_seconds(lf_actor_now(objects->store->actor));
    lf_render_object_t *drawn = object->user;
    if (is_effect)
        lf_performer_play_effect(&drawn->performer, message->play_effect.script,
                                 message->play_effect.speed, now);
    else
        lf_performer_play_script(&drawn->performer, message->play_script.script, now);
}
