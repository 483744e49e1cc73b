// Calls verbs for a user: from a typed line, or from a request of the window's. What a verb has to
// say, of a mistake too, becomes an event.
//
// A line is chat, or a command that begins with / or @. One that no verb has is the server's.
#pragma once

#include "pilot/speech.h"
#include "pilot/verb.h"

enum {
    LF_COMMANDS_MAX_PENDING = 10000, // that have begun, and have no verdict yet
};

typedef enum lf_typist {
    LF_TYPIST_USER,   // at the console or in the window
    LF_TYPIST_SCRIPT, // to which a command that is `users_only` is refused
    LF_TYPIST_FILE,   // such as a route: the same, but what needs leave depends on --allow
} lf_typist_t;

// Each returns at once, even if the verb takes time. A refusal is a warning; it also gives false,
// and its words in `why`, which may be NULL.
bool lf_commands_enter(lf_bot_t *bot, const char *line, lf_typist_t typist, lf_error_t *why);
void lf_commands_request(lf_bot_t *bot, const Lf__VerbRequest *request);

// If the line begins with /ub bc, sends the rest to the other clients, where the same typist types
// it. lf_commands_enter() does this itself.
void lf_commands_broadcast(lf_bot_t *bot, const char *line, lf_typist_t typist);

// What a line would do.
typedef struct lf_line {
    const lf_command_t *command; // NULL for chat, and for a command of the server's
    bool takes_time;
    lf_leave_t needs;
} lf_line_t;

lf_line_t lf_commands_read(const lf_feature_t *const *features, const char *line);

// Whether all that were begun have ended, and the server has caught up with their ends.
bool lf_commands_have_ended(const lf_bot_t *bot, bool endless_too);

// A user's line, with the object that was selected as it was typed, or 0, and whether a /stop has
// overtaken it.
void lf_commands_enter_typed(lf_bot_t *bot, const char *line, uint32_t selected, bool is_overtaken);

// Typed Lua outlasts a /stop, so that it can print, but it may no longer move or act. These mark
// the lines that are under way, and ask by a listener's context.
void lf_commands_stop(lf_bot_t *bot);
bool lf_commands_is_stopped(const lf_bot_t *bot, const void *context);

void lf_commands_print_help(lf_bot_t *bot);

extern const lf_feature_t lf_commands_feature;
