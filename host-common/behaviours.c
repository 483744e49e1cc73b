#include "host-common/behaviours.h"

#include <strings.h>

#include "base/macros.h"

static const char wander[] = {
#include "wander.lua.inc"
};
static const char teleport[] = {
#include "teleport.lua.inc"
};
static const char chat[] = {
#include "chat.lua.inc"
};

bool lf_behaviour_find(const char *name, const char **script)
{
    static const char *const behaviours[][2] = {
        {"stand", NULL}, {"wander", wander}, {"teleport", teleport}, {"chat", chat}};
    for (size_t i = 0; i < LF_COUNT(behaviours); i++) {
        if (strcasecmp(behaviours[i][0], name) == 0) {
            *script = behaviours[i][1];
            return true;
        }
    }
    return false;
}
