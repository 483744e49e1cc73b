#include "pilot/features/deaths.h"

#include <strings.h>

#include "model/nearby.h"
#include "pilot/events.h"
#include "pilot/features/objects.h"
#include "pilot/verb.h"

#define CORPSE_OF " of "             // ACE also has "Treasure of NAME"
#define FALL_WAIT_NS (5 * LF_SECOND) // then the victim of a kill is taken to be out of sight

typedef struct death {
    uint32_t victim;
    char *name;
    lf_position_t position;
    bool is_player;
    uint32_t corpse; // 0 until it has appeared
    bool has_left;   // any corpse has been described by then
    bool left_none;
} death_t;

// A KillerNotification, which waits for the fall that follows it.
typedef struct claim {
    char *text;
    uint64_t deadline_ns;
} claim_t;

typedef struct search {
    uint32_t victim;
    lf_listener_t listener;
    uint64_t deadline_ns;
} search_t;

typedef struct state {
    LF_ARRAY(death_t) deaths;    // the latest last
    LF_ARRAY(claim_t) claims;    // the oldest first
    LF_ARRAY(search_t) searches; // likewise
    lf_timer_t timer;            // for the first deadline among those
    uint32_t last_kill;
    bool own_death_is_told; // and the player's fall is still to come
} state_t;

enum {
    KILLED,
    DIED,
};

static const lf_event_type_t events[] = {
    [KILLED] = {"killed", {"id", "name", "text"}, LF_LEVEL_CHAT, "{text}", .for_scripts = true},
    [DIED] = {"died", {"position", "text"}, LF_LEVEL_WARNING, "{text}", .for_scripts = true},
};

static state_t *state_if_any(const lf_bot_t *bot)
{
    return lf_feature_state_if_any(bot, &lf_deaths_feature);
}

static void on_timer(void *bot, uint32_t client);

static void schedule(lf_bot_t *bot, state_t *state)
{
    const uint64_t due_ns =
        LF_MIN(state->claims.count ? state->claims.items[0].deadline_ns : LF_NEVER,
               state->searches.count ? state->searches.items[0].deadline_ns : LF_NEVER);
    lf_timer_cancel(&state->timer);
    state->timer = lf_timer(bot->pilot->actor, on_timer, bot, bot->client);
    if (due_ns != LF_NEVER)
        lf_timer_at(&state->timer, due_ns);
}

// The victim's latest, or NULL.
static death_t *death_of(const state_t *state, uint32_t victim)
{
    for (size_t i = state ? state->deaths.count : 0; i-- > 0;) {
        if (state->deaths.items[i].victim == victim)
            return &state->deaths.items[i];
    }
    return NULL;
}

bool lf_deaths_has_fallen(const lf_bot_t *bot, uint32_t id)
{
    // An id that is known though its victim has left belongs to a new object.
    const death_t *death = death_of(state_if_any(bot), id);
    return death && !death->is_player && !(death->has_left && lf_scene_find(&bot->scene, id));
}

uint32_t lf_deaths_victim(const lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_game_object_t *object =
        message->type == LF_MSG_UPDATE_MOTION && lf_motion_is_death(&message->update_motion)
            ? lf_game_model_find(&bot->model, message->update_motion.object)
            : NULL;
    return object && object->type & LF_ITEM_TYPE_CREATURE ? object->id : 0;
}

// ---- Kills, and the player's own death

static void raise_kill(lf_bot_t *bot, state_t *state, size_t claim, uint32_t victim)
{
    char *text = state->claims.items[claim].text;
    LF_ARRAY_REMOVE(&state->claims, claim, 1);
    state->last_kill = victim;
    LF_RAISE(bot, &events[KILLED], victim ? lf_id(victim) : LF_ABSENT,
             lf_text(victim ? lf_game_model_name(&bot->model, victim) : NULL), lf_text(text));
    free(text);
}

static void raise_own_death(lf_bot_t *bot, const char *text)
{
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    LF_RAISE(bot, &events[DIED], lf_position(player ? &player->pose.position : NULL),
             lf_text(text));
}

static void note_death(const lf_bot_t *bot, state_t *state, uint32_t victim)
{
    const lf_game_object_t *object = lf_game_model_find(&bot->model, victim);
    if (state->deaths.count == LF_DEATHS_MAX_REMEMBERED) {
        free(state->deaths.items[0].name);
        LF_ARRAY_REMOVE(&state->deaths, 0, 1);
    }
    LF_ARRAY_PUSH(&state->deaths, (death_t){victim, lf_strdup(object->name),
                                            lf_scene_find(&bot->scene, victim)->pose.position,
                                            .is_player = object->kind == LF_OBJECT_PLAYER});
}

static void on_killer(lf_bot_t *bot, const lf_msg_t *message)
{
    state_t *state = lf_feature_state(bot, &lf_deaths_feature);
    if (state->claims.count == LF_DEATHS_MAX_REMEMBERED)
        raise_kill(bot, state, 0, 0);
    const uint64_t deadline_ns = lf_actor_now(bot->pilot->actor) + FALL_WAIT_NS;
    LF_ARRAY_PUSH(&state->claims, (claim_t){lf_strdup(message->text.text), deadline_ns});
    schedule(bot, state);

    // Its health tells the player's own target from another of its name that falls with it.
    const lf_selection_t *selection = &bot->model.selection;
    const lf_game_object_t *target = lf_game_model_find(&bot->model, selection->id);
    if (target && target->kind == LF_OBJECT_CREATURE && selection->health == 0 &&
        !lf_deaths_has_fallen(bot, target->id) && strstr(message->text.text, target->name)) {
        note_death(bot, state, target->id);
        raise_kill(bot, state, state->claims.count - 1, target->id);
    }
}

static void on_victim(lf_bot_t *bot, const lf_msg_t *message)
{
    state_t *state = lf_feature_state(bot, &lf_deaths_feature);
    if (!lf_scene_player(&bot->scene))
        return;
    state->own_death_is_told = true;
    note_death(bot, state, bot->scene.player_id);
    raise_own_death(bot, message->text.text);
}

static void on_fall(lf_bot_t *bot, const lf_msg_t *message)
{
    const uint32_t victim = lf_deaths_victim(bot, message);
    if (!victim || lf_deaths_has_fallen(bot, victim))
        return;
    state_t *state = lf_feature_state(bot, &lf_deaths_feature);
    const bool is_own = victim == bot->scene.player_id;
    if (is_own && state->own_death_is_told) {
        state->own_death_is_told = false;
        return;
    }
    note_death(bot, state, victim);
    if (is_own) { // A suicide has no VictimNotification.
        raise_own_death(bot, "You have died.");
        return;
    }
    for (size_t i = 0; i < state->claims.count; i++) {
        if (strstr(state->claims.items[i].text, lf_game_model_name(&bot->model, victim))) {
            raise_kill(bot, state, i, victim);
            return;
        }
    }
}

// ---- Corpses

static bool is_named_after(const lf_game_object_t *corpse, const death_t *death)
{
    const char *of = corpse->kind == LF_OBJECT_CORPSE ? strstr(corpse->name, CORPSE_OF) : NULL;
    return of && lf_name_matches(death->name, of + strlen(CORPSE_OF));
}

// Creatures of one name take equally long to fall, so their corpses come in the order of the
// deaths.
static void assign_corpse(state_t *state, const lf_game_object_t *corpse,
                          const lf_position_t *position)
{
    death_t *first = NULL;
    LF_ARRAY_EACH (death_t, death, &state->deaths) {
        if (death->corpse == corpse->id)
            return;
        if (!first && !death->corpse && !death->left_none && is_named_after(corpse, death) &&
            lf_position_distance(&death->position, position) <= LF_DEATHS_CORPSE_METRES)
            first = death;
    }
    if (first)
        first->corpse = corpse->id;
}

static void on_scene_change(lf_bot_t *bot, const lf_scene_object_t *object,
                            lf_scene_change_t change)
{
    state_t *state = state_if_any(bot);
    if (!state)
        return;
    const lf_game_object_t *known = lf_game_model_find(&bot->model, object->id);
    if (change == LF_SCENE_APPEARED && known->kind == LF_OBJECT_CORPSE)
        assign_corpse(state, known, &object->pose.position);
    death_t *death = change == LF_SCENE_FORGOTTEN ? death_of(state, object->id) : NULL;
    if (death)
        death->has_left = true;
}

// Whether one has been described, and is not in the world yet.
static bool corpse_is_coming(const lf_bot_t *bot, const death_t *death)
{
    LF_MAP_EACH (const lf_scene_object_t, object, &bot->scene.objects) {
        if (!object->shown && is_named_after(lf_game_model_find(&bot->model, object->id), death))
            return true;
    }
    return false;
}

bool lf_deaths_find_corpse(const lf_bot_t *bot, uint32_t victim, const lf_scene_object_t **corpse,
                           const char **failure)
{
    const death_t *death = death_of(state_if_any(bot), victim);
    *corpse = death ? lf_scene_find(&bot->scene, death->corpse) : NULL;
    *failure = NULL;
    if (*corpse && (*corpse)->shown)
        return true;
    const bool has_risen = victim == bot->scene.player_id &&
                           !lf_character_is_dead(&bot->model.character) && death &&
                           !state_if_any(bot)->own_death_is_told;
    if (!death)
        *failure = "no such death has been seen";
    else if (death->left_none)
        *failure = "it has left no corpse";
    else if (death->corpse || has_risen)
        *failure = "the corpse is not in sight";
    return *failure;
}

uint32_t lf_deaths_awaited(const lf_bot_t *bot, const char *corpse_name)
{
    static const char prefix[] = "Corpse" CORPSE_OF;
    const state_t *state = state_if_any(bot);
    const death_t *death = state ? death_of(state, state->last_kill) : NULL;
    return death && !death->corpse && !death->left_none &&
                   strncasecmp(corpse_name, prefix, strlen(prefix)) == 0 &&
                   lf_name_matches(death->name, corpse_name + strlen(prefix))
               ? death->victim
               : 0;
}

// A listener may begin another search.
static void end_searches(lf_bot_t *bot, state_t *state)
{
    for (size_t i = 0; i < state->searches.count;) {
        const search_t search = state->searches.items[i];
        const lf_scene_object_t *corpse;
        const char *failure;
        if (!lf_deaths_find_corpse(bot, search.victim, &corpse, &failure)) {
            if (lf_actor_now(bot->pilot->actor) < search.deadline_ns) {
                i++;
                continue;
            }
            failure = "no corpse has appeared";
        }
        LF_ARRAY_REMOVE(&state->searches, i, 1);
        lf_field_t fields[LF_OBJECT_FIELDS];
        if (failure)
            search.listener.verdict(search.listener.context, failure);
        else
            lf_listener_succeed(search.listener, lf_object_record(bot, corpse, fields));
    }
}

static void update(lf_bot_t *bot)
{
    state_t *state = state_if_any(bot);
    if (!state)
        return;
    while (state->claims.count &&
           lf_actor_now(bot->pilot->actor) >= state->claims.items[0].deadline_ns)
        raise_kill(bot, state, 0, 0);
    LF_ARRAY_EACH (death_t, death, &state->deaths) {
        if (!death->corpse && !death->left_none && death->has_left)
            death->left_none = !corpse_is_coming(bot, death);
    }
    end_searches(bot, state);
}

static void on_timer(void *bot, LF_UNUSED uint32_t client)
{
    update(bot);
    schedule(bot, state_if_any(bot));
}

static lf_result_t corpse(lf_call_t *call)
{
    lf_bot_t *bot = call->bot;
    state_t *state = lf_feature_state(bot, &lf_deaths_feature);
    const uint32_t victim = call->arguments[0].given ? call->arguments[0].id : state->last_kill;
    const lf_scene_object_t *found;
    const char *failure;
    if (lf_deaths_find_corpse(bot, victim, &found, &failure))
        return failure ? lf_result_verdict(failure)
                       : lf_result_value(lf_object_record(
                             bot, found, LF_ARENA_NEW(&call->arena, lf_field_t, LF_OBJECT_FIELDS)));
    const uint64_t deadline_ns = lf_actor_now(bot->pilot->actor) + LF_ACTION_SECONDS * LF_SECOND;
    LF_ARRAY_PUSH(&state->searches, (search_t){victim, call->listener, deadline_ns});
    schedule(bot, state);
    return LF_PENDING;
}

static void show_corpse(lf_bot_t *bot, lf_value_t found)
{
    lf_bot_print(bot, "%s, at %s", lf_value_field(found, "name").text,
                 lf_loc_format(lf_value_field(found, "position").position).text);
}

static lf_result_t vitae(lf_call_t *call)
{
    double factor = 1;
    LF_ARRAY_EACH (const lf_enchantment_t, held, &call->bot->model.character.enchantments) {
        if (held->mod_type & LF_MOD_VITAE)
            factor = round(held->mod_value * 100.0) / 100; // It goes by hundredths.
    }
    return lf_result_value(lf_number(factor));
}

static void show_vitae(lf_bot_t *bot, lf_value_t factor)
{
    lf_bot_print(bot, "You have %.0f%% of your vitals and skills.", 100 * factor.number);
}

static void leave(void *context)
{
    state_t *state = context;
    lf_timer_cancel(&state->timer);
    LF_ARRAY_EACH (death_t, death, &state->deaths)
        free(death->name);
    LF_ARRAY_EACH (claim_t, claim, &state->claims)
        free(claim->text);
    LF_ARRAY_FREE(&state->deaths);
    LF_ARRAY_FREE(&state->claims);
    LF_ARRAY_FREE(&state->searches);
    *state = (state_t){0};
}

static const lf_verb_t verbs[] = {
    {.name = "corpse",
     .parameters = {{"victim", LF_PARAMETER_OBJECT, .optional = true}},
     .command = {"corpse", "", "show where your last kill lies", .show = show_corpse},
     .run = corpse,
     .takes_time = true},
    {.name = "vitae",
     .command = {"vitae", "", "show what death has cost you", .show = show_vitae},
     .run = vitae},
};

static const lf_notice_handler_t notices[] = {
    {LF_MSG_KILLER_NOTIFICATION, on_killer},
    {LF_MSG_VICTIM_NOTIFICATION, on_victim},
    {LF_MSG_UPDATE_MOTION, on_fall},
};

const lf_feature_t lf_deaths_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(state_t),
    .leave = leave,
    .update = update,
    .on_scene_change = on_scene_change,
};
