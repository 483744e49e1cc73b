#include "placement/operations.h"

#include "base/log.h"
#include "geom/loc.h"
#include "placement/objects.h"
#include "placement/positions.h"
#include "placement/reports.h"
#include "placement/stranding.h"
#include "placement/tier.h"
#include "placement/viewers.h"

static void submit(lf_client_t *client, lf_object_t *object)
{
    lf_op_t *op = &object->op;
    op->state = LF_OP_SUBMITTED;
    lf_send_set_position(LF_TO(physics, client),
                         &(Lf__SetPosition){.object = object->id,
                                            .op = op->number,
                                            .position = LF_POSITION(&op->destination),
                                            .flags = op->flags,
                                            .options = op->options,
                                            .placement = object->traits.placement});
}

static void request_shape(lf_client_t *client, lf_object_t *object)
{
    object->body = LF_BODY_AWAITS_SHAPE;
    object->shape_request = ++client->last_request;
    lf_send_load(LF_TO(streaming, client),
                 &(Lf__Load){.kind = LF__LOAD__KIND__SHAPE,
                             .id = object->traits.setup,
                             .detail = object->traits.motion_table,
                             .token = (uint64_t)object->id << 32 | object->shape_request,
                             .priority = object != client->player});
}

void lf_op_end(lf_client_t *client, lf_object_t *object, Lf__TraceEvent__Kind event)
{
    if (!lf_object_has_op(object))
        return;
    const bool committed = event == LF__TRACE_EVENT__KIND__COMMIT;
    lf_publish_trace(client, object, event, committed ? &object->pose.position : NULL);
    object->op.state = LF_OP_NONE;
}

void lf_op_begin(lf_client_t *client, lf_object_t *object, const lf_op_t *request)
{
    const uint16_t landblock = lf_cell_landblock(request->destination.cell);
    if (object != client->player && !lf_tier_find(client, landblock)) {
        lf_op_remove_body(client, object);
        return;
    }
    lf_op_end(client, object, LF__TRACE_EVENT__KIND__SUPERSEDED);

    lf_op_t *op = &object->op;
    *op = *request;
    op->state = LF_OP_BEGUN;
    op->number = ++client->last_op;
    op->landblock = landblock;
    if (object->traits.unswept)
        op->options |= LF__SET_POSITION__OPTION__NO_SWEEP;
    lf_publish_trace(client, object, LF__TRACE_EVENT__KIND__BEGIN, &op->destination);

    if (object->body == LF_BODY_NONE)
        request_shape(client, object);
    else if (object->body == LF_BODY_CREATED)
        submit(client, object);
    else if (object->body == LF_BODY_SHAPELESS)
        lf_op_end(client, object, LF__TRACE_EVENT__KIND__REJECTED);

    if (object == client->player) {
        lf_tier_follow_player(client);
        lf_publish_waiting(client);
    }
}

void lf_op_remove_body(lf_client_t *client, lf_object_t *object)
{
    lf_op_end(client, object, LF__TRACE_EVENT__KIND__CANCELLED);
    lf_publish_withdrawn(client, object);
    if (object->body == LF_BODY_CREATED)
        lf_send_destroy_body(LF_TO(physics, client), &(Lf__DestroyBody){.object = object->id});
    if (object->body != LF_BODY_SHAPELESS)
        object->body = LF_BODY_NONE;
}

static void reject_shapeless(lf_client_t *client, lf_object_t *object, const char *failure)
{
    object->body = LF_BODY_SHAPELESS;
    lf_op_end(client, object, LF__TRACE_EVENT__KIND__REJECTED);
    lf_map_t *missing = &client->placement->missing_setups;
    if (object == client->player) {
        lf_client_fail(client, "the player has no shape: %s", failure);
    } else if (!lf_map_get(missing, object->traits.setup)) {
        lf_map_put(missing, object->traits.setup, missing);
        lf_log_warning("object 0x%08X and any like it cannot be placed: %s", object->id, failure);
    }
}

void lf_op_shape_loaded(lf_client_t *client, const Lf__Loaded *loaded)
{
    const uint64_t token = loaded->load->token;
    lf_object_t *object = lf_objects_find(client, (uint32_t)(token >> 32));
    if (!object || object->body != LF_BODY_AWAITS_SHAPE ||
        object->shape_request != (uint32_t)token) {
        lf_handle_release(client->placement->actor, loaded->handle);
        return;
    }
    LF_ASSERT(object->op.state == LF_OP_BEGUN);
    if (!loaded->handle) {
        reject_shapeless(client, object, loaded->failure);
        return;
    }

    object->body = LF_BODY_CREATED;
    lf_send_create_body(
        LF_TO(physics, client),
        &(Lf__CreateBody){.object = object->id,
                          .is_player = object == client->player,
                          .shape = loaded->handle,
                          .traits = &object->traits,
                          .movement = object->has_movement ? &object->movement : NULL,
                          .velocity = LF_VECTOR(object->velocity),
                          .spin = LF_VECTOR(object->spin)});
    if (object == client->player) {
        lf_send_movement_skills(LF_TO(physics, client), &client->movement_skills);
    }
    if (lf_client_steers(client, object))
        lf_send_keys(LF_TO(physics, client), &client->keys);
    submit(client, object);
}

// A remote can walk, or be pushed, out of the tier. Its last position from the server may still be
// inside.
static bool keep_in_tier(lf_client_t *client, lf_object_t *object)
{
    const uint32_t cell = object->pose.position.cell;
    if (object == client->player || (cell && lf_tier_find(client, lf_cell_landblock(cell))))
        return true;
    lf_op_remove_body(client, object);
    return false;
}

static bool is_arrival(Lf__Route route)
{
    return route == LF__ROUTE__FIRST_ENTRY || route == LF__ROUTE__PORTAL;
}

// A force ends portal space too, if the player is stranded there.
static bool leaves_portal_space(const lf_client_t *client, Lf__Route route)
{
    if (route == LF__ROUTE__FORCE)
        return client->portal_space;
    // Otherwise another teleport has been announced.
    return is_arrival(route) && !client->awaits_destination;
}

static void commit_player(lf_client_t *client, Lf__Route route)
{
    const bool arrives = leaves_portal_space(client, route);
    if (arrives)
        client->portal_space = client->awaits_destination = false;
    if (route == LF__ROUTE__FORCE && client->stranded)
        lf_stranding_end(client);
    else if (arrives)
        lf_send_release_player(LF_TO(physics, client), &(Lf__ReleasePlayer){0});

    lf_publish_shown(client, client->player, true);
    if (arrives)
        lf_reports_arrival(client, route == LF__ROUTE__PORTAL);
    if (route == LF__ROUTE__FORCE)
        lf_reports_ack(client);
}

static void begin_waiting_force(lf_client_t *client)
{
    if (!client->force_waits)
        return;
    client->force_waits = false;
    lf_positions_force(client, &client->waiting_force);
}

static void commit(lf_client_t *client, lf_object_t *object)
{
    const Lf__Route route = object->op.route;
    lf_op_end(client, object, LF__TRACE_EVENT__KIND__COMMIT);
    if (!keep_in_tier(client, object))
        return;
    // A script that hears of the arrival must not find the objects that were left behind.
    if (route == LF__ROUTE__PORTAL)
        lf_tier_follow_player(client);
    if (object == client->player) {
        commit_player(client, route);
        begin_waiting_force(client);
    } else {
        lf_publish_shown(client, object, true);
    }
}

static void explain_rejection(lf_client_t *client, uint32_t outcome)
{
    const lf_op_t *op = &client->player->op;
    const lf_held_landblock_t *held = lf_tier_find(client, op->landblock);
    const char *cause = held && held->failure ? held->failure
                        : outcome == LF__PLACED__OUTCOME__NO_ROOM
                            ? "there is no room there"
                            : "the DAT files have no such cell";
    char *reason =
        lf_format("cannot place the player at %s: %s", lf_loc_format(&op->destination).text, cause);
    if (op->route == LF__ROUTE__FIRST_ENTRY)
        lf_client_fail(client, "%s", reason);
    else
        lf_publish_unplaceable(client, op->route, reason);
    free(reason);
}

static void reject(lf_client_t *client, lf_object_t *object, uint32_t outcome)
{
    lf_op_end(client, object, LF__TRACE_EVENT__KIND__REJECTED);
    if (!object->pose.position.cell)
        lf_publish_withdrawn(client, object);
    else if (keep_in_tier(client, object))
        lf_publish_shown(client, object, false);

    if (object != client->player)
        return;
    if (object->op.route != LF__ROUTE__FIRST_ENTRY)
        lf_stranding_after_rejection(client, object->op.route);
    client->force_waits &= client->stranded;
    explain_rejection(client, outcome);
    begin_waiting_force(client);
}

static void park(lf_client_t *client, lf_object_t *object, uint16_t landblock)
{
    object->op.landblock = landblock;
    if (object != client->player && !lf_tier_find(client, landblock)) {
        lf_op_remove_body(client, object);
        return;
    }
    // Physics announces the landblock after this reply, so the wake cannot be missed.
    object->op.state = LF_OP_PARKED;
    lf_publish_trace(client, object, LF__TRACE_EVENT__KIND__DEFERRED, NULL);
    lf_publish_withdrawn(client, object);
}

void lf_op_placed(lf_client_t *client, const Lf__Placed *placed)
{
    lf_object_t *object = lf_objects_find(client, placed->pose->object);
    if (!object || object->op.state != LF_OP_SUBMITTED || object->op.number != placed->pose->op)
        return; // Superseded or cancelled while physics was working.

    lf_op_t *op = &object->op;
    const bool is_player = object == client->player;
    if (placed->outcome == LF__PLACED__OUTCOME__NOT_LOADED) {
        park(client, object, (uint16_t)placed->landblock);
    } else if (placed->outcome == LF__PLACED__OUTCOME__NO_ROOM && is_arrival(op->route) &&
               !(op->options & LF__SET_POSITION__OPTION__NO_SWEEP)) {
        op->options |= LF__SET_POSITION__OPTION__NO_SWEEP; // Better in a wall than in portal space.
        submit(client, object);
    } else {
        object->pose = lf_pose_from(placed->pose);
        if (placed->outcome == LF__PLACED__OUTCOME__COMMITTED)
            commit(client, object);
        else
            reject(client, object, placed->outcome);
    }

    if (is_player && client->player) {
        lf_tier_follow_player(client);
        lf_publish_waiting(client);
        lf_reports_send_due(client);
    }
}

static void wake(lf_client_t *client, lf_object_t *object, const Lf__LandblockReady *ready)
{
    if (object->op.state != LF_OP_PARKED || object->op.landblock != ready->landblock)
        return;
    // If the landblock is absent, the operation is still submitted, so that physics rejects it and
    // resumes the body.
    if (!ready->absent)
        lf_publish_trace(client, object, LF__TRACE_EVENT__KIND__WAKE, NULL);
    submit(client, object);
}

void lf_op_landblock_ready(lf_client_t *client, const Lf__LandblockReady *ready)
{
    lf_held_landblock_t *held = lf_tier_find(client, (uint16_t)ready->landblock);
    if (!held || held->request)
        return; // The landblock has been removed again since.
    held->ready = !ready->absent;

    // The player goes first, so that nothing else takes its place.
    wake(client, client->player, ready);
    LF_MAP_EACH (lf_object_t, object, &client->objects) {
        wake(client, object, ready);
        // Its last operation may have been cancelled for want of a neighbouring landblock.
        if (lf_cell_landblock(object->position.cell) == ready->landblock ||
            object->op.landblock == ready->landblock)
            lf_positions_wake_dormant(client, object);
    }
}

lf_object_t *lf_op_current(const lf_client_t *client, uint32_t id, uint32_t op)
{
    lf_object_t *object = lf_objects_find(client, id);
    return object && object->shown && !lf_object_has_op(object) && object->shown_by == op ? object
                                                                                          : NULL;
}

bool lf_op_take_pose(lf_client_t *client, const Lf__Pose *pose)
{
    lf_object_t *object = lf_op_current(client, pose->object, pose->op);
    if (!object)
        return false;
    const bool changed_cell = pose->position->cell != object->pose.position.cell;
    object->pose = lf_pose_from(pose);
    if (changed_cell && !keep_in_tier(client, object)) {
        lf_positions_wake_dormant(client, object);
        return false;
    }
    if (!pose->position->cell) {
        lf_publish_withdrawn(client, object);
        return false;
    }
    lf_publish_moved(client, object);
    if (changed_cell && object == client->player)
        lf_tier_follow_player(client);
    return true;
}
