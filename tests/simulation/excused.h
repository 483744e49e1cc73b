// The cases that the checkers and the stories let pass. excused.c has each one's reason and limits.
#pragma once

#include "support/excuses.h"

typedef enum lf_excused {
    LF_EXCUSED_NO_ROOM,
    LF_EXCUSED_SLID,
    LF_EXCUSED_PLAYER_ASIDE,
    LF_EXCUSED_CREATURE_ASIDE,
    LF_EXCUSED_FORGOTTEN_ASIDE,
    LF_EXCUSED_USE_IN_PORTAL,
    LF_EXCUSED_USE_WHILE_DEAD,
    LF_EXCUSED_USE_BEFORE_STOP,
    LF_EXCUSED_LATE_OFFER,
    LF_EXCUSED_JILTED,
    LF_EXCUSED_LOGIN_LOST,
    LF_EXCUSED_LOGIN_BUSY,
    LF_EXCUSED_BARRED,
    LF_EXCUSED_RESCUE_REFUSED,
    LF_EXCUSED_RESCUE_FALLING,
    LF_EXCUSED_TURN,
    LF_EXCUSED_SLOW,
    LF_EXCUSES,
} lf_excused_t;

extern const lf_excuse_t lf_lab_excuses[LF_EXCUSES];
