// The character's options that a server acts on. The others only set up the retail client.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// X(constant, plain name, its number in SetCharacterOption, its bit in lf_character_options_t)
// clang-format off
#define LF_CHARACTER_OPTIONS(X) \
    X(REPEAT_ATTACKS,      "repeat_attacks",      0x00, 1) \
    X(IGNORE_OATHS,        "ignore_oaths",        0x01, 2) \
    X(IGNORE_FELLOWSHIPS,  "ignore_fellowships",  0x02, 3) \
    X(IGNORE_TRADES,       "ignore_trades",       0x03, 17) \
    X(ACCEPT_GIFTS,        "accept_gifts",        0x06, 6) \
    X(DECEIVE,             "deceive",             0x09, 9) \
    X(ACCEPT_LOOT_PERMITS, "accept_loot_permits", 0x10, 19) \
    X(SHARE_LOOT,          "share_loot",          0x11, 20) \
    X(JOIN_FELLOWSHIPS,    "join_fellowships",    0x12, 29) \
    X(ALLEGIANCE_LOGINS,   "allegiance_logins",   0x18, 27) \
    X(CHARGE,              "charge",              0x19, 28) \
    X(ASK_BEFORE_CRAFTING, "ask_before_crafting", 0x1A, 31) \
    X(HEAR_ALLEGIANCE,     "hear_allegiance",     0x1B, 30) \
    X(HEAR_GENERAL,        "hear_general",        0x23, 40) \
    X(HEAR_TRADE,          "hear_trade",          0x24, 41) \
    X(HEAR_LFG,            "hear_lfg",            0x25, 42) \
    X(HEAR_ROLEPLAY,       "hear_roleplay",       0x26, 43) \
    X(APPEAR_OFFLINE,      "appear_offline",      0x27, 44) \
    X(LEAD_MISSILES,       "lead_missiles",       0x2A, 47) \
    X(FAST_MISSILES,       "fast_missiles",       0x2B, 48) \
    X(ASK_BEFORE_RARES,    "ask_before_rares",    0x2D, 50) \
    X(HEAR_SOCIETY,        "hear_society",        0x2E, 51) \
    X(SHOW_HELM,           "show_helm",           0x2F, 52) \
    X(SHOW_CLOAK,          "show_cloak",          0x32, 55)
// clang-format on

typedef enum lf_character_option {
#define LF_X(constant, name, number, bit) LF_CHARACTER_OPTION_##constant = (number),
    LF_CHARACTER_OPTIONS(LF_X)
#undef LF_X
} lf_character_option_t;

// PlayerDescription's `options1`, with its `options2` in the upper half.
typedef uint64_t lf_character_options_t;

// 0 for an option that is not listed.
static inline lf_character_options_t lf_character_option_bit(uint32_t option)
{
    switch (option) {
#define LF_X(constant, name, number, bit)                                                          \
    case number:                                                                                   \
        return UINT64_C(1) << (bit);
        LF_CHARACTER_OPTIONS(LF_X)
#undef LF_X
    default:
        return 0;
    }
}

static inline bool lf_character_options_have(lf_character_options_t options, uint32_t option)
{
    return options & lf_character_option_bit(option);
}

static inline void lf_character_options_set(lf_character_options_t *options, uint32_t option,
                                            bool on)
{
    const lf_character_options_t bit = lf_character_option_bit(option);
    *options = on ? *options | bit : *options & ~bit;
}
