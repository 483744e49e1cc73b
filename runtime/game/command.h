// Motion commands. The top byte holds a command's classes; the low 16 bits, which are all that
// the server sends, name it.
#pragma once

#include <stdint.h>

#define LF_CLASS_STYLE 0x80000000u    // a stance
#define LF_CLASS_SUBSTATE 0x40000000u // loops
#define LF_CLASS_MODIFIER 0x20000000u // adds to a substate
#define LF_CLASS_ACTION 0x10000000u   // plays once

#define LF_STYLE_HAND_COMBAT 0x8000003Cu
#define LF_STYLE_NON_COMBAT 0x8000003Du
#define LF_STYLE_SWORD_COMBAT 0x8000003Eu
#define LF_STYLE_SWORD_SHIELD_COMBAT 0x80000040u
#define LF_STYLE_MAGIC 0x80000049u

enum {
    LF_COMMAND_READY = 0x41000003,
    LF_COMMAND_WALK_FORWARD = 0x45000005,
    LF_COMMAND_WALK_BACKWARDS = 0x45000006,
    LF_COMMAND_RUN_FORWARD = 0x44000007,
    LF_COMMAND_FALLEN = 0x40000008,
    LF_COMMAND_ON = 0x4000000B,  // a door is open
    LF_COMMAND_OFF = 0x4000000C, // or shut
    LF_COMMAND_TURN_RIGHT = 0x6500000D,
    LF_COMMAND_TURN_LEFT = 0x6500000E,
    LF_COMMAND_SIDESTEP_RIGHT = 0x6500000F,
    LF_COMMAND_SIDESTEP_LEFT = 0x65000010,
    LF_COMMAND_DEAD = 0x40000011,
    LF_COMMAND_CROUCH = 0x41000012,
    LF_COMMAND_SITTING = 0x41000013,
    LF_COMMAND_SLEEPING = 0x41000014,
    LF_COMMAND_FALLING = 0x40000015,
    LF_COMMAND_PICK_UP = 0x40000018,
    LF_COMMAND_EAT = 0x4000001A,
    LF_COMMAND_DRINK = 0x4000001B,
    LF_COMMAND_MAGIC_HEAL = 0x40000031,     // the gesture that ends a spell
    LF_COMMAND_MAGIC_POWER_UP = 0x1000006F, // and the wind-up before it
    LF_COMMAND_ATTACK_HIGH = 0x10000062,
    LF_COMMAND_ATTACK_MIDDLE = 0x10000063,
    LF_COMMAND_ATTACK_LOW = 0x10000064,
    LF_COMMAND_SANCTUARY = 0x10000057, // binding to a lifestone
    LF_COMMAND_LIFESTONE_RECALL = 0x10000153,
    LF_COMMAND_MARKETPLACE_RECALL = 0x10000166,
    LF_COMMAND_LOG_OUT = 0x1000011E,
    LF_COMMAND_WAVE = 0x13000087,
};

// A command and how fast it plays: 1 is as recorded, and a negative speed is backward.
typedef struct lf_request {
    uint32_t command; // 0 is none
    float speed;
} lf_request_t;
