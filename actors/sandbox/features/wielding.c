#include "sandbox/features/wielding.h"

#include "sandbox/core/broadcast.h"
#include "sandbox/features/combat_mode.h"
#include "sandbox/features/inventory.h"

// ---- What is in the way

static bool has_other_ammo_type(const lf_sb_item_t *other, const lf_sb_item_t *item)
{
    return other && other->template->ammo_type &&
           other->template->ammo_type != item->template->ammo_type;
}

// Such a clash is refused with no reason. Every missile weapon here is a bow.
static bool weapons_clash(const lf_sb_player_t *player, const lf_sb_item_t *item, uint32_t location)
{
    const lf_sb_item_t *main_hand = lf_sb_inventory_wielded(player, LF_LOCATION_MAIN_HAND);
    const bool off_hand_is_full = lf_sb_inventory_wielded(player, LF_LOCATION_SHIELD);
    const bool both_are_taken = main_hand && main_hand->location != LF_LOCATION_MELEE;
    switch (location) {
    case LF_LOCATION_MELEE:
        return both_are_taken;
    case LF_LOCATION_SHIELD:
        return both_are_taken || off_hand_is_full;
    case LF_LOCATION_HELD:
    case LF_LOCATION_TWO_HANDED:
        return main_hand || off_hand_is_full;
    case LF_LOCATION_MISSILE:
        return main_hand || off_hand_is_full ||
               has_other_ammo_type(lf_sb_inventory_wielded(player, LF_LOCATION_AMMUNITION), item);
    case LF_LOCATION_AMMUNITION:
        return has_other_ammo_type(main_hand, item);
    default:
        return false;
    }
}

static bool fits(const lf_sb_item_t *item, uint32_t location)
{
    const uint32_t locations = item->template->locations;
    const bool is_one_place = !(location & (location - 1));
    if (locations == LF_LOCATION_MELEE && location == LF_LOCATION_SHIELD)
        return true;
    return location & locations && (is_one_place || !(location & LF_LOCATION_HANDS));
}

// Clothes may share a location, as a shirt and pants do, but not a layer of it.
static const lf_sb_item_t *occupant(const lf_sb_player_t *player, const lf_sb_item_t *item,
                                    uint32_t location)
{
    if (!item->template->coverage)
        return lf_sb_inventory_wielded(player, location);
    const lf_sb_inventory_t *inventory = lf_sb_inventory_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, other, inventory) {
        if ((*other)->location && (*other)->template->coverage & item->template->coverage)
            return *other;
    }
    return NULL;
}

// False, having refused the request, if the item cannot go there now.
static bool allows(lf_sb_player_t *player, const lf_sb_item_t *item, uint32_t location)
{
    if (!item->template->locations) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_WRONG_LOCATION);
    } else if (fits(item, location) && !weapons_clash(player, item, location)) {
        const lf_sb_item_t *other = occupant(player, item, location);
        if (!other)
            return true;
        char *words =
            lf_format("You must remove your %s to wield %s", other->entity.name, item->entity.name);
        lf_sb_send_warning(player->connection, words);
        free(words);
    }
    lf_sb_item_refuse(player, item->entity.id, LF_WEENIE_ERROR_NONE);
    return false;
}

// ---- Putting on and taking off

// Others see what a player has in its hands, and nothing else that it has.
static void update_hands(lf_sb_player_t *player)
{
    static const uint32_t hands[LF_SB_HANDS] = {LF_LOCATION_MAIN_HAND, LF_LOCATION_SHIELD};
    for (size_t i = 0; i < LF_SB_HANDS; i++) {
        const lf_sb_item_t *item = lf_sb_inventory_wielded(player, hands[i]);
        player->entity.held[i] = item ? &item->entity : NULL;
    }
}

// ACE zeroes these both when it wields and when it unwields.
static void send_zeros(lf_sb_player_t *player, lf_sb_item_t *item)
{
    lf_sb_broadcast_appearance(&player->entity);
    lf_sb_item_send_holder(item, player, LF_INSTANCE_WIELDER, 0);
    lf_sb_item_send_int(item, player, LF_INT_WIELDED_LOCATION, 0);
}

void lf_sb_wielding_show_in_hand(lf_sb_player_t *player, lf_sb_item_t *item)
{
    static const lf_sb_attachment_t nocked = {1, 1};
    const lf_sb_attachment_t attachment =
        item->location == LF_LOCATION_AMMUNITION ? nocked : lf_sb_item_attachment(item);
    const lf_msg_parent_event_t event = {
        .parent = player->entity.id,
        .object = item->entity.id,
        .location = attachment.location,
        .placement = attachment.placement,
        .parent_instance_seq = player->entity.stamps.instance_seq,
        .position_seq = ++item->entity.stamps.position_seq,
    };
    lf_sb_broadcast(&player->entity, &(lf_msg_t){LF_MSG_PARENT_EVENT, .parent_event = event});
}

static void equip(lf_sb_player_t *player, lf_sb_item_t *item, uint32_t location)
{
    if (!allows(player, item, location))
        return;
    item->location = item->template->coverage ? item->template->locations : location;
    item->container = 0;
    update_hands(player);
    const bool in_hand = item->location & LF_LOCATION_HANDS;
    const lf_msg_t sound = lf_sb_entity_sound(&player->entity, LF_SOUND_WIELD);
    if (in_hand) {
        lf_sb_broadcast_to_others(&player->entity, &sound);
        lf_sb_wielding_show_in_hand(player, item);
    }
    send_zeros(player, item);
    const lf_msg_item_t event = {.item = item->entity.id, .location = item->location};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_ITEM_WIELDED, .item = event});
    lf_sb_send(player->connection, sound);
    if (!in_hand)
        return;
    if (lf_sb_combat_mode(player) != LF_COMBAT_PEACE)
        lf_sb_combat_mode_change(player, lf_sb_combat_mode_suited(player));
    // Others learn of the item only after the ParentEvent that names it.
    const lf_msg_t creation = lf_sb_item_create_message(item);
    lf_sb_broadcast_to_others(&player->entity, &creation);
}

static void take_off(lf_sb_player_t *player, lf_sb_item_t *item, bool stays_in_sight)
{
    const uint32_t location = item->location;
    if (!location)
        return;
    item->location = 0;
    update_hands(player);
    const lf_msg_t sound = lf_sb_entity_sound(&player->entity, LF_SOUND_UNWIELD);
    if (location & LF_LOCATION_HANDS)
        lf_sb_broadcast_to_others(&player->entity, &sound);
    send_zeros(player, item);
    lf_sb_send(player->connection, lf_sb_item_next_pickup(item));
    lf_sb_send(player->connection, sound);
    if (location & LF_LOCATION_HANDS && !stays_in_sight)
        lf_sb_broadcast_deletion(&item->entity, &player->entity);

    if (location & LF_LOCATION_HANDS && lf_sb_combat_mode(player) != LF_COMBAT_PEACE)
        lf_sb_combat_mode_change(player, LF_COMBAT_MELEE);
    else if (location == LF_LOCATION_AMMUNITION && lf_sb_combat_mode(player) == LF_COMBAT_MISSILE)
        lf_sb_combat_mode_change(player, LF_COMBAT_PEACE);
}

void lf_sb_wielding_remove(lf_sb_player_t *player, lf_sb_item_t *item)
{
    take_off(player, item, false);
}

void lf_sb_wielding_let_go(lf_sb_player_t *player, lf_sb_item_t *item)
{
    take_off(player, item, true);
}

void lf_sb_wielding_take_away(lf_sb_player_t *player, lf_sb_item_t *item)
{
    if (item->location)
        lf_sb_wielding_remove(player, item);
    else
        lf_sb_send(player->connection,
                   (lf_msg_t){LF_MSG_INVENTORY_REMOVE_OBJECT, .object = {item->entity.id}});
    lf_sb_inventory_remove(player, item);
}

// Being busy does not prevent it. Nothing can be wielded straight from the ground.
static lf_sb_result_t on_wield(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sb_item_t *item = lf_sb_inventory_find(player, message->item.item);
    if (item)
        equip(player, item, message->item.location);
    else if (lf_sb_inventory_begin_request(player, message->item.item))
        lf_sb_item_refuse_in_words(player, message->item.item, "Item not found!");
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_GET_AND_WIELD_ITEM, .in_world = on_wield}};

const lf_sb_feature_t lf_sb_wielding_feature = {
    .handlers = LF_SB_ALL(handlers),
    .on_enter = update_hands,
};
