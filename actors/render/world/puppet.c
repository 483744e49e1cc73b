#include "render/world/puppet.h"

#include "game/state.h"
#include "game/tick.h"

// Parts ease toward their pose over about this long, which hides the cut from one clip to the next.
#define EASING_SECONDS 0.035f

// Limbs swing, and doors open, past the bounds that a model has at rest.
#define BOUNDS_MARGIN 1.5f

static void change_outfit(lf_actor_t *actor, lf_puppet_t *puppet)
{
    lf_arena_t arena = {0};
    lf_obj_desc_t changes;
    if (lf_wire_model_decode(puppet->object->appearance, &arena, &changes)) {
        lf_outfit_t *outfit =
            lf_outfit_change(lf_handle_get(actor, puppet->outfit, &lf_outfit_kind), &changes);
        lf_handle_release(actor, puppet->outfit);
        puppet->outfit = outfit ? lf_handle_new(actor, &lf_outfit_kind, outfit) : 0;
        puppet->outfit_hash = outfit ? outfit->hash : 0;
    }
    lf_arena_free(&arena);
}

void lf_stage_hear(void *context, lf_scene_object_t *object, lf_scene_change_t change)
{
    lf_stage_t *stage = context;
    lf_actor_t *actor = stage->store->actor;
    lf_puppet_t *puppet = object->user;
    if (change == LF_SCENE_DRESSED) {
        if (!puppet)
            object->user = puppet = lf_alloc(sizeof *puppet);
        puppet->object = object;
        change_outfit(actor, puppet);
    } else if (change == LF_SCENE_FORGOTTEN) {
        stage->puppets.count = 0;
        lf_handle_release(actor, puppet->outfit);
        lf_handle_release(actor, puppet->shown_outfit);
        LF_ARRAY_FREE(&puppet->parts);
        free(puppet);
    }
}

lf_position_t lf_shown_position(const lf_scene_object_t *object, uint64_t now_ns)
{
    return lf_scene_position_at(object, now_ns - LF_MIN(now_ns, LF_TICK_NS));
}

static const lf_asset_t *find_model(lf_store_t *store, lf_puppet_t *puppet)
{
    const uint32_t setup = puppet->object->traits.setup;
    const lf_asset_t *model =
        lf_store_want_dressed(store, setup, puppet->outfit, puppet->outfit_hash);
    if (!model && puppet->parts.count)
        return lf_store_want_dressed(store, setup, puppet->shown_outfit, puppet->shown_hash);
    if (model && puppet->shown_outfit != puppet->outfit) {
        lf_handle_release(store->actor, puppet->shown_outfit);
        puppet->shown_outfit = lf_handle_retain(store->actor, puppet->outfit);
        puppet->shown_hash = puppet->outfit_hash;
    }
    return model;
}

// Its frame is yet to be set.
static bool dress(lf_stage_t *stage, lf_puppet_t *puppet)
{
    const Lf__Traits *traits = &puppet->object->traits;
    puppet->scale = traits->scale;
    puppet->opacity = 1 - traits->translucency;
    puppet->model = find_model(stage->store, puppet);
    if (traits->state & (LF_STATE_HIDDEN | LF_STATE_NO_DRAW))
        puppet->model = NULL;
    return puppet->model;
}

static void enter(lf_stage_t *stage, lf_puppet_t *puppet)
{
    const lf_sphere_t bounds = puppet->model->art->model.bounds;
    puppet->bounds = (lf_sphere_t){
        lf_frame_from_local(&puppet->frame, lf_vec3_scale(bounds.centre, puppet->scale)),
        bounds.radius * puppet->scale * BOUNDS_MARGIN};
    if (puppet->opacity > 0)
        LF_ARRAY_PUSH(&stage->puppets, puppet);
}

static void find_floor(lf_puppet_t *puppet, const lf_position_t *position)
{
    const lf_pose_t *pose = &puppet->object->pose;
    if (pose->flags & LF__POSE__FLAG__ON_WALKABLE) {
        puppet->floor = pose->ground;
        puppet->floor_cell = pose->position.cell;
    }
    const lf_vec3_t feet =
        lf_vec3_add(position->origin, lf_cell_offset(puppet->floor_cell, position->cell));
    if (puppet->floor.normal.z > 0)
        puppet->height = lf_plane_distance(&puppet->floor, feet) / puppet->floor.normal.z;
}

static void enter_held(lf_stage_t *stage, lf_puppet_t *puppet, lf_puppet_t *holder)
{
    const lf_dat_setup_t *setup = &holder->model->art->model.setup;
    for (uint32_t i = 0; i < setup->holding_count; i++) {
        const lf_dat_attachment_t *hold = &setup->holdings[i];
        if (hold->key != puppet->object->parent_location)
            continue;
        lf_frame_t hand = LF_FRAME_IDENTITY;
        if (hold->part < setup->part_count)
            hand = lf_stage_pose(stage, holder)[hold->part];
        hand.origin = lf_vec3_scale(hand.origin, holder->scale);
        hand = lf_frame_compose(&holder->frame, &hand);
        puppet->frame = lf_frame_compose(&hand, &hold->frame);
        puppet->cell = holder->cell;
        puppet->opacity *= lf_puppet_opacity(holder);
        enter(stage, puppet);
        return;
    }
}

void lf_stage_set(lf_stage_t *stage, const lf_view_t *view, uint64_t now_ns, float player_opacity)
{
    const lf_scene_t *scene = stage->scene;
    stage->now_ns = now_ns;
    stage->puppets.count = 0;
    LF_MAP_EACH (lf_scene_object_t, object, &scene->objects) {
        lf_puppet_t *puppet = object->user;
        puppet->model = NULL;
        if (!object->shown || object->parent || !dress(stage, puppet))
            continue;
        const lf_position_t position = lf_shown_position(object, now_ns);
        puppet->cell = position.cell;
        puppet->frame = (lf_frame_t){lf_position_delta(&view->eye, &position), position.rotation};
        puppet->opacity *= object->id == scene->player_id ? player_opacity : 1;
        find_floor(puppet, &position);
        enter(stage, puppet);
    }
    LF_MAP_EACH (lf_scene_object_t, object, &scene->objects) {
        const lf_scene_object_t *parent =
            object->parent ? lf_scene_find(scene, object->parent) : NULL;
        lf_puppet_t *holder = parent && !parent->parent ? parent->user : NULL;
        if (holder && holder->model && dress(stage, object->user))
            enter_held(stage, object->user, holder);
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
static bool find_pose(const lf_stage_t *stage, lf_puppet_t *puppet, lf_frame_t *parts)
{
    const lf_scene_object_t *object = puppet->object;
    const lf_art_model_t *model = &puppet->model->art->model;
    const uint32_t count = model->setup.part_count;
    const lf_frame_t *placed = lf_dat_setup_placement(&model->setup, object->traits.placement);
    memcpy(parts, placed ? placed : model->rest, count * sizeof *parts);
    puppet->look = (lf_art_look_t){0};
    if (object->parent || !object->pose.animation)
        return true;

    const lf_asset_t *clip =
        lf_store_want(stage->store, LF__LOAD__KIND__ANIMATION, object->pose.animation, 0);
    if (!clip)
        return false;
    const lf_playhead_t playhead = playhead_now(&object->pose, stage->now_ns);
    lf_art_pose(&clip->art->animation, playhead.frame, object->pose.high_frame, parts, count);
    puppet->look = lf_art_look_at(&clip->art->animation, &playhead);
    return true;
}

const lf_frame_t *lf_stage_pose(lf_stage_t *stage, lf_puppet_t *puppet)
{
    const uint32_t count = puppet->model->art->model.setup.part_count;
    const bool is_new = !puppet->parts.items || puppet->parts.count != count;
    lf_frame_t target[LF_DAT_MAX_PARTS];
    const bool known = find_pose(stage, puppet, target);
    LF_ARRAY_RESERVE(&puppet->parts, is_new ? count : 0);
    puppet->parts.count = count;

    const float seconds = (float)lf_seconds(stage->now_ns - puppet->posed_ns);
    const float share = known ? 1 - expf(-seconds / EASING_SECONDS) : 0;
    for (uint32_t i = 0; i < count; i++) {
        lf_frame_t *part = &puppet->parts.items[i];
        *part = is_new ? target[i] : lf_frame_blend(part, &target[i], share);
    }
    if (known) // The time spent waiting for a clip counts toward easing into it.
        puppet->posed_ns = stage->now_ns;
    return puppet->parts.items;
}
