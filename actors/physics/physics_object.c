#include "physics/physics_object.h"

#include "game/object.h"
#include "physics/client_world.h"
#include "proto_values/handles.h"

static uint32_t killer_traits(uint32_t flags)
{
    return (flags & LF_DESCRIPTION_PLAYER_KILLER ? LF_TRAIT_PK : 0) |
           (flags & LF_DESCRIPTION_PK_LITE ? LF_TRAIT_PK_LITE : 0) |
           (flags & LF_DESCRIPTION_FREE_PK ? LF_TRAIT_FREE : 0);
}

void lf_physics_object_set_killer_status(lf_physics_object_t *object, uint32_t flags)
{
    lf_body_t *body = object->animated.body;
    if (body->traits & LF_TRAIT_PLAYER)
        body->traits = (body->traits & ~killer_traits(UINT32_MAX)) | killer_traits(flags);
}

static uint32_t body_traits(const Lf__CreateBody *create)
{
    const uint32_t flags = create->traits->description_flags;
    if (!create->is_player && !(flags & LF_DESCRIPTION_PLAYER))
        return create->traits->item_type & LF_ITEM_TYPE_CREATURE ? LF_TRAIT_CREATURE : 0;
    // House barriers do not stop other players here: their own clients decide that.
    return LF_TRAIT_CREATURE | LF_TRAIT_PLAYER | (create->is_player ? 0 : LF_TRAIT_ADMITTED) |
           killer_traits(flags);
}

lf_physics_object_t *lf_physics_object_create(lf_client_world_t *world,
                                              const Lf__CreateBody *create)
{
    LF_ASSERT(!lf_client_world_find(world, create->object));
    lf_physics_object_t *object = lf_alloc(sizeof *object);
    object->world = world;
    object->time_ns = lf_client_world_now(world);
    object->shape = create->shape;
    lf_map_put(&world->objects, create->object, object);

    const Lf__Traits *traits = create->traits;
    const lf_shape_t *shape = lf_handle_get(world->physics->actor, create->shape, &lf_shape_kind);
    lf_animated_body_init(&object->animated, world->collision, shape, traits->state, traits->scale);
    lf_body_t *body = object->animated.body;
    body->id = create->object;
    body->traits = body_traits(create);
    body->friction = traits->friction;
    body->elasticity = traits->elasticity;
    body->velocity = lf_vec3_from(create->velocity);
    body->spin = lf_vec3_from(create->spin);
    return object;
}

void lf_physics_object_destroy(lf_physics_object_t *object)
{
    lf_client_world_t *world = object->world;
    lf_map_remove(&world->objects, object->animated.body->id);
    lf_physics_object_set_awake(object, false);
    lf_animated_body_free(&object->animated);
    lf_handle_release(world->physics->actor, object->shape);
    free(object);
}

void lf_physics_object_set_awake(lf_physics_object_t *object, bool awake)
{
    if (awake == object->awake)
        return;
    lf_client_world_t *world = object->world;
    object->awake = awake;
    if (awake) {
        object->awake_index = world->awake.count;
        LF_ARRAY_PUSH(&world->awake, object);
        world->awake_count++;
    } else {
        world->awake.items[object->awake_index] = NULL;
        world->awake_count--;
    }
}

// While it rested, viewers went on playing its looping clip. This moves it to the same frame.
static void catch_up(lf_physics_object_t *object)
{
    const uint64_t now_ns = lf_client_world_now(object->world);
    if (!object->awake)
        lf_animated_body_catch_up(&object->animated, lf_seconds(now_ns - object->time_ns));
    object->time_ns = now_ns;
}

lf_animated_body_t *lf_physics_object_wake(lf_physics_object_t *object)
{
    lf_client_world_t *world = object->world;
    catch_up(object);
    object->disturbed = true;
    lf_physics_object_set_awake(object, true);
    lf_ticker_start(&world->physics->ticker, world);
    return &object->animated;
}

// ---- Placing

static void commit(lf_physics_object_t *object, uint32_t options)
{
    lf_animated_body_t *animated = &object->animated;
    object->suspended_at.cell = 0;
    if (options & LF__SET_POSITION__OPTION__ZERO_VELOCITY)
        animated->body->velocity = lf_vec3(0, 0, 0);
    if (options & LF__SET_POSITION__OPTION__ARM_LEASH)
        animated->leash = lf_leash_armed(&animated->body->position, &animated->body->position);
    if (!object->ever_placed)
        lf_animated_body_join_move_to(animated);
    object->ever_placed = true;
}

static void suspend(lf_physics_object_t *object)
{
    lf_body_t *body = object->animated.body;
    if (!lf_body_in_world(body))
        return;
    object->suspended_at = body->position;
    lf_body_leave_world(body);
}

static void resume(lf_physics_object_t *object)
{
    if (object->suspended_at.cell)
        lf_body_resume(object->animated.body, &object->suspended_at);
    object->suspended_at.cell = 0;
}

static lf_place_result_t search(lf_physics_object_t *object, const Lf__SetPosition *order)
{
    lf_animated_body_t *animated = &object->animated;
    lf_position_t position = lf_position_from(order->position);
    if (order->options & LF__SET_POSITION__OPTION__KEEP_HEADING && object->ever_placed)
        position.rotation = animated->body->position.rotation;
    lf_animated_body_pose_parts(animated, order->placement);
    return order->options & LF__SET_POSITION__OPTION__NO_SWEEP
               ? lf_animated_body_put(animated, &position)
               : lf_animated_body_place(animated, &position, order->flags);
}

static Lf__Placed__Outcome outcome_message(lf_place_outcome_t outcome)
{
    switch (outcome) {
    case LF_PLACE_COMMITTED:
        return LF__PLACED__OUTCOME__COMMITTED;
    case LF_PLACE_NOT_LOADED:
        return LF__PLACED__OUTCOME__NOT_LOADED;
    case LF_PLACE_NO_SUCH_CELL:
        return LF__PLACED__OUTCOME__NO_SUCH_CELL;
    case LF_PLACE_NO_ROOM:
        return LF__PLACED__OUTCOME__NO_ROOM;
    }
    LF_UNREACHABLE();
}

bool lf_physics_object_set_position(lf_physics_object_t *object, const Lf__SetPosition *order)
{
    lf_client_world_t *world = object->world;
    catch_up(object);
    object->op = order->op;
    const lf_place_result_t result = search(object, order);
    if (result.outcome == LF_PLACE_COMMITTED)
        commit(object, order->options);
    else if (result.outcome == LF_PLACE_NOT_LOADED)
        suspend(object);
    else
        resume(object);

    const lf_pose_t pose = lf_physics_object_pose(object);
    lf_send_placed(LF_TO_PLACEMENT(world), &(Lf__Placed){.outcome = outcome_message(result.outcome),
                                                         .pose = LF_POSE_OF(object, &pose),
                                                         .landblock = result.landblock});
    lf_physics_object_set_awake(object, !(pose.flags & LF__POSE__FLAG__AT_REST));
    // Start ticking even if this body rests: it may be the player, now in range of awake objects.
    if (world->awake_count)
        lf_ticker_start(&world->physics->ticker, world);
    return result.outcome == LF_PLACE_COMMITTED;
}

void lf_physics_object_evict(lf_physics_object_t *object)
{
    catch_up(object);
    lf_body_leave_world(object->animated.body);
    lf_physics_object_send_pose(object);
}

// ---- Reporting

void lf_physics_object_ask_for_placing(const lf_physics_object_t *object, bool landing)
{
    lf_send_needs_placing(LF_TO_PLACEMENT(object->world),
                          &(Lf__NeedsPlacing){.object = object->animated.body->id,
                                              .op = object->op,
                                              .landing = landing});
}

static bool at_rest(const lf_physics_object_t *object)
{
    return lf_animated_body_at_rest(&object->animated) &&
           !(lf_physics_object_is_player(object) &&
             lf_controls_need_ticks(&object->world->controls));
}

static bool in_dungeon(const lf_body_t *body)
{
    const uint32_t cell = body->position.cell;
    if (!lf_cell_is_indoors(cell))
        return false;
    const lf_landblock_t *landblock = lf_world_landblock(body->world, lf_cell_landblock(cell));
    return landblock && lf_landblock_is_dungeon_cell(landblock, cell);
}

// The contact plane, carried into the body's own landblock.
static lf_plane_t ground_under(const lf_body_t *body)
{
    lf_plane_t plane = body->contact.plane;
    if (body->contact.cell)
        plane.d -=
            lf_vec3_dot(plane.normal, lf_cell_offset(body->position.cell, body->contact.cell));
    return plane;
}

lf_pose_t lf_physics_object_pose(const lf_physics_object_t *object)
{
    const lf_body_t *body = object->animated.body;
    const lf_playhead_t playhead = lf_animated_body_playhead(&object->animated);
    const bool contact = lf_body_in_world(body) && body->contact.valid;
    return (lf_pose_t){
        .time_ns = object->time_ns,
        .position = body->position,
        .flags = (contact ? LF__POSE__FLAG__CONTACT : 0) |
                 (contact && body->on_walkable ? LF__POSE__FLAG__ON_WALKABLE : 0) |
                 (at_rest(object) ? LF__POSE__FLAG__AT_REST : 0) |
                 (in_dungeon(body) ? LF__POSE__FLAG__IN_DUNGEON : 0),
        .animation = playhead.animation,
        .low_frame = playhead.low,
        .high_frame = playhead.high,
        .frame = playhead.frame,
        .frames_per_second = playhead.rate,
        .ground = contact ? ground_under(body) : (lf_plane_t){.d = 0},
    };
}

bool lf_physics_object_send_pose(const lf_physics_object_t *object)
{
    const lf_pose_t pose = lf_physics_object_pose(object);
    lf_send_pose(LF_TO_PLACEMENT(object->world), LF_POSE_OF(object, &pose));
    return pose.flags & LF__POSE__FLAG__AT_REST;
}
