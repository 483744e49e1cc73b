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
};

static const phrase_t creation_results[] = {
    {LF_CREATION_OK, "the character was created"},
    {LF_CREATION_NAME_IN_USE, "the name is in use"},
    {LF_CREATION_NAME_BANNED, "the name is not allowed"},
    {LF_CREATION_INVALID, "the character breaks the server's rules"},
    {LF_CREATION_DATABASE_DOWN, "the server's database is down"},
};

static const phrase_t weenie_errors[] = {
    {LF_WEENIE_ERROR_NONE, "done"},
    {LF_WEENIE_ERROR_TOO_BUSY, "you are too busy"},
    {0x01E, "they are too busy to take a gift"},
    {0x024, "you cannot jump in the air"},
    {0x026, "that is not a command"},
    {LF_WEENIE_ERROR_STUCK, "that cannot be picked up"},
    {0x02A, "you carry too much"},
    {0x02B, "they can carry no more"},
    {LF_WEENIE_ERROR_CANCELLED, "the action was cancelled"},
    {0x037, "the object is gone"},
    {0x038, "there is no such object"},
    {0x039, "you cannot get there"},
    {0x03A, "you are dead"},
    {LF_WEENIE_ERROR_TELEPORTED, "you have been teleported"},
    {0x03E, "you are too tired"},
    {0x3EE, "the container is closed"},
    {0x3EF, "they take no gifts"},
    {LF_WEENIE_ERROR_WRONG_LOCATION, "the item does not go there"},
    {0x3F2, "something else is worn there"},
    {0x3F3, "something else that is worn is in the way"},
    {LF_WEENIE_ERROR_UNKNOWN_SPELL, "you do not know that spell"},
    {0x3FE, "you do not know that spell"},
    {LF_WEENIE_ERROR_WRONG_TARGET, "that is the wrong kind of target"},
    {0x400, "you lack the spell's components"},
    {LF_WEENIE_ERROR_TOO_LITTLE_MANA, "you have too little mana"},
    {LF_WEENIE_ERROR_FIZZLED, "the spell fizzled"},
    {0x403, "the spell's target is missing"},
    {0x407, "the spell works only indoors"},
    {0x408, "the spell works only outdoors"},
    {LF_WEENIE_ERROR_NO_ALLEGIANCE, "you are not in an allegiance"},
    {0x420, "your level is too low"},
    {0x421, "your level is too high"},
    {0x426, "the item is attuned to you"},
    {LF_WEENIE_ERROR_NO_TARGET, "there is no such target"},
    {0x43A, "you must be in peace mode"},
    {0x45C, "player killers may not use that portal"},
    {0x45D, "only player killers may use that portal"},
    {LF_WEENIE_ERROR_UNWANTED, "they do not want that"},
    {LF_WEENIE_ERROR_MOVED_TOO_FAR, "you have moved too far"},
    {0x49E, "you are not tied to a lifestone"},
    {0x4A3, "you are not tied to a portal"},
    {LF_WEENIE_ERROR_SUMMONING_FAILED, "the portal could not be summoned"},
    {LF_WEENIE_ERROR_NO_PORTAL_TIE, "you are not tied to a portal"},
    {LF_WEENIE_ERROR_TELEPORTED_RECENTLY, "you have been teleported too recently"},
    {0x4AD, "you cannot recall to that portal"},
    {0x4AE, "that portal cannot be summoned"},
    {0x4BE, "you do not own that item"},
    {0x4CD, "they only looked at it"},
    {0x4CE, "they are too busy to take a gift"},
    {LF_WEENIE_ERROR_IN_THE_AIR, "you cannot do that in the air"},
    {0x50F, "you are not in a fellowship"},
    {LF_WEENIE_ERROR_JOINED_CHANNEL, "you have joined a channel"},
    {LF_WEENIE_ERROR_LEFT_CHANNEL, "you have left a channel"},
    {LF_WEENIE_ERROR_CHAT_ENABLED, "chat is enabled"},
    {LF_WEENIE_ERROR_NO_SUCH_PLAYER, "that player is not online"},
    {LF_WEENIE_ERROR_OUT_OF_RANGE, "the target is out of range"},
    {LF_WEENIE_ERROR_IN_ACADEMY, "you must first leave the training academy"},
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

lf_code_words_t lf_weenie_error_words(uint32_t error)
{
    return look_up(weenie_errors, LF_COUNT(weenie_errors), "game", error);
}

bool lf_weenie_error_is_notice(uint32_t error)
{
    return error == LF_WEENIE_ERROR_TELEPORTED || error == LF_WEENIE_ERROR_JOINED_CHANNEL ||
           error == LF_WEENIE_ERROR_LEFT_CHANNEL || error == LF_WEENIE_ERROR_CHAT_ENABLED;
}
