// Fellowships. ACE checks little and often refuses in silence, so what the roster shows to be
// impossible is never asked of it.
#include "pilot/events.h"
#include "pilot/features/ties.h"

#define NO_FELLOWSHIP "you are not in a fellowship"
#define REFUSED "the server refused"

static const lf_fellowship_t *fellowship_of(const lf_query_t *query)
{
    return &query->bot->model.fellowship;
}

static const char *check_membership(lf_query_t *query)
{
    return lf_fellowship_exists(fellowship_of(query)) ? NULL : NO_FELLOWSHIP;
}

static const char *check_leadership(lf_query_t *query)
{
    if (check_membership(query))
        return NO_FELLOWSHIP;
    return fellowship_of(query)->leader == query->bot->scene.player_id
               ? NULL
               : "only the fellowship's leader can do that";
}

// ---- The roster

static lf_value_t fellow_value(lf_arena_t *arena, const lf_wire_fellow_t *fellow)
{
    return LF_RECORD(
        arena, {"id", lf_id(fellow->id)}, {"name", lf_text(fellow->name)},
        {"level", lf_integer(fellow->level)}, {"health", lf_integer(fellow->health)},
        {"max_health", lf_integer(fellow->max_health)}, {"stamina", lf_integer(fellow->stamina)},
        {"max_stamina", lf_integer(fellow->max_stamina)}, {"mana", lf_integer(fellow->mana)},
        {"max_mana", lf_integer(fellow->max_mana)});
}

static lf_result_t roster(lf_call_t *call)
{
    const lf_fellowship_t *held = &call->bot->model.fellowship;
    if (!lf_fellowship_exists(held))
        return lf_result_value(LF_NULL);
    lf_value_t *members = LF_ARENA_NEW(&call->arena, lf_value_t, held->members.count);
    for (size_t i = 0; i < held->members.count; i++)
        members[i] = fellow_value(&call->arena, &held->members.items[i]);
    return lf_result_value(
        LF_RECORD(&call->arena, {"name", lf_text(held->name)}, {"leader", lf_id(held->leader)},
                  {"open", lf_boolean(held->open)}, {"locked", lf_boolean(held->locked)},
                  {"share_xp", lf_boolean(held->share_xp)},
                  {"members", lf_list(members, held->members.count)}));
}

static void show_roster(lf_bot_t *bot, LF_UNUSED lf_value_t value)
{
    const lf_fellowship_t *held = &bot->model.fellowship;
    if (!lf_fellowship_exists(held)) {
        lf_bot_print(bot, "You are not in a fellowship.");
        return;
    }
    lf_bot_print(bot, "%s: %s, %s experience", held->name, held->open ? "open" : "closed",
                 held->share_xp ? "shares" : "shares no");
    LF_ARRAY_EACH (const lf_wire_fellow_t, fellow, &held->members)
        lf_bot_print(bot, "%s%s, level %u: health %u/%u, stamina %u/%u, mana %u/%u", fellow->name,
                     fellow->id == held->leader ? " (leader)" : "", fellow->level, fellow->health,
                     fellow->max_health, fellow->stamina, fellow->max_stamina, fellow->mana,
                     fellow->max_mana);
}

// ---- Creating and leaving

// ACE would leave the player on the old roster too.
static const char *check_creation(lf_query_t *query)
{
    return check_membership(query) ? NULL : "you are in a fellowship already";
}

static lf_msg_t request_creation(lf_query_t *query)
{
    const lf_argument_t *share_xp = &query->arguments[1];
    return (lf_msg_t){
        LF_MSG_FELLOWSHIP_CREATE,
        .fellowship_create = {query->arguments[0].text, !share_xp->given || share_xp->boolean}};
}

static bool judge_creation(LF_UNUSED lf_query_t *query, const lf_msg_t *message)
{
    return message->type == LF_MSG_FELLOWSHIP_UPDATE_DONE;
}

static const lf_query_type_t create_query = {check_creation, request_creation, judge_creation,
                                             .takes_turns = true, .if_silent = REFUSED};

static lf_msg_t request_quit(LF_UNUSED lf_query_t *query)
{
    return (lf_msg_t){LF_MSG_FELLOWSHIP_QUIT, .toggle = {false}};
}

static bool judge_quit(lf_query_t *query, LF_UNUSED const lf_msg_t *message)
{
    return !lf_fellowship_exists(fellowship_of(query));
}

static const lf_query_type_t quit_query = {check_membership, request_quit, judge_quit,
                                           .takes_turns = true, .if_silent = REFUSED};

static lf_msg_t request_disbanding(LF_UNUSED lf_query_t *query)
{
    return (lf_msg_t){LF_MSG_FELLOWSHIP_QUIT, .toggle = {true}};
}

static bool judge_disbanding(LF_UNUSED lf_query_t *query, const lf_msg_t *message)
{
    return message->type == LF_MSG_FELLOWSHIP_DISBANDED;
}

static const lf_query_type_t disband_query = {check_leadership, request_disbanding,
                                              judge_disbanding, .takes_turns = true,
                                              .if_silent = REFUSED};

// ---- Recruiting. A refusal does not always name whom it is about, so offers take turns.

static bool has_target(const lf_query_t *query)
{
    return lf_fellowship_find(fellowship_of(query), query->arguments[0].id) != NULL;
}

static const char *check_recruit(lf_query_t *query)
{
    const char *failure = fellowship_of(query)->open ? NULL : check_leadership(query);
    return failure ? failure : lf_offer_check(query->bot, &query->arguments[0]);
}

static lf_msg_t request_recruit(lf_query_t *query)
{
    return (lf_msg_t){LF_MSG_FELLOWSHIP_RECRUIT, .use = {.target = query->arguments[0].id}};
}

static bool judge_recruit(lf_query_t *query, const lf_msg_t *message)
{
    if (check_membership(query))
        lf_action_result_fail(&query->result, NO_FELLOWSHIP);
    return lf_offer_is_refused(message, LF_QUESTION_FELLOWSHIP, &query->result) ||
           (message->type == LF_MSG_FELLOWSHIP_UPDATE && has_target(query));
}

static const lf_query_type_t recruit_query = {check_recruit,        request_recruit,
                                              judge_recruit,        .kind = LF_REQUEST_RECRUIT,
                                              .takes_turns = true,  .seconds = LF_OFFER_SECONDS,
                                              .is_done = has_target};

// ---- What the leader does

static const char *check_fellow(lf_query_t *query)
{
    lf_argument_t *target = &query->arguments[0];
    LF_ARRAY_EACH (const lf_wire_fellow_t, fellow, &fellowship_of(query)->members) {
        if (!target->id && lf_player_is_called(fellow->name, target->text))
            target->id = fellow->id;
    }
    const char *failure = check_leadership(query);
    return failure || has_target(query) ? failure : "they are not in your fellowship";
}

static const char *check_dismissal(lf_query_t *query)
{
    const char *failure = check_fellow(query);
    return failure ? failure : lf_offer_check(query->bot, &query->arguments[0]);
}

static lf_msg_t request_dismissal(lf_query_t *query)
{
    return (lf_msg_t){LF_MSG_FELLOWSHIP_DISMISS, .use = {.target = query->arguments[0].id}};
}

static bool judge_dismissal(lf_query_t *query, const lf_msg_t *message)
{
    return (message->type == LF_MSG_FELLOW_DISMISSED || message->type == LF_MSG_FELLOW_QUIT) &&
           message->member.player == query->arguments[0].id;
}

static const lf_query_type_t dismiss_query = {check_dismissal, request_dismissal, judge_dismissal,
                                              .takes_turns = true, .if_silent = REFUSED};

static lf_msg_t request_leader(lf_query_t *query)
{
    return (lf_msg_t){LF_MSG_FELLOWSHIP_ASSIGN_LEADER, .use = {.target = query->arguments[0].id}};
}

static bool target_leads(const lf_query_t *query)
{
    return fellowship_of(query)->leader == query->arguments[0].id;
}

static bool judge_leader(lf_query_t *query, LF_UNUSED const lf_msg_t *message)
{
    return target_leads(query);
}

static const lf_query_type_t leader_query = {check_fellow,         request_leader,
                                             judge_leader,         .takes_turns = true,
                                             .if_silent = REFUSED, .is_done = target_leads};

static bool is_as_open(const lf_query_t *query)
{
    const lf_fellowship_t *held = fellowship_of(query);
    return lf_fellowship_exists(held) && held->open == query->arguments[0].boolean;
}

static const char *check_opening(lf_query_t *query)
{
    const char *failure = check_leadership(query);
    if (!failure && fellowship_of(query)->locked && !is_as_open(query))
        return "a locked fellowship stays closed";
    return failure;
}

static lf_msg_t request_opening(lf_query_t *query)
{
    return (lf_msg_t){LF_MSG_FELLOWSHIP_SET_OPEN, .toggle = {query->arguments[0].boolean}};
}

static bool judge_opening(lf_query_t *query, LF_UNUSED const lf_msg_t *message)
{
    return is_as_open(query);
}

static const lf_query_type_t open_query = {check_opening,        request_opening,
                                           judge_opening,        .takes_turns = true,
                                           .if_silent = REFUSED, .is_done = is_as_open};

static const lf_verb_t verbs[] = {
    {.name = "fellowship",
     .command = {"fellowship info", "", "list your fellows", .show = show_roster},
     .run = roster},
    {.name = "create_fellowship",
     .parameters = {{"name", LF_PARAMETER_TEXT, .is_sent = true},
                    {"share_xp", LF_PARAMETER_BOOLEAN, .optional = true, .is_option = true}},
     .command = {"fellowship create", "NAME", "create a fellowship"},
     .query = &create_query},
    {.name = "quit_fellowship",
     .command = {"fellowship quit", "", "leave your fellowship", .users_only = true},
     .query = &quit_query},
    {.name = "disband_fellowship",
     .command = {"fellowship disband", "", "end your fellowship", .users_only = true},
     .query = &disband_query},
    {.name = "open_fellowship",
     .parameters = {{"open", LF_PARAMETER_BOOLEAN}},
     .command = {"fellowship open", "yes|no", "let any fellow recruit", .users_only = true},
     .query = &open_query},
    {.name = "recruit",
     .parameters = {{"player", LF_PARAMETER_RECIPIENT, .takes_selection = lf_always}},
     .command = {"recruit", "NAME", "offer a place in your fellowship", .users_only = true},
     .run = lf_ties_queue,
     .query = &recruit_query},
    {.name = "dismiss",
     .parameters = {{"player", LF_PARAMETER_RECIPIENT}},
     .command = {"dismiss", "NAME", "put a fellow out", .users_only = true},
     .run = lf_ties_queue,
     .query = &dismiss_query},
    {.name = "make_leader",
     .parameters = {{"player", LF_PARAMETER_RECIPIENT}},
     .command = {"leader", "NAME", "let a fellow lead", .users_only = true},
     .run = lf_ties_queue,
     .query = &leader_query},
};

// ---- News

enum {
    JOINED,
    LEFT,
    NEW_LEADER,
};

static const lf_event_type_t events[] = {
    [JOINED] = {"fellow_joined",
                {"id", "name"},
                LF_LEVEL_CHAT,
                "{name} is in your fellowship",
                .for_scripts = true},
    [LEFT] = {"fellow_left",
              {"id", "name"},
              LF_LEVEL_CHAT,
              "{name} is no longer in your fellowship",
              .for_scripts = true},
    // The server says this one in words itself.
    [NEW_LEADER] = {"new_leader", {"id", "name"}, LF_LEVEL_SILENT, .for_scripts = true},
};

typedef struct state {
    lf_ties_t fellows;
    uint32_t leader;
    bool has_asked_for_vitals;
} state_t;

extern const lf_feature_t lf_fellowship_feature;

static void report(lf_bot_t *bot, const lf_tie_t *fellow, bool is_new)
{
    const char *own = is_new ? "You are in a fellowship" : "You are no longer in a fellowship";
    const lf_event_t event = {
        .type = &events[is_new ? JOINED : LEFT],
        .values = {lf_id(fellow->id), lf_text(fellow->name)},
        .wording = fellow->id == bot->scene.player_id ? own : NULL,
    };
    lf_event_raise(bot, &event);
}

static void on_change(lf_bot_t *bot, const lf_msg_t *message)
{
    if (message->type == LF_MSG_FELLOW_UPDATE && message->fellow_update.kind != LF_FELLOW_JOINS)
        return;
    state_t *state = lf_feature_state(bot, &lf_fellowship_feature);
    const lf_fellowship_t *held = &bot->model.fellowship;
    if (lf_fellowship_exists(held) && !state->has_asked_for_vitals) {
        state->has_asked_for_vitals = true;
        lf_bot_send(bot, &(lf_msg_t){LF_MSG_FELLOWSHIP_UPDATE_REQUEST, .toggle = {true}}, false);
    }

    const bool lead_has_passed = state->leader && state->leader != held->leader;
    state->leader = held->leader;
    lf_ties_t now = {0};
    LF_ARRAY_EACH (const lf_wire_fellow_t, fellow, &held->members)
        lf_ties_add(&now, fellow->id, fellow->name, NULL);
    lf_ties_replace(bot, &state->fellows, now, report);
    const lf_wire_fellow_t *leader = lf_fellowship_find(held, held->leader);
    if (lead_has_passed && leader)
        LF_RAISE(bot, &events[NEW_LEADER], lf_id(leader->id), lf_text(leader->name));
}

static const lf_notice_handler_t notices[] = {
    {LF_MSG_FELLOWSHIP_UPDATE, on_change},    {LF_MSG_FELLOW_UPDATE, on_change},
    {LF_MSG_FELLOW_QUIT, on_change},          {LF_MSG_FELLOW_DISMISSED, on_change},
    {LF_MSG_FELLOWSHIP_DISBANDED, on_change}, {LF_MSG_FELLOWSHIP_UPDATE_DONE, NULL},
};

static void leave(void *context)
{
    state_t *state = context;
    lf_ties_free(&state->fellows);
    *state = (state_t){0};
}

const lf_feature_t lf_fellowship_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(state_t),
    .leave = leave,
};
