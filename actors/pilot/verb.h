// A verb is something that a script, a user or the window can ask of a bot. It is declared once, as
// a row in its feature's table. The Lua call, the slash command, its line in /help, the window's
// request and the control socket's method all come from that row:
//
//     {.name = "drop",
//      .parameters = {{"item", LF_PARAMETER_ITEM}},
//      .command = {"drop", "NAME", "drop an item", .users_only = true},
//      .needs = LF_LEAVE_DROP,
//      .action = &drop_action}
#pragma once

#include "pilot/query.h"
#include "route/leave.h"
#include "script/seen.h"

typedef struct lf_verb lf_verb_t;

typedef struct lf_call {
    lf_bot_t *bot;
    const lf_verb_t *verb;
    lf_argument_t arguments[LF_MAX_PARAMETERS]; // in the order of the parameters
    lf_listener_t listener;                     // of a verb that takes time
    lf_seen_t *seen;  // the caller's, during `run`; NULL in a coroutine, or when it is made again
    bool by_panel;    // the window asks, and shows what it acts on
    lf_arena_t arena; // for the result; the caller frees it
} lf_call_t;

typedef enum lf_result_kind {
    LF_RESULT_VALUE,
    LF_RESULT_VERDICT, // Lua gets true, or false and `failure`; a user is warned of a failure
    LF_RESULT_ERROR,   // Lua raises `failure`; a user is warned of it
    LF_RESULT_PENDING, // the call's listener gets the verdict
    LF_RESULT_ENDLESS, // the same, but only once it is stopped, so no typed line waits for it
} lf_result_kind_t;

typedef struct lf_result {
    lf_result_kind_t kind;
    lf_value_t value;
    const char *failure;
    bool warns; // of a failure from Lua too, for a call whose verdict few scripts look at
} lf_result_t;

static inline lf_result_t lf_result_value(lf_value_t value)
{
    return (lf_result_t){.kind = LF_RESULT_VALUE, .value = value};
}

// `failure` is NULL for success.
static inline lf_result_t lf_result_verdict(const char *failure)
{
    return (lf_result_t){.kind = LF_RESULT_VERDICT, .failure = failure};
}

#define LF_SUCCESS lf_result_verdict(NULL)
#define LF_PENDING ((lf_result_t){.kind = LF_RESULT_PENDING})
#define LF_ENDLESS ((lf_result_t){.kind = LF_RESULT_ENDLESS})

// A bot starts only once the player has been placed, but the server can replace the player.
#define LF_NO_PLAYER                                                                               \
    ((lf_result_t){.kind = LF_RESULT_ERROR, .failure = "the player is not in the world"})

// What a user is told of a later success, whether it was typed or a panel asked for it.
typedef struct lf_success_report {
    const char *words;  // "{item}" stands for that argument's name, and "{#item}" has a count too
    const char *unless; // optional: the lines that say it already; see lf_told_take_match()
    bool is_seen;       // a panel shows it, so nothing is said of a panel's request
} lf_success_report_t;

// How a verb is typed.
typedef struct lf_command {
    const char *names; // between commas, without the slash; NULL if it cannot be typed
    // Names the first parameters, between commas as they are typed: "ITEM, NAME". Brackets mark
    // what may be left out, and "" takes none.
    const char *usage;
    const char *help; // such as "drop an item"; NULL keeps it out of /help

    const char *preset;                            // the argument after those in `usage`
    void (*show)(lf_bot_t *bot, lf_value_t value); // prints a value, given at once or later
    const char *done;                              // what to print for a later success with none
    lf_success_report_t report;                    // in place of `done`
    bool users_only;    // not from bot.command() or a route: it can lose an item, run Lua, touch a
                        // file, take over the player's movement or end the run
    bool is_recall;     // it may teleport the player, though it takes no time
    bool any_length;    // the limit on a line of chat does not apply
    bool stops;         // it waits for no line, and drops the waiting ones that would move or act
    bool outlasts_stop; // it is not dropped so, though it takes time
    bool works_offline; // it takes no time, and does not wait for a lost connection to return
    bool (*is_due)(const lf_bot_t *bot); // true lets its line run while those before are under way
} lf_command_t;

// What the window asks before the verb costs the player an item. See caution.h.
typedef struct lf_caution {
    const char *question;                      // as a report's words are
    const char *answer;                        // the word for yes
    const char *(*why)(const lf_call_t *call); // NULL if there is no need to ask
} lf_caution_t;

struct lf_verb {
    const char *name; // in `bot`, and in the window's requests; NULL if it is only typed
    lf_parameter_t parameters[LF_MAX_PARAMETERS];
    lf_command_t command;
    // The LF_LEAVE_* that a route must have for its command, which must be `users_only`.
    lf_leave_t needs;
    lf_caution_t caution;

    // What it does is one of these. Beside the second or third, `run` ends in lf_verb_queue().
    lf_result_t (*run)(lf_call_t *call);
    const lf_action_type_t *action;
    const lf_query_type_t *query;
    const char *alias_of; // the name of a verb, for which this row is only one more command

    bool takes_time; // `run` may give LF_PENDING or LF_ENDLESS. An action or query always does.
    // Its feature keeps the listener through a lost connection, and takes calls meanwhile. For any
    // other verb that takes time, the core sees to that.
    bool outlives_connection;
    bool works_at_list;  // it takes time, outlives the connection, and needs no character
    bool is_for_the_run; // any client can be asked it, even one that has stopped; it takes no time
    uint32_t detail;     // for a `run` that serves several rows
};

static inline size_t lf_verb_parameter_count(const lf_verb_t *verb)
{
    size_t count = 0;
    while (count < LF_MAX_PARAMETERS && verb->parameters[count].name)
        count++;
    return count;
}

static inline bool lf_verb_takes_time(const lf_verb_t *verb)
{
    return verb->takes_time || verb->action || verb->query;
}

// NULL if no feature has it.
const lf_verb_t *lf_verb_among(const lf_feature_t *const *features, const char *name);

static inline const lf_verb_t *lf_verb_find(const lf_bot_t *bot, const char *name)
{
    return lf_verb_among(bot->pilot->features, name);
}

// Whoever parts with an item by its name does not mean the one in use, if there is another.
void lf_verb_prefer_spares(lf_call_t *call);

// Does what the call's verb does, now. Callers use lf_verb_call(), of calls_under_way.h.
lf_result_t lf_verb_run(lf_call_t *call);

// Begins the verb's action or query with the call's arguments.
lf_result_t lf_verb_queue(const lf_call_t *call);

// The verdict on text that cannot be sent; see speech.h.
lf_result_t lf_verb_refuse_text(const char *why);

// A failed verdict in the words of an error, which are copied.
lf_result_t lf_verb_fail(lf_call_t *call, const lf_error_t *error);
