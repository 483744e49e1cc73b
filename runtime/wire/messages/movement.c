#include "base/assert.h"
#include "game/command.h"
#include "geom/position_json.h"
#include "wire/messages/layouts.h"

enum {
    ACTION_AUTONOMOUS = 0x8000,

    // The count of actions shares a word with the flags, above these many bits.
    INTERPRETED_FLAG_BITS = 7,
    INTERPRETED_MAX_ACTIONS = 0x7F,
    KEYS_FLAG_BITS = 11,
    KEYS_MAX_ACTIONS = 0x1FFFFF,

    STATE_CONTACT = 0x1,
    STATE_STANDING_LONG_JUMP = 0x2,
};

static void action(lf_codec_t *codec, const char *key, lf_wire_action_t *action)
{
    uint16_t stamp = (uint16_t)((action->seq & ~ACTION_AUTONOMOUS) |
                                (action->autonomous ? ACTION_AUTONOMOUS : 0));
    lf_codec_open(codec, key);
    LF_FIELD(codec, action, command);
    lf_codec_u16(codec, LF_HIDDEN, &stamp);
    if (lf_codec_reads(codec)) {
        action->seq = stamp & (ACTION_AUTONOMOUS - 1);
        action->autonomous = stamp & ACTION_AUTONOMOUS;
    }
    LF_SHOW(codec, "seq", json_integer(action->seq));
    LF_SHOW(codec, "autonomous", json_boolean(action->autonomous));
    LF_FIELD(codec, action, speed);
    lf_codec_close(codec);
}

static inline void flags_and_count(lf_codec_t *codec, uint32_t *flags, unsigned flag_bits,
                                   uint32_t *count, uint32_t max_count)
{
    LF_ASSERT(*flags >> flag_bits == 0 && *count <= max_count);
    uint32_t word = *flags | *count << flag_bits;
    lf_codec_u32(codec, LF_HIDDEN, &word);
    if (lf_codec_reads(codec)) {
        *flags = word & ((1u << flag_bits) - 1);
        *count = word >> flag_bits & max_count;
    }
}

static void interpreted(lf_codec_t *codec, lf_wire_interpreted_t *state, uint8_t motion_flags)
{
    if (lf_codec_reads(codec)) {
        state->current_style = (uint16_t)LF_STYLE_NON_COMBAT;
        state->forward_command = (uint16_t)LF_COMMAND_READY;
        state->forward_speed = state->sidestep_speed = state->turn_speed = 1;
    }
    flags_and_count(codec, &state->flags, INTERPRETED_FLAG_BITS, &state->actions.count,
                    INTERPRETED_MAX_ACTIONS);
    LF_FIELD_IF(codec, state, current_style, LF_INTERPRETED_STYLE);
    LF_FIELD_IF(codec, state, forward_command, LF_INTERPRETED_FORWARD_COMMAND);
    LF_FIELD_IF(codec, state, sidestep_command, LF_INTERPRETED_SIDESTEP_COMMAND);
    LF_FIELD_IF(codec, state, turn_command, LF_INTERPRETED_TURN_COMMAND);
    LF_FIELD_IF(codec, state, forward_speed, LF_INTERPRETED_FORWARD_SPEED);
    LF_FIELD_IF(codec, state, sidestep_speed, LF_INTERPRETED_SIDESTEP_SPEED);
    LF_FIELD_IF(codec, state, turn_speed, LF_INTERPRETED_TURN_SPEED);
    LF_ARRAY_OF(codec, state, actions, action);
    lf_codec_align(codec);
    if (motion_flags & LF_WIRE_MOTION_STICKY)
        LF_ID(codec, state, sticky);
}

static void walk(lf_codec_t *codec, lf_wire_move_to_t *order)
{
    LF_ID(codec, order, cell);
    LF_FIELD(codec, order, origin);
    LF_FIELD(codec, order, params);
    LF_FIELD(codec, order, distance_to_object);
    LF_FIELD(codec, order, min_distance);
    LF_FIELD(codec, order, fail_distance);
    LF_FIELD(codec, order, speed);
    LF_FIELD(codec, order, walk_run_threshold);
    LF_FIELD(codec, order, heading);
    LF_FIELD(codec, order, run_rate);
}

static void turn(lf_codec_t *codec, lf_wire_move_to_t *order)
{
    LF_FIELD(codec, order, params);
    LF_FIELD(codec, order, speed);
    LF_FIELD(codec, order, heading);
}

void lf_codec_movement(lf_codec_t *codec, const char *key, lf_wire_movement_t *movement)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, movement, movement_type);
    LF_FIELD(codec, movement, motion_flags);
    LF_FIELD(codec, movement, style);
    switch (movement->movement_type) {
    case LF_WIRE_INTERPRETED:
        interpreted(codec, &movement->interpreted, movement->motion_flags);
        break;
    case LF_WIRE_MOVE_TO_OBJECT:
        LF_ID(codec, &movement->move_to, target);
        walk(codec, &movement->move_to);
        break;
    case LF_WIRE_MOVE_TO_POSITION:
        walk(codec, &movement->move_to);
        break;
    case LF_WIRE_TURN_TO_OBJECT:
        LF_ID(codec, &movement->move_to, target);
        LF_FIELD(codec, &movement->move_to, target_heading);
        turn(codec, &movement->move_to);
        break;
    case LF_WIRE_TURN_TO_HEADING:
        turn(codec, &movement->move_to);
        break;
    default:
        break;
    }
    lf_codec_close(codec);
}

void lf_layout_update_motion(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_update_motion_t *body = &message->update_motion;
    LF_ID(codec, body, object);
    LF_FIELD(codec, body, instance_seq);
    LF_FIELD(codec, body, movement_seq);
    LF_FIELD(codec, body, server_control_seq);
    lf_codec_bool8(codec, "autonomous", &body->autonomous);
    lf_codec_align(codec);
    lf_codec_movement(codec, "movement", &body->movement);
}

uint32_t lf_rotation_flags(lf_quat_t rotation)
{
    return (rotation.w == 0 ? LF_POSITION_NO_W : 0) | (rotation.x == 0 ? LF_POSITION_NO_X : 0) |
           (rotation.y == 0 ? LF_POSITION_NO_Y : 0) | (rotation.z == 0 ? LF_POSITION_NO_Z : 0);
}

static void short_position(lf_codec_t *codec, lf_position_t *position, uint32_t flags)
{
    lf_codec_id(codec, LF_HIDDEN, &position->cell);
    lf_codec_vec3(codec, LF_HIDDEN, &position->origin);
    if (!(flags & LF_POSITION_NO_W))
        lf_codec_f32(codec, LF_HIDDEN, &position->rotation.w);
    if (!(flags & LF_POSITION_NO_X))
        lf_codec_f32(codec, LF_HIDDEN, &position->rotation.x);
    if (!(flags & LF_POSITION_NO_Y))
        lf_codec_f32(codec, LF_HIDDEN, &position->rotation.y);
    if (!(flags & LF_POSITION_NO_Z))
        lf_codec_f32(codec, LF_HIDDEN, &position->rotation.z);
    LF_SHOW(codec, "position", lf_json_position(position));
}

void lf_layout_update_position(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_update_position_t *body = &message->update_position;
    LF_ID(codec, body, object);
    LF_FIELD(codec, body, flags);
    short_position(codec, &body->position, body->flags);
    LF_SHOW(codec, "grounded", json_boolean(body->flags & LF_POSITION_GROUNDED));
    LF_FIELD_IF(codec, body, velocity, LF_POSITION_VELOCITY);
    LF_FIELD_IF(codec, body, placement, LF_POSITION_PLACEMENT);
    LF_FIELD(codec, body, instance_seq);
    LF_FIELD(codec, body, position_seq);
    LF_FIELD(codec, body, teleport_seq);
    LF_FIELD(codec, body, force_position_seq);
}

void lf_layout_vector_update(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_vector_update_t *body = &message->vector_update;
    LF_ID(codec, body, object);
    LF_FIELD(codec, body, velocity);
    LF_FIELD(codec, body, omega);
    LF_FIELD(codec, body, instance_seq);
    LF_FIELD(codec, body, vector_seq);
}

void lf_layout_player_teleport(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->player_teleport, teleport_seq);
    lf_codec_align(codec);
}

static void keys(lf_codec_t *codec, const char *key, lf_wire_keys_t *keys)
{
    lf_codec_open(codec, key);
    flags_and_count(codec, &keys->flags, KEYS_FLAG_BITS, &keys->actions.count, KEYS_MAX_ACTIONS);
    LF_FIELD_IF(codec, keys, hold_key, LF_KEYS_HOLD_KEY);
    LF_FIELD_IF(codec, keys, style, LF_KEYS_STYLE);
    LF_FIELD_IF(codec, keys, forward_command, LF_KEYS_FORWARD_COMMAND);
    LF_FIELD_IF(codec, keys, forward_hold_key, LF_KEYS_FORWARD_HOLD_KEY);
    LF_FIELD_IF(codec, keys, forward_speed, LF_KEYS_FORWARD_SPEED);
    LF_FIELD_IF(codec, keys, sidestep_command, LF_KEYS_SIDESTEP_COMMAND);
    LF_FIELD_IF(codec, keys, sidestep_hold_key, LF_KEYS_SIDESTEP_HOLD_KEY);
    LF_FIELD_IF(codec, keys, sidestep_speed, LF_KEYS_SIDESTEP_SPEED);
    LF_FIELD_IF(codec, keys, turn_command, LF_KEYS_TURN_COMMAND);
    LF_FIELD_IF(codec, keys, turn_hold_key, LF_KEYS_TURN_HOLD_KEY);
    LF_FIELD_IF(codec, keys, turn_speed, LF_KEYS_TURN_SPEED);
    LF_ARRAY_OF(codec, keys, actions, action);
    lf_codec_close(codec);
}

static void report(lf_codec_t *codec, lf_wire_report_t *report)
{
    LF_FIELD(codec, report, position);
    LF_FIELD(codec, report, instance_seq);
    LF_FIELD(codec, report, server_control_seq);
    LF_FIELD(codec, report, teleport_seq);
    LF_FIELD(codec, report, force_position_seq);
}

void lf_layout_move_to_state(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_move_to_state_t *body = &message->move_to_state;
    keys(codec, "motion", &body->motion);
    report(codec, &body->report);

    uint8_t bits = (uint8_t)((body->contact ? STATE_CONTACT : 0) |
                             (body->standing_long_jump ? STATE_STANDING_LONG_JUMP : 0));
    lf_codec_u8(codec, LF_HIDDEN, &bits);
    if (lf_codec_reads(codec)) {
        body->contact = bits & STATE_CONTACT;
        body->standing_long_jump = bits & STATE_STANDING_LONG_JUMP;
    }
    LF_SHOW(codec, "contact", json_boolean(body->contact));
    LF_SHOW(codec, "standing_long_jump", json_boolean(body->standing_long_jump));
    lf_codec_align(codec);
}

void lf_layout_autonomous_position(lf_codec_t *codec, lf_msg_t *message)
{
    report(codec, &message->autonomous_position.report);
    lf_codec_bool8(codec, "contact", &message->autonomous_position.contact);
    lf_codec_align(codec);
}

void lf_layout_jump(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->jump, extent);
    LF_FIELD(codec, &message->jump, velocity);
    report(codec, &message->jump.report);
}

bool lf_motion_is_death(const lf_msg_update_motion_t *update)
{
    return !update->autonomous && update->movement.movement_type == LF_WIRE_INTERPRETED &&
           update->movement.interpreted.forward_command == (uint16_t)LF_COMMAND_DEAD;
}
