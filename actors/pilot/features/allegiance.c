// Allegiance: the roster, and swearing and breaking oaths.
#include "pilot/events.h"
#include "pilot/features/ties.h"

enum {
    WALK_SECONDS = 15, // that ACE gives the walk to the patron
};

static const lf_msg_t roster_request = {LF_MSG_ALLEGIANCE_UPDATE_REQUEST, .toggle = {true}};

// ---- The roster. It is asked for each time, since ACE tells of few changes unasked.

static const char *check_nothing(LF_UNUSED lf_query_t *query)
{
    return NULL;
}

static lf_msg_t request_roster(LF_UNUSED lf_query_t *query)
{
    return roster_request;
}

// An update that came unasked may be older than the request, so wait for a ping's answer too.
static lf_msg_t request_fresh_roster(lf_query_t *query)
{
    *(uint32_t *)query->state = lf_bot_ping(query->bot);
    return roster_request;
}

static bool judge_roster(lf_query_t *query, LF_UNUSED const lf_msg_t *message)
{
    return query->bot->pings_answered >= *(uint32_t *)query->state;
}

static lf_value_t ally_value(lf_arena_t *arena, const lf_ally_t *ally)
{
    if (!ally)
        return LF_ABSENT;
    return LF_RECORD(arena, {"id", lf_id(ally->id)}, {"name", lf_text(ally->name)},
                     {"level", lf_integer(ally->level)}, {"rank", lf_integer(ally->rank)},
                     {"online", lf_boolean(ally->online)});
}

static lf_value_t answer_roster(const lf_query_t *query, LF_UNUSED const lf_msg_t *last_word,
                                lf_arena_t *arena)
{
    const lf_allegiance_t *held = &query->bot->model.allegiance;
    lf_value_t *vassals = LF_ARENA_NEW(arena, lf_value_t, held->allies.count);
    size_t count = 0;
    LF_ARRAY_EACH (const lf_ally_t, ally, &held->allies) {
        if (ally->is_vassal)
            vassals[count++] = ally_value(arena, ally);
    }
    return LF_RECORD(arena, {"name", lf_text(held->name)}, {"rank", lf_integer(held->rank)},
                     {"members", lf_integer(held->members)},
                     {"followers", lf_integer(held->followers)},
                     {"monarch", ally_value(arena, held->allies.count ? held->allies.items : NULL)},
                     {"patron", ally_value(arena, lf_allegiance_patron(held))},
                     {"vassals", lf_list(vassals, count)});
}

static const lf_query_type_t roster_query = {check_nothing,       request_fresh_roster,
                                             judge_roster,        .state_size = sizeof(uint32_t),
                                             .takes_turns = true, .answer = answer_roster};

static void show_roster(lf_bot_t *bot, LF_UNUSED lf_value_t value)
{
    const lf_allegiance_t *held = &bot->model.allegiance;
    if (held->name)
        lf_bot_print(bot, "%s: members %u, your followers %u, your rank %u", held->name,
                     held->members, held->followers, held->rank);
    else
        lf_bot_print(bot, "You are not in an allegiance.");
    LF_ARRAY_EACH (const lf_ally_t, ally, &held->allies) {
        const char *role = ally->is_monarch ? "Monarch" : ally->is_patron ? "Patron" : "Vassal";
        lf_bot_print(bot, "%s%s: %s, level %u%s", role,
                     ally->is_monarch && ally->is_patron ? " and patron" : "", ally->name,
                     ally->level, ally->online ? "" : ", offline");
    }
}

// ---- Swearing

static bool is_sworn(const lf_action_t *action)
{
    const lf_ally_t *patron = lf_allegiance_patron(&action->bot->model.allegiance);
    return patron && patron->id == action->arguments[0].id;
}

static const char *check_oath(lf_action_t *action)
{
    const lf_argument_t *target = &action->arguments[0];
    if (lf_allegiance_patron(&action->bot->model.allegiance))
        return is_sworn(action) ? NULL : "you have a patron already";
    const char *failure = lf_offer_check(action->bot, target);
    return failure || lf_scene_find(&action->bot->scene, target->id) ? failure : LF_WHY_NO_TARGET;
}

static bool judge_oath(lf_action_t *action, const lf_msg_t *message)
{
    return lf_offer_is_refused(message, LF_QUESTION_OATH, &action->result) ||
           (message->type == LF_MSG_ALLEGIANCE_UPDATE_DONE && is_sworn(action));
}

static lf_action_request_t request_oath(lf_action_t *action)
{
    return (lf_action_request_t){
        .message = {LF_MSG_SWEAR_ALLEGIANCE, .use = {.target = action->arguments[0].id}},
        .kind = LF_REQUEST_SWEAR,
        .judge = judge_oath,
        .starts_a_walk = true};
}

static const lf_action_type_t oath_action = {
    check_oath, request_oath, .seconds = WALK_SECONDS + LF_OFFER_SECONDS, .is_done = is_sworn};

// ---- Breaking. It first asks for the roster, where it finds the name.

static const lf_ally_t *tie_to(const lf_query_t *query)
{
    const lf_argument_t *target = &query->arguments[0];
    LF_ARRAY_EACH (const lf_ally_t, ally, &query->bot->model.allegiance.allies) {
        if ((ally->is_patron || ally->is_vassal) &&
            (target->id ? ally->id == target->id : lf_player_is_called(ally->name, target->text)))
            return ally;
    }
    return NULL;
}

static bool judge_break(lf_query_t *query, const lf_msg_t *message)
{
    if (message->type != LF_MSG_ALLEGIANCE_UPDATE_DONE)
        return false;
    bool *has_asked = query->state;
    const lf_ally_t *ally = tie_to(query);
    if (!ally && !*has_asked)
        lf_action_result_fail(&query->result, "they are neither your patron nor your vassal");
    if (ally && !*has_asked)
        lf_bot_send(query->bot, &(lf_msg_t){LF_MSG_BREAK_ALLEGIANCE, .use = {.target = ally->id}},
                    false);
    *has_asked = true;
    return !ally;
}

static const lf_query_type_t break_query = {check_nothing, request_roster, judge_break,
                                            .state_size = sizeof(bool), .takes_turns = true};

// The server says in words that an oath is sworn or broken.
static const lf_verb_t verbs[] = {
    {.name = "allegiance",
     .command = {"allegiance info", "", "list your monarch, patron and vassals",
                 .show = show_roster},
     .query = &roster_query},
    {.name = "swear",
     .parameters = {{"player", LF_PARAMETER_RECIPIENT}},
     .command = {"swear", "NAME", "offer your oath of allegiance", .users_only = true},
     .run = lf_ties_queue,
     .action = &oath_action},
    {.name = "break_allegiance",
     .parameters = {{"player", LF_PARAMETER_RECIPIENT}},
     .command = {"allegiance break", "NAME", "part from your patron or a vassal",
                 .users_only = true},
     .run = lf_ties_queue,
     .query = &break_query},
};

// ---- News

enum {
    SWORN,
    BROKEN,
};

static const lf_event_type_t events[] = {
    [SWORN] = {"oath_sworn", {"id", "name", "role"}, LF_LEVEL_SILENT, .for_scripts = true},
    [BROKEN] = {"oath_broken", {"id", "name", "role"}, LF_LEVEL_SILENT, .for_scripts = true},
};

typedef struct state {
    lf_ties_t ties;
    bool awaits_old_ties; // those that it had before this login, which are no news
} state_t;

extern const lf_feature_t lf_allegiance_feature;

static void report(lf_bot_t *bot, const lf_tie_t *tie, bool is_new)
{
    LF_RAISE(bot, &events[is_new ? SWORN : BROKEN], lf_id(tie->id), lf_text(tie->name),
             lf_text(tie->role));
}

static void on_roster(lf_bot_t *bot, LF_UNUSED const lf_msg_t *message)
{
    state_t *state = lf_feature_state(bot, &lf_allegiance_feature);
    lf_ties_t now = {0};
    LF_ARRAY_EACH (const lf_ally_t, ally, &bot->model.allegiance.allies) {
        if (ally->is_patron || ally->is_vassal)
            lf_ties_add(&now, ally->id, ally->name, ally->is_patron ? "patron" : "vassal");
    }
    if (state->awaits_old_ties) {
        lf_ties_free(&state->ties);
        *state = (state_t){.ties = now};
    } else {
        lf_ties_replace(bot, &state->ties, now, report);
    }
}

// A patron whose rank stays the same is told of a vassal only in words.
static void on_server_message(lf_bot_t *bot, const lf_msg_t *message)
{
    if (lf_server_says(message, " has sworn Allegiance to you.") ||
        lf_server_says(message, " has broken their Allegiance to you!"))
        lf_bot_send(bot, &roster_request, false);
}

static const lf_notice_handler_t notices[] = {
    {LF_MSG_ALLEGIANCE_UPDATE, on_roster},
    {LF_MSG_ALLEGIANCE_UPDATE_DONE, NULL},
    {LF_MSG_SERVER_MESSAGE, on_server_message},
};

static void enter(lf_bot_t *bot)
{
    const lf_property_t *rank =
        lf_property_find(&bot->model.properties.character, LF_PROPERTY_INT, LF_INT_ALLEGIANCE_RANK);
    if (!rank || !rank->value.integer)
        return;
    state_t *state = lf_feature_state(bot, &lf_allegiance_feature);
    state->awaits_old_ties = true;
    lf_bot_send(bot, &roster_request, false);
}

static void leave(void *context)
{
    state_t *state = context;
    lf_ties_free(&state->ties);
    *state = (state_t){0};
}

const lf_feature_t lf_allegiance_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(state_t),
    .leave = leave,
    .enter = enter,
};
