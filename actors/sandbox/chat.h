// Speech, emotes and tells.
#pragma once

#include "sandbox/avatar.h"

// Takes Talk, Emote, Tell and TalkDirect.
bool lf_chat_handle(lf_avatar_t *avatar, const lf_msg_t *message);
