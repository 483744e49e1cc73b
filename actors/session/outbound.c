#include "session/outbound.h"

#include "game/command.h"
#include "proto_values/values.h"

static lf_wire_report_t report_from(const Lf__Whereabouts *whereabouts)
{
    return (lf_wire_report_t){
        .position = lf_position_from(whereabouts->position),
        .instance_seq = (uint16_t)whereabouts->instance_stamp,
        .server_control_seq = (uint16_t)whereabouts->server_control_stamp,
        .teleport_seq = (uint16_t)whereabouts->teleport_stamp,
        .force_position_seq = (uint16_t)whereabouts->force_stamp,
    };
}

// Like the retail client, this leaves out unused axes, the non-combat stance and every speed.
static lf_wire_keys_t keys_from(const Lf__RawMotion *motion)
{
    const bool has_style = motion->style && motion->style != LF_STYLE_NON_COMBAT;
    const bool has_forward = motion->forward && motion->forward != LF_COMMAND_READY;
    return (lf_wire_keys_t){
        .flags = (motion->run ? LF_KEYS_HOLD_KEY : 0) | (has_style ? LF_KEYS_STYLE : 0) |
                 (has_forward ? LF_KEYS_FORWARD_COMMAND : 0) |
                 (motion->sidestep ? LF_KEYS_SIDESTEP_COMMAND : 0) |
                 (motion->turn ? LF_KEYS_TURN_COMMAND : 0),
        .hold_key = LF_WIRE_HOLD_RUN,
        .style = motion->style,
        .forward_command = motion->forward,
        .sidestep_command = motion->sidestep,
        .turn_command = motion->turn,
    };
}

lf_msg_t lf_outbound_position(const Lf__PositionReport *report)
{
    const lf_msg_autonomous_position_t body = {
        .report = report_from(report->whereabouts),
        .contact = report->whereabouts->contact,
    };
    return (lf_msg_t){.type = LF_MSG_AUTONOMOUS_POSITION, .autonomous_position = body};
}

lf_msg_t lf_outbound_motion(const Lf__MotionReport *report, lf_wire_action_t *gesture)
{
    lf_msg_move_to_state_t body = {
        .motion = keys_from(report->motion),
        .report = report_from(report->whereabouts),
        .contact = report->whereabouts->contact,
        .standing_long_jump = report->motion->standing_long_jump,
    };
    if (report->motion->has_gesture) {
        *gesture = (lf_wire_action_t){(uint16_t)report->motion->gesture,
                                      (uint16_t)(report->motion->gesture_stamp & INT16_MAX),
                                      .autonomous = true, .speed = 1};
        body.motion.actions.items = gesture;
        body.motion.actions.count = 1;
    }
    return (lf_msg_t){.type = LF_MSG_MOVE_TO_STATE, .move_to_state = body};
}

lf_msg_t lf_outbound_jump(const Lf__JumpReport *report)
{
    const lf_msg_jump_t body = {
        .extent = report->extent,
        .velocity = lf_vec3_from(report->velocity),
        .report = report_from(report->whereabouts),
    };
    return (lf_msg_t){.type = LF_MSG_JUMP, .jump = body};
}
