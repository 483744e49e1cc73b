// What the clients of a load test can do without a script of the user's.
#pragma once

#include <stdbool.h>

#define LF_BEHAVIOUR_NAMES "stand, wander, teleport or chat"

// False if there is no such behaviour. `*script` is its Lua text, or NULL if it needs none.
bool lf_behaviour_find(const char *name, const char **script);
