// Speech, emotes and tells.
#pragma once

#include "sandbox/avatar.h"

// The General, Trade and LFG rooms are joined and left as on ACE, but nobody speaks in them.
void lf_chat_join_rooms(const lf_avatar_t *avatar);
void lf_chat_leave_rooms(const lf_avatar_t *avatar);

// Takes Talk, Emote, Tell and TalkDirect.
bool lf_chat_handle(lf_avatar_t *avatar, const lf_msg_t *message);
