#include "placement/objects.h"

#include "game/command.h"
#include "game/object.h"
#include "placement/access.h"
#include "placement/early_deletes.h"
#include "placement/numbers.h"
#include "placement/operations.h"
#include "placement/positions.h"
#include "placement/reports.h"
#include "placement/server_clock.h"
#include "placement/stamps.h"
#include "placement/view.h"
#include "placement/viewers.h"

static void forget(lf_client_t *client, lf_object_t *object)
{
    lf_op_remove_body(client, object);
    lf_access_forget(client, object);
    lf_publish_forgotten(client, object);
    if (object == client->player)
        client->player = NULL;
    client->described_bytes -= object->described_bytes;
    free(lf_map_remove(&client->objects, object->id));
}

// ---- Contents

static void contain(const lf_client_t *client, lf_object_t *object, uint32_t id)
{
    lf_object_t *container = lf_objects_find(client, id);
    object->container = id;
    if (container)
        container->has_held_items = true;
}

// Directly, or in a pack there. No pack holds another.
static bool is_inside(const lf_client_t *client, const lf_object_t *object,
                      const lf_object_t *outer)
{
    if (!object->container || object->position.cell || object->parent || object == outer ||
        object == client->player)
        return false;
    const lf_object_t *pack = lf_objects_find(client, object->container);
    return object->container == outer->id ||
           (pack && pack->container == outer->id && !pack->position.cell);
}

static void forget_contents(lf_client_t *client, lf_object_t *container)
{
    if (!container->has_held_items || container == client->player)
        return;
    container->has_held_items = false;
    LF_ARRAY(lf_object_t *) inside = {0};
    LF_MAP_EACH (lf_object_t, object, &client->objects) {
        if (is_inside(client, object, container))
            LF_ARRAY_PUSH(&inside, object);
        else // What is sold from the hand leaves that only afterwards.
            container->has_held_items |= object->container == container->id;
    }
    for (size_t i = 0; i < inside.count; i++)
        forget(client, inside.items[i]);
    LF_ARRAY_FREE(&inside);
}

// Call before an object is given a position. All that is known to be in a pack that comes from
// another's hands is what was offered out of it, and the trade's end would no longer find that.
static void forget_offered_from(lf_client_t *client, lf_object_t *pack)
{
    if (pack && !pack->position.cell && pack->container != client->player_id)
        forget_contents(client, pack);
}

static void forget_with_contents(lf_client_t *client, lf_object_t *object)
{
    forget_contents(client, object);
    forget(client, object);
}

void lf_objects_contain(lf_client_t *client, const Lf__Containment *containment)
{
    lf_object_t *object = lf_objects_find(client, containment->object);
    if (object)
        contain(client, object, containment->container);
}

// An offered item is with another player, or in a pack of theirs. That is known only if they have
// picked it up, and is then nowhere.
static void forget_offered(lf_client_t *client)
{
    LF_ARRAY(lf_object_t *) offered = {0};
    LF_MAP_EACH (lf_object_t, object, &client->objects) {
        if (!object->container || object->container == client->player_id || object->position.cell ||
            object->parent || object == client->player)
            continue;
        const lf_object_t *holder = lf_objects_find(client, object->container);
        if (!holder || holder->traits.description_flags & LF_DESCRIPTION_PLAYER ||
            (!holder->position.cell && !holder->container))
            LF_ARRAY_PUSH(&offered, object);
    }
    for (size_t i = 0; i < offered.count; i++)
        forget(client, offered.items[i]);
    LF_ARRAY_FREE(&offered);
}

void lf_objects_close(lf_client_t *client, const Lf__Closure *closure)
{
    if (closure->of_trade)
        forget_offered(client);
    lf_object_t *container = lf_objects_find(client, closure->container);
    // A request may have waited while its vendor or chest was forgotten.
    lf_object_t unknown = {.id = closure->container, .has_held_items = true};
    if (closure->container)
        forget_contents(client, container ? container : &unknown);
}

// ---- Forgetting what is out of view

// A held object is resent with its holder's create, so it is forgotten when its holder is.
static uint64_t forget_time(const lf_client_t *client, const lf_object_t *object)
{
    const lf_object_t *parent = lf_objects_find(client, object->parent);
    return lf_view_forget_ns(parent ? parent : object);
}

static void hide_overdue(lf_client_t *client, uint64_t now_ns)
{
    LF_MAP_EACH (lf_object_t, object, &client->objects) {
        if (object->view.state == LF_VIEW_OVERDUE && lf_view_forget_ns(object) <= now_ns) {
            object->view.state = LF_VIEW_HIDDEN;
            lf_op_remove_body(client, object);
        }
    }
}

static void on_forget_timer(void *context, LF_UNUSED uint32_t id)
{
    lf_client_t *client = context;
    const uint64_t now_ns = lf_server_clock_elapsed(client);
    uint64_t next_ns = LF_NEVER;
    LF_ARRAY(uint32_t) due = {0};
    hide_overdue(client, now_ns);
    LF_MAP_EACH (lf_object_t, object, &client->objects) {
        const uint64_t forget_ns = forget_time(client, object);
        if (forget_ns <= now_ns)
            LF_ARRAY_PUSH(&due, object->id);
        else
            next_ns = LF_MIN(next_ns, forget_ns);
    }
    for (size_t i = 0; i < due.count; i++) {
        lf_object_t *object = lf_objects_find(client, due.items[i]);
        if (object) // It may have been in one of the others.
            forget_with_contents(client, object);
    }
    LF_ARRAY_FREE(&due);
    // At most one sweep a second, however many objects come due.
    if (next_ns != LF_NEVER)
        lf_view_sweep_by(client, LF_MAX(next_ns, lf_client_now(client) + LF_SECOND));
}

void lf_objects_init(lf_client_t *client)
{
    client->forget_timer = lf_timer(client->placement->actor, on_forget_timer, client, client->id);
}

void lf_objects_clear(lf_client_t *client)
{
    LF_MAP_EACH (lf_object_t, object, &client->objects)
        free(object);
    lf_map_free(&client->objects);
    lf_early_deletes_clear(client);
    client->described_bytes = 0;
    lf_timer_cancel(&client->forget_timer);
    client->player = NULL;
    client->server_place = (lf_position_t){0};
}

// ---- The server's messages

// The remote that a message names, if it is known at that instance.
static lf_object_t *find_remote(const lf_client_t *client, uint32_t id, uint32_t instance)
{
    lf_object_t *object = lf_objects_find(client, id);
    return object && object != client->player && object->stamps.instance == instance ? object
                                                                                     : NULL;
}

static void leave_landscape(lf_client_t *client, lf_object_t *object, uint32_t parent,
                            uint32_t parent_location)
{
    lf_op_remove_body(client, object);
    object->position = (lf_position_t){0};
    object->parent = parent;
    object->parent_location = parent_location;
    lf_view_object_moved(client, object);
}

static bool is_in_landscape(const Lf__Spawn *spawn)
{
    return spawn->position && spawn->position->cell && !spawn->parent && !spawn->contained;
}

static void describe(lf_client_t *client, lf_object_t *object, const Lf__Spawn *spawn)
{
    client->described_bytes += spawn->description.len - object->described_bytes;
    object->described_bytes = spawn->description.len;
    object->traits.item_type = spawn->traits->item_type;
    object->traits.description_flags = spawn->traits->description_flags;
    contain(client, object, spawn->container);
    lf_access_describe(client, object, spawn);
}

static void create(lf_client_t *client, const Lf__Spawn *spawn)
{
    lf_object_t *object = lf_alloc(sizeof *object);
    *object = (lf_object_t){
        .id = spawn->object,
        .stamps = *spawn->stamps,
        .traits = *spawn->traits,
        .has_movement = spawn->movement != NULL,
        .velocity = lf_vec3_from(spawn->velocity),
        .spin = lf_vec3_from(spawn->spin),
        .parent = spawn->parent,
        .parent_location = spawn->parent_location,
    };
    if (spawn->movement)
        object->movement = *spawn->movement;
    lf_map_put(&client->objects, object->id, object);
    if (object->id == client->player_id)
        client->player = object;

    describe(client, object, spawn);
    lf_publish_described(client, object, &spawn->appearance, &spawn->description);
    if (is_in_landscape(spawn))
        lf_positions_enter(client, object, spawn->position);
}

static bool is_loose_pack(const Lf__Spawn *spawn)
{
    return is_in_landscape(spawn) && spawn->traits->item_type & LF_ITEM_TYPE_CONTAINER &&
           !(spawn->traits->description_flags & LF_DESCRIPTION_STUCK);
}

// An offered item can be known before its pack is: see forget_offered_from().
static void create_unknown(lf_client_t *client, const Lf__Spawn *spawn)
{
    create(client, spawn);
    if (is_loose_pack(spawn)) {
        lf_object_t *pack = lf_objects_find(client, spawn->object);
        pack->has_held_items = true;
        forget_contents(client, pack);
    }
}

// Handles a second create for the same instance of an object: each part is treated as a separate
// update would be.
static void merge(lf_client_t *client, lf_object_t *object, const Lf__Spawn *spawn)
{
    const Lf__Stamps *stamps = spawn->stamps;
    const Lf__StateUpdate state = {.object = object->id,
                                   .state = spawn->traits->state,
                                   .instance_stamp = stamps->instance,
                                   .state_stamp = stamps->state};
    const Lf__PositionUpdate position = {.object = object->id,
                                         .position = spawn->position,
                                         .contact = true,
                                         .placement = spawn->traits->placement,
                                         .instance_stamp = stamps->instance,
                                         .position_stamp = stamps->position,
                                         .teleport_stamp = stamps->teleport,
                                         .force_stamp = stamps->force};
    const Lf__MotionUpdate motion = {.object = object->id,
                                     .movement = spawn->movement,
                                     .autonomous = object == client->player,
                                     .instance_stamp = stamps->instance,
                                     .movement_stamp = stamps->movement,
                                     .server_control_stamp = stamps->server_control};
    const Lf__VectorUpdate vector = {.object = object->id,
                                     .velocity = spawn->velocity,
                                     .spin = spawn->spin,
                                     .instance_stamp = stamps->instance,
                                     .vector_stamp = stamps->vector};

    lf_view_object_resent(client, object);
    lf_view_object_named(client, object);
    lf_objects_update_state(client, &state);
    if (is_in_landscape(spawn)) {
        forget_offered_from(client, object);
        lf_positions_update(client, &position);
    } else if (object != client->player &&
               lf_stamp_advance(&object->stamps.position, stamps->position)) {
        object->traits.placement = spawn->traits->placement;
        leave_landscape(client, object, spawn->parent, spawn->parent_location);
    }
    if (spawn->movement)
        lf_objects_update_motion(client, &motion);
    lf_objects_update_vector(client, &vector);

    describe(client, object, spawn);
    const bool restyled = lf_stamp_advance(&object->stamps.appearance, stamps->appearance);
    lf_publish_described(client, object, restyled ? &spawn->appearance : NULL, &spawn->description);
    lf_view_object_created(client, object);
}

void lf_objects_spawn(lf_client_t *client, const Lf__Spawn *spawn)
{
    if (!client->player_id)
        return;
    const bool is_player = spawn->object == client->player_id;
    if (!lf_numbers_admit_spawn(spawn, client->placement->config.metrics) ||
        (is_player && !is_in_landscape(spawn))) {
        if (is_player && !client->player)
            lf_client_fail(client, "the server created the player without a valid position");
        return;
    }

    lf_object_t *known = lf_objects_find(client, spawn->object);
    if (!known && client->objects.count == LF_PLACEMENT_MAX_OBJECTS) {
        lf_client_fail(client, "the server has sent more than %d objects",
                       LF_PLACEMENT_MAX_OBJECTS);
    } else if (client->described_bytes > LF_PLACEMENT_MAX_DESCRIBED_BYTES) {
        lf_client_fail(client, "the server's descriptions of objects take more than %d MB",
                       LF_PLACEMENT_MAX_DESCRIBED_BYTES >> 20);
    } else if (!known) {
        if (!lf_early_deletes_cancel(client, spawn) || !is_in_landscape(spawn) || is_player)
            create_unknown(client, spawn);
    } else if (spawn->replaces && is_player) {
        describe(client, known, spawn);
        lf_publish_described(client, known, &spawn->appearance, &spawn->description);
    } else if (spawn->replaces ||
               lf_stamp_is_newer(spawn->stamps->instance, known->stamps.instance)) {
        const bool has_held_items = known->has_held_items; // They stay.
        forget(client, known);
        create(client, spawn);
        lf_objects_find(client, spawn->object)->has_held_items |= has_held_items;
    } else if (spawn->stamps->instance == known->stamps.instance) {
        merge(client, known, spawn);
    }
}

void lf_objects_despawn(lf_client_t *client, const Lf__Despawn *despawn)
{
    lf_object_t *object = find_remote(client, despawn->object, despawn->instance_stamp);
    const bool may_be_early = object
                                  ? lf_early_deletes_may_be_held(client, object)
                                  : client->player_id && !lf_objects_find(client, despawn->object);
    if (object)
        forget_with_contents(client, object);
    if (may_be_early)
        lf_early_deletes_note(client, despawn);
}

void lf_objects_discard(lf_client_t *client, const Lf__Discard *discard)
{
    lf_object_t *object = lf_objects_find(client, discard->object);
    if (!object || object == client->player)
        return;
    lf_early_deletes_expect(client, object);
    forget_with_contents(client, object);
}

void lf_objects_pick_up(lf_client_t *client, const Lf__PickUp *pick_up)
{
    lf_object_t *object = find_remote(client, pick_up->object, pick_up->instance_stamp);
    if (!object || !lf_stamp_advance(&object->stamps.position, pick_up->position_stamp))
        return;
    leave_landscape(client, object, 0, 0);
    lf_publish_described(client, object, NULL, NULL);
}

void lf_objects_update_position(lf_client_t *client, const Lf__PositionUpdate *update)
{
    Lf__Spawn *cancelled = lf_early_deletes_undo(client, update);
    if (cancelled) {
        if (is_in_landscape(cancelled) && !lf_objects_find(client, cancelled->object))
            lf_objects_spawn(client, cancelled);
        lf__spawn__free_unpacked(cancelled, NULL);
    }
    forget_offered_from(client, lf_objects_find(client, update->object));
    lf_positions_update(client, update);
}

void lf_objects_update_parent(lf_client_t *client, const Lf__ParentUpdate *update)
{
    const lf_object_t *parent = lf_objects_find(client, update->parent);
    lf_object_t *object = lf_objects_find(client, update->object);
    if (!parent || parent->stamps.instance != update->parent_instance_stamp || !object ||
        object == parent || object == client->player ||
        !lf_stamp_advance(&object->stamps.position, update->position_stamp))
        return;
    object->traits.placement = update->placement;
    leave_landscape(client, object, update->parent, update->parent_location);
    lf_publish_described(client, object, NULL, NULL);
}

void lf_objects_update_motion(lf_client_t *client, const Lf__MotionUpdate *update)
{
    lf_object_t *object = lf_objects_find(client, update->object);
    if (!lf_numbers_admit_motion(update, client->placement->config.metrics) || !object ||
        !lf_stamps_take_motion(&object->stamps, update))
        return;
    lf_view_object_named(client, object);
    const bool embodied = object->body == LF_BODY_CREATED;

    // The server's echo of the player's own keys is a round trip old, so only its run rate is used.
    if (lf_client_steers(client, object) && update->autonomous) {
        if (embodied && update->movement->forward == (uint16_t)LF_COMMAND_RUN_FORWARD)
            lf_send_run_rate(LF_TO(physics, client),
                             &(Lf__RunRate){.rate = update->movement->forward_speed});
        return;
    }
    if (object == client->player && update->movement->style)
        client->outbound.motion.style = LF_CLASS_STYLE | update->movement->style;
    object->movement = *update->movement;
    object->has_movement = true;
    if (embodied)
        lf_send_motion_update(LF_TO(physics, client), update);
}

void lf_objects_update_vector(lf_client_t *client, const Lf__VectorUpdate *update)
{
    lf_object_t *object = lf_objects_find(client, update->object);
    if (!lf_numbers_admit_vector(update, client->placement->config.metrics) || !object ||
        !lf_stamps_take_vector(&object->stamps, update) || lf_client_steers(client, object))
        return;
    object->velocity = lf_vec3_from(update->velocity);
    object->spin = lf_vec3_from(update->spin);
    if (object->body == LF_BODY_CREATED)
        lf_send_vector_update(LF_TO(physics, client), update);
}

void lf_objects_update_state(lf_client_t *client, const Lf__StateUpdate *update)
{
    lf_object_t *object = lf_objects_find(client, update->object);
    if (!object || object->stamps.instance != update->instance_stamp ||
        !lf_stamp_advance(&object->stamps.state, update->state_stamp))
        return;
    object->traits.state = update->state;
    if (object->body == LF_BODY_CREATED)
        lf_send_state_update(LF_TO(physics, client), update);
    lf_publish_described(client, object, NULL, NULL);
    if (object == client->player)
        lf_reports_send_due(client); // It may no longer be hidden.
}

void lf_objects_update_appearance(lf_client_t *client, const Lf__AppearanceUpdate *update)
{
    lf_object_t *object = lf_objects_find(client, update->object);
    if (object && object->stamps.instance == update->instance_stamp &&
        lf_stamp_advance(&object->stamps.appearance, update->appearance_stamp))
        lf_publish_described(client, object, &update->appearance, NULL);
}

void lf_objects_update_killer_status(lf_client_t *client, const Lf__KillerStatus *update)
{
    lf_object_t *object = lf_objects_find(client, update->object);
    if (!object)
        return;
    object->traits.description_flags &= ~(uint32_t)LF_DESCRIPTION_ANY_KILLER;
    object->traits.description_flags |= update->description_flags & LF_DESCRIPTION_ANY_KILLER;
    if (object->body == LF_BODY_CREATED)
        lf_send_killer_status(LF_TO(physics, client), update);
}
