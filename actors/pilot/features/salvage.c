// Salvaging, which destroys items for their material. The server skips what it cannot salvage, and
// has no last word: it sends a result for each skill that it used, and nothing if it used none.
#include "model/item_names.h"
#include "pilot/events.h"
#include "pilot/verb.h"

#define NO_UST "you have no Ust"

typedef LF_ARRAY(lf_wire_salvaged_t) results_t;

static const lf_event_type_t events[] = {
    {"salvaged",
     {"material", "units", "workmanship"},
     LF_LEVEL_CHAT,
     "You salvage {units} {material}.",
     .for_scripts = true},
};

static lf_value_t material_of(const lf_wire_salvaged_t *result)
{
    const char *name = lf_material_name(result->material);
    return lf_text(name ? name : "unknown");
}

static void on_result(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_msg_salvage_result_t *sent = &message->salvage_result;
    for (size_t i = 0; i < sent->results.count; i++) {
        const lf_wire_salvaged_t *result = &sent->results.items[i];
        LF_RAISE(bot, &events[0], material_of(result), lf_integer(result->units),
                 lf_number(result->workmanship));
    }
}

// 0 if the player has none.
static uint32_t find_ust(const lf_inventory_t *inventory)
{
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if (item->class_id == LF_UST_CLASS && lf_inventory_find(inventory, item->id))
            return item->id;
    }
    return 0;
}

static bool has_them_all(const lf_query_t *query)
{
    size_t count;
    const uint32_t *ids = lf_argument_ids(&query->arguments[0], &count);
    for (size_t i = 0; i < count; i++) {
        if (!lf_inventory_find(&query->bot->model.inventory, ids[i]))
            return false;
    }
    return true;
}

static const char *check(lf_query_t *query)
{
    if (!has_them_all(query))
        return LF_WHY_NOT_CARRIED;
    return find_ust(&query->bot->model.inventory) ? NULL : NO_UST;
}

static lf_msg_t request(lf_query_t *query)
{
    size_t count;
    const uint32_t *ids = lf_argument_ids(&query->arguments[0], &count);
    return (lf_msg_t){LF_MSG_SALVAGE, .salvage = {find_ust(&query->bot->model.inventory),
                                                  {lf_unconst(ids), (uint32_t)count}}};
}

// A player who has switched the lines about salvage off gets no result, but the items still go.
static bool judge(lf_query_t *query, const lf_msg_t *message)
{
    results_t *results = query->state;
    if (message->type == LF_MSG_WEENIE_ERROR && message->error.error == LF_WEENIE_ERROR_NO_UST)
        lf_action_result_fail(&query->result, NO_UST);
    if (message->type == LF_MSG_SALVAGE_RESULT && results->count < LF_MAX_LISTED_ITEMS) {
        for (size_t i = 0; i < message->salvage_result.results.count; i++)
            LF_ARRAY_PUSH(results, message->salvage_result.results.items[i]);
    }
    return query->bot->pings_answered >= query->ping && (results->count || !has_them_all(query));
}

static lf_value_t answer(const lf_query_t *query, LF_UNUSED const lf_msg_t *last_word,
                         lf_arena_t *arena)
{
    const results_t *results = query->state;
    lf_value_t *values = LF_ARENA_NEW(arena, lf_value_t, results->count);
    for (size_t i = 0; i < results->count; i++) {
        const lf_wire_salvaged_t *result = &results->items[i];
        values[i] = LF_RECORD(arena, {"material", material_of(result)},
                              {"units", lf_integer(result->units)},
                              {"workmanship", lf_number(result->workmanship)});
    }
    return lf_list(values, results->count);
}

static void free_results(void *state)
{
    results_t *results = state;
    LF_ARRAY_FREE(results);
}

static const lf_query_type_t salvage_query = {
    .check = check,
    .request = request,
    .judge = judge,
    .state_size = sizeof(results_t),
    .free_state = free_results,
    .takes_turns = true,
    .if_silent = "none of that can be salvaged",
    .answer = answer,
};

static const char *always(LF_UNUSED const lf_call_t *call)
{
    return "Only the material will be left.";
}

static const lf_verb_t verbs[] = {
    {.name = "salvage",
     .parameters = {{"items", LF_PARAMETER_ITEM, .may_be_list = true}},
     .command = {"salvage", "NAME", "destroy an item for its material", .users_only = true},
     .needs = LF_LEAVE_DROP,
     .caution = {"Salvage {items}?", "Salvage", always},
     .query = &salvage_query},
};

static const lf_notice_handler_t notices[] = {{LF_MSG_SALVAGE_RESULT, on_result}};

const lf_feature_t lf_salvage_feature = {
    .verbs = LF_ROWS(verbs), .events = LF_ROWS(events), .notices = LF_ROWS(notices)};
