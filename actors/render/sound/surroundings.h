// The sounds of the land round the player: wind, birds and water, as the Region lists them for
// each kind of scenery. This says which are due and where; it plays nothing.
#pragma once

#include "base/array.h"
#include "base/random.h"
#include "collision/terrain.h"
#include "dat/region.h"
#include "geom/position.h"

enum {
    LF_SURROUNDINGS_MAX_SOUNDS = 256, // that are timed at once; further ones are not heard
};

// A vertex within earshot that has an ambience.
typedef struct lf_sounding_spot {
    const lf_dat_ambience_t *ambience;
    float metres, heading;
    float weight;
} lf_sounding_spot_t;

typedef struct lf_timed_sound {
    const lf_dat_ambience_t *ambience;
    const lf_dat_ambient_sound_t *sound;
    float share; // its ambience's
    uint64_t due_ns;
} lf_timed_sound_t;

// A zeroed one is silent.
typedef struct lf_surroundings {
    LF_ARRAY(lf_sounding_spot_t) spots;
    LF_ARRAY(lf_timed_sound_t) sounds;
} lf_surroundings_t;

// The land that is loaded.
typedef struct lf_sounding_land {
    const lf_dat_region_t *region;
    const lf_terrain_t *const *terrains;
    size_t terrain_count; // 0 where the outdoors is not heard
} lf_sounding_land_t;

typedef struct lf_ambient_cue {
    uint32_t table, key;
    float volume;
    lf_vec3_t offset; // from the player; zero for the centre of the listener's head
} lf_ambient_cue_t;

// Works out what is heard at a place. The sounds that were heard before keep their rhythm.
void lf_surroundings_survey(lf_surroundings_t *surroundings, const lf_sounding_land_t *land,
                            const lf_position_t *player, uint64_t now_ns, lf_random_t *random);

// Gives a sound that is due, or false once there are no more.
bool lf_surroundings_next(lf_surroundings_t *surroundings, uint64_t now_ns, lf_random_t *random,
                          lf_ambient_cue_t *cue);

void lf_surroundings_free(lf_surroundings_t *surroundings);
