#include "demo/sky/sky.h"

#include "demo/pack.h"
#include "demo/paint/paint.h"
#include "demo/sky/layers.h"

#define NIGHT_SIGHT_METRES 900.0f

// Times are shares of a day, from midnight.
typedef struct object {
    lf_sky_layer_t layer;
    float begin, end; // both 0: all day
    float begin_degrees, end_degrees;
    float drift; // repeats of its picture a second
} object_t;

// In the order of drawing. No span can pass midnight, so the moon takes two.
static const object_t objects[] = {
    {.layer = LF_SKY_DAY},
    {.layer = LF_SKY_NIGHT},
    {.layer = LF_SKY_TWILIGHT},
    {LF_SKY_MOON, 0.86f, 1.0f, -10, 64, 0},
    {LF_SKY_MOON, 0.0f, 0.24f, 64, 190, 0},
    {.layer = LF_SKY_CLOUDS, .drift = 0.0015f},
    {.layer = LF_SKY_DAY_HAZE},
    {.layer = LF_SKY_TWILIGHT_HAZE},
    {LF_SKY_SUN, 0.19f, 0.93f, -9, 189, 0},
};

// The light at one time. Between two of them, everything changes evenly.
typedef struct moment {
    float time;
    float sun, heading, pitch; // or the moon
    uint32_t sun_rgb;
    float ambient;
    uint32_t ambient_rgb;
    float night, twilight; // the opacities of those layers
} moment_t;

// clang-format off
static const moment_t moments[] = {
    {0.00f, 0.32f, 148, 48, 0xB4C4F4, 0.34f, 0x98A4EC, 1.00f, 0.00f},
    {0.19f, 0.22f, 235, 14, 0xB4C4F4, 0.34f, 0x98A4EC, 1.00f, 0.00f},
    {0.22f, 0.10f, 125,  8, 0xF0A090, 0.40f, 0xB0A4E0, 0.90f, 0.35f},
    {0.26f, 0.70f, 125, 12, 0xFFB070, 0.46f, 0xE4C4D8, 0.50f, 0.90f},
    {0.33f, 0.72f, 127, 24, 0xFFE4B8, 0.50f, 0xDCE4FF, 0.00f, 0.00f},
    {0.45f, 0.72f, 143, 44, 0xFFF0D0, 0.50f, 0xDCE8FF, 0.00f, 0.00f},
    {0.56f, 0.70f, 180, 55, 0xFFF4DC, 0.50f, 0xDCE8FF, 0.00f, 0.00f},
    {0.67f, 0.72f, 217, 44, 0xFFEECC, 0.50f, 0xDCE8FF, 0.00f, 0.00f},
    {0.79f, 0.76f, 233, 24, 0xFFDCA4, 0.50f, 0xE4E2F8, 0.00f, 0.00f},
    {0.86f, 0.80f, 235, 12, 0xFF9C58, 0.46f, 0xE8BCD0, 0.50f, 1.00f},
    {0.90f, 0.10f, 235,  8, 0xE08080, 0.40f, 0xB0A0E0, 0.90f, 0.40f},
    {0.93f, 0.22f, 128, 22, 0xB4C4F4, 0.34f, 0x98A4EC, 1.00f, 0.00f},
};
// clang-format on

// Each day has one of these.
typedef struct weather {
    const char *name;
    float sunshine, clouds; // from 0 to 1
    float sight_metres;     // where the fog closes by day
} weather_t;

static const weather_t weathers[] = {
    {"Clear", 1, 0.45f, 3000},
    {"Misty", 0.8f, 1, 1200},
    {"Fair", 1, 1, 2600},
};

static float opacity_of(lf_sky_layer_t layer, const moment_t *moment, const weather_t *weather)
{
    switch (layer) {
    case LF_SKY_NIGHT:
        return moment->night;
    case LF_SKY_TWILIGHT:
    case LF_SKY_TWILIGHT_HAZE:
        return moment->twilight;
    case LF_SKY_DAY_HAZE:
        return (1 - moment->night) * (1 - moment->twilight);
    case LF_SKY_SUN:
        return weather->sunshine * (1 - moment->night * moment->night);
    case LF_SKY_CLOUDS:
        return weather->clouds * lf_blend(1, 0.35f, moment->night * moment->night);
    default:
        return 1;
    }
}

static void pack_moment(lf_writer_t *region, const moment_t *moment, const weather_t *weather)
{
    LF_PACK_F32(region, moment->time, moment->sun * weather->sunshine, moment->heading,
                moment->pitch);
    lf_pack_colour(region, moment->sun_rgb);
    lf_write_f32(region, moment->ambient);
    lf_pack_colour(region, moment->ambient_rgb);

    const float sight_metres = lf_blend(weather->sight_metres, NIGHT_SIGHT_METRES, moment->night);
    const lf_paint_t horizon =
        lf_paint_mix(lf_paint_between(LF_SKY_DAY_HORIZON, LF_SKY_NIGHT_HORIZON, moment->night),
                     lf_paint(LF_SKY_TWILIGHT_HORIZON), moment->twilight);
    LF_PACK_F32(region, sight_metres / 16, sight_metres);
    lf_pack_colour(region, lf_paint_rgb(horizon));
    lf_write_u32(region, true); // The fog is on.

    // These are in percent. Only the clouds take their luminosity from here, where 0 means unset.
    const float luminosity = lf_blend(50, 1, moment->night), diffusion = 100, heading = 0;
    const uint32_t same_mesh = 0;
    lf_pack_count(region, LF_COUNT(objects));
    for (uint32_t i = 0; i < LF_COUNT(objects); i++) {
        const float translucency = 100 * (1 - opacity_of(objects[i].layer, moment, weather));
        LF_PACK_U32(region, i, same_mesh);
        LF_PACK_F32(region, heading, translucency, luminosity, diffusion);
    }
}

static void pack_day_group(lf_writer_t *region, const weather_t *weather)
{
    const size_t weather_count = LF_COUNT(weathers);
    const uint32_t no_script = 0, no_properties = 0;
    lf_write_f32(region, 100 / (float)weather_count);
    lf_pack_text(region, weather->name);
    lf_pack_count(region, LF_COUNT(objects));
    for (const object_t *object = objects; object < objects + LF_COUNT(objects); object++) {
        LF_PACK_F32(region, object->begin, object->end, object->begin_degrees, object->end_degrees,
                    object->drift, object->drift / 2);
        LF_PACK_U32(region, lf_sky_layer_gfxobj(object->layer), no_script, no_properties);
    }
    lf_pack_count(region, LF_COUNT(moments));
    for (size_t i = 0; i < LF_COUNT(moments); i++)
        pack_moment(region, &moments[i], weather);
}

void lf_sky_build(lf_builder_t *builder, lf_writer_t *region)
{
    const double sky_tick_s = 0.8, light_tick_s = 15;
    lf_sky_layers_build(builder);
    LF_PACK_ALL(region, double, sky_tick_s, light_tick_s);
    lf_pack_count(region, LF_COUNT(weathers));
    for (size_t i = 0; i < LF_COUNT(weathers); i++)
        pack_day_group(region, &weathers[i]);
}
