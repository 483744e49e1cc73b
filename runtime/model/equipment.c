#include "model/equipment.h"

// Only the player's items have a location.
const lf_game_object_t *lf_equipment_wielded(const lf_inventory_t *inventory, uint32_t locations)
{
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if (item->location & locations)
            return item;
    }
    return NULL;
}

static uint32_t lowest_bit(uint32_t bits)
{
    return bits & -bits;
}

// Clothes take all their locations at once, and anything else one of them.
static uint32_t location_for(const lf_inventory_t *inventory, const lf_game_object_t *item)
{
    if (!(item->valid_locations & (LF_LOCATION_WRISTS | LF_LOCATION_FINGERS | LF_LOCATION_HANDS)))
        return item->valid_locations;
    uint32_t vacant = item->valid_locations;
    LF_MAP_EACH (const lf_game_object_t, other, &inventory->items)
        vacant &= ~other->location;
    return lowest_bit(vacant ? vacant : item->valid_locations);
}

uint32_t lf_equipment_fit(const lf_game_object_t *item, uint32_t locations)
{
    const uint32_t valid = item->valid_locations;
    if (!(valid & locations))
        return valid & LF_LOCATION_MELEE ? locations & LF_LOCATION_SHIELD : 0;
    return valid & (LF_LOCATION_WRISTS | LF_LOCATION_FINGERS) ? valid & locations : valid;
}

// A thrown weapon has no type of ammunition, and leaves a hand for a shield.
static bool needs_both_hands(const lf_game_object_t *item)
{
    return item->location & (LF_LOCATION_TWO_HANDED | LF_LOCATION_HELD) ||
           (item->location & LF_LOCATION_MISSILE && item->ammo_type);
}

// Whether what is in the main hand rules the other item out.
static bool weapon_excludes(const lf_game_object_t *weapon, const lf_game_object_t *other)
{
    if (!(weapon->location & LF_LOCATION_MAIN_HAND))
        return false;
    if (other->location & LF_LOCATION_SHIELD)
        return needs_both_hands(weapon) ||
               (weapon->location & LF_LOCATION_MISSILE && other->type & LF_ITEM_TYPE_MELEE_WEAPON);
    if (other->location & LF_LOCATION_AMMUNITION)
        return weapon->ammo_type && weapon->ammo_type != other->ammo_type;
    return other->location & LF_LOCATION_MAIN_HAND;
}

// Clothes may share a location, as a shirt and pants do, but not a layer of it.
static bool clash(const lf_game_object_t *a, const lf_game_object_t *b)
{
    if (weapon_excludes(a, b) || weapon_excludes(b, a))
        return true;
    const bool are_clothes =
        a->coverage && b->coverage && !((a->location | b->location) & LF_LOCATION_HANDS);
    return are_clothes ? a->coverage & b->coverage : a->location & b->location;
}

lf_wield_plan_t lf_equipment_plan(const lf_inventory_t *inventory, const lf_game_object_t *item)
{
    lf_game_object_t wielded = *item;
    wielded.location = location_for(inventory, item);
    lf_wield_plan_t plan = {.location = wielded.location};
    LF_MAP_EACH (const lf_game_object_t, other, &inventory->items) {
        if (!other->location || !clash(&wielded, other))
            continue;
        if (!plan.conflicts++ || other->id < plan.first_conflict)
            plan.first_conflict = other->id;
    }
    return plan;
}

bool lf_equipment_lacks_ammunition(const lf_inventory_t *inventory)
{
    const lf_game_object_t *weapon = lf_equipment_wielded(inventory, LF_LOCATION_MISSILE);
    return weapon && weapon->ammo_type && !lf_equipment_wielded(inventory, LF_LOCATION_AMMUNITION);
}

lf_combat_mode_t lf_equipment_combat_mode(const lf_inventory_t *inventory)
{
    const lf_game_object_t *held = lf_equipment_wielded(inventory, LF_LOCATION_HELD);
    if (held)
        return held->type & LF_ITEM_TYPE_CASTER ? LF_COMBAT_MAGIC : LF_COMBAT_PEACE;
    if (!lf_equipment_wielded(inventory, LF_LOCATION_MISSILE))
        return LF_COMBAT_MELEE;
    return lf_equipment_lacks_ammunition(inventory) ? LF_COMBAT_PEACE : LF_COMBAT_MISSILE;
}
