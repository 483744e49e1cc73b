// What a player can type after an @. A mistake is answered with a line of chat that names it.
#pragma once

#include "sandbox/avatar.h"

bool lf_commands_run(lf_avatar_t *avatar, const char *line);
