#include "pilot/features/questions.h"

#include "pilot/events.h"
#include "pilot/verb.h"

// ACE holds the player busy for a tick after it has asked about a craft, of which it says nothing.
// A yes that comes in that time, as a script's does, is refused and used up.
#define EARLIEST_CRAFT_NS (250 * LF_MILLISECOND)

#define CHOICE(constant, name) {name, LF_QUESTION_##constant},
static const lf_choice_t kinds[] = {LF_QUESTION_NAMES(CHOICE){0}};

// The model has the questions. These are our numbers for the open ones, since the server's start
// again at each login.
typedef struct state {
    uint32_t ids[LF_QUESTION_KINDS];    // 0 for none
    uint32_t agreed[LF_QUESTION_KINDS]; // the last that was
    uint32_t last_id;
    uint64_t craft_from_ns;
    lf_timer_t craft_timer; // for a yes that is held back
} state_t;

static state_t *state_of(lf_bot_t *bot)
{
    return lf_feature_state(bot, &lf_questions_feature);
}

static void respond(lf_bot_t *bot, lf_question_kind_t kind, bool yes)
{
    const lf_question_t *question = &bot->model.questions.latest[kind];
    const lf_msg_confirmation_t response = {question->kind, question->context, .accepted = yes};
    lf_bot_send(bot, &(lf_msg_t){LF_MSG_CONFIRMATION_RESPONSE, .confirmation = response}, false);
}

// ---- Events

enum {
    ASKED,
    EXPIRED,
};

static const lf_event_type_t events[] = {
    [ASKED] = {"question",
               {"id", "kind", "text", "name"},
               LF_LEVEL_CHAT,
               "{text} Type /yes or /no.",
               .for_scripts = true},
    [EXPIRED] = {"question_expired",
                 {"id", "kind", "text", "name"},
                 LF_LEVEL_CHAT,
                 "Not answered in time, which counts as no: {text}",
                 .for_scripts = true},
};

static void raise_about(lf_bot_t *bot, const lf_event_type_t *type, lf_question_kind_t kind,
                        uint32_t id)
{
    const lf_question_t *question = &bot->model.questions.latest[kind];
    LF_RAISE(bot, type, lf_integer(id), lf_text(lf_question_kind_name(kind)),
             lf_text(question->text), lf_text(question->asker));
}

static void on_request(lf_bot_t *bot, const lf_msg_t *message)
{
    state_t *state = state_of(bot);
    const lf_question_kind_t kind = lf_question_kind_of(message->confirmation.kind);
    state->ids[kind] = ++state->last_id;
    if (kind == LF_QUESTION_CRAFTING) {
        lf_timer_cancel(&state->craft_timer);
        state->craft_from_ns =
            bot->has_request_out ? lf_actor_now(bot->pilot->actor) + EARLIEST_CRAFT_NS : 0;
    }
    raise_about(bot, &events[ASKED], kind, state->last_id);
}

static void on_done(lf_bot_t *bot, const lf_msg_t *message)
{
    state_t *state = state_of(bot);
    const lf_question_kind_t kind = lf_question_kind_of(message->confirmation.kind);
    const uint32_t id = state->ids[kind];
    if (!id || bot->model.questions.latest[kind].is_open)
        return;
    state->ids[kind] = 0;
    if (!lf_question_is_a_players(kind))
        respond(bot, kind, false);
    raise_about(bot, &events[EXPIRED], kind, id);
}

static const lf_notice_handler_t notices[] = {
    {LF_MSG_CONFIRMATION_REQUEST, on_request},
    {LF_MSG_CONFIRMATION_DONE, on_done},
};

// ---- Answering

static lf_result_t list(lf_call_t *call)
{
    const state_t *state = state_of(call->bot);
    lf_value_t *values = LF_ARENA_NEW(&call->arena, lf_value_t, LF_QUESTION_KINDS);
    size_t count = 0;
    for (lf_question_kind_t kind = LF_QUESTION_OATH; kind < LF_QUESTION_KINDS; kind++) {
        const lf_question_t *each = &call->bot->model.questions.latest[kind];
        if (state->ids[kind])
            values[count++] =
                LF_RECORD(&call->arena, {"id", lf_integer(state->ids[kind])},
                          {"kind", lf_text(lf_question_kind_name(kind))},
                          {"text", lf_text(each->text)}, {"name", lf_text(each->asker)});
    }
    return lf_result_value(lf_list(values, count));
}

static void show_list(lf_bot_t *bot, lf_value_t questions)
{
    for (size_t i = 0; i < questions.count; i++)
        lf_bot_print(bot, "%s: %s", lf_value_field(questions.items[i], "kind").text,
                     lf_value_field(questions.items[i], "text").text);
    if (!questions.count)
        lf_bot_print(bot, "No question is open.");
}

static void agree_to_craft(void *bot, LF_UNUSED uint32_t client)
{
    respond(bot, LF_QUESTION_CRAFTING, true);
}

static lf_result_t settle(lf_bot_t *bot, lf_question_kind_t kind, bool yes)
{
    // ACE would put the player on both rosters.
    if (yes && kind == LF_QUESTION_FELLOWSHIP && lf_fellowship_exists(&bot->model.fellowship))
        return lf_result_verdict("you are in a fellowship already");
    state_t *state = state_of(bot);
    lf_actor_t *actor = bot->pilot->actor;
    if (yes && kind == LF_QUESTION_CRAFTING && lf_actor_now(actor) < state->craft_from_ns) {
        state->craft_timer = lf_timer(actor, agree_to_craft, bot, bot->client);
        lf_timer_at(&state->craft_timer, state->craft_from_ns);
    } else {
        respond(bot, kind, yes);
    }
    if (yes)
        state->agreed[kind] = state->ids[kind];
    state->ids[kind] = 0;
    lf_bot_update_soon(bot); // for an action that waits for this
    return LF_SUCCESS;
}

uint32_t lf_questions_latest(lf_bot_t *bot)
{
    return state_of(bot)->last_id;
}

lf_question_fate_t lf_questions_fate(lf_bot_t *bot, uint32_t id)
{
    const state_t *state = state_of(bot);
    for (size_t i = 0; i < LF_QUESTION_KINDS; i++) {
        if (state->ids[i] == id || state->agreed[i] == id)
            return state->ids[i] == id ? LF_QUESTION_IS_OPEN : LF_QUESTION_GOT_YES;
    }
    return LF_QUESTION_GOT_NO;
}

void lf_questions_decline(lf_bot_t *bot, uint32_t id)
{
    for (const lf_choice_t *kind = kinds; kind->name; kind++) {
        if (state_of(bot)->ids[kind->value] == id)
            settle(bot, kind->value, false);
    }
}

static lf_result_t answer(lf_call_t *call)
{
    const state_t *state = state_of(call->bot);
    const lf_argument_t *which = &call->arguments[0];
    for (const lf_choice_t *kind = kinds; kind->name; kind++) {
        const uint32_t id = state->ids[kind->value];
        if (id && (which->name ? strcmp(which->name, kind->name) == 0 : which->id == id))
            return settle(call->bot, kind->value, call->arguments[1].boolean);
    }
    return lf_result_verdict("the question is no longer open");
}

// With several open, a guess could say yes to the wrong one.
static lf_result_t answer_by_kind(lf_call_t *call)
{
    const state_t *state = state_of(call->bot);
    const lf_argument_t *wanted = &call->arguments[0];
    const lf_choice_t *found = NULL;
    for (const lf_choice_t *kind = kinds; kind->name; kind++) {
        if (!state->ids[kind->value] || (wanted->given && wanted->integer != kind->value))
            continue;
        if (found)
            return lf_result_verdict("several questions are open; add a kind from /questions");
        found = kind;
    }
    return found ? settle(call->bot, found->value, call->verb->detail)
                 : lf_result_verdict("no such question is open");
}

// The use that has brought such a question does not end before its answer.
static bool is_one_of_the_servers_open(const lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_questions_feature);
    for (uint32_t kind = 0; state && kind < LF_QUESTION_KINDS; kind++) {
        if (state->ids[kind] && !lf_question_is_a_players(kind))
            return true;
    }
    return false;
}

static const lf_verb_t verbs[] = {
    {.name = "questions",
     .command = {"questions", "", "list the server's open questions", .show = show_list,
                 .is_due = is_one_of_the_servers_open},
     .run = list},
    {.name = "answer",
     .parameters = {{"question", LF_PARAMETER_OBJECT}, {"yes", LF_PARAMETER_BOOLEAN}},
     .run = answer},
    {.parameters = {{"kind", LF_PARAMETER_CHOICE, .optional = true, .choices = kinds}},
     .command = {"yes", "[KIND]", "agree to the server's question", .users_only = true,
                 .is_due = is_one_of_the_servers_open},
     .run = answer_by_kind,
     .detail = true},
    {.parameters = {{"kind", LF_PARAMETER_CHOICE, .optional = true, .choices = kinds}},
     .command = {"no", "[KIND]", "decline the server's question",
                 .is_due = is_one_of_the_servers_open},
     .run = answer_by_kind,
     .detail = false},
};

static void leave(void *context)
{
    state_t *state = context;
    lf_timer_cancel(&state->craft_timer);
    *state = (state_t){.last_id = state->last_id};
}

const lf_feature_t lf_questions_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(state_t),
    .leave = leave,
};
