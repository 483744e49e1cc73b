#include "pilot/control_calls.h"

#include <sys/queue.h>

#include "pilot/calls_under_way.h"
#include "pilot/json_arguments.h"
#include "pilot/peers.h"
#include "rpc/server.h"

typedef struct record {
    lf_bot_t *bot;
    const lf_verb_t *verb;
    uint64_t call, connection;
    uint32_t slot;
    char *arguments; // NULL once the call has been made
    TAILQ_ENTRY(record) among_calls;
} record_t;

// What a connection has been shown, as a script's task has.
typedef struct onlooker {
    uint64_t connection;
    lf_seen_t seen;
} onlooker_t;

typedef struct state {
    TAILQ_HEAD(, record) records; // the oldest first
    size_t count, unmade;
    LF_ARRAY(onlooker_t) onlookers; // by slot
} state_t;

static state_t *state_of(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_control_calls_feature);
    if (TAILQ_EMPTY(&state->records))
        TAILQ_INIT(&state->records);
    return state;
}

// ---- Answering

// Frees the record.
static void answer(record_t *record, int code, const char *text)
{
    lf_bot_t *bot = record->bot;
    lf_send_control_answer(
        bot->pilot->actor, bot->pilot->post.control, bot->client,
        &(Lf__ControlAnswer){
            .call = record->call, .slot = record->slot, .code = code, .text = lf_unconst(text)});
    state_t *state = state_of(bot);
    TAILQ_REMOVE(&state->records, record, among_calls);
    state->count--;
    state->unmade -= record->arguments != NULL;
    free(record->arguments);
    free(record);
}

static void on_verdict(void *record, const char *failure)
{
    answer(record, failure ? LF_RPC_FAILED : 0, failure ? failure : "true");
}

static void on_answer(void *record, lf_value_t value)
{
    json_t *json = lf_value_json(value);
    char *text = lf_rpc_text(json);
    if (strlen(text) > LF_CONTROL_CALLS_MAX_RESULT_BYTES)
        answer(record, LF_RPC_TOO_MUCH, "the result is too large");
    else
        answer(record, 0, text);
    free(text);
    json_decref(json);
}

// ---- Calling

static lf_seen_t *seen_by(const record_t *record)
{
    state_t *state = state_of(record->bot);
    while (state->onlookers.count <= record->slot)
        LF_ARRAY_PUSH(&state->onlookers, (onlooker_t){0});
    onlooker_t *onlooker = &state->onlookers.items[record->slot];
    if (onlooker->connection != record->connection)
        *onlooker = (onlooker_t){.connection = record->connection};
    return &onlooker->seen;
}

static void settle(record_t *record, const lf_result_t *result)
{
    if (result->kind == LF_RESULT_VALUE)
        on_answer(record, result->value);
    else if (result->kind < LF_RESULT_PENDING)
        on_verdict(record, result->failure);
}

static void make(record_t *record)
{
    lf_bot_t *bot = record->bot;
    json_t *arguments = json_loads(record->arguments, 0, NULL);
    free(record->arguments);
    record->arguments = NULL;
    state_of(bot)->unmade--;
    lf_call_t call = {.bot = bot,
                      .verb = record->verb,
                      .listener = {on_verdict, record, on_answer},
                      .seen = seen_by(record)};
    lf_error_t error;
    lf_bot_begin_looking(bot);
    const lf_argument_fault_t fault = lf_json_arguments_read(&call, arguments, &error);
    if (fault) {
        answer(record, fault == LF_ARGUMENT_NO_SUCH_PLACE ? LF_RPC_FAILED : LF_RPC_INVALID_PARAMS,
               error.text);
    } else {
        const lf_result_t result = lf_verb_call(&call);
        settle(record, &result);
    }
    lf_bot_end_looking(bot);
    lf_arena_free(&call.arena);
    json_decref(arguments);
}

// The directory knows first that a client which has gone is to start again.
static bool is_starting(const lf_bot_t *bot)
{
    if (bot->stage == LF_BOT_GONE)
        return lf_peers_entry(bot, bot->client)->standing == LF_STANDING_STARTING;
    return bot->stage == LF_BOT_LEAVING ? bot->restarts : !bot->has_begun;
}

static void make_unmade(lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_control_calls_feature);
    while (state && state->unmade && !is_starting(bot)) {
        record_t *record = TAILQ_FIRST(&state->records); // Any call can end others.
        while (!record->arguments)
            record = TAILQ_NEXT(record, among_calls);
        if (bot->stage >= LF_BOT_LEAVING)
            on_verdict(record, "the client is not running");
        else
            make(record);
    }
}

static void on_call(lf_bot_t *bot, const Lf__ControlCall *call)
{
    make_unmade(bot);
    state_t *state = state_of(bot);
    const lf_verb_t *verb = lf_verb_find(bot, call->verb);
    record_t *record = lf_alloc(sizeof *record);
    *record = (record_t){bot,        verb,
                         call->call, call->connection,
                         call->slot, .arguments = lf_strdup(call->arguments)};
    TAILQ_INSERT_TAIL(&state->records, record, among_calls);
    state->count++;
    state->unmade++;
    if (verb->is_for_the_run)
        make(record);
    else if (state->count > LF_CONTROL_CALLS_MAX_WAITING &&
             (lf_verb_takes_time(verb) || is_starting(bot)))
        answer(record, LF_RPC_TOO_MUCH, "too many calls are under way for this client");
    else
        make_unmade(bot);
}

LF_HANDLERS(receive, lf_bot_t, { LF_ON_CLIENT(control_call, on_call); })

// The other features have forgotten their listeners. What is unmade may wait for a restart.
static void end(void *context)
{
    const state_t *state = context;
    for (record_t *record = TAILQ_FIRST(&state->records), *next; record; record = next) {
        next = TAILQ_NEXT(record, among_calls);
        if (!record->arguments)
            on_verdict(record, "the client has logged off, so the outcome is unknown");
    }
}

static void destroy(void *context)
{
    state_t *state = context;
    for (record_t *record = TAILQ_FIRST(&state->records), *next; record; record = next) {
        next = TAILQ_NEXT(record, among_calls);
        free(record->arguments);
        free(record);
    }
    LF_ARRAY_FREE(&state->onlookers);
}

const lf_feature_t lf_control_calls_feature = {.state_size = sizeof(state_t),
                                               .end = end,
                                               .destroy = destroy,
                                               .receive = receive,
                                               .update = make_unmade};
