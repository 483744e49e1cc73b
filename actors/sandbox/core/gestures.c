#include "sandbox/core/gestures.h"

#include "sandbox/core/broadcast.h"

void lf_sb_gesture(lf_sb_player_t *player, uint32_t command, float speed)
{
    lf_wire_movement_t movement = lf_sb_player_movement(player, command);
    movement.interpreted.flags |= speed == 1 ? 0 : LF_INTERPRETED_FORWARD_SPEED;
    movement.interpreted.forward_speed = speed;
    lf_sb_broadcast_motion(&player->entity, &movement, false);
}

void lf_sb_gesture_once(lf_sb_player_t *player, uint32_t command)
{
    lf_wire_action_t action = {(uint16_t)command, ++player->action_seq, .speed = 1};
    lf_wire_movement_t movement = lf_sb_player_movement(player, LF_COMMAND_READY);
    movement.interpreted.actions.items = &action;
    movement.interpreted.actions.count = 1;
    lf_sb_broadcast_motion(&player->entity, &movement, false);
}
