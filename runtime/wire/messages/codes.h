// The server's numbered verdicts, and what each means in words.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// In CharacterError.
typedef enum lf_character_error {
    LF_CHARACTER_ERROR_ACCOUNT_IN_USE = 1,
    LF_CHARACTER_ERROR_SHUTTING_DOWN = 4,
    LF_CHARACTER_ERROR_BAD_ACCOUNT = 9,
    LF_CHARACTER_ERROR_NO_ACCOUNT = 10,
    LF_CHARACTER_ERROR_CANNOT_ENTER = 11,
    LF_CHARACTER_ERROR_STILL_IN_WORLD = 13,
    LF_CHARACTER_ERROR_NOT_OWNED = 15,
    LF_CHARACTER_ERROR_CANNOT_PLACE = 20,
    LF_CHARACTER_ERROR_SERVER_FULL = 21,
} lf_character_error_t;

// In CharacterCreateResponse.
typedef enum lf_creation_result {
    LF_CREATION_OK = 1,
    LF_CREATION_NAME_IN_USE = 3,
    LF_CREATION_NAME_BANNED = 4,
    LF_CREATION_INVALID = 5,
    LF_CREATION_DATABASE_DOWN = 6,
} lf_creation_result_t;

// In WeenieError, WeenieErrorWithString, UseDone and ItemRefused.
typedef enum lf_weenie_error {
    LF_WEENIE_ERROR_NONE = 0,
    LF_WEENIE_ERROR_TOO_BUSY = 0x1D,
    LF_WEENIE_ERROR_STUCK = 0x29,
    LF_WEENIE_ERROR_CANCELLED = 0x36,
    LF_WEENIE_ERROR_TELEPORTED = 0x3C,
    LF_WEENIE_ERROR_WRONG_LOCATION = 0x3F0,
    LF_WEENIE_ERROR_UNKNOWN_SPELL = 0x3FC,
    LF_WEENIE_ERROR_WRONG_TARGET = 0x3FF,
    LF_WEENIE_ERROR_TOO_LITTLE_MANA = 0x401,
    LF_WEENIE_ERROR_FIZZLED = 0x402,
    LF_WEENIE_ERROR_NO_ALLEGIANCE = 0x414,
    LF_WEENIE_ERROR_NO_TARGET = 0x42C,
    LF_WEENIE_ERROR_UNWANTED = 0x46A,
    LF_WEENIE_ERROR_MOVED_TOO_FAR = 0x498,
    LF_WEENIE_ERROR_SUMMONING_FAILED = 0x4A4,
    LF_WEENIE_ERROR_NO_PORTAL_TIE = 0x4A5,
    LF_WEENIE_ERROR_TELEPORTED_RECENTLY = 0x4A7,
    LF_WEENIE_ERROR_IN_THE_AIR = 0x4EB,
    LF_WEENIE_ERROR_JOINED_CHANNEL = 0x51B,
    LF_WEENIE_ERROR_LEFT_CHANNEL = 0x51C,
    LF_WEENIE_ERROR_CHAT_ENABLED = 0x51D,
    LF_WEENIE_ERROR_NO_SUCH_PLAYER = 0x52B,
    LF_WEENIE_ERROR_OUT_OF_RANGE = 0x550,
    LF_WEENIE_ERROR_IN_ACADEMY = 0x55D,
} lf_weenie_error_t;

typedef struct lf_code_words {
    char text[64];
} lf_code_words_t;

// A lower-case phrase, such as "you are too busy". An unknown code is given by its number.
lf_code_words_t lf_character_error_words(uint32_t error);
lf_code_words_t lf_creation_result_words(uint32_t result);
lf_code_words_t lf_weenie_error_words(uint32_t error);

// Whether the code is only news, such as "you have been teleported", and not a failure.
bool lf_weenie_error_is_notice(uint32_t error);
