#include "physics/client_world.h"

#include "physics/prefetch.h"
#include "proto_values/handles.h"

lf_client_world_t *lf_client_world_create(lf_physics_t *physics, uint32_t client)
{
    lf_client_world_t *world = lf_alloc(sizeof *world);
    world->physics = physics;
    world->client = client;
    world->collision = lf_world_create();
    if (physics->old_rules)
        lf_world_use_old_rules(world->collision);
    return world;
}

void lf_client_world_destroy(lf_client_world_t *world)
{
    const size_t count = world->objects.count;
    void **objects = lf_map_values(&world->objects);
    for (size_t i = 0; i < count; i++)
        lf_physics_object_destroy(objects[i]);
    free(objects);
    lf_map_free(&world->objects);
    LF_ARRAY_FREE(&world->awake);

    lf_world_destroy(world->collision);
    LF_ARRAY_EACH (lf_installed_t, installed, &world->landblocks)
        lf_handle_release(world->physics->actor, installed->handle);
    LF_ARRAY_FREE(&world->landblocks);
    lf_ticker_stop(&world->physics->ticker, world);
    free(world);
}

static void release_landblock(lf_client_world_t *world, uint16_t landblock)
{
    lf_world_remove(world->collision, landblock);
    for (size_t i = 0; i < world->landblocks.count; i++) {
        if (world->landblocks.items[i].landblock == landblock) {
            lf_handle_release(world->physics->actor, world->landblocks.items[i].handle);
            LF_ARRAY_REMOVE(&world->landblocks, i, 1);
            return;
        }
    }
}

void lf_client_world_install(lf_client_world_t *world, uint16_t landblock, lf_handle_t handle)
{
    release_landblock(world, landblock);
    LF_ARRAY_PUSH(&world->landblocks, (lf_installed_t){landblock, handle});
    if (handle)
        lf_world_install(world->collision,
                         lf_handle_get(world->physics->actor, handle, &lf_landblock_kind));
    else
        lf_world_mark_absent(world->collision, landblock);
}

void lf_client_world_remove(lf_client_world_t *world, uint16_t landblock)
{
    LF_MAP_EACH (lf_physics_object_t, object, &world->objects) {
        const lf_body_t *body = object->animated.body;
        if (lf_body_in_world(body) && lf_cell_landblock(body->position.cell) == landblock)
            lf_physics_object_evict(object);
    }
    release_landblock(world, landblock);
}

static bool in_range(const lf_client_world_t *world, const lf_physics_object_t *object)
{
    const lf_physics_object_t *player = world->controls.player;
    if (!player || !lf_body_in_world(player->animated.body))
        return false;
    const lf_vec3_t apart =
        lf_position_delta(&player->animated.body->position, &object->animated.body->position);
    return lf_vec3_length_squared(apart) <= LF_TICK_RANGE_METRES * LF_TICK_RANGE_METRES;
}

static void update(lf_client_world_t *world, lf_physics_object_t *object)
{
    const uint32_t target_id = lf_animated_body_target(&object->animated);
    const lf_physics_object_t *target = target_id ? lf_client_world_find(world, target_id) : NULL;
    lf_tick_report_t report;
    world->physics->ticker.body_updates++;
    lf_animated_body_tick(&object->animated, LF_TICK_SECONDS, target ? target->animated.body : NULL,
                          &report);
    if (report.stalled)
        lf_physics_object_ask_for_placing(object, false);
    if (lf_physics_object_is_player(object))
        lf_controls_tick(&world->controls);
}

typedef enum turn {
    PASSED_OVER,
    POSED,
    STILL_MOVING
} turn_t;

static turn_t take_turn(lf_client_world_t *world, lf_physics_object_t *object, uint64_t time_ns)
{
    const bool held = lf_physics_object_is_player(object) && world->controls.held;
    if (held || !lf_body_in_world(object->animated.body)) {
        lf_physics_object_set_awake(object, false);
        return PASSED_OVER;
    }
    // An object too far from the player is not ticked, but stays awake, to go on when the player
    // comes near. Its pending motions finish at once, so that the player never finds a door half
    // open.
    const bool near = in_range(world, object);
    if (!near && !object->disturbed)
        return PASSED_OVER;

    object->time_ns = LF_MAX(object->time_ns, time_ns);
    if (near)
        update(world, object);
    else
        lf_animated_body_skip_links(&object->animated);
    object->disturbed = false;

    const bool rests = lf_physics_object_send_pose(object);
    if (rests)
        lf_physics_object_set_awake(object, false);
    return near && !rests ? STILL_MOVING : POSED;
}

static void close_gaps(lf_client_world_t *world)
{
    size_t kept = 0;
    LF_ARRAY_EACH (lf_physics_object_t *, object, &world->awake) {
        if (*object) {
            (*object)->awake_index = kept;
            world->awake.items[kept++] = *object;
        }
    }
    world->awake.count = kept;
}

bool lf_client_world_tick(lf_client_world_t *world, uint64_t time_ns)
{
    const lf_tick_prefetch_t ahead = lf_tick_prefetch_from(world);
    turn_t most = PASSED_OVER;
    for (size_t i = 0; i < world->awake.count; i++) {
        lf_tick_prefetch_step(&ahead, i);
        lf_physics_object_t *object = world->awake.items[i];
        const turn_t turn = object ? take_turn(world, object, time_ns) : PASSED_OVER;
        most = LF_MAX(most, turn);
    }
    if (world->awake_count < world->awake.count)
        close_gaps(world);
    if (most != PASSED_OVER)
        lf_send_tick_end(LF_TO_PLACEMENT(world), &(Lf__TickEnd){0});
    // After the poses, so that a script wakes to the position at which its order ended.
    lf_controls_answer_steer(&world->controls);
    return most == STILL_MOVING;
}
