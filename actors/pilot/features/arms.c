#include "pilot/features/arms.h"

#include "model/equipment.h"
#include "pilot/features/combat.h"
#include "pilot/features/items.h"

enum {
    MAIN_HAND,
    OFF_HAND,
    HANDS,
};

typedef struct state {
    uint32_t ids[HANDS];
    bool is_rearming; // the wand is on its way out, or the arms on their way in
} state_t;

static const uint32_t locations[HANDS] = {LF_LOCATION_MAIN_HAND, LF_LOCATION_SHIELD};

static const lf_game_object_t *held_wand(const lf_bot_t *bot)
{
    return lf_equipment_wielded(&bot->model.inventory, LF_LOCATION_HELD);
}

// The first of the arms that is still in a pack while its hand is free of any other; or NULL.
static const lf_game_object_t *next_to_take_up(const lf_bot_t *bot)
{
    const lf_inventory_t *inventory = &bot->model.inventory;
    const state_t *state = lf_feature_state_if_any(bot, &lf_arms_feature);
    for (size_t hand = 0; state && state->is_rearming && hand < HANDS; hand++) {
        const lf_game_object_t *item = lf_inventory_find(inventory, state->ids[hand]);
        if (item && !item->location && !lf_equipment_plan(inventory, item).conflicts)
            return item;
    }
    return NULL;
}

void lf_arms_note(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_arms_feature);
    if (held_wand(bot) || next_to_take_up(bot))
        return;
    state->is_rearming = false;
    for (size_t hand = 0; hand < HANDS; hand++) {
        const lf_game_object_t *item = lf_equipment_wielded(&bot->model.inventory, locations[hand]);
        state->ids[hand] = item ? item->id : 0;
    }
}

const char *lf_arms_check(const lf_bot_t *bot)
{
    const lf_inventory_t *inventory = &bot->model.inventory;
    if (held_wand(bot))
        return lf_inventory_room(inventory) ? NULL : LF_WHY_NO_ROOM;
    return lf_equipment_lacks_ammunition(inventory) ? LF_WHY_NO_AMMUNITION : NULL;
}

bool lf_arms_request(lf_bot_t *bot, lf_action_request_t *request)
{
    state_t *state = lf_feature_state(bot, &lf_arms_feature);
    const lf_combat_mode_t mode = lf_equipment_combat_mode(&bot->model.inventory);
    if (held_wand(bot)) {
        state->is_rearming = true;
        *request = lf_items_pack_request(bot, held_wand(bot)->id);
    } else if (next_to_take_up(bot)) {
        *request = lf_items_wield_request(bot, next_to_take_up(bot));
    } else if (bot->model.character.combat_mode != mode) {
        *request = lf_combat_mode_request(mode);
    } else {
        lf_arms_note(bot);
        return false;
    }
    request->prepares = true;
    return true;
}

const lf_feature_t lf_arms_feature = {.state_size = sizeof(state_t)};
