// Messages about attacks. None of the server's has an id: it names the other party only in words.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum lf_attack_height {
    LF_HEIGHT_HIGH = 1,
    LF_HEIGHT_MEDIUM,
    LF_HEIGHT_LOW,
} lf_attack_height_t;

// It starts a run of blows or shots, which AttackDone ends with LF_WEENIE_ERROR_CANCELLED. An
// AttackDone with no error is only a pause in the run.
typedef struct lf_msg_attack {
    uint32_t target;
    uint32_t height; // an lf_attack_height_t
    float power;     // 0 to 1; for a missile, its accuracy
} lf_msg_attack_t;

// The first bits of `damage_type`.
enum {
    LF_DAMAGE_SLASH = 0x1,
    LF_DAMAGE_PIERCE = 0x2,
    LF_DAMAGE_BLUDGEON = 0x4,
    LF_DAMAGE_COLD = 0x8,
    LF_DAMAGE_FIRE = 0x10,
};

// A blow that the player has dealt or taken. An evasion has only `name`.
typedef struct lf_msg_blow {
    const char *name; // of the other party
    uint32_t damage_type;
    double fraction; // of full health
    uint32_t damage;
    uint32_t location; // in DefenderNotification: the part of the body, from 0 for the head
    bool critical;
    uint32_t conditions;
} lf_msg_blow_t;
