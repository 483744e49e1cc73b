// Requests that change the character for good: its options, and what it spends experience on.
#pragma once

#include "wire/messages/types.h"

enum {
    LF_INT_SKILL_CREDITS = 24,
    LF_INT_ALLEGIANCE_RANK = 30,
    LF_INT64_TOTAL_XP = 1,
    LF_INT64_UNSPENT_XP = 2,
};

typedef struct lf_msg_set_option {
    uint32_t option; // an lf_character_option_t
    bool value;
} lf_msg_set_option_t;

typedef struct lf_msg_raise {
    uint32_t stat; // an lf_attribute_t, an lf_vital_t or a skill, by the message's type
    uint32_t xp;   // to spend, whether or not it buys a rank
} lf_msg_raise_t;

typedef struct lf_msg_train {
    uint32_t skill;
    int32_t credits; // exactly what it costs
} lf_msg_train_t;
