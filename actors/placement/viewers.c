#include "placement/viewers.h"

#include "placement/objects.h"

void lf_publish_described(lf_client_t *client, lf_object_t *object,
                          const ProtobufCBinaryData *appearance,
                          const ProtobufCBinaryData *description)
{
    const Lf__Described described = {
        .object = object->id,
        .traits = &object->traits,
        .parent = object->parent,
        .parent_location = object->parent_location,
        .admits = object->admits,
        .has_appearance = appearance != NULL,
        .appearance = appearance ? *appearance : (ProtobufCBinaryData){0},
        .has_description = description != NULL,
        .description = description ? *description : (ProtobufCBinaryData){0},
    };
    LF_PUBLISH(lf_send_described, client, &described);
}

void lf_publish_forgotten(lf_client_t *client, const lf_object_t *object)
{
    LF_PUBLISH(lf_send_forgotten, client, &(Lf__Forgotten){.object = object->id});
}

static Lf__Waiting waiting_of(const lf_client_t *client)
{
    const lf_object_t *player = client->player;
    Lf__Waiting waiting = {.reason = LF__WAITING__FOR__NOTHING, .settling = client->settling};
    if (lf_object_has_op(player) && (client->portal_space || client->stranded || !player->shown)) {
        waiting.reason = LF__WAITING__FOR__LANDBLOCK;
        waiting.landblock = player->op.landblock;
    } else if (client->stranded) {
        waiting.reason = LF__WAITING__FOR__RESCUE;
    } else if (client->portal_space) {
        waiting.reason = LF__WAITING__FOR__DESTINATION;
    }
    return waiting;
}

void lf_publish_shown(lf_client_t *client, lf_object_t *object, bool committed)
{
    object->shown = true;
    object->shown_by = object->op.number;
    object->unsent = 0;
    Lf__Shown shown = {.pose = LF_POSE(object->id, object->shown_by, &object->pose),
                       .route = object->op.route,
                       .committed = committed};
    if (committed && object == client->player && !client->placement->config.old_rules) {
        client->waiting = waiting_of(client);
        shown.waiting = &client->waiting;
    }
    LF_PUBLISH(lf_send_shown, client, &shown);
}

void lf_publish_withdrawn(lf_client_t *client, lf_object_t *object)
{
    if (!object->shown)
        return;
    object->shown = false;
    object->unsent = 0;
    LF_PUBLISH(lf_send_withdrawn, client, &(Lf__Withdrawn){.object = object->id});
}

void lf_publish_moved(lf_client_t *client, lf_object_t *object)
{
    for (size_t i = 0; i < client->viewer_count; i++) {
        if (!(object->listed >> i & 1))
            LF_ARRAY_PUSH(&client->viewers[i].changed, object->id);
    }
    object->unsent = object->listed = UINT8_MAX;
}

static void flush_viewer(lf_client_t *client, size_t index)
{
    lf_viewer_t *viewer = &client->viewers[index];
    if (viewer->owes_credit || !viewer->changed.count)
        return;
    lf_actor_t *actor = client->placement->actor;
    const lf_address_t address = client->placement->viewers[index];
    const uint8_t others = (uint8_t) ~(1u << index);
    LF_ARRAY_EACH (uint32_t, id, &viewer->changed) {
        lf_object_t *object = lf_objects_find(client, *id);
        if (!object)
            continue;
        if (object->unsent & ~others)
            lf_send_pose(actor, address, client->id,
                         LF_POSE(object->id, object->shown_by, &object->pose));
        object->unsent &= others;
        object->listed &= others;
    }
    viewer->changed.count = 0;
    viewer->owes_credit = true;
    lf_send_pose_credit(actor, address, client->id, &(Lf__PoseCredit){0});
}

void lf_publish_flush(lf_client_t *client)
{
    for (size_t i = 0; i < client->viewer_count; i++)
        flush_viewer(client, i);
}

void lf_publish_credit(lf_client_t *client, lf_address_t viewer)
{
    for (size_t i = 0; i < client->viewer_count; i++) {
        if (client->placement->viewers[i].id == viewer.id) {
            client->viewers[i].owes_credit = false;
            flush_viewer(client, i);
        }
    }
}

void lf_publish_landblock(lf_client_t *client, uint16_t landblock, lf_handle_t handle)
{
    lf_actor_t *actor = client->placement->actor;
    if (handle) {
        LF_PUBLISH(lf_send_landblock_held, client,
                   &(Lf__LandblockHeld){.landblock = landblock,
                                        .handle = lf_handle_retain(actor, handle)});
    } else {
        LF_PUBLISH(lf_send_landblock_released, client,
                   &(Lf__LandblockReleased){.landblock = landblock});
    }
}

void lf_publish_waiting(lf_client_t *client)
{
    const Lf__Waiting waiting = waiting_of(client);
    if (waiting.reason == client->waiting.reason &&
        waiting.landblock == client->waiting.landblock &&
        waiting.settling == client->waiting.settling)
        return;
    client->waiting = waiting;
    LF_PUBLISH(lf_send_waiting, client, &waiting);
}

void lf_publish_unplaceable(lf_client_t *client, Lf__Route route, const char *reason)
{
    LF_PUBLISH(lf_send_unplaceable, client,
               &(Lf__Unplaceable){.route = route, .reason = lf_unconst(reason)});
}

void lf_publish_trace(lf_client_t *client, const lf_object_t *object, Lf__TraceEvent__Kind kind,
                      const lf_position_t *position)
{
    if (client->placement->config.output.id)
        lf_send_trace_event(LF_TO(output, client),
                            &(Lf__TraceEvent){.kind = kind,
                                              .time_ns = lf_client_now(client),
                                              .object = object->id,
                                              .op = object->op.number,
                                              .route = object->op.route,
                                              .position = position ? LF_POSITION(position) : NULL});
}
