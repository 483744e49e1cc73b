#include "session/credentials.h"

#include <string.h>

#include "base/charset.h"
#include "base/text.h"
#include "wire/transport/login_request.h"

static bool is_1252(const char *text)
{
    lf_arena_t arena = {0};
    const char *narrow = lf_text_to_1252(&arena, text);
    const char *back = lf_text_from_1252(&arena, (const uint8_t *)narrow, strlen(narrow));
    const bool unchanged = strcmp(back, text) == 0;
    lf_arena_free(&arena);
    return unchanged;
}

static bool has_control_character(const char *text)
{
    while (*text) {
        const uint32_t character = lf_utf8_next(&text);
        if (character < ' ' || (character >= 0x7F && character <= 0x9F))
            return true;
    }
    return false;
}

static lf_status_t check_text(const char *what, const char *text, size_t most, lf_error_t *error)
{
    if (!is_1252(text))
        return lf_fail(error, LF_INVALID,
                       "%s cannot be sent: the game has only the letters of Windows-1252, such as "
                       "a, é and ß, and it has another or is not UTF-8",
                       what);
    if (!text[0] || lf_text_length(text) > most)
        return lf_fail(error, LF_INVALID, "%s must have 1 to %zu characters", what, most);
    return LF_OK;
}

// A server's database passes over blanks at the end of a name, and so would take it for another.
static lf_status_t check_name(const char *what, const char *name, size_t most, lf_error_t *error)
{
    const lf_status_t status = check_text(what, name, most, error);
    if (status != LF_OK)
        return status;
    if (has_control_character(name))
        return lf_fail(error, LF_INVALID, "%s has a control character, such as a line's end", what);
    if (name[0] == ' ' || name[strlen(name) - 1] == ' ')
        return lf_fail(error, LF_INVALID, "%s begins or ends with a blank", what);
    return LF_OK;
}

lf_status_t lf_credentials_check(const char *account, const char *character, const char *password,
                                 lf_error_t *error)
{
    lf_status_t status =
        check_name("the account's name", account, LF_ACCOUNT_MAX_CHARACTERS, error);
    if (status == LF_OK && character)
        status = check_name("the character's name", character, LF_CHARACTER_MAX_CHARACTERS, error);
    return status == LF_OK ? check_text("the password", password, LF_PASSWORD_MAX_BYTES, error)
                           : status;
}
