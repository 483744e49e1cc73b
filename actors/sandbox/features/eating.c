// Eating: the Use of food that the player carries. It restores stamina.
#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/gestures.h"
#include "sandbox/core/use.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/vitals.h"

#define BITE_NS (800 * LF_MILLISECOND)

typedef struct player_state {
    uint32_t food; // that it is eating
} player_state_t;

extern const lf_sb_feature_t lf_sb_eating_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_eating_feature);
}

static void swallow(lf_sb_player_t *player)
{
    lf_sb_item_t *food = lf_sb_inventory_find(player, state_of(player)->food);
    if (!food) {
        lf_sb_use_finish(player);
        return;
    }
    const uint32_t before = lf_sb_vitals_current(player, LF_VITAL_STAMINA);
    if (before < lf_sb_vitals_max(player, LF_VITAL_STAMINA))
        lf_sb_vitals_change(player, LF_VITAL_STAMINA, food->template->stamina);
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "The %s gives you %u stamina.",
                    food->entity.name, lf_sb_vitals_current(player, LF_VITAL_STAMINA) - before);
    lf_sb_broadcast_sound(&player->entity, LF_SOUND_EAT);
    lf_sb_inventory_consume(player, food, 1);
    lf_sb_gesture(player, LF_COMMAND_READY, 1);
    lf_sb_player_busy_for(player, BITE_NS, lf_sb_use_finish);
}

static lf_sb_result_t on_use(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sb_item_t *item = lf_sb_inventory_find(player, message->use.target);
    if (!item || item->template->item_type != LF_ITEM_TYPE_FOOD)
        return LF_SB_PASS;
    lf_sb_approach_cancel(player);
    const bool is_busy = lf_sb_player_is_busy(player);
    if (is_busy || player->entity.airborne) {
        lf_sb_send_error(player->connection,
                         is_busy ? LF_WEENIE_ERROR_TOO_BUSY : LF_WEENIE_ERROR_IN_THE_AIR);
        lf_sb_use_finish(player);
    } else {
        state_of(player)->food = item->entity.id;
        lf_sb_gesture(player, LF_COMMAND_EAT, 1);
        lf_sb_player_busy_for(player, BITE_NS, swallow);
    }
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_USE, .in_world = on_use}};

const lf_sb_feature_t lf_sb_eating_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(player_state_t),
};
