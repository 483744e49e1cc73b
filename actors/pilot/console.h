// The user's side of a bot, the same in the terminal and in the window: typed lines that wait their
// turn, commands that are under way, and the chat log.
#pragma once

#include "pilot/bot.h"

enum {
    LF_CONSOLE_MAX_WAITING_LINES = 10000,
};

void lf_console_typed(lf_bot_t *bot, const Lf__Typed *typed);
void lf_console_end_of_typing(lf_bot_t *bot);
void lf_console_activate(lf_bot_t *bot, const Lf__Activate *activate);

// Call after each message.
void lf_console_look(lf_bot_t *bot);

// A command that takes time calls the first as it begins, and has the second for its verdict, with
// the bot as the context.
void lf_console_command_began(lf_bot_t *bot);
lf_verdict_t lf_console_command_ended;

// The same for one that goes on until it is stopped. It keeps the client logged in, but holds up no
// line.
void lf_console_errand_began(lf_bot_t *bot);
lf_verdict_t lf_console_errand_ended;

// For a bot that has left the world, and so will get no more verdicts.
void lf_console_forget_commands(lf_bot_t *bot);

// From now on lf_console_log() appends to the file. NULL ends that.
lf_status_t lf_console_log_to(lf_bot_t *bot, const char *path, lf_error_t *error);
void lf_console_log(lf_bot_t *bot, const char *line);

void lf_console_free(lf_console_t *console); // takes NULL too
