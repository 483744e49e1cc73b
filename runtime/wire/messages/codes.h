// The server's numbered verdicts, and what each means in words.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// In CharacterError.
typedef enum lf_character_error {
    LF_CHARACTER_ERROR_ACCOUNT_IN_USE = 1,
    LF_CHARACTER_ERROR_SHUTTING_DOWN = 4,
    LF_CHARACTER_ERROR_NOT_DELETED = 6,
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
    LF_WEENIE_ERROR_TOO_BUSY_FOR_GIFTS = 0x1E,
    LF_WEENIE_ERROR_STUCK = 0x29,
    LF_WEENIE_ERROR_CANCELLED = 0x36,
    LF_WEENIE_ERROR_NO_OBJECT = 0x38,
    LF_WEENIE_ERROR_TELEPORTED = 0x3C,
    LF_WEENIE_ERROR_CONTAINER_CLOSED = 0x3EE,
    LF_WEENIE_ERROR_CHARGED_TOO_FAR = 0x3D,
    LF_WEENIE_ERROR_KILLED_YOURSELF = 0x4A,
    LF_WEENIE_ERROR_NOT_A_KILLER = 0x51,
    LF_WEENIE_ERROR_TAKES_NO_GIFTS = 0x3EF,
    LF_WEENIE_ERROR_WRONG_LOCATION = 0x3F0,
    LF_WEENIE_ERROR_UNKNOWN_SPELL = 0x3FC,
    LF_WEENIE_ERROR_WRONG_TARGET = 0x3FF,
    LF_WEENIE_ERROR_TOO_LITTLE_MANA = 0x401,
    LF_WEENIE_ERROR_FIZZLED = 0x402,
    LF_WEENIE_ERROR_SWORN_ALREADY = 0x40B,
    LF_WEENIE_ERROR_NO_ALLEGIANCE = 0x414,
    LF_WEENIE_ERROR_IGNORES_FELLOWSHIPS = 0x417,
    LF_WEENIE_ERROR_NOT_THE_LEADER = 0x41D,
    LF_WEENIE_ERROR_FELLOWSHIP_FULL = 0x41E,
    LF_WEENIE_ERROR_CHANNEL_CLOSED = 0x423,
    LF_WEENIE_ERROR_ATTUNED = 0x426,
    LF_WEENIE_ERROR_DIFFERENT_STACKS = 0x427,
    LF_WEENIE_ERROR_NO_TARGET = 0x42C,
    LF_WEENIE_ERROR_IGNORES_TRADES = 0x44C,
    LF_WEENIE_ERROR_TOO_FAR_TO_TRADE = 0x44E,
    LF_WEENIE_ERROR_TRADING_ALREADY = 0x44F,
    LF_WEENIE_ERROR_TRADE_CLOSED = 0x451,
    LF_WEENIE_ERROR_BEING_TRADED = 0x453,
    LF_WEENIE_ERROR_TRADE_NEEDS_PEACE = 0x455,
    LF_WEENIE_ERROR_UNWANTED = 0x46A,
    LF_WEENIE_ERROR_NO_HOUSE = 0x47F,
    LF_WEENIE_ERROR_IGNORES_OATHS = 0x48E,
    LF_WEENIE_ERROR_MOVED_TOO_FAR = 0x498,
    LF_WEENIE_ERROR_SUMMONING_FAILED = 0x4A4,
    LF_WEENIE_ERROR_NO_PORTAL_TIE = 0x4A5,
    LF_WEENIE_ERROR_TELEPORTED_RECENTLY = 0x4A7,
    LF_WEENIE_ERROR_ALREADY_UNLOCKED = 0x4AF,
    LF_WEENIE_ERROR_NO_LOCK = 0x4B0,
    LF_WEENIE_ERROR_LOCK_IS_OPEN = 0x4B1,
    LF_WEENIE_ERROR_WRONG_KEY = 0x4B2,
    LF_WEENIE_ERROR_NOT_YOUR_ITEM = 0x4BE,
    LF_WEENIE_ERROR_NO_ITEM_MANA = 0x4C8,
    LF_WEENIE_ERROR_IN_THE_AIR = 0x4EB,
    LF_WEENIE_ERROR_FELLOWSHIP_OPENED = 0x50B,
    LF_WEENIE_ERROR_FELLOWSHIP_CLOSED = 0x50C,
    LF_WEENIE_ERROR_NEW_LEADER = 0x50D,
    LF_WEENIE_ERROR_LEAD_PASSED_ON = 0x50E,
    LF_WEENIE_ERROR_NO_FELLOWSHIP = 0x50F,
    LF_WEENIE_ERROR_CANNOT_HEAL = 0x4FE,
    LF_WEENIE_ERROR_FULL_HEALTH = 0x4FF,
    LF_WEENIE_ERROR_JOINED_ROOM = 0x51B,
    LF_WEENIE_ERROR_LEFT_ROOM = 0x51C,
    LF_WEENIE_ERROR_ROOMS_ARE_ON = 0x51D,
    LF_WEENIE_ERROR_IN_A_TRADE = 0x506,
    LF_WEENIE_ERROR_TRADE_DONE = 0x529,
    LF_WEENIE_ERROR_NO_UST = 0x52A,
    LF_WEENIE_ERROR_NO_SUCH_PLAYER = 0x52B,
    LF_WEENIE_ERROR_NO_OFFICE = 0x535,
    LF_WEENIE_ERROR_IN_USE = 0x54D,
    LF_WEENIE_ERROR_OUT_OF_RANGE = 0x550,
    LF_WEENIE_ERROR_IN_ACADEMY = 0x55D,
} lf_weenie_error_t;

typedef struct lf_code_words {
    char text[64];
} lf_code_words_t;

// A lower-case phrase, such as "you are too busy". An unknown code is given by its number.
lf_code_words_t lf_character_error_words(uint32_t error);
lf_code_words_t lf_creation_result_words(uint32_t result);

// The same, with the text of a WeenieErrorWithString in its place; `text` may be NULL. Release it
// with free().
char *lf_weenie_error_words(uint32_t error, const char *text);

// Whether the code only tells of something, such as a fellowship's new leader, and refuses nothing.
bool lf_weenie_error_is_news(uint32_t error);

// Whether it is news that is not worth showing, such as "you have been teleported".
bool lf_weenie_error_is_quiet(uint32_t error);

// The requests that the server passes a verdict on, as finely as its refusals differ.
typedef enum lf_request_kind {
    LF_REQUEST_CAST = 0x1,
    LF_REQUEST_COMBAT_MODE = 0x2,
    LF_REQUEST_MOVE_ITEM = 0x4, // wield, put away, pick up, drop or give
    LF_REQUEST_USE_DOOR = 0x8,
    LF_REQUEST_USE_PORTAL = 0x10,
    LF_REQUEST_USE_LIFESTONE = 0x20,
    LF_REQUEST_USE_BINDSTONE = 0x40,
    LF_REQUEST_USE_VENDOR = 0x80,
    LF_REQUEST_USE_CREATURE = 0x100,
    LF_REQUEST_USE_OTHER = 0x200, // an item, a chest or a device; or one thing on another
    LF_REQUEST_DEAL = 0x400,      // buy or sell
    LF_REQUEST_OPEN_TRADE = 0x800,
    LF_REQUEST_ACCEPT_TRADE = 0x1000,
    LF_REQUEST_RECRUIT = 0x2000,
    LF_REQUEST_SWEAR = 0x4000,
    LF_REQUEST_ATTACK = 0x8000,
} lf_request_kind_t;

// Whether ACE can send the code, as a message of its own, to refuse that kind of request.
bool lf_weenie_error_refuses(uint32_t error, lf_request_kind_t request);
