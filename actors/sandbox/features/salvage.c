// Salvaging. An item gives as many units as its workmanship. What cannot be salvaged is skipped in
// silence, and if that is everything there is no answer.
#include "sandbox/features/inventory.h"

enum {
    SALVAGING_SKILL = 40,
};

typedef LF_ARRAY(lf_wire_salvaged_t) results_t;

// A result's workmanship is the mean over its units.
static void add_result(results_t *results, const lf_sb_item_template_t *template)
{
    const uint32_t units = template->workmanship;
    LF_ARRAY_EACH (lf_wire_salvaged_t, result, results) {
        if (result->material == template->material) {
            result->workmanship =
                (result->workmanship * result->units + units * units) / (result->units + units);
            result->units += units;
            return;
        }
    }
    LF_ARRAY_PUSH(results, (lf_wire_salvaged_t){template->material, units, units});
}

static void give_bags(lf_sb_player_t *player, const lf_wire_salvaged_t *result)
{
    const lf_sb_salvage_bag_t *row = lf_sb_table_find(&lf_sb_salvage_bags, result->material);
    for (uint32_t left = result->units; left;) {
        lf_sb_item_t *bag = lf_sb_item_of_class(player->entity.sandbox, row->class_id, 1);
        bag->uses = (uint16_t)LF_MIN(left, bag->template->uses);
        left -= bag->uses;
        lf_sb_inventory_receive(player, bag);
    }
}

static lf_sb_result_t on_salvage(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_salvage_t *request = &message->salvage;
    const lf_sb_item_t *ust = lf_sb_inventory_find(player, request->ust);
    if (!ust || ust->template->base.class_id != LF_UST_CLASS) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_NO_UST);
        return LF_SB_DONE;
    }
    results_t results = {0};
    for (size_t i = 0; i < request->items.count; i++) {
        lf_sb_item_t *item = lf_sb_inventory_find(player, request->items.items[i]);
        if (item && !item->location && item->template->material && item->template->workmanship) {
            add_result(&results, item->template);
            lf_sb_inventory_consume(player, item, item->count);
        }
    }
    LF_ARRAY_EACH (const lf_wire_salvaged_t, result, &results)
        give_bags(player, result);
    const lf_msg_salvage_result_t answer = {SALVAGING_SKILL,
                                            .results = {results.items, (uint32_t)results.count}};
    if (results.count)
        lf_sb_send(player->connection, (lf_msg_t){LF_MSG_SALVAGE_RESULT, .salvage_result = answer});
    LF_ARRAY_FREE(&results);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_SALVAGE, .in_world = on_salvage}};

const lf_sb_feature_t lf_sb_salvage_feature = {.handlers = LF_SB_ALL(handlers)};
