// The queue of deeds, and the steps by which each comes to be asked for.
#include "pilot/deeds.h"

#include <strings.h>

#include "game/command.h"
#include "pilot/hearing.h"
#include "pilot/sight.h"

#define NO_SUCH_OBJECT "there is no such object"
#define NO_SUCH_TARGET "there is no such target"
#define NOT_CARRIED "you do not have that item"

// ACE confirms a pick-up or a drop at the bottom of the stoop, and holds the player busy until it
// has risen, of which it says nothing. Only asking shows whether that time is over.
#define LONGEST_RISE_NS (3 * LF_SECOND)
#define ASK_AGAIN_NS (200 * LF_MILLISECOND)

typedef enum step {
    STEP_DUE,
    STEP_ARRIVING, // from portal space
    STEP_STOPPING,
    STEP_ASKED, // for the deed, or for what a cast needs first
} step_t;

// A bot has one only while it has a deed.
struct lf_deeds {
    LF_ARRAY(lf_deed_t) queue;
    lf_timer_t timer;

    // Of the first in the queue.
    step_t step;
    uint32_t order;
    bool preparing;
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
    lf_timer_after(&deeds->timer, 0);
    if (deed.verdict)
        deed.verdict(deed.context, failure);
}

// ---- Asking

static const lf_item_t *carried(const lf_bot_t *bot, uint32_t id)
{
    return lf_inventory_find(&bot->inventory, &bot->scene, id);
}

// NULL if the server should be asked.
static const char *objection(const lf_bot_t *bot, const lf_deed_t *deed)
{
    const lf_scene_t *scene = &bot->scene;
    const lf_item_t *item = carried(bot, deed->object);
    const bool needs_target = deed->target || deed->kind == LF_DEED_GIVE;
    if (needs_target && deed->target != LF_DEED_UNTARGETED && !lf_scene_find(scene, deed->target))
        return NO_SUCH_TARGET;

    switch (deed->kind) {
    case LF_DEED_CAST:
        if (!lf_character_knows(&bot->character, deed->spell))
            return "you do not know that spell";
        return lf_inventory_wand(&bot->inventory, scene) ? NULL : "you have no wand";
    case LF_DEED_WIELD:
        if (!item)
            return NOT_CARRIED;
        return item->valid_locations ? NULL : "that cannot be wielded";
    case LF_DEED_DROP:
    case LF_DEED_GIVE:
        if (!item)
            return NOT_CARRIED;
        return deed->amount <= item->count ? NULL : "you do not have so many";
    case LF_DEED_CHANGE_MODE:
        return NULL;
    default:
        return lf_scene_find(scene, deed->object) ? NULL : NO_SUCH_OBJECT;
    }
}

// The server would give these no answer, or a refusal.
static bool is_done_already(const lf_bot_t *bot, const lf_deed_t *deed)
{
    const lf_item_t *item = carried(bot, deed->object);
    if (deed->kind == LF_DEED_CHANGE_MODE)
        return bot->character.combat_mode == deed->combat_mode;
    return item && deed->kind == (item->location ? LF_DEED_WIELD : LF_DEED_PICK_UP);
}

// Summon Primary and Secondary Portal, I to III. They take no target.
static bool summons_a_portal(uint32_t spell)
{
    static const uint32_t spells[] = {157, 158, 1637, 2648, 2649, 2650};
    for (size_t i = 0; i < LF_COUNT(spells); i++) {
        if (spells[i] == spell)
            return true;
    }
    return false;
}

static lf_msg_t wielding(const lf_bot_t *bot, const lf_item_t *item)
{
    const uint32_t location = lf_inventory_location_for(&bot->inventory, item);
    return (lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM, .item = {.item = item->id, .location = location}};
}

// The next thing to ask for: a wand in hand, the stance, or the spell.
static lf_msg_t casting(const lf_bot_t *bot, const lf_deed_t *deed)
{
    const lf_item_t *wand = lf_inventory_wand(&bot->inventory, &bot->scene);
    if (!wand->location)
        return wielding(bot, wand);
    if (bot->character.combat_mode != LF_COMBAT_MAGIC)
        return (lf_msg_t){LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {LF_COMBAT_MAGIC}};
    if (deed->target == LF_DEED_UNTARGETED || summons_a_portal(deed->spell))
        return (lf_msg_t){LF_MSG_CAST_UNTARGETED_SPELL, .cast = {.spell = deed->spell}};
    return (lf_msg_t){LF_MSG_CAST_TARGETED_SPELL,
                      .cast = {deed->spell, deed->target ? deed->target : bot->scene.player_id}};
}

static lf_msg_t request_for(const lf_bot_t *bot, const lf_deed_t *deed)
{
    const lf_item_t *item = carried(bot, deed->object);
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
        return (lf_msg_t){LF_MSG_PUT_ITEM_IN_CONTAINER,
                          .item = {.item = deed->object, .container = bot->scene.player_id}};
    case LF_DEED_DROP:
        return (lf_msg_t){LF_MSG_DROP_ITEM, .item = {.item = deed->object}};
    case LF_DEED_GIVE:
        return (lf_msg_t){LF_MSG_GIVE_OBJECT_REQUEST,
                          .item = {.item = deed->object,
                                   .target = deed->target,
                                   .amount = (int32_t)(deed->amount ? deed->amount : item->count)}};
    default:
        return (lf_msg_t){LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {deed->combat_mode}};
    }
}

// True if the deed has ended without the server.
static bool settle_here(lf_bot_t *bot)
{
    const lf_deed_t *deed = &bot->deeds->queue.items[0];
    const char *failure = objection(bot, deed);
    if (!failure && !is_done_already(bot, deed))
        return false;
    conclude(bot, failure);
    return true;
}

static void ask(lf_bot_t *bot)
{
    lf_deeds_t *deeds = bot->deeds;
    const lf_deed_t *deed = &deeds->queue.items[0];
    const lf_msg_t request = request_for(bot, deed);
    deeds->step = STEP_ASKED;
    deeds->preparing = deed->kind == LF_DEED_CAST && (request.type == LF_MSG_GET_AND_WIELD_ITEM ||
                                                      request.type == LF_MSG_CHANGE_COMBAT_MODE);
    lf_hearing_open(&deeds->hearing, bot, &request);
    lf_bot_act(bot, &request, true);
}

// A later change of motion would call the deed off. The server also wants a MoveToState in the
// magic stance ahead of each cast.
static void stop_first(lf_bot_t *bot)
{
    lf_deeds_t *deeds = bot->deeds;
    const bool casts =
        deeds->queue.items[0].kind == LF_DEED_CAST && bot->character.combat_mode == LF_COMBAT_MAGIC;
    deeds->step = STEP_STOPPING;
    deeds->order = lf_bot_steer(
        bot,
        (Lf__Steer){.kind = LF__STEER__KIND__HALT, .has_style = casts, .style = LF_STYLE_MAGIC});
}

// ---- What moves a deed on

void lf_deeds_look(lf_bot_t *bot)
{
    lf_deeds_t *deeds = bot->deeds;
    if (!deeds)
        return;
    if (deeds->step == STEP_ASKED)
        lf_hearing_look(&deeds->hearing, bot);
    else if (deeds->step == STEP_ARRIVING && lf_scene_is_playing(&bot->scene) && !settle_here(bot))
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
    if (failure || !deeds->preparing)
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
            !lf_inventory_is_contained(&bot->inventory, object->id) &&
            strcasecmp(object->name, name) == 0)
            id = object->id;
    }
    return id;
}

uint32_t lf_deed_object_named(const lf_bot_t *bot, const char *name, bool own_first)
{
    const uint32_t own = lf_inventory_named(&bot->inventory, &bot->scene, name);
    const lf_scene_object_t *seen = own && own_first ? NULL : lf_sight_named(&bot->scene, name);
    if (seen)
        return seen->id;
    return own ? own : unplaced_named(bot, name);
}
