// A typed line: chat, or a command that begins with / or @. One that the client does not know is
// the server's. docs/scripting.md lists them.
#pragma once

#include "pilot/bot.h"

typedef enum lf_typist {
    LF_TYPIST_USER, // at the console or in the window
    LF_TYPIST_DATA, // a route, say: its line can run no Lua, touch no file, lose no item and end no
                    // run
} lf_typist_t;

// Returns at once. What the command has to say, of a mistake too, is an event.
void lf_commands_enter(lf_bot_t *bot, const char *line, lf_typist_t typist);

// Whether the line is one that ends other commands, and so must not wait for them.
bool lf_commands_interrupts(const char *line);

// Whether it is the one that logs off, and so needs no world.
bool lf_commands_quits(const char *line);
