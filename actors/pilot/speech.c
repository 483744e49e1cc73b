#include "pilot/speech.h"

#include <stdlib.h>
#include <string.h>

#include "base/charset.h"
#include "base/text.h"
#include "wire/text.h"

const char *lf_speech_composed(lf_arena_t *arena, const char *text)
{
    return strlen(text) > LF_CHAT_MAX_BYTES ? text : lf_text_composed(arena, text);
}

const char *lf_speech_check(const char *text)
{
    if (strlen(text) > LF_CHAT_MAX_BYTES)
        return LF_WHY_TOO_LONG;
    return lf_text_fits_1252(text) ? NULL : "the text has a character that the game cannot send";
}

const char *lf_speech_check_aloud(const char *text)
{
    if (lf_wire_text_is_command(text))
        return "the server would take that for a command, so it is not said; send one with "
               "bot.command";
    return lf_speech_check(text);
}

const char *lf_speech_check_for_room(const char *text)
{
    if (strlen(text) > LF_CHAT_MAX_BYTES)
        return LF_WHY_TOO_LONG;
    char *valid = lf_text_valid(text);
    const bool is_valid = strcmp(valid, text) == 0;
    free(valid);
    return is_valid ? NULL : "the text is not valid UTF-8";
}
