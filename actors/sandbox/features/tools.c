// Using an item on something else: a key on a chest, a healing kit on a player, a mana stone on an
// item. None needs a skill, and none fails by chance.
#include "sandbox/core/approach.h"
#include "sandbox/core/use.h"
#include "sandbox/core/visibility.h"
#include "sandbox/features/chests.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/vitals.h"
#include "sandbox/features/wielding.h"

enum {
    HEALED_POINTS = 20,
    MANA_PER_POINT_DRAINED = 4,
};

typedef struct player_state {
    uint32_t tool; // while it walks up to the target
} player_state_t;

// Gives the error of the UseDone.
typedef lf_weenie_error_t apply_t(lf_sb_player_t *player, lf_sb_item_t *tool,
                                  lf_sb_entity_t *target);

extern const lf_sb_feature_t lf_sb_tools_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_tools_feature);
}

static void wear_down(lf_sb_player_t *player, lf_sb_item_t *tool)
{
    if (--tool->uses)
        lf_sb_item_send_int(tool, player, LF_INT_USES, tool->uses);
    else
        lf_sb_inventory_consume(player, tool, 1);
}

static lf_weenie_error_t unlock(lf_sb_player_t *player, lf_sb_item_t *key, lf_sb_entity_t *target)
{
    const lf_weenie_error_t error = lf_sb_chest_unlock(target, key->template->base.class_id);
    if (!error) {
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "The %s has been unlocked.",
                        target->name);
        wear_down(player, key);
    }
    return error;
}

static lf_weenie_error_t heal(lf_sb_player_t *player, lf_sb_item_t *kit, lf_sb_entity_t *target)
{
    if (!target->kind->is_player)
        return LF_WEENIE_ERROR_CANNOT_HEAL;
    lf_sb_player_t *patient = lf_sb_as_player(target);
    const uint32_t missing =
        lf_sb_vitals_max(patient, LF_VITAL_HEALTH) - lf_sb_vitals_current(patient, LF_VITAL_HEALTH);
    if (!missing) {
        lf_sb_send(player->connection,
                   (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING,
                              .error = {LF_WEENIE_ERROR_FULL_HEALTH, target->name}});
        return LF_WEENIE_ERROR_NONE;
    }
    lf_sb_vitals_change(patient, LF_VITAL_HEALTH, HEALED_POINTS);
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "You heal %s for %u Health points.",
                    patient == player ? "yourself" : target->name, LF_MIN(missing, HEALED_POINTS));
    wear_down(player, kit);
    return LF_WEENIE_ERROR_NONE;
}

static lf_weenie_error_t drain(lf_sb_player_t *player, lf_sb_item_t *stone, lf_sb_item_t *item)
{
    if (!item->mana || !item->template->max_mana)
        return LF_WEENIE_ERROR_NO_ITEM_MANA;
    stone->mana = item->mana / MANA_PER_POINT_DRAINED;
    lf_sb_wielding_take_away(player, item);
    lf_sb_inventory_send_totals(player, item);
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                    "The stone takes %u points of mana, and the %s is destroyed.", stone->mana,
                    item->entity.name);
    lf_sb_item_destroy(item);
    return LF_WEENIE_ERROR_NONE;
}

// An empty stone drains an item. A charged one fills an item, and is used up if it came charged.
static lf_weenie_error_t move_mana(lf_sb_player_t *player, lf_sb_item_t *stone,
                                   lf_sb_entity_t *target)
{
    lf_sb_item_t *item = lf_sb_inventory_find(player, target->id);
    if (!item)
        return target == &player->entity ? LF_WEENIE_ERROR_CANCELLED
                                         : LF_WEENIE_ERROR_NOT_YOUR_ITEM;
    if (!stone->mana)
        return drain(player, stone, item);
    if (!item->template->max_mana)
        return LF_WEENIE_ERROR_CANCELLED;
    const uint16_t given = (uint16_t)LF_MIN(stone->mana, item->template->max_mana - item->mana);
    if (!given) {
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "The %s is already full of mana.",
                        target->name);
        return LF_WEENIE_ERROR_NONE;
    }
    item->mana += given;
    stone->mana = 0;
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                    "The stone gives %u points of mana to the %s.", given, target->name);
    if (stone->template->mana) {
        lf_sb_inventory_consume(player, stone, 1);
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "The stone is destroyed.");
    }
    return LF_WEENIE_ERROR_NONE;
}

static apply_t *const tools[] = {
    [LF_SB_KEY] = unlock,
    [LF_SB_HEALING_KIT] = heal,
    [LF_SB_MANA_STONE] = move_mana,
};

static void apply(lf_sb_player_t *player, lf_sb_entity_t *target)
{
    lf_sb_item_t *tool = lf_sb_inventory_find(player, state_of(player)->tool);
    lf_sb_use_done(player,
                   tool ? tools[tool->template->tool](player, tool, target) : LF_WEENIE_ERROR_NONE);
}

static lf_sb_result_t on_use_with_target(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sb_item_t *tool = lf_sb_inventory_find(player, message->use.item);
    if (!tool || !tool->template->tool)
        return LF_SB_PASS;
    lf_sb_approach_cancel(player);
    state_of(player)->tool = tool->entity.id;
    const uint32_t id = message->use.target;
    lf_sb_item_t *own = lf_sb_inventory_find(player, id);
    if (own || id == player->entity.id)
        apply(player, own ? &own->entity : &player->entity);
    else if (!lf_sb_visibility_sees(player, id))
        lf_sb_use_finish(player);
    else if (lf_sb_player_is_busy(player))
        lf_sb_use_done(player, LF_WEENIE_ERROR_TOO_BUSY);
    else
        lf_sb_approach_begin(
            player, (lf_sb_approach_t){id, .arrive = apply, .cancelled = lf_sb_use_finish});
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_USE_WITH_TARGET, .in_world = on_use_with_target}};

const lf_sb_feature_t lf_sb_tools_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(player_state_t),
};
