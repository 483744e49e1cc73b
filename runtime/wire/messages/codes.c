#include "wire/messages/codes.h"

#include <stdio.h>

#include "base/macros.h"

typedef struct phrase {
    uint32_t code;
    const char *words;
} phrase_t;

static const phrase_t character_errors[] = {
    {LF_CHARACTER_ERROR_ACCOUNT_IN_USE, "the account is in use"},
    {LF_CHARACTER_ERROR_SHUTTING_DOWN, "the server is shutting down"},
    {LF_CHARACTER_ERROR_BAD_ACCOUNT, "the account name is not valid"},
    {LF_CHARACTER_ERROR_NO_ACCOUNT, "there is no such account"},
    {LF_CHARACTER_ERROR_CANNOT_ENTER, "the character cannot enter the world"},
    {LF_CHARACTER_ERROR_STILL_IN_WORLD, "the character is still in the world"},
    {LF_CHARACTER_ERROR_NOT_OWNED, "the character belongs to another account"},
    {LF_CHARACTER_ERROR_CANNOT_PLACE, "the server cannot place the character"},
    {LF_CHARACTER_ERROR_SERVER_FULL, "the server is closed or full"},
    {3, "the server cannot read the account"},
    {5, "the server could not log the character off"},
    {LF_CHARACTER_ERROR_NOT_DELETED, "the server could not delete the character"},
    {8, "the server has gone down"},
    {12, "a test character cannot enter this world"},
    {14, "the server cannot find the character's account"},
    {16, "a character of the account is still in the world"},
    {17, "the character is too old for this server"},
    {18, "the character's saved data is damaged"},
    {19, "the character's part of the world is down"},
    {23, "the character is still being saved"},
    {24, "the account's subscription has run out"},
};

static const phrase_t creation_results[] = {
    {LF_CREATION_OK, "the character was created"},
    {LF_CREATION_NAME_IN_USE, "the name is in use"},
    {LF_CREATION_NAME_BANNED, "the name is not allowed"},
    {LF_CREATION_INVALID, "the character breaks the server's rules"},
    {LF_CREATION_DATABASE_DOWN, "the server's database is down"},
    {0, "the server gave no reason"},
    {2, "the server is still making another character"},
    {7, "the account may not have a staff character"},
};

static lf_code_words_t look_up(const phrase_t *phrases, size_t count, const char *kind,
                               uint32_t code)
{
    lf_code_words_t words;
    for (size_t i = 0; i < count; i++) {
        if (phrases[i].code == code) {
            snprintf(words.text, sizeof words.text, "%s", phrases[i].words);
            return words;
        }
    }
    snprintf(words.text, sizeof words.text, "%s error 0x%X", kind, code);
    return words;
}

lf_code_words_t lf_character_error_words(uint32_t error)
{
    return look_up(character_errors, LF_COUNT(character_errors), "character", error);
}

lf_code_words_t lf_creation_result_words(uint32_t result)
{
    return look_up(creation_results, LF_COUNT(creation_results), "creation", result);
}
