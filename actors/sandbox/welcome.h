// What a client is told as its character enters the world, in ACE's order. ACE's words of
// greeting are left out, since they would stand in the output of every test of a bot.
#pragma once

#include "sandbox/avatar.h"

void lf_welcome(lf_avatar_t *avatar);
