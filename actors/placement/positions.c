#include "placement/positions.h"

#include "game/state.h"
#include "game/tick.h"
#include "placement/numbers.h"
#include "placement/objects.h"
#include "placement/operations.h"
#include "placement/stamps.h"
#include "placement/stranding.h"
#include "placement/tier.h"
#include "placement/view.h"
#include "placement/viewers.h"

enum {
    ENTER = LF_PLACE_PLACEMENT | LF_PLACE_SLIDE,
    RELOCATE = LF_PLACE_TELEPORT | LF_PLACE_SLIDE | LF_PLACE_SEND_POSITION_EVENT,

    KEEP_HEADING = LF__SET_POSITION__OPTION__KEEP_HEADING,
    ZERO_VELOCITY = LF__SET_POSITION__OPTION__ZERO_VELOCITY,
    ARM_LEASH = LF__SET_POSITION__OPTION__ARM_LEASH,
};

// One that lies off the map stays as it is, for physics to reject.
static lf_position_t normalized(const Lf__Position *message)
{
    lf_position_t position = lf_position_from(message);
    if (!lf_cell_is_indoors(position.cell))
        lf_position_normalize(&position);
    return position;
}

static void place(lf_client_t *client, lf_object_t *object, Lf__Route route, uint32_t flags,
                  uint32_t options)
{
    const lf_op_t op = {
        .route = route, .flags = flags, .options = options, .destination = object->position};
    lf_op_begin(client, object, &op);
}

// The body is stopped when the operation begins, not when it commits, so that a motion sent just
// after the position survives. A creature's first blow arrives that way.
static void stop(lf_client_t *client, lf_object_t *object)
{
    object->movement.target = 0;
    if (object == client->player || object->movement.kind != LF__MOVEMENT__KIND__INTERPRETED)
        object->has_movement = false;
    if (object->body != LF_BODY_CREATED)
        return;
    if (object == client->player)
        lf_send_hold_player(LF_TO(physics, client), &(Lf__HoldPlayer){0});
    else
        lf_send_stop_body(LF_TO(physics, client), &(Lf__StopBody){.object = object->id});
}

static void enter_portal_space(lf_client_t *client, bool awaits_destination)
{
    client->portal_space = true;
    client->awaits_destination = awaits_destination;
    client->force_waits = client->stranded = false;
}

void lf_positions_enter(lf_client_t *client, lf_object_t *object, const Lf__Position *position)
{
    object->position = object->grounded = normalized(position);
    lf_view_object_created(client, object);
    if (object == client->player) {
        lf_view_move_player(client, &object->position);
        enter_portal_space(client, false);
        place(client, object, LF__ROUTE__FIRST_ENTRY, ENTER, ARM_LEASH);
    } else {
        place(client, object, LF__ROUTE__REMOTE, ENTER, 0);
    }
}

void lf_positions_wake_dormant(lf_client_t *client, lf_object_t *object)
{
    if (object->body != LF_BODY_NONE || !object->position.cell ||
        object->view.state == LF_VIEW_HIDDEN)
        return;
    const lf_held_landblock_t *held =
        lf_tier_find(client, lf_cell_landblock(object->position.cell));
    if (held && held->ready)
        place(client, object, LF__ROUTE__REHYDRATE, ENTER, 0);
}

void lf_positions_start_teleport(lf_client_t *client, const Lf__TeleportStart *start)
{
    lf_object_t *player = client->player;
    if (!player || !lf_stamp_is_newer(start->teleport_stamp, player->stamps.teleport))
        return;
    // A force must be acknowledged at its commit, and nothing may be sent from portal space.
    if (player->op.route == LF__ROUTE__FORCE)
        lf_op_end(client, player, LF__TRACE_EVENT__KIND__SUPERSEDED);
    enter_portal_space(client, true);
    stop(client, player);
    lf_publish_waiting(client);
}

void lf_positions_force(lf_client_t *client, const lf_position_t *destination)
{
    client->player->position = *destination;
    place(client, client->player, LF__ROUTE__FORCE, RELOCATE,
          KEEP_HEADING | (client->stranded ? ZERO_VELOCITY : 0));
}

// Physics does not tick a remote that is far from the player, so such a remote cannot interpolate.
static bool is_active(const lf_client_t *client, const lf_position_t *position)
{
    const lf_object_t *player = client->player;
    return player && player->shown &&
           lf_position_distance(&player->pose.position, position) <= LF_TICK_RANGE_METRES;
}

static void retain(lf_object_t *object, const lf_position_t *position, bool contact)
{
    object->position = *position;
    if (contact && !(object->traits.state & LF_STATE_MISSILE)) {
        object->grounded = *position;
        object->velocity = lf_vec3(0, 0, 0); // A body made from now on must not jump again.
    }
}

// An ordinary position, for a body that stands in the world.
static void follow(lf_client_t *client, lf_object_t *object, bool contact)
{
    const bool is_missile = object->traits.state & LF_STATE_MISSILE;
    const bool is_far =
        !is_active(client, &object->position) || !is_active(client, &object->pose.position);
    if (is_far && (contact || is_missile)) {
        const bool lands = !is_missile && !(object->pose.flags & LF__POSE__FLAG__CONTACT);
        place(client, object, LF__ROUTE__REMOTE, RELOCATE, ARM_LEASH | (lands ? ZERO_VELOCITY : 0));
    } else if (!is_missile) {
        // Only physics knows whether the body is airborne now. If so, it asks for a placing.
        lf_send_follow(LF_TO(physics, client),
                       &(Lf__Follow){.object = object->id,
                                     .position = LF_POSITION(&object->position),
                                     .contact = contact,
                                     .placement = object->traits.placement});
    }
}

static void update_player(lf_client_t *client, lf_position_kind_t kind,
                          const lf_position_t *position, bool contact)
{
    lf_object_t *player = client->player;
    const bool stands = player->shown && !lf_object_has_op(player) && !client->portal_space;
    if (kind == LF_POSITION_TELEPORT) {
        player->position = *position;
        enter_portal_space(client, false);
        stop(client, player);
        place(client, player, LF__ROUTE__PORTAL, RELOCATE, ZERO_VELOCITY | ARM_LEASH);
    } else if (kind == LF_POSITION_FORCE && (!client->portal_space || client->stranded)) {
        lf_positions_force(client, position);
    } else if (kind == LF_POSITION_FORCE) {
        // The force waits only behind an open entry or teleport. In any other case only a teleport
        // can end portal space, and that would drop the force.
        client->force_waits = lf_object_has_op(player) && !client->awaits_destination;
        client->waiting_force = *position;
    } else if (client->stranded) {
        lf_stranding_after_echo(client);
    } else if (stands && lf_client_steers(client, player)) {
        // An echo is a round trip old, so the player never moves to it.
        lf_send_anchor(LF_TO(physics, client), &(Lf__Anchor){.position = LF_POSITION(position)});
    } else if (stands) {
        retain(player, position, contact);
        follow(client, player, contact);
    }
}

static void update_remote(lf_client_t *client, lf_object_t *object, lf_position_kind_t kind,
                          bool contact)
{
    if (!lf_tier_find(client, lf_cell_landblock(object->position.cell))) {
        lf_op_remove_body(client, object);
    } else if (kind == LF_POSITION_TELEPORT || !object->shown || lf_object_has_op(object)) {
        stop(client, object);
        place(client, object, LF__ROUTE__REMOTE, RELOCATE, ARM_LEASH);
    } else {
        follow(client, object, contact);
    }
}

static void detach(lf_client_t *client, lf_object_t *object, uint32_t placement)
{
    if (object->traits.motion_table)
        placement = object->traits.placement;
    if (!object->parent && placement == object->traits.placement)
        return;
    object->parent = object->parent_location = 0;
    object->traits.placement = placement;
    lf_publish_described(client, object, NULL, NULL);
}

static bool is_next_teleport(const lf_object_t *player, const Lf__PositionUpdate *update)
{
    return update->instance_stamp == player->stamps.instance &&
           lf_stamp_is_newer(update->position_stamp, player->stamps.position) &&
           lf_stamp_is_newer(update->teleport_stamp, player->stamps.teleport);
}

void lf_positions_update(lf_client_t *client, const Lf__PositionUpdate *update)
{
    const bool usable = lf_numbers_admit_position(update, client->placement->config.metrics);
    lf_object_t *object = lf_objects_find(client, update->object);
    if (!object)
        return;
    const bool is_player = object == client->player;
    const lf_position_kind_t kind =
        usable ? lf_stamps_take_position(&object->stamps, update, is_player) : LF_POSITION_DROPPED;
    if (kind == LF_POSITION_DROPPED) {
        if (is_player && client->awaits_destination && is_next_teleport(object, update))
            lf_stranding_after_invalid_destination(client, update->position->cell);
        return;
    }
    const lf_position_t position = normalized(update->position);
    if (is_player) {
        lf_view_move_player(client, &position);
        update_player(client, kind, &position, update->contact);
        return;
    }

    lf_view_object_named(client, object);
    detach(client, object, update->placement);
    const bool changed_cell = position.cell != object->position.cell;
    retain(object, &position, update->contact);
    if (changed_cell)
        lf_view_object_moved(client, object);
    update_remote(client, object, kind, update->contact);
}

void lf_positions_needs_placing(lf_client_t *client, const Lf__NeedsPlacing *request)
{
    lf_object_t *object = lf_op_current(client, request->object, request->op);
    if (!object)
        return;
    const lf_op_t op = {.route = LF__ROUTE__REMOTE,
                        .flags = RELOCATE,
                        .options = ARM_LEASH | (request->landing ? ZERO_VELOCITY : 0),
                        .destination = object->grounded};
    lf_op_begin(client, object, &op);
}
