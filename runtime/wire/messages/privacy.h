// Which of a server's messages were meant for the player's ears, or a closed circle's, alone.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Tells, their echoes and away messages, and every channel and chat room but the public ones. Books
// too, in which staff are told the authors' accounts. A message of such a type that cannot be read
// counts too.
bool lf_msg_is_private(const uint8_t *bytes, size_t size);
