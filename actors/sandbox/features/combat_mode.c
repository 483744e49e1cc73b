#include "sandbox/features/combat_mode.h"

#include "sandbox/core/gestures.h"
#include "sandbox/features/inventory.h"

typedef struct player_state {
    lf_combat_mode_t mode;
} player_state_t;

extern const lf_sb_feature_t lf_sb_combat_mode_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_combat_mode_feature);
}

lf_combat_mode_t lf_sb_combat_mode(const lf_sb_player_t *player)
{
    return state_of(player)->mode;
}

lf_combat_mode_t lf_sb_combat_mode_suited(const lf_sb_player_t *player)
{
    if (lf_sb_inventory_wielded(player, LF_LOCATION_HELD))
        return LF_COMBAT_MAGIC;
    return lf_sb_inventory_wielded(player, LF_LOCATION_MISSILE) ? LF_COMBAT_MISSILE
                                                                : LF_COMBAT_MELEE;
}

static uint32_t stance_of(const lf_sb_player_t *player, lf_combat_mode_t mode)
{
    if (mode == LF_COMBAT_MAGIC)
        return LF_STYLE_MAGIC;
    if (mode != LF_COMBAT_MELEE)
        return mode == LF_COMBAT_MISSILE ? LF_STYLE_BOW_COMBAT : LF_STYLE_NON_COMBAT;
    if (lf_sb_inventory_wielded(player, LF_LOCATION_TWO_HANDED))
        return LF_STYLE_TWO_HANDED_COMBAT;
    if (!lf_sb_inventory_wielded(player, LF_LOCATION_MELEE))
        return LF_STYLE_HAND_COMBAT;
    return lf_sb_inventory_wielded(player, LF_LOCATION_SHIELD) ? LF_STYLE_SWORD_SHIELD_COMBAT
                                                               : LF_STYLE_SWORD_COMBAT;
}

void lf_sb_combat_mode_change(lf_sb_player_t *player, uint32_t mode)
{
    player_state_t *state = state_of(player);
    const lf_combat_mode_t suited = lf_sb_combat_mode_suited(player);
    if (mode == state->mode && mode == suited)
        return;
    lf_sb_player_interrupt(player);
    state->mode = mode == suited ? suited : LF_COMBAT_PEACE;
    player->stance = player->client_stance = stance_of(player, state->mode);

    LF_SB_NOTIFY(&player->entity.sandbox->registry, on_combat_mode, player);
    lf_sb_player_send_int(player, LF_INT_COMBAT_MODE, (int32_t)state->mode);
    lf_sb_gesture(player, LF_COMMAND_READY, 1);

    if (state->mode == LF_COMBAT_MISSILE &&
        !lf_sb_inventory_wielded(player, LF_LOCATION_AMMUNITION)) {
        lf_sb_send_warning(player->connection, "You are out of ammunition!");
        lf_sb_combat_mode_change(player, LF_COMBAT_PEACE);
    }
}

static lf_sb_result_t on_change(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sb_combat_mode_change(player, message->combat_mode.mode);
    return LF_SB_DONE;
}

static void on_enter(lf_sb_player_t *player)
{
    state_of(player)->mode = LF_COMBAT_PEACE;
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_CHANGE_COMBAT_MODE, .in_world = on_change}};

const lf_sb_feature_t lf_sb_combat_mode_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(player_state_t),
    .on_enter = on_enter,
};
