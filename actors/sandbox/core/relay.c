#include "sandbox/core/relay.h"

#include "motion/animator.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/stats.h"

#define FASTEST_TURN 1.5f

static float direction(uint32_t command, uint32_t positive, uint32_t negative)
{
    return command == positive ? 1.0f : command == negative ? -1.0f : 0.0f;
}

// ACE looks at the speed of no key but the turn's.
static lf_gait_t gait_of(const lf_wire_keys_t *raw, float run_rate)
{
    const lf_keys_t keys = {
        .forward =
            direction(raw->forward_command, LF_COMMAND_WALK_FORWARD, LF_COMMAND_WALK_BACKWARDS),
        .sidestep =
            direction(raw->sidestep_command, LF_COMMAND_SIDESTEP_RIGHT, LF_COMMAND_SIDESTEP_LEFT),
        .turn = direction(raw->turn_command, LF_COMMAND_TURN_RIGHT, LF_COMMAND_TURN_LEFT),
        .run = raw->hold_key == LF_WIRE_HOLD_RUN,
    };
    lf_gait_t gait = lf_gait_from_keys(raw->style, &keys, run_rate);
    if (keys.forward == 0)
        gait.forward = (lf_request_t){raw->forward_command, 1};
    if (raw->turn_speed != 0 && fabsf(raw->turn_speed) <= FASTEST_TURN)
        gait.turn = keys.turn * raw->turn_speed;
    return gait;
}

// The flags for one command. A speed of exactly 1 is left out.
static uint32_t presence(bool present, float speed, uint32_t command_flag, uint32_t speed_flag)
{
    return !present ? 0 : speed == 1 ? command_flag : command_flag | speed_flag;
}

static lf_wire_movement_t movement_of(const lf_gait_t *gait, bool standing_long_jump)
{
    const bool strides = !standing_long_jump;
    return (lf_wire_movement_t){
        .movement_type = LF_WIRE_INTERPRETED,
        .motion_flags = standing_long_jump ? LF_WIRE_MOTION_STANDING_LONG_JUMP : 0,
        .style = (uint16_t)gait->style,
        .interpreted = {
            .flags = (gait->style ? LF_INTERPRETED_STYLE : 0) |
                     presence(strides && gait->forward.command, gait->forward.speed,
                              LF_INTERPRETED_FORWARD_COMMAND, LF_INTERPRETED_FORWARD_SPEED) |
                     presence(strides && gait->sidestep != 0, gait->sidestep,
                              LF_INTERPRETED_SIDESTEP_COMMAND, LF_INTERPRETED_SIDESTEP_SPEED) |
                     presence(gait->turn != 0, gait->turn, LF_INTERPRETED_TURN_COMMAND,
                              LF_INTERPRETED_TURN_SPEED),
            .current_style = (uint16_t)gait->style,
            .forward_command = (uint16_t)gait->forward.command,
            .forward_speed = gait->forward.speed,
            .sidestep_command = (uint16_t)LF_COMMAND_SIDESTEP_RIGHT,
            .sidestep_speed = gait->sidestep,
            .turn_command = (uint16_t)LF_COMMAND_TURN_RIGHT,
            .turn_speed = gait->turn,
        }};
}

void lf_sb_relay_keys(lf_sb_player_t *player, const lf_msg_move_to_state_t *message)
{
    const lf_wire_keys_t *raw = &message->motion;
    player->client_stance = raw->style;
    const lf_movement_skills_t skills = lf_sb_stats_movement_skills(player);
    const lf_gait_t gait = gait_of(raw, lf_run_rate(&skills));
    lf_wire_movement_t movement = movement_of(&gait, message->standing_long_jump);

    lf_wire_action_t emotes[LF_ANIMATOR_MAX_ACTIONS];
    uint32_t count = 0;
    for (size_t i = 0; i < raw->actions.count && count < LF_COUNT(emotes); i++) {
        if (raw->actions.items[i].speed == 1)
            emotes[count++] =
                (lf_wire_action_t){raw->actions.items[i].command, ++player->action_seq, true, 1};
    }
    movement.interpreted.actions.items = emotes;
    movement.interpreted.actions.count = count;
    lf_sb_broadcast_motion(&player->entity, &movement, true);
}

void lf_sb_relay_jump(lf_sb_player_t *player, const lf_msg_jump_t *message)
{
    lf_sb_entity_t *entity = &player->entity;
    const lf_vec3_t velocity = lf_quat_rotate(entity->position.rotation, message->velocity);
    if (!lf_vec3_is_finite(velocity) || !isfinite(message->extent))
        return; // One client's nonsense must not reach the others.

    const float power = LF_CLAMP(message->extent, 0.0f, 1.0f);
    LF_SB_NOTIFY(&entity->sandbox->registry, on_jump, player, power);
    lf_sb_broadcast_motion(entity, &(lf_wire_movement_t){.movement_type = LF_WIRE_INTERPRETED},
                           true);
    lf_sb_broadcast_vector(entity, velocity);
}
