// The queue of deeds, and the steps by which each comes to be asked for.
#include "pilot/deeds.h"

#include <strings.h>

#include "game/command.h"
#include "model/equipment.h"
#include "model/nearby.h"
#include "pilot/hearing.h"
#include "pilot/spells.h"

#define NO_SUCH_OBJECT "there is no such object"
#define NO_SUCH_TARGET "there is no such target"
#define NOT_CARRIED "you do not have that item"
#define NO_ROOM "your packs are full"

// ACE confirms a pick-up or a drop at the bottom of the stoop, and holds the player busy until it
// has risen, of which it says nothing. Only asking shows whether that time is over.
#define LONGEST_RISE_NS (3 * LF_SECOND)
#define ASK_AGAIN_NS (200 * LF_MILLISECOND)

typedef enum step {
    STEP_DUE,
    STEP_ARRIVING, // from portal space
    STEP_STOPPING,
    STEP_ASKED,   // for the deed, or for what it needs first
    STEP_LIFTING, // what was picked up is in the pack, and has yet to leave the landscape
} step_t;

// A bot has one only while it has a deed.
struct lf_deeds {
    LF_ARRAY(lf_deed_t) queue;
    lf_timer_t timer;

    // Of the first in the queue.
    step_t step;
    uint32_t order;
    bool preparing;   // more requests follow the one that is out
    bool left_combat; // to change weapons, and so it goes back afterwards
    lf_hearing_t hearing;
};

void lf_deeds_clear(lf_bot_t *bot)
{
    lf_deeds_t *deeds = bot->deeds;
    if (!deeds)
        return;
    lf_timer_cancel(&deeds->timer);
    LF_ARRAY_FREE(&deeds->queue);
    free(deeds);
    bot->deeds = NULL;
}

static void conclude(lf_bot_t *bot, const char *failure)
{
    lf_deeds_t *deeds = bot->deeds;
    const lf_deed_t deed = deeds->queue.items[0];
    LF_ARRAY_REMOVE(&deeds->queue, 0, 1);
    deeds->step = STEP_DUE;
    deeds->left_combat = false;
    lf_timer_after(&deeds->timer, 0);
    if (deed.verdict)
        deed.verdict(deed.context, failure);
}

// ---- Asking

static const lf_game_object_t *carried(const lf_bot_t *bot, uint32_t id)
{
    return lf_inventory_find(&bot->model.inventory, id);
}

// ACE takes an item off before it looks for room, and destroys it if there is none.
static bool has_room_to_wield(const lf_bot_t *bot, const lf_game_object_t *item)
{
    return item->location || lf_equipment_plan(&bot->model.inventory, item).conflicts <=
                                 lf_inventory_room(&bot->model.inventory);
}

// ACE logs a warning about a player who asks for such a thing.
static bool is_fixed(const lf_game_object_t *object)
{
    return object->id < LF_FIRST_DYNAMIC_ID || object->type & LF_ITEM_TYPE_CREATURE ||
           object->flags & LF_DESCRIPTION_STUCK;
}

static const char *objection_to_pick_up(const lf_bot_t *bot, uint32_t id)
{
    const lf_game_object_t *object = lf_game_model_find(&bot->model, id);
    const lf_game_object_t *item = carried(bot, id);
    if (!object)
        return NO_SUCH_OBJECT;
    if (!item && is_fixed(object))
        return "that cannot be picked up";
    const bool is_packed = item && !item->location;
    return is_packed || lf_inventory_pack_for(&bot->model.inventory, object) ? NULL : NO_ROOM;
}

// NULL if the server should be asked.
static const char *objection(const lf_bot_t *bot, const lf_deed_t *deed)
{
    const lf_scene_t *scene = &bot->scene;
    const lf_game_object_t *item = carried(bot, deed->object);
    const bool needs_target = deed->target || deed->kind == LF_DEED_GIVE;
    if (needs_target && deed->target != LF_DEED_UNTARGETED && !lf_scene_find(scene, deed->target))
        return NO_SUCH_TARGET;

    switch (deed->kind) {
    case LF_DEED_CAST:
        if (!lf_character_knows(&bot->model.character, deed->spell))
            return "you do not know that spell";
        item = lf_inventory_wand(&bot->model.inventory);
        if (!item)
            return "you have no wand";
        return has_room_to_wield(bot, item) ? NULL : NO_ROOM;
    case LF_DEED_WIELD:
        if (!item)
            return NOT_CARRIED;
        if (!item->valid_locations)
            return "that cannot be wielded";
        return has_room_to_wield(bot, item) ? NULL : NO_ROOM;
    case LF_DEED_PICK_UP:
        return objection_to_pick_up(bot, deed->object);
    case LF_DEED_DROP:
    case LF_DEED_GIVE:
        if (!item)
            return NOT_CARRIED;
        return deed->amount <= lf_game_object_count(item) ? NULL : "you do not have so many";
    case LF_DEED_CHANGE_MODE: // ACE would grant this one, and take it back a moment later.
        return deed->combat_mode == LF_COMBAT_MISSILE &&
                       lf_equipment_lacks_ammunition(&bot->model.inventory)
                   ? "you wield no ammunition"
                   : NULL;
    default:
        return lf_scene_find(scene, deed->object) ? NULL : NO_SUCH_OBJECT;
    }
}

// The server would give these no answer, or a refusal.
static bool is_done_already(const lf_bot_t *bot, const lf_deed_t *deed)
{
    const lf_game_object_t *item = carried(bot, deed->object);
    if (deed->kind == LF_DEED_CHANGE_MODE)
        return bot->model.character.combat_mode == deed->combat_mode;
    return item && deed->kind == (item->location ? LF_DEED_WIELD : LF_DEED_PICK_UP);
}

static lf_msg_t changing_mode(lf_combat_mode_t mode)
{
    return (lf_msg_t){LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {mode}};
}

// In combat ACE follows each change of weapon with changes of mode of its own, at times of its own,
// and one of those would spoil the next cast. In peace mode it makes none.
static bool needs_peace(const lf_bot_t *bot, uint32_t location)
{
    const uint32_t mode = bot->model.character.combat_mode;
    return mode != LF_COMBAT_PEACE &&
           (location & LF_LOCATION_HANDS ||
            (location & LF_LOCATION_AMMUNITION && mode == LF_COMBAT_MISSILE));
}

// The next thing to ask for: peace mode, or a place in a pack.
static lf_msg_t packing(const lf_bot_t *bot, uint32_t id)
{
    const lf_game_object_t *item = carried(bot, id);
    if (item && needs_peace(bot, item->location))
        return changing_mode(LF_COMBAT_PEACE);
    const uint32_t pack =
        lf_inventory_pack_for(&bot->model.inventory, lf_game_model_find(&bot->model, id));
    return (lf_msg_t){LF_MSG_PUT_ITEM_IN_CONTAINER, .item = {.item = id, .container = pack}};
}

// The next thing to ask for: that an item in the way is put away, peace mode, or the item.
static lf_msg_t wielding(const lf_bot_t *bot, const lf_game_object_t *item)
{
    const lf_wield_plan_t plan = lf_equipment_plan(&bot->model.inventory, item);
    if (plan.conflicts)
        return packing(bot, plan.first_conflict);
    if (needs_peace(bot, plan.location))
        return changing_mode(LF_COMBAT_PEACE);
    return (lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM,
                      .item = {.item = item->id, .location = plan.location}};
}

// The next thing to ask for: a wand in hand, the stance, or the spell.
static lf_msg_t casting(const lf_bot_t *bot, const lf_deed_t *deed)
{
    const lf_game_object_t *wand = lf_inventory_wand(&bot->model.inventory);
    if (!wand->location)
        return wielding(bot, wand);
    if (bot->model.character.combat_mode != LF_COMBAT_MAGIC)
        return changing_mode(LF_COMBAT_MAGIC);
    if (deed->target == LF_DEED_UNTARGETED)
        return (lf_msg_t){LF_MSG_CAST_UNTARGETED_SPELL, .cast = {.spell = deed->spell}};
    return (lf_msg_t){LF_MSG_CAST_TARGETED_SPELL,
                      .cast = {deed->spell, deed->target ? deed->target : bot->scene.player_id}};
}

static lf_msg_t request_for(const lf_bot_t *bot, const lf_deed_t *deed)
{
    const lf_game_object_t *item = carried(bot, deed->object);
    switch (deed->kind) {
    case LF_DEED_USE:
        return deed->target
                   ? (lf_msg_t){LF_MSG_USE_WITH_TARGET, .use = {deed->target, deed->object}}
                   : (lf_msg_t){LF_MSG_USE, .use = {.target = deed->object}};
    case LF_DEED_CAST:
        return casting(bot, deed);
    case LF_DEED_WIELD:
        return wielding(bot, item);
    case LF_DEED_PICK_UP:
        return packing(bot, deed->object);
    case LF_DEED_DROP:
        return (lf_msg_t){LF_MSG_DROP_ITEM, .item = {.item = deed->object}};
    case LF_DEED_GIVE:
        return (lf_msg_t){LF_MSG_GIVE_OBJECT_REQUEST,
                          .item = {.item = deed->object,
                                   .target = deed->target,
                                   .amount = (int32_t)(deed->amount ? deed->amount
                                                                    : lf_game_object_count(item))}};
    default:
        return changing_mode(deed->combat_mode);
    }
}

// Whether all that is left of a change of weapon is to take up the fight again.
static bool returns_to_combat(const lf_bot_t *bot, const lf_deed_t *deed)
{
    return bot->deeds->left_combat && is_done_already(bot, deed) &&
           lf_equipment_combat_mode(&bot->model.inventory) != LF_COMBAT_PEACE;
}

static bool is_last_request(const lf_deeds_t *deeds, const lf_msg_t *request)
{
    switch (deeds->queue.items[0].kind) {
    case LF_DEED_CAST:
        return request->type == LF_MSG_CAST_TARGETED_SPELL ||
               request->type == LF_MSG_CAST_UNTARGETED_SPELL;
    case LF_DEED_WIELD:
        return request->type == LF_MSG_GET_AND_WIELD_ITEM && !deeds->left_combat;
    default:
        return !deeds->left_combat;
    }
}

// True if the deed has ended without the server.
static bool settle_here(lf_bot_t *bot)
{
    lf_deed_t *deed = &bot->deeds->queue.items[0];
    const char *failure = lf_spells_aim(bot, deed);
    if (!failure)
        failure = objection(bot, deed);
    if (!failure && (!is_done_already(bot, deed) || returns_to_combat(bot, deed)))
        return false;
    conclude(bot, failure);
    return true;
}

static void ask(lf_bot_t *bot)
{
    lf_deeds_t *deeds = bot->deeds;
    const lf_deed_t *deed = &deeds->queue.items[0];
    const bool returns = returns_to_combat(bot, deed);
    const lf_msg_t request = returns
                                 ? changing_mode(lf_equipment_combat_mode(&bot->model.inventory))
                                 : request_for(bot, deed);
    if (request.type == LF_MSG_CHANGE_COMBAT_MODE &&
        (deed->kind == LF_DEED_WIELD || deed->kind == LF_DEED_PICK_UP))
        deeds->left_combat = !returns;
    deeds->step = STEP_ASKED;
    deeds->preparing = !returns && !is_last_request(deeds, &request);
    lf_hearing_open(&deeds->hearing, bot, &request);
    lf_bot_act(bot, &request, true);
}

// A later change of motion would call the deed off. The server also wants a MoveToState in the
// magic stance ahead of each cast.
static void stop_first(lf_bot_t *bot)
{
    lf_deeds_t *deeds = bot->deeds;
    const bool casts = deeds->queue.items[0].kind == LF_DEED_CAST &&
                       bot->model.character.combat_mode == LF_COMBAT_MAGIC;
    deeds->step = STEP_STOPPING;
    deeds->order = lf_bot_steer(
        bot,
        (Lf__Steer){.kind = LF__STEER__KIND__HALT, .has_style = casts, .style = LF_STYLE_MAGIC});
}

// ---- What moves a deed on

static bool is_in_sight(const lf_bot_t *bot, uint32_t id)
{
    const lf_scene_object_t *object = lf_scene_find(&bot->scene, id);
    return object && object->shown;
}

void lf_deeds_look(lf_bot_t *bot)
{
    lf_deeds_t *deeds = bot->deeds;
    if (!deeds)
        return;
    if (deeds->step == STEP_ASKED)
        lf_hearing_look(&deeds->hearing, bot);
    else if (deeds->step == STEP_LIFTING && !is_in_sight(bot, deeds->queue.items[0].object))
        conclude(bot, NULL);
    else if (deeds->step == STEP_ARRIVING && lf_scene_is_stranded(&bot->scene))
        conclude(bot, LF_WHY_STRANDED);
    else if (deeds->step == STEP_ARRIVING && lf_scene_is_playing(&bot->scene) &&
             lf_spells_are_ready(bot, deeds->queue.items) && !settle_here(bot))
        stop_first(bot);
}

void lf_deeds_steer_ended(lf_bot_t *bot, const Lf__SteerEnd *end)
{
    if (!bot->deeds || bot->deeds->step != STEP_STOPPING || end->order != bot->deeds->order)
        return;
    if (end->outcome != LF__STEER_END__OUTCOME__DONE)
        conclude(bot, lf_steer_failure(bot, end));
    else if (!settle_here(bot))
        ask(bot);
}

bool lf_deeds_await_rise(const lf_bot_t *bot)
{
    return bot->deeds && lf_actor_now(bot->pilot->actor) < bot->upright_by_ns;
}

void lf_deeds_hear(lf_bot_t *bot, const lf_msg_t *message)
{
    lf_deeds_t *deeds = bot->deeds;
    if (!deeds || deeds->step != STEP_ASKED || !lf_hearing_take(&deeds->hearing, bot, message))
        return;
    const char *failure = lf_hearing_failure(&deeds->hearing);
    if (failure && deeds->hearing.too_busy && lf_deeds_await_rise(bot)) {
        deeds->step = STEP_DUE;
        lf_timer_after(&deeds->timer, ASK_AGAIN_NS);
        return;
    }
    const lf_deed_kind_t kind = deeds->queue.items[0].kind;
    if (!failure && (kind == LF_DEED_PICK_UP || kind == LF_DEED_DROP))
        bot->upright_by_ns = lf_actor_now(bot->pilot->actor) + LONGEST_RISE_NS;

    // The server never calls off the walk that it ordered, and one into a portal never arrives.
    if ((failure || deeds->hearing.request == LF_MSG_USE) && bot->last_order == deeds->order)
        lf_bot_halt(bot);
    if (!failure && kind == LF_DEED_PICK_UP && is_in_sight(bot, deeds->queue.items[0].object))
        deeds->step = STEP_LIFTING;
    else if (failure || !deeds->preparing)
        conclude(bot, failure);
    else
        stop_first(bot);
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_bot_t *bot = context;
    lf_deeds_t *deeds = bot->deeds;
    if (!deeds->queue.count) {
        lf_deeds_clear(bot);
    } else if (deeds->step == STEP_DUE) {
        deeds->step = STEP_ARRIVING;
        lf_timer_after(&deeds->timer, LF_DEED_SECONDS * LF_SECOND);
        lf_deeds_look(bot);
    } else if (deeds->step == STEP_LIFTING) {
        conclude(bot, NULL);
    } else {
        conclude(bot, deeds->step == STEP_ASKED ? "the server did not answer"
                                                : "the player is not free to act");
    }
}

void lf_deed_begin(lf_bot_t *bot, const lf_deed_t *deed)
{
    if (!bot->deeds) {
        bot->deeds = lf_alloc(sizeof *bot->deeds);
        bot->deeds->timer = lf_timer(bot->pilot->actor, on_timer, bot, bot->client);
        lf_timer_after(&bot->deeds->timer, 0);
    }
    LF_ARRAY_PUSH(&bot->deeds->queue, *deed);
}

void lf_deeds_forget(lf_bot_t *bot, const void *context)
{
    lf_deeds_t *deeds = bot->deeds;
    for (size_t i = deeds ? deeds->queue.count : 0; i-- > 0;) {
        if (deeds->queue.items[i].context != context)
            continue;
        deeds->queue.items[i].verdict = NULL;
        if (i > 0)
            LF_ARRAY_REMOVE(&deeds->queue, i, 1);
        else if (deeds->step != STEP_ASKED || deeds->preparing)
            conclude(bot, NULL);
    }
}

// Just after an arrival, an object may be known while its model is still loading.
static uint32_t unplaced_named(const lf_bot_t *bot, const char *name)
{
    uint32_t id = LF_DEED_NOT_FOUND;
    LF_MAP_EACH (const lf_scene_object_t, object, &bot->scene.objects) {
        if (!object->pose.position.cell && !object->parent && object->id < id &&
            !lf_inventory_is_contained(&bot->model.inventory, object->id) &&
            strcasecmp(lf_game_model_name(&bot->model, object->id), name) == 0)
            id = object->id;
    }
    return id;
}

uint32_t lf_deed_object_named(const lf_bot_t *bot, const char *name, bool own_first)
{
    const uint32_t own = lf_inventory_named(&bot->model.inventory, name);
    const lf_scene_object_t *seen = own && own_first ? NULL : lf_nearby_named(&bot->model, name);
    if (seen)
        return seen->id;
    return own ? own : unplaced_named(bot, name);
}
