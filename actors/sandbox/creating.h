// ACE's staff commands that make objects, for a few of the retail game's class ids.
#pragma once

#include "sandbox/avatar.h"

// @ci CLASS_ID [COUNT]: in the player's pack.
bool lf_create_in_pack(lf_avatar_t *avatar, const char *arguments);

// @create CLASS_ID [COUNT], and @createliveops CLASS_ID [COUNT [SECONDS]]: two metres ahead.
bool lf_create_ahead(lf_avatar_t *avatar, const char *arguments);
bool lf_create_ahead_for_a_while(lf_avatar_t *avatar, const char *arguments);
