#include "pilot/query.h"

#include "pilot/told.h"

typedef LF_ARRAY(lf_query_t *) queries_t; // the oldest first

static queries_t *queries_of(const lf_bot_t *bot)
{
    return lf_feature_state_if_any(bot, &lf_queries_feature);
}

static lf_query_t *oldest_of_type(const queries_t *queries, const lf_query_type_t *type)
{
    for (size_t i = 0; i < queries->count; i++) {
        if (queries->items[i]->type == type)
            return queries->items[i];
    }
    return NULL;
}

bool lf_query_is_unsent(const lf_bot_t *bot, const void *context)
{
    const queries_t *queries = queries_of(bot);
    for (size_t i = 0; queries && i < queries->count; i++) {
        if (queries->items[i]->listener.context == context)
            return !queries->items[i]->is_out;
    }
    return false;
}

// ---- Ending

static void free_query(lf_query_t *query)
{
    lf_timer_cancel(&query->timer);
    lf_patience_end(&query->patience);
    lf_arguments_free(query->arguments);
    if (query->type->free_state)
        query->type->free_state(query->state);
    free(query->state);
    free(query);
}

static void take_out(queries_t *queries, const lf_query_t *query)
{
    size_t index = 0;
    while (queries->items[index] != query)
        index++;
    LF_ARRAY_REMOVE(queries, index, 1);
    lf_query_t *next = query->type->takes_turns ? oldest_of_type(queries, query->type) : NULL;
    if (next && !next->is_out)
        lf_timer_after(&next->timer, 0);
}

// For a query that has been taken out.
static void give_verdict(lf_query_t *query, const lf_msg_t *last_word)
{
    const lf_listener_t listener = query->listener;
    if (query->result.failure[0]) {
        if (listener.verdict)
            listener.verdict(listener.context, query->result.failure);
    } else {
        lf_arena_t arena = {0};
        lf_listener_succeed(listener, query->type->answer
                                          ? query->type->answer(query, last_word, &arena)
                                          : LF_ABSENT);
        lf_arena_free(&arena);
    }
    free_query(query);
}

static void conclude(lf_query_t *query, const char *failure)
{
    if (failure)
        lf_action_result_fail(&query->result, failure);
    take_out(queries_of(query->bot), query);
    give_verdict(query, NULL);
}

static void clear(void *state)
{
    queries_t *queries = state;
    for (size_t i = 0; i < queries->count; i++)
        free_query(queries->items[i]);
    LF_ARRAY_FREE(queries);
}

// ---- What moves a query on

static void start(lf_query_t *query)
{
    const lf_query_type_t *type = query->type;
    const char *failure = type->check(query);
    if (failure || (type->is_done && type->is_done(query))) {
        conclude(query, failure);
        return;
    }
    const lf_msg_t request = type->request(query);
    lf_bot_request(query->bot, &request, false);
    query->is_out = true;
    if (type->if_silent)
        query->ping = lf_bot_ping(query->bot);
    lf_patience_begin(&query->patience, query->bot,
                      (type->seconds ? type->seconds : LF_ACTION_SECONDS) * LF_SECOND);
}

static void on_timer(void *query, LF_UNUSED uint32_t client)
{
    start(query);
}

static bool has_been_passed_over(lf_query_t *query)
{
    const char *failure = lf_patience_is_over(&query->patience) ? LF_WHY_NO_ANSWER : NULL;
    if (query->type->if_silent && query->bot->pings_answered >= query->ping)
        failure = query->type->if_silent;
    if (failure)
        lf_action_result_fail(&query->result, failure);
    return failure != NULL;
}

// Choose first: a verdict wakes a script, whose new queries must not see this message.
void lf_queries_notice(lf_bot_t *bot, const lf_msg_t *message)
{
    queries_t *queries = queries_of(bot), ended = {0};
    for (size_t i = 0; queries && i < queries->count; i++) {
        lf_query_t *query = queries->items[i];
        if (!query->is_out)
            continue;
        const bool had_failed = query->result.failure[0];
        lf_action_result_hear(&query->result, message);
        const bool is_last_word =
            !oldest_of_type(&ended, query->type) && query->type->judge(query, message);
        if (!had_failed && query->result.failure[0])
            lf_told_note_reason(bot, message, query->result.failure);
        if (is_last_word || has_been_passed_over(query))
            LF_ARRAY_PUSH(&ended, query);
    }
    for (size_t i = 0; i < ended.count; i++)
        take_out(queries, ended.items[i]);
    for (size_t i = 0; i < ended.count; i++)
        give_verdict(ended.items[i], message);
    LF_ARRAY_FREE(&ended);
}

const char *lf_query_begin(lf_bot_t *bot, const lf_query_type_t *type,
                           const lf_argument_t arguments[LF_MAX_PARAMETERS], lf_listener_t listener)
{
    queries_t *queries = lf_feature_state(bot, &lf_queries_feature);
    if (queries->count == LF_MAX_QUERIES)
        return "too many requests are waiting for the server";
    lf_query_t *query = lf_alloc(sizeof *query);
    query->type = type;
    query->bot = bot;
    query->listener = listener;
    query->state = type->state_size ? lf_alloc(type->state_size) : NULL;
    query->result.kind = type->kind;
    query->timer = lf_timer(bot->pilot->actor, on_timer, query, bot->client);
    lf_arguments_copy(query->arguments, arguments);
    if (!type->takes_turns || !oldest_of_type(queries, type))
        lf_timer_after(&query->timer, 0);
    LF_ARRAY_PUSH(queries, query);
    return NULL;
}

const lf_feature_t lf_queries_feature = {.state_size = sizeof(queries_t), .leave = clear};
