#include "pilot/features/inventory.h"

#include "model/item_names.h"
#include "pilot/events.h"
#include "pilot/verb.h"

static lf_value_t unless_zero(uint32_t number)
{
    return number ? lf_integer(number) : LF_ABSENT;
}

lf_value_t lf_item_record(const lf_game_object_t *item, lf_arena_t *arena)
{
    const lf_field_t fields[] = {
        {"id", lf_id(item->id)},
        {"name", lf_text(item->name)},
        {"count", lf_integer(lf_game_object_count(item))},
        {"wielded", lf_boolean(item->location != 0)},
        {"container", item->holder && !item->location ? lf_id(item->holder) : LF_ABSENT},
        {"class", lf_integer(item->class_id)},
        {"type", lf_text(lf_item_type_name(item->type))},
        {"value", lf_integer(item->value)},
        {"burden", lf_integer(item->burden)},
        {"max_count", lf_integer(LF_MAX(item->max_stack_size, 1))},
        {"material", lf_text(lf_material_name(item->material))},
        {"workmanship", item->workmanship > 0 ? lf_number(item->workmanship) : LF_ABSENT},
        {"uses", item->max_uses ? lf_integer(item->uses) : LF_ABSENT},
        {"max_uses", unless_zero(item->max_uses)},
        {"capacity", unless_zero(item->capacity)},
        {"item_type", lf_integer(item->type)},
        {"material_id", unless_zero(item->material)},
        {"flags", lf_integer(item->flags)},
        {"icon", lf_integer(item->icon)},
        {"valid_locations", unless_zero(item->valid_locations)},
        {"location", unless_zero(item->location)},
        {"coverage", unless_zero(item->coverage)},
        {"ammo_type", unless_zero(item->ammo_type)},
    };
    return lf_record(lf_arena_copy(arena, fields, sizeof fields), LF_COUNT(fields));
}

void lf_item_records_show(lf_bot_t *bot, lf_value_t list, const char *if_empty)
{
    for (size_t i = 0; i < list.count; i++) {
        const lf_value_t item = list.items[i];
        lf_bot_print(bot, "%u %s%s", (uint32_t)lf_value_field(item, "count").integer,
                     lf_value_field(item, "name").text,
                     lf_value_field(item, "wielded").boolean ? " (wielded)" : "");
    }
    if (!list.count)
        lf_bot_print(bot, "%s", if_empty);
}

// In the order of their ids.
static const lf_game_object_t *list_carried(const lf_bot_t *bot, lf_arena_t *arena, size_t *count)
{
    const lf_inventory_t *carried = &bot->model.inventory;
    lf_game_object_t *items = LF_ARENA_NEW(arena, lf_game_object_t, carried->items.count);
    *count = lf_inventory_list(carried, items);
    return items;
}

static lf_result_t inventory(lf_call_t *call)
{
    size_t count;
    const lf_game_object_t *items = list_carried(call->bot, &call->arena, &count);
    lf_value_t *values = LF_ARENA_NEW(&call->arena, lf_value_t, count);
    for (size_t i = 0; i < count; i++)
        values[i] = lf_item_record(&items[i], &call->arena);
    return lf_result_value(lf_list(values, count));
}

static void show_inventory(lf_bot_t *bot, lf_value_t list)
{
    lf_item_records_show(bot, list, "You carry nothing.");
}

static lf_result_t room(lf_call_t *call)
{
    return lf_result_value(lf_integer((int64_t)lf_inventory_room(&call->bot->model.inventory)));
}

static const lf_verb_t verbs[] = {
    {.name = "inventory",
     .command = {"inventory", "", "list what you carry", .show = show_inventory},
     .run = inventory},
    {.name = "room", .run = room},
};

// ---- Events
//
// An item can come or go in many ways, and a pack takes its contents along. So what the player has
// is compared with what it had.

typedef struct held {
    uint32_t id, count;
    char *name;
} held_t;

typedef struct state {
    held_t *items; // in the order of their ids
    size_t count;
    uint32_t changes; // the inventory's, at that time
    uint32_t owner;
} state_t;

enum {
    ADDED,
    REMOVED,
};

static const lf_event_type_t events[] = {
    [ADDED] = {"item_added", {"id", "name", "count"}, .for_scripts = true},
    [REMOVED] = {"item_removed", {"id", "name", "count"}, .for_scripts = true},
};

extern const lf_feature_t lf_inventory_feature;

static state_t take_stock(const lf_bot_t *bot)
{
    lf_arena_t arena = {0};
    state_t stock = {.changes = bot->model.inventory.changes, .owner = bot->scene.player_id};
    const lf_game_object_t *items = list_carried(bot, &arena, &stock.count);
    stock.items = lf_alloc((stock.count + 1) * sizeof *stock.items);
    for (size_t i = 0; i < stock.count; i++)
        stock.items[i] =
            (held_t){items[i].id, lf_game_object_count(&items[i]), lf_strdup(items[i].name)};
    lf_arena_free(&arena);
    return stock;
}

static void free_stock(void *state)
{
    const state_t *stock = state;
    for (size_t i = 0; i < stock->count; i++)
        free(stock->items[i].name);
    free(stock->items);
}

// Raises the event for whatever `one` has more of than `other`.
static void raise_excess(lf_bot_t *bot, const state_t *one, const state_t *other,
                         const lf_event_type_t *event)
{
    for (size_t i = 0, j = 0; i < one->count; i++) {
        const held_t *item = &one->items[i];
        while (j < other->count && other->items[j].id < item->id)
            j++;
        const uint32_t matched =
            j < other->count && other->items[j].id == item->id ? other->items[j].count : 0;
        if (item->count > matched)
            LF_RAISE(bot, event, lf_id(item->id), lf_text(item->name),
                     lf_integer(item->count - matched));
    }
}

static void compare(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_inventory_feature);
    state_t before = *state;
    *state = take_stock(bot);
    if (before.items && before.owner == state->owner) { // Another character has gained nothing.
        raise_excess(bot, &before, state, &events[REMOVED]);
        raise_excess(bot, state, &before, &events[ADDED]);
    }
    free_stock(&before);
}

static void update(lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_inventory_feature);
    if (bot->stage == LF_BOT_PLAYING && state && state->changes != bot->model.inventory.changes)
        compare(bot);
}

const lf_feature_t lf_inventory_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .state_size = sizeof(state_t),
    .destroy = free_stock,
    .enter = compare,
    .update = update,
};
