#include "pilot/calls_under_way.h"

#include <sys/queue.h>

#define WHY_FULL "too many messages are waiting for the connection"
#define WHY_LOGGED_OFF "the character has logged off, so the outcome is unknown"

typedef enum stage {
    STAGE_MADE,
    STAGE_WAITING, // for the next login
    STAGE_ASIDE,   // until a window hands the controls back
    STAGE_LOST,
    STAGE_CANCELLED,
} stage_t;

// It is the context of the listener that the verb gets.
typedef struct record {
    lf_bot_t *bot;
    const lf_verb_t *verb;
    lf_argument_t arguments[LF_MAX_PARAMETERS];
    char *names[LF_MAX_PARAMETERS]; // which those lack
    lf_listener_t caller;
    stage_t stage;
    TAILQ_ENTRY(record) among_calls;
} record_t;

typedef TAILQ_HEAD(records, record) records_t; // the oldest first

static records_t *records_of(lf_bot_t *bot)
{
    records_t *records = lf_feature_state(bot, &lf_calls_under_way_feature);
    if (TAILQ_EMPTY(records))
        TAILQ_INIT(records);
    return records;
}

static record_t *add_record(const lf_call_t *call)
{
    record_t *record = lf_alloc(sizeof *record);
    *record = (record_t){call->bot, call->verb, .caller = call->listener};
    lf_arguments_copy(record->arguments, call->arguments);
    for (size_t i = 0; i < LF_MAX_PARAMETERS; i++)
        record->names[i] = call->arguments[i].name ? lf_strdup(call->arguments[i].name) : NULL;
    records_t *records = records_of(call->bot);
    TAILQ_INSERT_TAIL(records, record, among_calls);
    return record;
}

// Gives its caller.
static lf_listener_t remove_record(record_t *record)
{
    const lf_listener_t caller = record->caller;
    records_t *records = records_of(record->bot);
    TAILQ_REMOVE(records, record, among_calls);
    lf_arguments_free(record->arguments);
    for (size_t i = 0; i < LF_MAX_PARAMETERS; i++)
        free(record->names[i]);
    free(record);
    return caller;
}

static void on_verdict(void *record, const char *failure)
{
    const lf_listener_t caller = remove_record(record);
    caller.verdict(caller.context, failure);
}

static void on_answer(void *record, lf_value_t value)
{
    lf_listener_succeed(remove_record(record), value);
}

// ---- Calling

static lf_result_t run_recorded(lf_call_t *call, record_t *record)
{
    const lf_listener_t caller = call->listener;
    record->stage = STAGE_MADE;
    call->listener = (lf_listener_t){on_verdict, record, on_answer};
    const lf_result_t result = lf_verb_run(call);
    call->listener = caller;
    return result;
}

// Such a verb may send a message, as a line of chat.
static lf_result_t run_at_once(lf_call_t *call)
{
    lf_bot_t *bot = call->bot;
    const uint32_t refused = bot->refused_sends;
    const lf_result_t result = lf_verb_run(call);
    return bot->refused_sends == refused || result.kind != LF_RESULT_VERDICT
               ? result
               : lf_result_verdict(bot->wants_list ? LF_WHY_NO_CHARACTER : WHY_FULL);
}

lf_result_t lf_verb_call(lf_call_t *call)
{
    if (call->bot->wants_list && lf_verb_takes_time(call->verb) && !call->verb->works_at_list)
        return lf_result_verdict(LF_WHY_NO_CHARACTER);
    if (!lf_verb_takes_time(call->verb) || call->verb->outlives_connection)
        return run_at_once(call);
    record_t *record = add_record(call);
    if (lf_bot_is_cut_off(call->bot)) {
        record->stage = STAGE_WAITING;
        return LF_PENDING;
    }
    const lf_result_t result = run_recorded(call, record);
    if (result.kind < LF_RESULT_PENDING)
        remove_record(record);
    return result;
}

// ---- A lost connection

// A verdict wakes a script, which can end other calls. So each search starts afresh.
static record_t *first_at(lf_bot_t *bot, stage_t stage)
{
    record_t *record;
    TAILQ_FOREACH(record, records_of(bot), among_calls)
    {
        if (record->stage == stage)
            break;
    }
    return record;
}

void lf_calls_under_way_cut_off(lf_bot_t *bot)
{
    for (record_t *record = TAILQ_FIRST(records_of(bot)); record;
         record = TAILQ_NEXT(record, among_calls)) {
        if (record->stage == STAGE_MADE)
            record->stage = lf_actions_are_unsent(bot, record) || lf_query_is_unsent(bot, record)
                                ? STAGE_WAITING
                                : STAGE_LOST;
    }
}

void lf_calls_under_way_fail(lf_bot_t *bot)
{
    const char *why = bot->wants_list ? WHY_LOGGED_OFF : LF_WHY_UNKNOWN;
    for (record_t *record; (record = first_at(bot, STAGE_LOST));)
        on_verdict(record, why);
}

void lf_calls_under_way_cancel_waiting(lf_bot_t *bot)
{
    for (record_t *record = TAILQ_FIRST(records_of(bot)); record;
         record = TAILQ_NEXT(record, among_calls)) {
        if (record->stage == STAGE_WAITING)
            record->stage = STAGE_CANCELLED;
    }
    for (record_t *record; (record = first_at(bot, STAGE_CANCELLED));)
        on_verdict(record, LF_WHY_CANCELLED);
}

// A server that has restarted may have given an object another id, so a name is sought again.
static void make_again(record_t *record)
{
    lf_call_t call = {.bot = record->bot, .verb = record->verb};
    for (size_t i = 0; i < LF_MAX_PARAMETERS; i++) {
        const lf_parameter_type_t type = call.verb->parameters[i].type;
        lf_argument_t *argument = &call.arguments[i];
        *argument = record->arguments[i];
        argument->name = record->names[i];
        if (argument->name && (type == LF_PARAMETER_OBJECT || type == LF_PARAMETER_ITEM) &&
            !lf_game_model_find(&call.bot->model, argument->id))
            argument->id = lf_object_named(call.bot, argument->name, type == LF_PARAMETER_ITEM);
    }
    const lf_result_t result = run_recorded(&call, record);
    if (result.kind == LF_RESULT_VALUE)
        on_answer(record, result.value);
    else if (result.kind < LF_RESULT_PENDING)
        on_verdict(record, result.failure);
    lf_arena_free(&call.arena);
}

void lf_calls_under_way_resume(lf_bot_t *bot)
{
    for (record_t *record; bot->stage == LF_BOT_PLAYING && (record = first_at(bot, STAGE_WAITING));)
        make_again(record);
}

// ---- While a window has the controls

// What the server has been asked runs its course, unless it goes on until it is called off.
static bool can_wait(lf_bot_t *bot, const record_t *record)
{
    const lf_action_list_t queue = lf_actions_list(bot);
    const lf_action_t *first = queue.count ? queue.items[0] : NULL;
    return lf_actions_are_unsent(bot, record) ||
           (first && first->listener.context == record && first->type->may_begin_again &&
            !first->is_cancelled);
}

static void set_aside(lf_bot_t *bot)
{
    for (record_t *record = TAILQ_FIRST(records_of(bot)); record;
         record = TAILQ_NEXT(record, among_calls)) {
        if (record->stage == STAGE_WAITING ||
            (record->stage == STAGE_MADE && can_wait(bot, record))) {
            record->stage = STAGE_ASIDE;
            lf_actions_forget(bot, record);
        }
    }
}

static void put_back(lf_bot_t *bot)
{
    for (record_t *record; (record = first_at(bot, STAGE_ASIDE));)
        record->stage = STAGE_WAITING;
}

void lf_calls_under_way_cancel_aside(lf_bot_t *bot)
{
    put_back(bot);
    lf_calls_under_way_cancel_waiting(bot);
}

static void take_up(lf_bot_t *bot)
{
    put_back(bot);
    if (bot->wants_list)
        lf_calls_under_way_cancel_waiting(bot);
    lf_calls_under_way_resume(bot);
}

static void end(void *state)
{
    for (record_t *record = TAILQ_FIRST((records_t *)state), *next; record; record = next) {
        next = TAILQ_NEXT(record, among_calls);
        remove_record(record);
    }
}

const lf_feature_t lf_calls_under_way_feature = {
    .state_size = sizeof(records_t), .end = end, .set_aside = set_aside, .take_up = take_up};
