// The sun, the fog and the sky at one moment of the game's clock.
#pragma once

#include "dat/region.h"

typedef struct lf_daylight {
    const lf_dat_day_group_t *weather; // NULL if the Region has no sky
    float time;                        // of day: 0 is midnight, 0.5 noon
    uint32_t keyframe;                 // the weather's last before that
    float share;                       // of the way from it to the next

    lf_vec3_t to_sun; // as long as the sun is bright
    lf_vec3_t sun_colour;
    lf_vec3_t ground_ambient, mesh_ambient;
    lf_vec3_t fog_colour;
    float fog_start, fog_end; // infinite without fog
} lf_daylight_t;

// One of the weather's objects, as it stands at that moment.
typedef struct lf_sky_object {
    uint32_t model; // 0 if it does not show
    lf_quat_t rotation;
    float opacity, luminosity, diffusion;
} lf_sky_object_t;

lf_daylight_t lf_daylight_at(const lf_dat_region_t *region, double server_seconds);

lf_sky_object_t lf_daylight_sky_layer(const lf_daylight_t *daylight, uint32_t object);

// The server's clock at an hour, from 0 to 24, of its first day.
double lf_daylight_seconds_at(const lf_dat_region_t *region, double hour);
