// The server's yes-or-no questions. Only a script or the user ever says yes.
#include "pilot/events.h"
#include "pilot/verb.h"

static const lf_choice_t kinds[] = {
    {"oath", LF_QUESTION_OATH},           {"skill", LF_QUESTION_SKILL},
    {"attribute", LF_QUESTION_ATTRIBUTE}, {"fellowship", LF_QUESTION_FELLOWSHIP},
    {"crafting", LF_QUESTION_CRAFTING},   {"augmentation", LF_QUESTION_AUGMENTATION},
    {"other", LF_QUESTION_OTHER},         {0},
};

typedef struct question {
    uint32_t id; // ours, since the server's numbers start again at each login; 0 for none
    uint32_t kind, context;
    char *text, *asker; // the second only for a player's
} question_t;

// The server has at most one of each kind open.
typedef struct state {
    question_t open[LF_QUESTION_KINDS];
    uint32_t last_id;
} state_t;

extern const lf_feature_t lf_questions_feature;

static state_t *state_of(lf_bot_t *bot)
{
    return lf_feature_state(bot, &lf_questions_feature);
}

// A kind that is not known counts as "other".
static question_t *slot_for(lf_bot_t *bot, uint32_t kind)
{
    return &state_of(bot)->open[kind && kind < LF_QUESTION_KINDS ? kind : LF_QUESTION_OTHER];
}

static const char *kind_name(const question_t *question)
{
    const lf_choice_t *choice = kinds;
    while (choice->value != question->kind && choice->value != LF_QUESTION_OTHER)
        choice++;
    return choice->name;
}

static void forget(question_t *question)
{
    free(question->text);
    free(question->asker);
    *question = (question_t){0};
}

static void respond(lf_bot_t *bot, const question_t *question, bool yes)
{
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

// A handler may answer, and so free the question, before the event is through.
static void raise_about(lf_bot_t *bot, const lf_event_type_t *type, const question_t *question)
{
    lf_arena_t arena = {0};
    LF_RAISE(bot, type, lf_integer(question->id), lf_text(kind_name(question)),
             lf_text_copy(&arena, question->text),
             question->asker ? lf_text_copy(&arena, question->asker) : LF_ABSENT);
    lf_arena_free(&arena);
}

static void on_request(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_msg_confirmation_t *sent = &message->confirmation;
    question_t *question = slot_for(bot, sent->kind);
    forget(question);
    *question = (question_t){++state_of(bot)->last_id, sent->kind, .context = sent->context};
    if (lf_question_is_a_players(sent->kind)) {
        question->asker = lf_strdup(sent->text);
        question->text = lf_format("%s offers you %s. Do you accept?", sent->text,
                                   sent->kind == LF_QUESTION_OATH ? "an oath of allegiance"
                                                                  : "a place in a fellowship");
    } else {
        question->text = lf_strdup(sent->text);
    }
    raise_about(bot, &events[ASKED], question);
}

static void on_done(lf_bot_t *bot, const lf_msg_t *message)
{
    question_t *slot = slot_for(bot, message->confirmation.kind), question = *slot;
    if (!question.id || question.context != message->confirmation.context)
        return;
    *slot = (question_t){0};
    if (!lf_question_is_a_players(question.kind))
        respond(bot, &question, false);
    raise_about(bot, &events[EXPIRED], &question);
    forget(&question);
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
    for (const question_t *each = state->open; each < state->open + LF_QUESTION_KINDS; each++) {
        if (each->id)
            values[count++] = LF_RECORD(
                &call->arena, {"id", lf_integer(each->id)}, {"kind", lf_text(kind_name(each))},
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

static lf_result_t settle(lf_bot_t *bot, question_t *question, bool yes)
{
    // ACE would put the player on both rosters.
    if (yes && question->kind == LF_QUESTION_FELLOWSHIP &&
        lf_fellowship_exists(&bot->model.fellowship))
        return lf_result_verdict("you are in a fellowship already");
    respond(bot, question, yes);
    forget(question);
    return LF_SUCCESS;
}

static lf_result_t answer(lf_call_t *call)
{
    state_t *state = state_of(call->bot);
    const lf_argument_t *which = &call->arguments[0];
    for (question_t *each = state->open; each < state->open + LF_QUESTION_KINDS; each++) {
        if (each->id == which->id && !which->name)
            return settle(call->bot, each, call->arguments[1].boolean);
    }
    return lf_result_verdict("the question is no longer open");
}

// With several open, a guess could say yes to the wrong one.
static lf_result_t answer_by_kind(lf_call_t *call)
{
    state_t *state = state_of(call->bot);
    const lf_argument_t *kind = &call->arguments[0];
    question_t *found = NULL;
    for (int i = 0; i < LF_QUESTION_KINDS; i++) {
        if (!state->open[i].id || (kind->given && kind->integer != i))
            continue;
        if (found)
            return lf_result_verdict("several questions are open; add a kind from /questions");
        found = &state->open[i];
    }
    return found ? settle(call->bot, found, call->verb->detail)
                 : lf_result_verdict("no such question is open");
}

static const lf_verb_t verbs[] = {
    {.name = "questions",
     .command = {"questions", "", "list the server's open questions", .show = show_list},
     .run = list},
    {.name = "answer",
     .parameters = {{"question", LF_PARAMETER_OBJECT}, {"yes", LF_PARAMETER_BOOLEAN}},
     .run = answer},
    {.parameters = {{"kind", LF_PARAMETER_CHOICE, .optional = true, .choices = kinds}},
     .command = {"yes", "[KIND]", "agree to the server's question", .users_only = true},
     .run = answer_by_kind,
     .detail = true},
    {.parameters = {{"kind", LF_PARAMETER_CHOICE, .optional = true, .choices = kinds}},
     .command = {"no", "[KIND]", "decline the server's question"},
     .run = answer_by_kind,
     .detail = false},
};

static void leave(void *context)
{
    state_t *state = context;
    for (size_t i = 0; i < LF_QUESTION_KINDS; i++)
        forget(&state->open[i]);
}

const lf_feature_t lf_questions_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(state_t),
    .leave = leave,
};
