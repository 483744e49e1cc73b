// A query is a request that the server answers while the player moves, such as an appraisal. Unlike
// an action it stops nothing, and many may be out at once.
//
// The core knows no particular query: a feature describes each with an lf_query_type_t.
#pragma once

#include "pilot/action.h"
#include "pilot/patience.h"

enum {
    LF_MAX_QUERIES = 10000, // of one client
};

typedef struct lf_query lf_query_t;

typedef struct lf_query_type {
    // Why the server should not be asked, or NULL. It may complete the query's arguments.
    const char *(*check)(lf_query_t *query);
    lf_msg_t (*request)(lf_query_t *query);
    // Sees each of the server's messages, and notes any failure in `query->result`. True if it is
    // the server's last word on the request; later queries of the type then do not see it.
    bool (*judge)(lf_query_t *query, const lf_msg_t *message);

    // The rest is optional.
    size_t state_size;
    void (*free_state)(void *state); // releases what the state holds
    lf_request_kind_t kind;          // which of the server's complaints can be about it
    bool takes_turns; // it waits for the earlier queries of its type, as it depends on them
    uint32_t seconds; // from its request to its verdict, if not LF_ACTION_SECONDS
    // For a request that the server answers at once or never: why it has failed, if no last word
    // has come by the answer to a ping.
    const char *if_silent;
    bool (*is_done)(const lf_query_t *query); // true after the check is success, with no request
    // What a success gives in place of `true`. `last_word` is NULL if there was no request.
    lf_value_t (*answer)(const lf_query_t *query, const lf_msg_t *last_word, lf_arena_t *arena);
} lf_query_type_t;

struct lf_query {
    const lf_query_type_t *type;
    lf_bot_t *bot;
    lf_argument_t arguments[LF_MAX_PARAMETERS];
    void *state; // the type's own, zeroed at first
    lf_action_result_t result;
    uint32_t ping; // that `if_silent` waits for; the judge sees its answer first

    // Private.
    lf_listener_t listener;
    lf_timer_t timer; // for its start
    lf_patience_t patience;
    bool is_out;
};

// Copies the arguments as lf_action_begin() does, and gives why it cannot begin, or NULL. The
// listener is then called once, and never from inside this call.
const char *lf_query_begin(lf_bot_t *bot, const lf_query_type_t *type,
                           const lf_argument_t arguments[LF_MAX_PARAMETERS],
                           lf_listener_t listener);

// Whether the listener with this context has a query that has not sent its request.
bool lf_query_is_unsent(const lf_bot_t *bot, const void *context);

// ---- For the actor

void lf_queries_notice(lf_bot_t *bot, const lf_msg_t *message);

extern const lf_feature_t lf_queries_feature;
