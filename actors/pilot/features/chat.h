// Speaking, and what the player hears.
#pragma once

#include "pilot/feature.h"

typedef struct lf_channel {
    const char *name;
    bool echoes_without_name; // a line with no sender is the player's own, and not the server's
} lf_channel_t;

// One that ACE never sends on is named "other".
lf_channel_t lf_chat_channel_of(uint32_t id);

extern const lf_feature_t lf_chat_feature;
