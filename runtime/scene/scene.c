#include "scene/scene.h"

#include "game/state.h"
#include "game/tick.h"
#include "proto_values/handles.h"

static void tell(lf_scene_t *scene, lf_scene_object_t *object, lf_scene_change_t change)
{
    if (scene->listener)
        scene->listener(scene->context, object, change);
}

static void set_shown(lf_scene_t *scene, lf_scene_object_t *object, bool shown)
{
    if (object->shown == shown)
        return;
    object->shown = shown;
    tell(scene, object, shown ? LF_SCENE_APPEARED : LF_SCENE_VANISHED);
}

static void free_object(lf_scene_t *scene, lf_scene_object_t *object)
{
    tell(scene, object, LF_SCENE_FORGOTTEN);
    lf_wardrobe_give_back(scene->wardrobe, object->appearance);
    free(object);
}

void lf_scene_clear(lf_scene_t *scene)
{
    LF_MAP_EACH (lf_scene_object_t, object, &scene->objects)
        free_object(scene, object);
    lf_map_free(&scene->objects);
    LF_ARRAY_EACH (lf_scene_landblock_t, held, &scene->landblocks)
        lf_handle_release(scene->actor, held->handle);
    LF_ARRAY_FREE(&scene->landblocks);
    scene->landblock_changes++;
    scene->player_id = 0;
    scene->waiting = (Lf__Waiting){0};
}

static void on_entering(lf_scene_t *scene, const Lf__Entering *entering)
{
    lf_scene_clear(scene);
    scene->player_id = entering->player;
}

static void dress(lf_scene_t *scene, lf_scene_object_t *object, lf_wire_span_t appearance)
{
    lf_wardrobe_give_back(scene->wardrobe, object->appearance);
    object->appearance = appearance;
    tell(scene, object, LF_SCENE_DRESSED);
    object->appearance =
        scene->wardrobe ? lf_wardrobe_keep(scene->wardrobe, appearance) : (lf_wire_span_t){0};
}

static void on_described(lf_scene_t *scene, const Lf__Described *described)
{
    lf_scene_object_t *object = lf_scene_find(scene, described->object);
    if (!object) {
        object = lf_alloc(sizeof *object);
        object->id = described->object;
        lf_map_put(&scene->objects, object->id, object);
    }
    const bool restated = object->traits.state != described->traits->state;
    object->traits = *described->traits;
    object->parent = described->parent;
    object->parent_location = described->parent_location;
    object->admits = described->admits;
    if (described->has_appearance)
        dress(scene, object,
              (lf_wire_span_t){described->appearance.data, described->appearance.len});
    if (restated)
        tell(scene, object, LF_SCENE_RESTATED);
}

// Placement names no object that it has not described.
static lf_scene_object_t *known(const lf_scene_t *scene, uint32_t id)
{
    lf_scene_object_t *object = lf_scene_find(scene, id);
    LF_ASSERT(object);
    return object;
}

static void on_forgotten(lf_scene_t *scene, const Lf__Forgotten *forgotten)
{
    lf_scene_object_t *object = known(scene, forgotten->object);
    lf_map_remove(&scene->objects, object->id);
    free_object(scene, object);
}

static void on_shown(lf_scene_t *scene, const Lf__Shown *shown)
{
    lf_scene_object_t *object = known(scene, shown->pose->object);
    object->pose = lf_pose_from(shown->pose);
    object->earlier_position = object->pose.position;
    object->earlier_time_ns = object->pose.time_ns;
    if (shown->waiting)
        scene->waiting = *shown->waiting;
    set_shown(scene, object, true);
}

static void on_withdrawn(lf_scene_t *scene, const Lf__Withdrawn *withdrawn)
{
    set_shown(scene, known(scene, withdrawn->object), false);
}

static void on_pose(lf_scene_t *scene, const Lf__Pose *pose)
{
    if (!scene->movers.in_batch) {
        lf_map_prefetch(&scene->objects);
        lf_prefetch_hints_prefetch(&scene->movers, offsetof(lf_scene_object_t, pose),
                                   offsetof(lf_scene_object_t, user));
    }
    lf_scene_object_t *object = known(scene, pose->object);
    lf_prefetch_hints_note(&scene->movers, object);
    object->earlier_position = object->pose.position;
    object->earlier_time_ns = object->pose.time_ns;
    // A body that rested was still there one tick ago.
    if (object->pose.flags & LF__POSE__FLAG__AT_REST && pose->time_ns > LF_TICK_NS)
        object->earlier_time_ns = LF_MAX(object->earlier_time_ns, pose->time_ns - LF_TICK_NS);
    object->pose = lf_pose_from(pose);
}

static void on_pose_credit(lf_scene_t *scene, const Lf__PoseCredit *credit)
{
    lf_prefetch_hints_end_batch(&scene->movers);
    lf_send_pose_credit(scene->actor, lf_actor_sender(scene->actor), scene->client, credit);
}

static void on_waiting(lf_scene_t *scene, const Lf__Waiting *waiting)
{
    scene->waiting = *waiting;
}

static void on_landblock_held(lf_scene_t *scene, const Lf__LandblockHeld *message)
{
    const lf_scene_landblock_t held = {
        .id = (uint16_t)message->landblock,
        .handle = message->handle,
        .landblock = lf_handle_get(scene->actor, message->handle, &lf_landblock_kind)};
    LF_ARRAY_PUSH(&scene->landblocks, held);
    scene->landblock_changes++;
}

static void on_landblock_released(lf_scene_t *scene, const Lf__LandblockReleased *message)
{
    for (size_t i = 0; i < scene->landblocks.count; i++) {
        if (scene->landblocks.items[i].id == message->landblock) {
            lf_handle_release(scene->actor, scene->landblocks.items[i].handle);
            LF_ARRAY_REMOVE(&scene->landblocks, i, 1);
            scene->landblock_changes++;
            return;
        }
    }
}

static void on_server_time(lf_scene_t *scene, const Lf__ServerTime *time)
{
    scene->server_seconds = time->seconds;
    scene->server_time_ns = lf_actor_now(scene->actor);
}

LF_HANDLERS(dispatch, lf_scene_t, {
    LF_ON_CLIENT(entering, on_entering);
    LF_ON_CLIENT(described, on_described);
    LF_ON_CLIENT(forgotten, on_forgotten);
    LF_ON_CLIENT(shown, on_shown);
    LF_ON_CLIENT(withdrawn, on_withdrawn);
    LF_ON_CLIENT(pose, on_pose);
    LF_ON_CLIENT(pose_credit, on_pose_credit);
    LF_ON_CLIENT(waiting, on_waiting);
    LF_ON_CLIENT(landblock_held, on_landblock_held);
    LF_ON_CLIENT(landblock_released, on_landblock_released);
    LF_ON_CLIENT(server_time, on_server_time);
})

bool lf_scene_receive(lf_scene_t *scene, const lf_message_t *message)
{
    if (lf_as_entering(message))
        scene->client = message->client;
    return dispatch(scene, message);
}

const lf_scene_object_t *lf_scene_player(const lf_scene_t *scene)
{
    const lf_scene_object_t *player = lf_scene_find(scene, scene->player_id);
    return player && player->pose.position.cell ? player : NULL;
}

bool lf_scene_is_playing(const lf_scene_t *scene)
{
    const lf_scene_object_t *player = lf_scene_player(scene);
    return player && player->shown && !(player->traits.state & LF_STATE_HIDDEN) &&
           scene->waiting.reason == LF__WAITING__FOR__NOTHING;
}

lf_position_t lf_scene_position_at(const lf_scene_object_t *object, uint64_t time_ns)
{
    lf_position_t position = object->pose.position;
    if (time_ns >= object->pose.time_ns || object->earlier_time_ns >= object->pose.time_ns)
        return position;
    const float back = fminf(1, (float)(object->pose.time_ns - time_ns) /
                                    (float)(object->pose.time_ns - object->earlier_time_ns));
    position.origin = lf_vec3_add_scaled(
        position.origin, lf_position_delta(&position, &object->earlier_position), back);
    position.rotation = lf_quat_blend(position.rotation, object->earlier_position.rotation, back);
    return position;
}

double lf_scene_server_seconds(const lf_scene_t *scene)
{
    return scene->server_seconds + lf_seconds(lf_actor_now(scene->actor) - scene->server_time_ns);
}
