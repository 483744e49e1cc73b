// Using an item on something else: a key or a lockpick on a chest, a healing kit on a player, a
// mana stone on an item. None needs a skill, and none fails by chance.
#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/gestures.h"
#include "sandbox/core/use.h"
#include "sandbox/core/visibility.h"
#include "sandbox/features/chests.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/vitals.h"
#include "sandbox/features/wielding.h"

#define HEALING_NS LF_SECOND

enum {
    HEALED_POINTS = 20,
    HEALING_STAMINA = 4,
    MANA_PER_POINT_DRAINED = 4,
};

typedef struct player_state {
    uint32_t tool;    // while it walks up to the target, or heals
    uint32_t patient; // while it heals
} player_state_t;

// Gives the error of the UseDone. One that makes the player busy sends its own, afterwards.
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

static lf_weenie_error_t pick_lock(lf_sb_player_t *player, lf_sb_item_t *pick,
                                   lf_sb_entity_t *target)
{
    const lf_weenie_error_t error = lf_sb_chest_pick(target);
    if (!error) {
        lf_sb_broadcast_sound(&player->entity, LF_SOUND_LOCKPICK);
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "The lock gives way.");
        wear_down(player, pick);
    }
    return error;
}

static uint32_t wounds_of(const lf_sb_player_t *player)
{
    return lf_sb_vitals_max(player, LF_VITAL_HEALTH) -
           lf_sb_vitals_current(player, LF_VITAL_HEALTH);
}

static void finish_healing(lf_sb_player_t *player)
{
    lf_sb_item_t *kit = lf_sb_inventory_find(player, state_of(player)->tool);
    lf_sb_entity_t *target = lf_sb_entity_find(player->entity.sandbox, state_of(player)->patient);
    lf_sb_player_t *patient = target ? lf_sb_as_player(target) : NULL;
    if (kit && patient && lf_sb_vitals_current(patient, LF_VITAL_HEALTH)) {
        const uint32_t points = LF_MIN(wounds_of(patient), HEALED_POINTS);
        lf_sb_vitals_change(player, LF_VITAL_STAMINA, -HEALING_STAMINA);
        lf_sb_vitals_change(patient, LF_VITAL_HEALTH, points);
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "You heal %s for %u Health points.",
                        patient == player ? "yourself" : target->name, points);
        wear_down(player, kit);
    }
    lf_sb_gesture(player, LF_COMMAND_READY, 1);
    lf_sb_use_finish(player);
}

static lf_weenie_error_t heal(lf_sb_player_t *player, LF_UNUSED lf_sb_item_t *kit,
                              lf_sb_entity_t *target)
{
    if (!target->kind->is_player)
        return LF_WEENIE_ERROR_CANNOT_HEAL;
    if (!wounds_of(lf_sb_as_player(target))) {
        lf_sb_send(player->connection,
                   (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING,
                              .error = {LF_WEENIE_ERROR_FULL_HEALTH, target->name}});
        return LF_WEENIE_ERROR_NONE;
    }
    state_of(player)->patient = target->id;
    lf_sb_gesture_once(player,
                       target == &player->entity ? LF_COMMAND_HEAL_SELF : LF_COMMAND_HEAL_OTHER);
    lf_sb_player_busy_for(player, HEALING_NS, finish_healing);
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

// Gives how much the item has taken.
static uint16_t pour(lf_sb_item_t *stone, lf_sb_item_t *item)
{
    const uint16_t given = (uint16_t)LF_MIN(stone->mana, item->template->max_mana - item->mana);
    item->mana += given;
    stone->mana -= given;
    return given;
}

// What is left in it is lost, and so is a stone that came charged.
static void spend(lf_sb_player_t *player, lf_sb_item_t *stone)
{
    stone->mana = 0;
    if (stone->template->mana) {
        lf_sb_inventory_consume(player, stone, 1);
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "The stone is destroyed.");
    }
}

static lf_weenie_error_t fill_worn(lf_sb_player_t *player, lf_sb_item_t *stone)
{
    if (!stone->mana)
        return LF_WEENIE_ERROR_CANCELLED;
    const lf_sb_inventory_t *inventory = lf_sb_inventory_of(player);
    uint32_t given = 0;
    for (size_t i = 0; i < inventory->count; i++)
        given += inventory->items[i]->location ? pour(stone, inventory->items[i]) : 0;
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                    "The stone gives %u points of mana to what you wear.", given);
    if (!given)
        return LF_WEENIE_ERROR_CANCELLED;
    spend(player, stone);
    return LF_WEENIE_ERROR_NONE;
}

// An empty stone drains an item. A charged one fills an item, or all that the player wears.
static lf_weenie_error_t move_mana(lf_sb_player_t *player, lf_sb_item_t *stone,
                                   lf_sb_entity_t *target)
{
    if (target == &player->entity)
        return fill_worn(player, stone);
    lf_sb_item_t *item = lf_sb_inventory_find(player, target->id);
    if (!item)
        return LF_WEENIE_ERROR_NOT_YOUR_ITEM;
    if (!stone->mana)
        return drain(player, stone, item);
    if (!item->template->max_mana)
        return LF_WEENIE_ERROR_CANCELLED;
    const uint16_t given = pour(stone, item);
    if (!given) {
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "The %s is already full of mana.",
                        target->name);
        return LF_WEENIE_ERROR_NONE;
    }
    lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                    "The stone gives %u points of mana to the %s.", given, target->name);
    spend(player, stone);
    return LF_WEENIE_ERROR_NONE;
}

static apply_t *const tools[] = {
    [LF_SB_KEY] = unlock,
    [LF_SB_LOCKPICK] = pick_lock,
    [LF_SB_HEALING_KIT] = heal,
    [LF_SB_MANA_STONE] = move_mana,
};

static void apply(lf_sb_player_t *player, lf_sb_entity_t *target)
{
    lf_sb_item_t *tool = lf_sb_inventory_find(player, state_of(player)->tool);
    const lf_weenie_error_t error =
        tool ? tools[tool->template->tool](player, tool, target) : LF_WEENIE_ERROR_NONE;
    if (error || !lf_sb_player_is_busy(player))
        lf_sb_use_done(player, error);
}

static lf_sb_result_t on_use_with_target(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sb_item_t *tool = lf_sb_inventory_find(player, message->use.item);
    if (!tool || !tool->template->tool)
        return LF_SB_PASS;
    lf_sb_approach_cancel(player);
    if (lf_sb_player_is_busy(player)) {
        lf_sb_use_done(player, LF_WEENIE_ERROR_TOO_BUSY);
        return LF_SB_DONE;
    }
    state_of(player)->tool = tool->entity.id;
    const uint32_t id = message->use.target;
    lf_sb_item_t *own = lf_sb_inventory_find(player, id);
    if (own || id == player->entity.id)
        apply(player, own ? &own->entity : &player->entity);
    else if (!lf_sb_visibility_sees(player, id))
        lf_sb_use_finish(player);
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
