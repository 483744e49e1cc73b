// What may be sent as text: nothing that would arrive altered, or be run as a command.
#pragma once

#include "base/arena.h"

enum {
    LF_CHAT_MAX_BYTES = 1000, // of a line
};

#define LF_WHY_TOO_LONG "the line is too long"

// Some keyboards type an accent as a character after its letter. This gives the one letter for
// both.
const char *lf_speech_composed(lf_arena_t *arena, const char *text);

// Why the text cannot be sent as it is, or NULL.
const char *lf_speech_check(const char *text);

// The same for what is said aloud, which is also how a server takes its commands.
const char *lf_speech_check_aloud(const char *text);

// The same for a chat room, which carries any character.
const char *lf_speech_check_for_room(const char *text);
