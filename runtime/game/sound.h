// Keys of a sound table: what a Sound message or a hook asks an object for.
#pragma once

typedef enum lf_sound_key {
    LF_SOUND_WOUND_1 = 0x0C,
    LF_SOUND_WOUND_2 = 0x0D,
    LF_SOUND_WOUND_3 = 0x0E,
    LF_SOUND_DEATH = 0x0F,
    LF_SOUND_SWING = 0x1E,
    LF_SOUND_BOW = 0x2C,
    LF_SOUND_HIT = 0x30,
    LF_SOUND_FOOTSTEP = 0x37,
    LF_SOUND_EAT = 0x40,
    LF_SOUND_OPEN = 0x42,
    LF_SOUND_SHUT = 0x43,
    LF_SOUND_AMBIENT = 0x46, // the first of eight
    LF_SOUND_LIFESTONE = 0x51,
    LF_SOUND_LAUNCH = 0x5F,
    LF_SOUND_LOCKPICK = 0x69,
    LF_SOUND_ENTER_PORTAL = 0x6A, // these two are of the interface's table
    LF_SOUND_LEAVE_PORTAL = 0x6B,
    LF_SOUND_RAISE = 0x8B,
    LF_SOUND_WIELD = 0x8C,
    LF_SOUND_UNWIELD = 0x8D,
    LF_SOUND_RECEIVE = 0x8E,
    LF_SOUND_PICK_UP = 0x8F,
    LF_SOUND_DROP = 0x90,
    LF_SOUND_UNLOCKED = 0x93,
    LF_SOUND_LOCKED = 0x94,
} lf_sound_key_t;
