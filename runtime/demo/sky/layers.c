#include "demo/sky/layers.h"

#include "demo/mesh/models.h"
#include "demo/mesh/solids.h"
#include "demo/paint/patterns.h"
#include "demo/paint/texture.h"

#define DOME_METRES 6000.0f

// The sun and moon rise this far south of east, and so cross the southern sky.
#define RISING_DEGREES 35.0f

// The haze reaches this far above the horizon, and as far below.
#define HAZE_DEGREES 14.0f

enum {
    DOME_SIDES = 16,
};

// Degrees above the horizon, of a row of a dome's picture.
static float elevation(float v)
{
    return 90 - 180 * v;
}

static void paint_day(lf_painting_t *painting)
{
    LF_PAINTING_EACH (at, painting) {
        const lf_paint_t blue =
            lf_paint_between(0x78ACE4, 0x2F68BE, lf_ease(5, 65, elevation(at.v)));
        painting->pixels[at.index] =
            lf_paint_mix(lf_paint(LF_SKY_DAY_HORIZON), blue, lf_ease(0, 22, elevation(at.v)));
    }
}

static void paint_twilight(lf_painting_t *painting)
{
    LF_PAINTING_EACH (at, painting) {
        const lf_paint_t above =
            lf_paint_mix(lf_paint(0xC8708A), lf_paint_fade(lf_paint(0x4A4490), 0),
                         lf_ease(4, 55, elevation(at.v)));
        painting->pixels[at.index] =
            lf_paint_mix(lf_paint(LF_SKY_TWILIGHT_HORIZON), above, lf_ease(1, 18, elevation(at.v)));
    }
}

static void paint_haze(lf_painting_t *painting, uint32_t rgb)
{
    LF_PAINTING_EACH (at, painting)
        painting->pixels[at.index] = lf_paint_fade(lf_paint(rgb), lf_ease(0.03f, 0.45f, at.v));
}

static void paint_day_haze(lf_painting_t *painting)
{
    paint_haze(painting, LF_SKY_DAY_HORIZON);
}

static void paint_twilight_haze(lf_painting_t *painting)
{
    paint_haze(painting, LF_SKY_TWILIGHT_HORIZON);
}

static void paint_stars(lf_painting_t *painting)
{
    const int stars = 320;
    LF_PAINTING_EACH (at, painting)
        painting->pixels[at.index] = lf_paint(LF_SKY_NIGHT_HORIZON);
    for (int i = 0; i < stars; i++) {
        const uint32_t index =
            lf_random_below(&painting->random, painting->width * painting->height);
        const float brightness = lf_random_unit(&painting->random);
        const lf_paint_t star =
            lf_paint_between(0xC8DCFF, 0xFFF0D0, lf_random_unit(&painting->random));
        painting->pixels[index] = lf_paint_mix(painting->pixels[index], star,
                                               0.15f + brightness * brightness * brightness);
    }
}

// From 0 in the middle of the picture to 1 at the middle of its sides.
static float radius_of(lf_texel_t at)
{
    return 2 * sqrtf((at.u - 0.5f) * (at.u - 0.5f) + (at.v - 0.5f) * (at.v - 0.5f));
}

static void paint_moon(lf_painting_t *painting)
{
    const float *seas = lf_pattern_noise(painting, 9, 9, 4);
    LF_PAINTING_EACH (at, painting) {
        const lf_paint_t face =
            lf_paint_between(0xAEB6CC, 0xF4F4EC, lf_ease(0.3f, 0.6f, seas[at.index]));
        const float halo = lf_ease(1, 0.2f, radius_of(at));
        painting->pixels[at.index] =
            lf_paint_mix(lf_paint_fade(lf_paint(0xA8BCF0), 0.3f * halo * halo), face,
                         lf_ease(0.46f, 0.43f, radius_of(at)));
    }
}

static void paint_sun(lf_painting_t *painting)
{
    LF_PAINTING_EACH (at, painting) {
        const float halo = lf_saturate(1 - radius_of(at));
        painting->pixels[at.index] =
            lf_paint_mix(lf_paint_fade(lf_paint(0xFFC880), 0.8f * halo * halo * halo),
                         lf_paint(0xFFF8E4), lf_ease(0.13f, 0.08f, radius_of(at)));
    }
}

static void paint_clouds(lf_painting_t *painting)
{
    const float *density = lf_pattern_noise(painting, 5, 5, 7);
    LF_PAINTING_EACH (at, painting) {
        // The side toward the south is bright, and thick parts are grey underneath.
        const float here = density[at.index];
        const float sunward = density[lf_painting_index(painting, at.x, at.y - 4)];
        const float shadow = 0.7f * lf_ease(0.62f, 0.9f, here) + 2.5f * (sunward - here);
        painting->pixels[at.index] =
            lf_paint_fade(lf_paint_between(0xFFFFFF, 0xAAB4CA, shadow), lf_ease(0.52f, 0.7f, here));
    }
}

// A band of the sky, seen from inside, from `degrees` below the horizon to as far above it.
static lf_span_t add_band(lf_faces_t *faces, float degrees, uint32_t surface)
{
    lf_ring_t rings[13];
    const size_t last = LF_COUNT(rings) - 1;
    for (size_t i = 0; i <= last; i++) {
        const float latitude = degrees * (2 * (float)i / (float)last - 1);
        const float girth = fabsf(latitude) < 90 ? cosf(lf_radians(latitude)) : 0;
        rings[i] = (lf_ring_t){DOME_METRES * girth, DOME_METRES * sinf(lf_radians(latitude))};
    }
    return lf_span_flip(lf_faces_lathe(faces, rings, LF_COUNT(rings), DOME_SIDES, surface));
}

static void shape_dome(lf_faces_t *faces, uint32_t surface)
{
    add_band(faces, 90, surface);
}

static void shape_haze(lf_faces_t *faces, uint32_t surface)
{
    add_band(faces, HAZE_DEGREES, surface);
}

// Projects the picture upward from a point `depth` below the eye, `repeats` times in 45 degrees.
static void project(lf_span_t span, float depth, float repeats)
{
    LF_ARRAY_EACH (lf_face_t, face, &span) {
        for (lf_corner_t *corner = face->corners; corner < face->corners + face->count; corner++) {
            corner->u = repeats * corner->point.x / (depth + fabsf(corner->point.z));
            corner->v = repeats * corner->point.y / (depth + fabsf(corner->point.z));
        }
    }
}

static void shape_stars(lf_faces_t *faces, uint32_t surface)
{
    project(add_band(faces, 90, surface), DOME_METRES, 3);
}

static void shape_clouds(lf_faces_t *faces, uint32_t surface)
{
    static const lf_ring_t bowl[] = {{9000, 0},    {7500, 420},  {6000, 760}, {4500, 1030},
                                     {3000, 1230}, {1500, 1350}, {0, 1400}};
    project(lf_span_flip(lf_faces_lathe(faces, bowl, LF_COUNT(bowl), 2 * DOME_SIDES, surface)),
            4000, 0.9f);
}

// A square on the horizon that faces the eye.
static void add_disc(lf_faces_t *faces, float degrees, uint32_t surface)
{
    const float half = DOME_METRES * tanf(lf_radians(degrees / 2));
    const lf_span_t north =
        lf_faces_panel(faces, lf_vec3(-half, DOME_METRES, -half), lf_vec3(2 * half, 0, 0),
                       lf_vec3(0, 0, 2 * half), surface);
    lf_span_move(north, &(lf_frame_t){.rotation = lf_quat_from_heading(90 + RISING_DEGREES)});
}

static void shape_sun(lf_faces_t *faces, uint32_t surface)
{
    add_disc(faces, 40, surface);
}

static void shape_moon(lf_faces_t *faces, uint32_t surface)
{
    add_disc(faces, 12, surface);
}

static const struct {
    void (*shape)(lf_faces_t *faces, uint32_t surface);
    void (*paint)(lf_painting_t *painting);
    int width, height;
    lf_finish_t finish;
    float luminosity; // 0 leaves it to the hour
} layers[LF_SKY_LAYER_COUNT] = {
    [LF_SKY_DAY] = {shape_dome, paint_day, 4, 256, LF_FINISH_OPAQUE, 1},
    [LF_SKY_NIGHT] = {shape_stars, paint_stars, 512, 512, LF_FINISH_OPAQUE, 1},
    [LF_SKY_TWILIGHT] = {shape_dome, paint_twilight, 4, 256, LF_FINISH_BLENDED, 1},
    [LF_SKY_MOON] = {shape_moon, paint_moon, 128, 128, LF_FINISH_BLENDED, 1},
    [LF_SKY_SUN] = {shape_sun, paint_sun, 256, 256, LF_FINISH_ADDITIVE, 1},
    [LF_SKY_CLOUDS] = {shape_clouds, paint_clouds, 512, 512, LF_FINISH_BLENDED, 0},
    [LF_SKY_DAY_HAZE] = {shape_haze, paint_day_haze, 4, 128, LF_FINISH_BLENDED, 1},
    [LF_SKY_TWILIGHT_HAZE] = {shape_haze, paint_twilight_haze, 4, 128, LF_FINISH_BLENDED, 1},
};

uint32_t lf_sky_layer_gfxobj(lf_sky_layer_t layer)
{
    return 0x0100A040 + (uint32_t)layer;
}

void lf_sky_layers_build(lf_builder_t *builder)
{
    for (lf_sky_layer_t layer = 0; layer < LF_SKY_LAYER_COUNT; layer++) {
        const uint32_t number = LF_PICTURES_SKY + layer;
        lf_painting_t painting =
            lf_painting_make(layers[layer].width, layers[layer].height, number);
        layers[layer].paint(&painting);
        lf_picture_add(builder, number, &painting, layers[layer].finish, layers[layer].luminosity);
        lf_painting_free(&painting);

        lf_faces_t faces = {0};
        layers[layer].shape(&faces, lf_picture_surface(number));
        lf_build_drawn_gfxobj(builder, lf_sky_layer_gfxobj(layer), &faces);
    }
}
