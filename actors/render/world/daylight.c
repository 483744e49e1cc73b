#include "render/world/daylight.h"

#include "art/merge.h"
#include "dat/image.h"

#define LEAST_AMBIENT 0.2f
#define SUN_IN_AMBIENT 0.2f // meshes get this share of the sun's brightness from all sides

enum {
    IS_WEATHER = 4, // rain or snow, which is not drawn
};

// For a Region that has no sky.
static const lf_dat_sky_keyframe_t plain_noon = {.sun_brightness = 0.6f,
                                                 .sun_pitch = 60,
                                                 .sun_colour = 0xFFFFFF,
                                                 .ambient_level = 0.5f,
                                                 .ambient_colour = 0xFFFFFF,
                                                 .fog_colour = 0xB0C4DE};

static float lerp(float a, float b, float share)
{
    return a + (b - a) * share;
}

static lf_vec3_t lerp_colours(uint32_t a, uint32_t b, float share)
{
    return lf_vec3_lerp(lf_colour_shares(a), lf_colour_shares(b), share);
}

// The heading too goes linearly: the data swings it round while the sun is overhead.
static void set_light(lf_daylight_t *light, const lf_dat_sky_keyframe_t *a,
                      const lf_dat_sky_keyframe_t *b)
{
    const float share = light->share;
    const float heading = lf_radians(lerp(a->sun_heading, b->sun_heading, share));
    const float pitch = lf_radians(lerp(a->sun_pitch, b->sun_pitch, share));
    const float brightness = lerp(a->sun_brightness, b->sun_brightness, share);
    light->to_sun = lf_vec3_scale(
        lf_vec3(sinf(heading) * cosf(pitch), cosf(heading) * cosf(pitch), sinf(pitch)), brightness);
    light->sun_colour = lerp_colours(a->sun_colour, b->sun_colour, share);

    const lf_vec3_t ambient = lerp_colours(a->ambient_colour, b->ambient_colour, share);
    const float level = fmaxf(LEAST_AMBIENT, lerp(a->ambient_level, b->ambient_level, share));
    light->ground_ambient = lf_vec3_scale(ambient, level);
    light->mesh_ambient = lf_vec3_scale(ambient, level + SUN_IN_AMBIENT * fabsf(brightness));

    light->fog_colour = lerp_colours(a->fog_colour, b->fog_colour, share);
    light->fog_start = a->fog && b->fog ? lerp(a->fog_start, b->fog_start, share) : INFINITY;
    light->fog_end = a->fog && b->fog ? lerp(a->fog_end, b->fog_end, share) : INFINITY;
}

static const lf_dat_sky_keyframe_t *keyframe_after(const lf_dat_day_group_t *weather,
                                                   uint32_t index)
{
    return &weather->keyframes[(index + 1) % weather->keyframe_count];
}

static const lf_dat_day_group_t *weather_on(const lf_dat_region_t *region, double days)
{
    if (!region->day_group_count)
        return NULL;
    const uint32_t day =
        (uint32_t)fmod(fabs(floor(days)), 0x1p32) + region->zero_year * region->days_a_year;
    const lf_dat_day_group_t *weather =
        &region
             ->day_groups[lf_merge_pick(1782775218u * day - 1967253934u, region->day_group_count)];
    return weather->keyframe_count ? weather : NULL;
}

lf_daylight_t lf_daylight_at(const lf_dat_region_t *region, double server_seconds)
{
    double days = (server_seconds + region->zero_time_s) / region->day_length_s;
    days = isfinite(days) ? days : 0;
    lf_daylight_t light = {.weather = weather_on(region, days),
                           .time = (float)(days - floor(days))};
    const lf_dat_day_group_t *weather = light.weather;
    if (!weather) {
        set_light(&light, &plain_noon, &plain_noon);
        return light;
    }

    for (uint32_t i = 0; i < weather->keyframe_count; i++) {
        if (weather->keyframes[i].begin <= light.time)
            light.keyframe = i;
    }
    const lf_dat_sky_keyframe_t *from = &weather->keyframes[light.keyframe];
    const lf_dat_sky_keyframe_t *to = keyframe_after(weather, light.keyframe);
    const float end = to > from ? to->begin : 1;
    if (end > from->begin)
        light.share = fmaxf(0, (light.time - from->begin) / (end - from->begin));
    set_light(&light, from, to);
    return light;
}

static const lf_dat_sky_override_t *find_override(const lf_dat_sky_keyframe_t *keyframe,
                                                  uint32_t object)
{
    for (uint32_t i = 0; i < keyframe->override_count; i++) {
        if (keyframe->overrides[i].object == object)
            return &keyframe->overrides[i];
    }
    return NULL;
}

// A value that two neighbouring keyframes do not both set stays as it was earlier in the day.
static void shade_layer(const lf_daylight_t *light, uint32_t object, lf_sky_object_t *layer)
{
    for (uint32_t i = 0; i <= light->keyframe; i++) {
        const lf_dat_sky_override_t *a = find_override(&light->weather->keyframes[i], object);
        const lf_dat_sky_override_t *b = find_override(keyframe_after(light->weather, i), object);
        if (!a || !b)
            continue;
        const float share = i < light->keyframe ? 1 : light->share;
        if (a->luminosity > 0 && b->luminosity > 0)
            layer->luminosity = lerp(a->luminosity, b->luminosity, share) / 100;
        if (a->diffusion > 0 && b->diffusion > 0)
            layer->diffusion = lerp(a->diffusion, b->diffusion, share) / 100;
        if (a->translucency >= 0 && b->translucency >= 0)
            layer->opacity = 1 - lerp(a->translucency, b->translucency, share) / 100;
    }
}

lf_sky_object_t lf_daylight_sky_layer(const lf_daylight_t *daylight, uint32_t object)
{
    const lf_dat_sky_object_t *stored = &daylight->weather->objects[object];
    const lf_dat_sky_override_t *change =
        find_override(&daylight->weather->keyframes[daylight->keyframe], object);
    const bool always = stored->begin == stored->end;
    const float share =
        always ? 0 : (daylight->time - stored->begin) / (stored->end - stored->begin);
    const float angle = lf_radians(lerp(stored->begin_angle, stored->end_angle, share));

    lf_sky_object_t layer = {
        .rotation = lf_quat_multiply(lf_quat_from_turn(lf_vec3(0, -angle, 0)),
                                     lf_quat_from_heading(change ? change->heading : 0)),
        .opacity = 1,
        .diffusion = 1};
    shade_layer(daylight, object, &layer);
    if (change && change->gfxobj)
        layer.model = change->gfxobj;
    else if (always || (stored->begin < daylight->time && daylight->time < stored->end))
        layer.model = stored->model;
    if (stored->properties & IS_WEATHER || layer.opacity <= 0)
        layer.model = 0;
    return layer;
}

double lf_daylight_seconds_at(const lf_dat_region_t *region, double hour)
{
    const double first_midnight = floor(region->zero_time_s / region->day_length_s);
    return (first_midnight + hour / 24) * region->day_length_s - region->zero_time_s;
}
