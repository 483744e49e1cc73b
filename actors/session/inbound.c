#include "session/inbound.h"

#include "game/command.h"
#include "game/object.h"
#include "proto_values/values.h"

// The first three arguments of a send.
#define TO_PLACEMENT(inbound) (inbound)->actor, (inbound)->placement, (inbound)->client

enum {
    HOUSE_STORAGE_CLASS = 9687,
};

static ProtobufCBinaryData binary(const uint8_t *bytes, size_t size)
{
    return (ProtobufCBinaryData){.data = lf_unconst(bytes), .len = size};
}

// Movement

static void add_interpreted(Lf__Movement *out, const lf_wire_movement_t *movement)
{
    const lf_wire_interpreted_t *state = &movement->interpreted;
    out->style = state->current_style;
    out->target = state->sticky;
    out->forward = state->forward_command;
    out->forward_speed = state->forward_speed;
    out->sidestep = state->sidestep_command;
    out->sidestep_speed = state->sidestep_speed;
    out->turn = state->turn_command;
    out->turn_speed = state->turn_speed;
    out->standing_long_jump = (movement->motion_flags & LF_WIRE_MOTION_STANDING_LONG_JUMP) != 0;
}

static void add_move_to(Lf__Movement *out, const lf_wire_movement_t *movement)
{
    const lf_wire_move_to_t *order = &movement->move_to;
    out->kind = movement->movement_type;
    out->target = order->target;
    out->cell = order->cell;
    out->x = order->origin.x;
    out->y = order->origin.y;
    out->z = order->origin.z;
    out->params = order->params;
    out->distance_to_object = order->distance_to_object;
    out->min_distance = order->min_distance;
    out->fail_distance = order->fail_distance;
    out->speed = order->speed;
    out->walk_run_threshold = order->walk_run_threshold;
    out->heading = order->heading;
    out->target_heading = order->target_heading;
    out->run_rate = order->run_rate;
}

// A kind that we do not know reads as standing still.
static Lf__Movement movement_message(const lf_wire_movement_t *movement)
{
    Lf__Movement out = {
        .kind = LF__MOVEMENT__KIND__INTERPRETED,
        .style = movement->style ? movement->style : (uint16_t)LF_STYLE_NON_COMBAT,
        .forward = (uint16_t)LF_COMMAND_READY,
        .forward_speed = 1,
        .sidestep_speed = 1,
        .turn_speed = 1,
    };
    if (movement->movement_type == LF_WIRE_INTERPRETED)
        add_interpreted(&out, movement);
    else if (movement->movement_type >= LF_WIRE_MOVE_TO_OBJECT &&
             movement->movement_type <= LF_WIRE_TURN_TO_HEADING)
        add_move_to(&out, movement);
    return out;
}

static void add_gestures(Lf__MotionUpdate *out, const lf_wire_interpreted_t *state,
                         lf_arena_t *arena)
{
    out->n_gestures = state->actions.count;
    out->gestures = LF_ARENA_NEW(arena, Lf__Gesture *, out->n_gestures);
    for (size_t i = 0; i < out->n_gestures; i++) {
        const lf_wire_action_t *action = &state->actions.items[i];
        const Lf__Gesture gesture = {
            .command = action->command,
            .stamp = action->seq,
            .autonomous = action->autonomous,
            .speed = action->speed,
        };
        out->gestures[i] = lf_arena_copy(arena, &gesture, sizeof gesture);
    }
}

static void on_update_motion(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_update_motion_t *update = &message->update_motion;
    Lf__Movement movement = movement_message(&update->movement);
    Lf__MotionUpdate out = {
        .object = update->object,
        .movement = &movement,
        .autonomous = update->autonomous,
        .instance_stamp = update->instance_seq,
        .movement_stamp = update->movement_seq,
        .server_control_stamp = update->server_control_seq,
    };
    if (update->movement.movement_type == LF_WIRE_INTERPRETED)
        add_gestures(&out, &update->movement.interpreted, inbound->scratch);
    lf_send_motion_update(TO_PLACEMENT(inbound), &out);
}

static void on_update_position(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_update_position_t *update = &message->update_position;
    const lf_position_t position = lf_position_repaired(update->position);
    const Lf__PositionUpdate out = {
        .object = update->object,
        .position = LF_POSITION(&position),
        .contact = (update->flags & LF_POSITION_GROUNDED) != 0,
        .placement = update->placement,
        .instance_stamp = update->instance_seq,
        .position_stamp = update->position_seq,
        .teleport_stamp = update->teleport_seq,
        .force_stamp = update->force_position_seq,
    };
    lf_send_position_update(TO_PLACEMENT(inbound), &out);
}

static void on_vector_update(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_vector_update_t *update = &message->vector_update;
    const Lf__VectorUpdate out = {
        .object = update->object,
        .velocity = LF_VECTOR(update->velocity),
        .spin = LF_VECTOR(update->omega),
        .instance_stamp = update->instance_seq,
        .vector_stamp = update->vector_seq,
    };
    lf_send_vector_update(TO_PLACEMENT(inbound), &out);
}

static void on_player_teleport(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const Lf__TeleportStart out = {.teleport_stamp = message->player_teleport.teleport_seq};
    lf_send_teleport_start(TO_PLACEMENT(inbound), &out);
}

// Objects

static Lf__Stamps stamps_message(const lf_wire_stamps_t *stamps)
{
    return (Lf__Stamps){
        .position = stamps->position_seq,
        .movement = stamps->movement_seq,
        .state = stamps->state_seq,
        .vector = stamps->vector_seq,
        .teleport = stamps->teleport_seq,
        .server_control = stamps->server_control_seq,
        .force = stamps->force_position_seq,
        .appearance = stamps->visual_desc_seq,
        .instance = stamps->instance_seq,
    };
}

static bool is_unswept(const lf_wire_weenie_t *weenie)
{
    // A house's hook is told from an item that can hang on one by the item types that it accepts.
    const bool is_hook = weenie->hook_type && weenie->hook_item_types;
    return is_hook || weenie->class_id == HOUSE_STORAGE_CLASS ||
           weenie->description_flags & LF_DESCRIPTION_CORPSE;
}

static Lf__Traits traits_message(const lf_wire_physics_t *physics, const lf_wire_weenie_t *weenie)
{
    const uint32_t flags = physics->flags;
    return (Lf__Traits){
        .setup = physics->setup,
        .motion_table = physics->motion_table,
        .state = physics->state,
        .placement = physics->has_movement ? LF_RESTING_PLACEMENT : physics->placement,
        .scale = flags & LF_WIRE_PHYSICS_SCALE ? physics->scale : 1,
        .friction = flags & LF_WIRE_PHYSICS_FRICTION ? physics->friction : LF_DEFAULT_FRICTION,
        .elasticity =
            flags & LF_WIRE_PHYSICS_ELASTICITY ? physics->elasticity : LF_DEFAULT_ELASTICITY,
        .translucency = physics->translucency,
        .item_type = weenie->item_type,
        .description_flags = weenie->description_flags,
        .unswept = is_unswept(weenie),
        .has_sound_table = physics->sound_table != 0,
        .sound_table = physics->sound_table,
        .has_effect_table = physics->effect_table != 0,
        .effect_table = physics->effect_table,
        .has_default_effect = physics->default_script != 0,
        .default_effect = physics->default_script,
        .has_default_intensity = (flags & LF_WIRE_PHYSICS_DEFAULT_SCRIPT_INTENSITY) != 0,
        .default_intensity = physics->default_script_intensity,
    };
}

static uint32_t *guest_ids(const lf_wire_restrictions_t *restrictions, lf_arena_t *arena)
{
    uint32_t *guests = LF_ARENA_NEW(arena, uint32_t, restrictions->guests.count);
    for (uint32_t i = 0; i < restrictions->guests.count; i++)
        guests[i] = restrictions->guests.items[i].id;
    return guests;
}

static Lf__Access access_message(const lf_wire_weenie_t *weenie, lf_arena_t *arena)
{
    const lf_wire_restrictions_t *restrictions = &weenie->restrictions;
    return (Lf__Access){
        .owner = weenie->house_owner,
        .open = restrictions->open,
        .monarch = restrictions->monarch,
        .n_guests = restrictions->guests.count,
        .guests = guest_ids(restrictions, arena),
    };
}

static void send_spawn(lf_inbound_t *inbound, const lf_msg_create_object_t *create, bool replaces)
{
    const lf_wire_physics_t *physics = &create->physics;
    const lf_wire_weenie_t *weenie = &create->weenie;
    Lf__Stamps stamps = stamps_message(&physics->stamps);
    Lf__Traits traits = traits_message(physics, weenie);
    // ACE keeps a rotation that is not a number through a log-off. No later message could make up
    // for a dropped description, and the character could never enter again.
    lf_position_t sent = physics->position;
    if (isnan(lf_quat_dot(sent.rotation, sent.rotation)))
        sent.rotation = LF_QUAT_IDENTITY;
    const lf_position_t repaired = lf_position_repaired(sent);
    Lf__Position position = lf_position_message(&repaired);
    Lf__Movement movement = movement_message(&physics->movement);
    Lf__Access access = access_message(weenie, inbound->scratch);
    const uint32_t holder =
        weenie->container || physics->parent ? weenie->container : weenie->wielder;
    const Lf__Spawn out = {
        .object = create->object,
        .replaces = replaces,
        .stamps = &stamps,
        .traits = &traits,
        .position = physics->flags & LF_WIRE_PHYSICS_POSITION ? &position : NULL,
        .movement = physics->has_movement ? &movement : NULL,
        .velocity = LF_VECTOR(physics->velocity),
        .spin = LF_VECTOR(physics->omega),
        .parent = physics->parent,
        .parent_location = physics->parent_location,
        .contained = weenie->container || (weenie->wielder && !physics->parent),
        .has_container = holder != 0,
        .container = holder,
        .monarch = weenie->monarch,
        .access = weenie->flags & LF_WEENIE_RESTRICTIONS ? &access : NULL,
        .appearance = binary(create->model_bytes.bytes, create->model_bytes.size),
        .description = binary(create->weenie_bytes.bytes, create->weenie_bytes.size),
    };
    lf_send_spawn(TO_PLACEMENT(inbound), &out);
}

static void on_delete_object(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const Lf__Despawn out = {
        .object = message->delete_object.object,
        .instance_stamp = message->delete_object.instance_seq,
    };
    lf_send_despawn(TO_PLACEMENT(inbound), &out);
}

static void on_inventory_remove_object(lf_inbound_t *inbound, const lf_msg_t *message)
{
    lf_send_discard(TO_PLACEMENT(inbound), &(Lf__Discard){.object = message->object.object});
}

// ItemWielded names no container.
static void on_item_moved(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const Lf__Containment out = {.has_object = true,
                                 .object = message->item.item,
                                 .has_container = true,
                                 .container = message->item.container};
    lf_send_containment(TO_PLACEMENT(inbound), &out);
}

static void on_closed(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_item_t *event = &message->item;
    const uint32_t id = message->type == LF_MSG_ITEM_DROPPED ? event->item : event->container;
    lf_send_closure(TO_PLACEMENT(inbound), &(Lf__Closure){.has_container = true, .container = id});
}

// What the player has sold is in the stock by now, or destroyed.
static void on_vendor_info(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const Lf__Closure out = {.has_container = true, .container = message->vendor_info.vendor};
    lf_send_closure(TO_PLACEMENT(inbound), &out);
}

static void on_offers_emptied(lf_inbound_t *inbound, LF_UNUSED const lf_msg_t *message)
{
    lf_send_closure(TO_PLACEMENT(inbound), &(Lf__Closure){.has_of_trade = true, .of_trade = true});
}

// What has gone is still described, since a viewer may be waiting for that.
static void on_create_object(lf_inbound_t *inbound, const lf_msg_t *message)
{
    lf_msg_create_object_t create = message->create_object;
    const bool remains = lf_overtaking_amend(&inbound->overtaking, &create, inbound->scratch);
    send_spawn(inbound, &create, message->type == LF_MSG_UPDATE_OBJECT);
    if (!remains)
        lf_send_discard(TO_PLACEMENT(inbound), &(Lf__Discard){.object = create.object});
    else if (inbound->overtaking.is_trade_closed && create.weenie.container)
        on_offers_emptied(inbound, message);
}

static void on_set_state(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_set_state_t *update = &message->set_state;
    const Lf__StateUpdate out = {
        .object = update->object,
        .state = update->state,
        .instance_stamp = update->instance_seq,
        .state_stamp = update->state_seq,
    };
    lf_send_state_update(TO_PLACEMENT(inbound), &out);
}

static void on_obj_desc_event(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_obj_desc_t *update = &message->obj_desc;
    const Lf__AppearanceUpdate out = {
        .object = update->object,
        .appearance = binary(update->model_bytes.bytes, update->model_bytes.size),
        .instance_stamp = update->instance_seq,
        .appearance_stamp = update->visual_desc_seq,
    };
    lf_send_appearance_update(TO_PLACEMENT(inbound), &out);
}

static void on_parent_event(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_parent_event_t *event = &message->parent_event;
    const Lf__ParentUpdate out = {
        .object = event->object,
        .parent = event->parent,
        .parent_location = event->location,
        .placement = event->placement,
        .parent_instance_stamp = event->parent_instance_seq,
        .position_stamp = event->position_seq,
    };
    lf_send_parent_update(TO_PLACEMENT(inbound), &out);
}

static void on_pickup_event(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_pickup_event_t *event = &message->pickup_event;
    const Lf__PickUp out = {
        .object = event->object,
        .instance_stamp = event->instance_seq,
        .position_stamp = event->position_seq,
    };
    lf_send_pick_up(TO_PLACEMENT(inbound), &out);
}

static void on_house_restrictions(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_house_restrictions_t *update = &message->house_restrictions;
    Lf__GuestList list = {
        .has_open = true,
        .open = update->restrictions.open,
        .has_monarch = true,
        .monarch = update->restrictions.monarch,
        .n_guests = update->restrictions.guests.count,
        .guests = guest_ids(&update->restrictions, inbound->scratch),
    };
    const Lf__AccessUpdate out = {.has_object = true, .object = update->house, .list = &list};
    lf_send_access_update(TO_PLACEMENT(inbound), &out);
}

static void on_update_instance_id(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_update_property_t *update = &message->update_property;
    const Lf__AccessUpdate out = {
        .has_object = true,
        .object = update->object,
        .has_owner = update->property.key == LF_INSTANCE_HOUSE_OWNER,
        .owner = update->property.id,
        .has_monarch = update->property.key == LF_INSTANCE_MONARCH,
        .monarch = update->property.id,
    };
    if (out.has_owner || out.has_monarch)
        lf_send_access_update(TO_PLACEMENT(inbound), &out);
}

static void on_update_int(lf_inbound_t *inbound, const lf_msg_t *message)
{
    const lf_msg_update_property_t *update = &message->update_property;
    if (update->property.key == LF_INT_PK_STATUS)
        lf_send_killer_status(TO_PLACEMENT(inbound),
                              &(Lf__KillerStatus){.has_object = true,
                                                  .object = update->object,
                                                  .has_description_flags = true,
                                                  .description_flags = lf_killer_flags(
                                                      (uint32_t)update->property.integer)});
}

static void on_player_create(lf_inbound_t *inbound, const lf_msg_t *message)
{
    inbound->entered = true;
    lf_send_entering(TO_PLACEMENT(inbound), &(Lf__Entering){.player = message->object.object});
}

// One for each row of wire/messages/table.h whose route says that it is translated.
static void (*const translators[LF_MSG_TYPES])(lf_inbound_t *, const lf_msg_t *) = {
    [LF_MSG_PLAYER_CREATE] = on_player_create,
    [LF_MSG_CREATE_OBJECT] = on_create_object,
    [LF_MSG_UPDATE_OBJECT] = on_create_object,
    [LF_MSG_DELETE_OBJECT] = on_delete_object,
    [LF_MSG_INVENTORY_REMOVE_OBJECT] = on_inventory_remove_object,
    [LF_MSG_ITEM_IN_CONTAINER] = on_item_moved,
    [LF_MSG_ITEM_WIELDED] = on_item_moved,
    [LF_MSG_ITEM_DROPPED] = on_closed,
    [LF_MSG_CONTAINER_CLOSED] = on_closed,
    [LF_MSG_VENDOR_INFO] = on_vendor_info,
    [LF_MSG_TRADE_RESET] = on_offers_emptied,
    [LF_MSG_TRADE_ACCEPTANCE_CLEARED] = on_offers_emptied,
    [LF_MSG_TRADE_CLOSED] = on_offers_emptied,
    [LF_MSG_UPDATE_POSITION] = on_update_position,
    [LF_MSG_UPDATE_MOTION] = on_update_motion,
    [LF_MSG_VECTOR_UPDATE] = on_vector_update,
    [LF_MSG_PLAYER_TELEPORT] = on_player_teleport,
    [LF_MSG_SET_STATE] = on_set_state,
    [LF_MSG_OBJ_DESC_EVENT] = on_obj_desc_event,
    [LF_MSG_PARENT_EVENT] = on_parent_event,
    [LF_MSG_PICKUP_EVENT] = on_pickup_event,
    [LF_MSG_HOUSE_RESTRICTIONS] = on_house_restrictions,
    [LF_MSG_PUBLIC_UPDATE_PROPERTY_INT] = on_update_int,
    [LF_MSG_PUBLIC_UPDATE_INSTANCE_ID] = on_update_instance_id,
};

void lf_inbound_read(const lf_inbound_t *inbound, const lf_payload_t *payload,
                     lf_received_t *received)
{
    lf_arena_reset(inbound->scratch);
    const lf_read_result_t result =
        lf_msg_read(LF_FROM_SERVER, payload->bytes, payload->size, inbound->scratch,
                    &received->message, &received->error);
    received->payload = *payload;
    received->malformed = result == LF_MESSAGE_MALFORMED;
    if (received->malformed || result == LF_MESSAGE_UNKNOWN)
        lf_metrics_count(inbound->metrics,
                         received->malformed ? LF_COUNT_MALFORMED : LF_COUNT_UNKNOWN, 1);
}

static void translate(lf_inbound_t *inbound, const lf_received_t *received)
{
    const lf_msg_type_t type = received->message.type;
    LF_ASSERT(translators[type]);
    // PlayerCreate counts only once, and the others only after it.
    const bool is_timely = type == LF_MSG_PLAYER_CREATE ? !inbound->entered : inbound->entered;
    if (is_timely && !received->malformed)
        translators[type](inbound, &received->message);
}

// Even a message that cannot be read goes on, so that a recording has its bytes.
static void send_notice(const lf_inbound_t *inbound, const lf_payload_t *payload)
{
    lf_send_notice(TO_PLACEMENT(inbound),
                   &(Lf__Notice){.message = binary(payload->bytes, payload->size)});
}

// Motions are too many to pass on, and viewers get their effect as poses.
static bool concerns_viewers(const lf_received_t *received)
{
    return received->message.type != LF_MSG_UPDATE_MOTION ||
           (!received->malformed && lf_motion_is_death(&received->message.update_motion));
}

void lf_inbound_message(lf_inbound_t *inbound, const lf_received_t *received)
{
    if (!received->malformed)
        lf_overtaking_note(&inbound->overtaking, &received->message);
    switch (lf_msg_route(received->message.type)) {
    case LF_MSG_ROUTE_TRANSLATED:
        translate(inbound, received);
        break;
    case LF_MSG_ROUTE_TRANSLATED_AND_NOTICE:
        if (concerns_viewers(received))
            send_notice(inbound, &received->payload);
        translate(inbound, received);
        break;
    case LF_MSG_ROUTE_NOTICE:
    case LF_MSG_ROUTE_UNUSED:
    case LF_MSG_ROUTE_LOGIN: // only from a capture, whose playback has no login
        LF_ASSERT(!translators[received->message.type]);
        send_notice(inbound, &received->payload);
        break;
    case LF_MSG_ROUTE_TO_SERVER:
        LF_UNREACHABLE();
    }
}

void lf_inbound_stamp(lf_inbound_t *inbound, uint16_t stamp)
{
    const int16_t seconds = (int16_t)(stamp - inbound->stamp);
    if (inbound->entered && seconds <= 0)
        return;
    inbound->stamp = stamp;
    if (!inbound->entered)
        return;
    lf_overtaking_tick(&inbound->overtaking, (uint32_t)seconds);
    lf_send_server_tick(TO_PLACEMENT(inbound),
                        &(Lf__ServerTick){.has_seconds = true, .seconds = (uint32_t)seconds});
}

void lf_inbound_time(const lf_inbound_t *inbound, double game_seconds)
{
    lf_send_server_time(TO_PLACEMENT(inbound), &(Lf__ServerTime){.seconds = game_seconds});
}

void lf_inbound_end(const lf_inbound_t *inbound, Lf__Disconnected__Cause cause, const char *reason)
{
    lf_send_disconnected(TO_PLACEMENT(inbound),
                         &(Lf__Disconnected){.cause = cause, .reason = lf_unconst(reason)});
}
