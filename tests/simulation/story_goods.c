// What a story's players do with containers, packs and stacks. As in story_actions.c they choose
// from their own models, and the server may well refuse.
#include "story_local.h"

#define OPENING_SECONDS 1.5 // on most links

// The sandbox's own.
enum {
    COINS = 273,
    PACK = 136,
    CHEST = 4790,
    TREASURE_CHEST = 1000101, // has a pack in it
    AMETHYST = 1000100,
};

static uint32_t below(lf_story_t *story, size_t bound)
{
    return lf_random_below(&story->random, (uint32_t)bound);
}

static bool is_packed(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return lf_inventory_find(&seat->model.inventory, object->id) && !object->location;
}

static bool is_side_pack(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->capacity && is_packed(seat, object);
}

static bool is_container(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->type & LF_ITEM_TYPE_CONTAINER && lf_story_is_near(seat, object);
}

static bool is_loot(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return lf_container_holds(&seat->model.container, &seat->model.objects, object->id) ||
           (object->kind == LF_OBJECT_ITEM && lf_story_is_near(seat, object));
}

static bool is_stack(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->stack_size > 1 && (is_packed(seat, object) || is_loot(seat, object));
}

static bool is_own_coins(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->class_id == COINS && is_packed(seat, object);
}

static bool is_ust(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->class_id == LF_UST_CLASS && is_packed(seat, object);
}

static bool has_workmanship(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->workmanship > 0 && is_packed(seat, object);
}

// The main pack, a side pack, or with `or_open` the open container.
static uint32_t draw_place(lf_story_t *story, const lf_seat_t *seat, bool or_open)
{
    const lf_game_object_t *pack = lf_story_draw(story, seat, is_side_pack);
    if (or_open && seat->model.container.id && below(story, 2))
        return seat->model.container.id;
    return pack && below(story, 3) ? pack->id : seat->player;
}

static void send_item(lf_story_t *story, lf_seat_t *seat, lf_msg_type_t type, lf_msg_item_t body)
{
    lf_story_request(story, seat, lf_msg_name(type), body.item, (lf_msg_t){type, .item = body});
}

// ---- Moving what there is

void lf_story_loot(lf_story_t *story, lf_seat_t *seat)
{
    const lf_game_object_t *container = lf_story_draw(story, seat, is_container);
    if (container && container->id != seat->model.container.id) {
        lf_story_request(story, seat, "open", container->id,
                         (lf_msg_t){LF_MSG_USE, .use = {.target = container->id}});
        if (!story->lab->stalled)
            lf_lab_run(story->lab, OPENING_SECONDS);
    }
    const lf_game_object_t *item = lf_story_draw(story, seat, is_loot);
    if (item)
        send_item(story, seat, LF_MSG_PUT_ITEM_IN_CONTAINER,
                  (lf_msg_item_t){item->id, .container = draw_place(story, seat, false)});
}

static void close_container(lf_story_t *story, lf_seat_t *seat)
{
    send_item(story, seat, LF_MSG_CLOSE_CONTAINER,
              (lf_msg_item_t){.container = seat->model.container.id});
}

static void put(lf_story_t *story, lf_seat_t *seat)
{
    const lf_game_object_t *item = lf_story_draw(story, seat, is_packed);
    if (item)
        send_item(story, seat, LF_MSG_PUT_ITEM_IN_CONTAINER,
                  (lf_msg_item_t){item->id, .container = draw_place(story, seat, true)});
}

static void drop_pack(lf_story_t *story, lf_seat_t *seat)
{
    const lf_game_object_t *pack = lf_story_draw(story, seat, is_side_pack);
    if (pack)
        send_item(story, seat, LF_MSG_DROP_ITEM, (lf_msg_item_t){.item = pack->id});
}

static void split(lf_story_t *story, lf_seat_t *seat)
{
    const lf_game_object_t *stack = lf_story_draw(story, seat, is_stack);
    if (!stack)
        return;
    const int32_t amount = 1 + (int32_t)below(story, stack->stack_size);
    const uint32_t place = draw_place(story, seat, true);
    send_item(story, seat,
              below(story, 4) ? LF_MSG_STACK_SPLIT_TO_CONTAINER : LF_MSG_STACK_SPLIT_TO_GROUND,
              (lf_msg_item_t){stack->id, .container = place, .amount = amount});
}

static void merge(lf_story_t *story, lf_seat_t *seat)
{
    const lf_game_object_t *from = lf_story_draw(story, seat, is_stack);
    const lf_game_object_t *into = lf_story_draw(story, seat, is_own_coins);
    if (!from || !into)
        return;
    const uint32_t amount = below(story, 2) ? from->stack_size : 1 + below(story, from->stack_size);
    send_item(story, seat, LF_MSG_STACK_MERGE,
              (lf_msg_item_t){from->id, .target = into->id, .amount = (int32_t)amount});
}

void lf_story_shuffle_goods(lf_story_t *story, lf_seat_t *seat)
{
    static void (*const actions[])(lf_story_t *, lf_seat_t *) = {
        lf_story_loot, lf_story_loot, lf_story_loot, close_container, put,  put,
        drop_pack,     split,         split,         merge,           merge};
    actions[below(story, LF_COUNT(actions))](story, seat);
}

// ---- Making and using up

static void supply_unless(lf_story_t *story, lf_seat_t *seat, lf_story_wanted_t *is_there,
                          const char *command, uint32_t class_id)
{
    if (!lf_story_draw(story, seat, is_there))
        lf_story_supply(story, seat, command, class_id);
}

static void salvage(lf_story_t *story, lf_seat_t *seat)
{
    supply_unless(story, seat, is_ust, "@ci", LF_UST_CLASS);
    supply_unless(story, seat, has_workmanship, "@ci", AMETHYST);
    const lf_game_object_t *ust = lf_story_draw(story, seat, is_ust);
    const lf_game_object_t *item = lf_story_draw(story, seat, has_workmanship);
    uint32_t id = item ? item->id : 0;
    if (ust)
        lf_story_request(story, seat, "salvage", id,
                         (lf_msg_t){LF_MSG_SALVAGE, .salvage = {ust->id, {&id, 1}}});
}

void lf_story_draw_goods(lf_story_t *story, lf_seat_t *seat)
{
    const uint32_t choice = below(story, 8);
    if (choice == 0) {
        salvage(story, seat);
    } else if (choice < 3) {
        supply_unless(story, seat, is_side_pack, "@ci", PACK);
        put(story, seat);
    } else if (choice < 5) {
        supply_unless(story, seat, is_container, "@create",
                      below(story, 2) ? CHEST : TREASURE_CHEST);
        lf_story_loot(story, seat);
    } else {
        lf_story_shuffle_goods(story, seat);
    }
}
