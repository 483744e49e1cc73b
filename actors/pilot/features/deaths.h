// Deaths in sight, and their corpses. A server names a victim by id only in its fall. Its corpse
// has a new id, and only the name and the place connect the two.
#pragma once

#include "pilot/feature.h"

enum {
    LF_DEATHS_MAX_REMEMBERED = 256, // then the oldest is forgotten
};

#define LF_DEATHS_CORPSE_METRES 6.0f // a client can have a running creature this far off

// Whether the creature has been seen to fall. A player rises again, so this is false for one.
bool lf_deaths_has_fallen(const lf_bot_t *bot, uint32_t id);

// The player's last kill, if its corpse will have that name and has not appeared yet; or else 0.
uint32_t lf_deaths_awaited(const lf_bot_t *bot, const char *corpse_name);

// False while it is too early to tell. Otherwise it gives the corpse, or why there is none.
bool lf_deaths_find_corpse(const lf_bot_t *bot, uint32_t victim, const lf_scene_object_t **corpse,
                           const char **failure);

// The id of the creature or player whose fall the message is, or 0.
uint32_t lf_deaths_victim(const lf_bot_t *bot, const lf_msg_t *message);

extern const lf_feature_t lf_deaths_feature;
