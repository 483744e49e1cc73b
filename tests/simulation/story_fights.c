// A story's fights. As in story_actions.c the players choose from their own models, and the server
// may well refuse. What they fight goes by itself before long, so that all can come to rest.
#include "model/equipment.h"
#include "story_local.h"

#define ARRIVAL_SECONDS 0.7

// The sandbox's own.
enum {
    ARROW = 300,
    BOW = 307,
    GNAWER = 1000002,
    CHIEF = 1000004,
    FLAME_BOLT = 27,

    CREATURE_SECONDS = 12,
    CHIEFS_THAT_KILL = 4,
};

static uint32_t below(lf_story_t *story, size_t bound)
{
    return lf_random_below(&story->random, (uint32_t)bound);
}

static void command(lf_story_t *story, lf_seat_t *seat, const char *line)
{
    lf_story_tell(story, seat, "%s", line);
    lf_seat_command(seat, line, NULL);
}

static void summon(lf_story_t *story, lf_seat_t *seat, uint32_t class_id)
{
    char *line = lf_format("@createliveops %u 1 %u", class_id, CREATURE_SECONDS);
    command(story, seat, line);
    free(line);
    story->peace_seconds = lf_lab_seconds(story->lab) + CREATURE_SECONDS;
}

static bool is_foe(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->kind == LF_OBJECT_CREATURE && lf_story_is_near(seat, object);
}

static bool is_corpse(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->kind == LF_OBJECT_CORPSE && lf_story_is_near(seat, object);
}

static bool is_archery_gear(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return (object->class_id == BOW || object->class_id == ARROW) && !object->location &&
           lf_inventory_find(&seat->model.inventory, object->id);
}

static void take_up_a_bow(lf_story_t *story, lf_seat_t *seat)
{
    lf_story_supply(story, seat, "@ci", BOW);
    command(story, seat, below(story, 2) ? "@ci 300 1" : "@ci 300 3");
    lf_lab_run(story->lab, ARRIVAL_SECONDS);
    LF_MAP_EACH (const lf_game_object_t, item, &seat->model.inventory.items) {
        if (is_archery_gear(seat, item))
            lf_story_request(story, seat, "wield", item->id,
                             (lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM,
                                        .item = {item->id, .location = item->valid_locations}});
    }
}

static lf_msg_t attack_in(lf_story_t *story, lf_combat_mode_t mode, uint32_t target)
{
    if (mode == LF_COMBAT_MAGIC)
        return (lf_msg_t){LF_MSG_CAST_TARGETED_SPELL, .cast = {FLAME_BOLT, target}};
    return (lf_msg_t){mode == LF_COMBAT_MISSILE ? LF_MSG_TARGETED_MISSILE_ATTACK
                                                : LF_MSG_TARGETED_MELEE_ATTACK,
                      .attack = {target, 1 + below(story, 3), lf_random_unit(&story->random)}};
}

static void fight(lf_story_t *story, lf_seat_t *seat)
{
    if (below(story, 2))
        take_up_a_bow(story, seat);
    summon(story, seat, GNAWER);
    lf_lab_run(story->lab, ARRIVAL_SECONDS);
    const lf_combat_mode_t mode = lf_equipment_combat_mode(&seat->model.inventory);
    const lf_game_object_t *foe = lf_story_draw(story, seat, is_foe);
    if (!foe || seat->stage != LF_SEAT_IN)
        return;
    const uint32_t id = foe->id;
    lf_story_request(story, seat, "take a stance against", id,
                     (lf_msg_t){LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {mode}});
    lf_story_request(story, seat, "attack", id, attack_in(story, mode, id));
    lf_lab_run(story->lab, below(story, 8));
    if (seat->stage != LF_SEAT_IN)
        return;
    if (lf_story_draw(story, seat, is_corpse))
        lf_story_loot(story, seat);
    else if (below(story, 2))
        lf_story_request(story, seat, "cancel the attack on", id,
                         (lf_msg_t){.type = LF_MSG_CANCEL_ATTACK});
}

// At a level at which death costs coins.
static void court_death(lf_story_t *story, lf_seat_t *seat)
{
    command(story, seat, "@grantxp 100000");
    for (int i = 0; i < CHIEFS_THAT_KILL; i++)
        summon(story, seat, CHIEF);
    lf_lab_run(story->lab, below(story, CREATURE_SECONDS));
}

void lf_story_draw_fight(lf_story_t *story, lf_seat_t *seat)
{
    (below(story, 3) ? fight : court_death)(story, seat);
}
