// Keys of an object's table of effects.
#pragma once

typedef enum lf_effect_key {
    LF_EFFECT_LAUNCH = 0x4,
    LF_EFFECT_EXPLODE = 0x5,
    LF_EFFECT_RED_BUFF = 0x6, // the first of many, each for a kind of spell and a colour
    LF_EFFECT_YELLOW_BUFF = 0xA,
    LF_EFFECT_PURPLE_BUFF = 0x10,
    LF_EFFECT_HEAL = 0x1F,
    LF_EFFECT_SHIELD = 0x37,
    LF_EFFECT_FIZZLE = 0x51,
    LF_EFFECT_PORTAL_ENTRY = 0x52,
    LF_EFFECT_PORTAL_EXIT = 0x53,
    LF_EFFECT_CREATE = 0x58,
    LF_EFFECT_DESTROY = 0x59,
    LF_EFFECT_SPLATTER = 0x5B, // twelve: low, middle and high, each from four sides
    LF_EFFECT_SPARK = 0x67,    // likewise
    LF_EFFECT_HIDE = 0x74,
    LF_EFFECT_UNHIDE = 0x75,
    LF_EFFECT_HIDDEN = 0x76,
    LF_EFFECT_LEVEL_UP = 0x8A,
} lf_effect_key_t;
