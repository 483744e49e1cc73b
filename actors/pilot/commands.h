// Calls verbs for a user: from a typed line, or from a request of the window's. What a verb has to
// say, of a mistake too, becomes an event.
//
// A line is chat, or a command that begins with / or @. One that no verb has is the server's.
#pragma once

#include "pilot/verb.h"

enum {
    LF_COMMANDS_MAX_PENDING = 10000, // that have begun, and have no verdict yet
};

enum {
    LF_CHAT_MAX_BYTES = 1000, // of a line
};

typedef enum lf_typist {
    LF_TYPIST_USER, // at the console or in the window
    LF_TYPIST_DATA, // a script or a route, to which a command that is `users_only` is refused
} lf_typist_t;

// Each returns at once, even if the verb takes time.
void lf_commands_enter(lf_bot_t *bot, const char *line, lf_typist_t typist);
void lf_commands_request(lf_bot_t *bot, const Lf__VerbRequest *request);

// The command that the line would run, or NULL.
const lf_command_t *lf_commands_find(const lf_bot_t *bot, const char *line);

// Whether all that were begun have ended, and the server has caught up with their ends.
bool lf_commands_have_ended(const lf_bot_t *bot, bool endless_too);

void lf_commands_print_help(lf_bot_t *bot);

extern const lf_feature_t lf_commands_feature;
