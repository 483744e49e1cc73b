// The messages by which a server turns an account away, in words.
#pragma once

#include "wire/messages/message.h"

// One line for the user; release it with free(). NULL unless the message is a CharacterError, an
// AccountBoot or an AccountBanned. `account` is NULL if it is not known.
char *lf_refusal_words(const lf_msg_t *message, const char *account, bool was_playing);
