// What a story's players do with items and spells. They choose from their own models, as a script
// would, and often do not wait for the answer, so that teleports and log-offs cut across it.
#include "model/equipment.h"
#include "story_local.h"

#define NEAR_METRES 10.0f

// On most links: for an item or a player to arrive, and for an action to be done.
#define SUPPLY_SECONDS 0.7
#define ACTION_SECONDS 2.5

// The sandbox's own.
enum {
    APPLE = 258,
    ARROW = 300,
    BUCKLER = 44,
    COINS = 273,
    RING = 297,
    SHIRT = 130,
    SWORD = 351,
    WAND = 12748,

    STRENGTH_OTHER = 1,
    STRENGTH_SELF = 2,
    ENDURANCE_SELF = 1349, // raises the maxima of health and stamina
    ENDURANCE_OTHER = 1355,
};

static uint32_t below(lf_story_t *story, size_t bound)
{
    return lf_random_below(&story->random, (uint32_t)bound);
}

const lf_game_object_t *lf_story_draw(lf_story_t *story, const lf_seat_t *seat,
                                      lf_story_wanted_t *wanted)
{
    const lf_game_object_t *drawn = NULL;
    uint32_t count = 0;
    LF_MAP_EACH (const lf_game_object_t, object, &seat->model.objects.by_id) {
        if (wanted(seat, object) && below(story, ++count) == 0)
            drawn = object;
    }
    return drawn;
}

bool lf_story_is_near(const lf_seat_t *seat, const lf_game_object_t *object)
{
    const lf_scene_object_t *player = lf_scene_player(&seat->scene);
    const lf_scene_object_t *other = lf_scene_find(&seat->scene, object->id);
    return player && other != player && other->shown &&
           lf_position_distance(&player->pose.position, &other->pose.position) <= NEAR_METRES;
}

static bool is_carried(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return lf_inventory_find(&seat->model.inventory, object->id) != NULL;
}

static bool is_on_the_ground(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->kind == LF_OBJECT_ITEM && !object->holder && lf_story_is_near(seat, object);
}

static bool is_a_stack(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->stack_size > 1 && is_carried(seat, object);
}

static bool is_food(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->class_id == APPLE && is_carried(seat, object);
}

static bool is_wieldable(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->valid_locations && is_carried(seat, object);
}

static bool is_wand(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->class_id == WAND && is_carried(seat, object);
}

static bool is_a_near_player(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->kind == LF_OBJECT_PLAYER && lf_story_is_near(seat, object);
}

static bool is_a_receiver(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->type & LF_ITEM_TYPE_CREATURE && lf_story_is_near(seat, object);
}

void lf_story_supply(lf_story_t *story, lf_seat_t *seat, const char *command, uint32_t class_id)
{
    const uint32_t count = class_id == ARROW || class_id == COINS ? 1 + below(story, 20) : 1;
    char *line = lf_format("%s %u %u", command, class_id, count);
    lf_story_tell(story, seat, "%s", line);
    lf_seat_command(seat, line, NULL);
    free(line);
    lf_lab_run(story->lab, SUPPLY_SECONDS);
}

void lf_story_summon_next_player(lf_story_t *story, lf_seat_t *seat)
{
    lf_lab_t *lab = story->lab;
    const lf_seat_t *other = &lab->seats[seat->client % lab->seat_count];
    lf_sandbox_view_t view;
    if (other == seat || !lf_sandbox_view(lab->sandbox, other->player, &view))
        return;
    char *line = lf_format("@teletome %s", view.name);
    lf_story_tell(story, seat, "%s", line);
    lf_seat_command(seat, line, NULL);
    free(line);
    lf_lab_run(lab, SUPPLY_SECONDS);
}

static uint32_t draw_class(lf_story_t *story)
{
    static const uint32_t classes[] = {APPLE, ARROW, BUCKLER, COINS, RING, SHIRT, SWORD, WAND};
    return classes[below(story, LF_COUNT(classes))];
}

void lf_story_request(lf_story_t *story, lf_seat_t *seat, const char *what, uint32_t id,
                      lf_msg_t message)
{
    lf_story_tell(story, seat, "stop, and %s 0x%08X", what, id);
    lf_seat_stop(seat);
    lf_seat_act(seat, &message);
}

static void pack(lf_story_t *story, lf_seat_t *seat, uint32_t id)
{
    lf_story_request(
        story, seat, "pack", id,
        (lf_msg_t){LF_MSG_PUT_ITEM_IN_CONTAINER, .item = {.item = id, .container = seat->player}});
}

static void take_up(lf_story_t *story, lf_seat_t *seat, const lf_game_object_t *item)
{
    const lf_wield_plan_t plan = lf_equipment_plan(&seat->model.inventory, item);
    if (plan.conflicts)
        pack(story, seat, plan.first_conflict);
    lf_story_request(story, seat, "wield", item->id,
                     (lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM,
                                .item = {.item = item->id, .location = plan.location}});
}

// ---- The actions

static void pick_up(lf_story_t *story, lf_seat_t *seat)
{
    if (!lf_story_draw(story, seat, is_on_the_ground))
        lf_story_supply(story, seat, "@create", draw_class(story));
    const lf_game_object_t *item = lf_story_draw(story, seat, is_on_the_ground);
    if (item)
        pack(story, seat, item->id);
}

static void drop(lf_story_t *story, lf_seat_t *seat)
{
    const lf_game_object_t *item = lf_story_draw(story, seat, is_carried);
    if (item)
        lf_story_request(story, seat, "drop", item->id,
                         (lf_msg_t){LF_MSG_DROP_ITEM, .item = {.item = item->id}});
}

static void give(lf_story_t *story, lf_seat_t *seat)
{
    if (!lf_story_draw(story, seat, is_a_near_player))
        lf_story_summon_next_player(story, seat);
    const lf_game_object_t *item =
        lf_story_draw(story, seat, below(story, 2) ? is_a_stack : is_carried);
    const lf_game_object_t *receiver = lf_story_draw(story, seat, is_a_receiver);
    if (!item || !receiver)
        return;
    const uint32_t whole = lf_game_object_count(item);
    const uint32_t amount = below(story, 4) ? 1 + below(story, whole) : whole;
    lf_story_request(
        story, seat, "give", item->id,
        (lf_msg_t){LF_MSG_GIVE_OBJECT_REQUEST,
                   .item = {.item = item->id, .target = receiver->id, .amount = (int32_t)amount}});
}

static void wield(lf_story_t *story, lf_seat_t *seat)
{
    if (below(story, 2))
        lf_story_supply(story, seat, "@ci", draw_class(story));
    const lf_game_object_t *item = lf_story_draw(story, seat, is_wieldable);
    if (item && item->location)
        pack(story, seat, item->id);
    else if (item)
        take_up(story, seat, item);
}

static void eat(lf_story_t *story, lf_seat_t *seat)
{
    if (!lf_story_draw(story, seat, is_food))
        lf_story_supply(story, seat, "@ci", APPLE);
    const lf_game_object_t *food = lf_story_draw(story, seat, is_food);
    if (food)
        lf_story_request(story, seat, "eat", food->id,
                         (lf_msg_t){LF_MSG_USE, .use = {.target = food->id}});
}

static void cast(lf_story_t *story, lf_seat_t *seat)
{
    const lf_game_object_t *wand = lf_story_draw(story, seat, is_wand);
    if (wand && !wand->location)
        take_up(story, seat, wand);
    lf_seat_act(seat, &(lf_msg_t){LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {LF_COMBAT_MAGIC}});

    const lf_game_object_t *other =
        below(story, 2) ? lf_story_draw(story, seat, is_a_near_player) : NULL;
    const uint32_t target = other ? other->id : seat->player;
    const uint32_t strength = other ? STRENGTH_OTHER : STRENGTH_SELF;
    const uint32_t endurance = other ? ENDURANCE_OTHER : ENDURANCE_SELF;
    const uint32_t spell = below(story, 2) ? strength : endurance;
    lf_story_request(story, seat, "cast on", target,
                     (lf_msg_t){LF_MSG_CAST_TARGETED_SPELL, .cast = {spell, target}});
}

void lf_story_draw_action(lf_story_t *story, lf_seat_t *seat)
{
    static void (*const actions[])(lf_story_t *, lf_seat_t *) = {pick_up, drop, give,
                                                                 wield,   eat,  cast};
    actions[below(story, LF_COUNT(actions))](story, seat);
    if (below(story, 2))
        lf_lab_run(story->lab, ACTION_SECONDS);
}
