#include "demo/effects/sprites.h"

#include "demo/materials/materials.h"
#include "demo/mesh/models.h"
#include "demo/pack.h"
#include "demo/paint/patterns.h"
#include "demo/paint/texture.h"

#define SIGHT_METRES 110.0f

enum {
    DEGRADE_INFO = 0x11000000,
    AS_POSED = 1,
    FACING = 2,
    UPRIGHT = 5,
};

// A pixel, from -1 to 1 each way with y upward.
typedef struct spot {
    float x, y, radius;
    float noise;
} spot_t;

// How much of a pixel is covered, and how near to white it is.
typedef struct ink {
    float alpha, heat;
} ink_t;

static float bell(float distance, float width)
{
    return expf(-distance * distance / (width * width));
}

static ink_t glow(spot_t at)
{
    return (ink_t){bell(at.radius, 0.45f) * lf_ease(1, 0.7f, at.radius),
                   0.55f * bell(at.radius, 0.22f)};
}

static ink_t star(spot_t at)
{
    const float rays = bell(fminf(fabsf(at.x), fabsf(at.y)), 0.02f + 0.07f * (1 - at.radius));
    const float alpha =
        bell(at.radius, 0.2f) + 0.4f * bell(at.radius, 0.5f) + rays * (1 - at.radius);
    return (ink_t){alpha * lf_ease(1, 0.8f, at.radius), 0.9f * bell(at.radius, 0.22f)};
}

// A tongue, round below and pointed above.
static ink_t flame(spot_t at)
{
    const float height = (at.y + 1) / 2;
    const float girth = 0.01f + 2 * sqrtf(height) * (1 - height) * (1 - 0.3f * height);
    const float sway = 0.7f * height * (at.noise - 0.5f);
    const float depth = lf_saturate(1 - fabsf(at.x + sway) / girth) * lf_ease(0, 0.25f, height);
    return (ink_t){lf_ease(0, 0.9f, depth) * (0.55f + 0.45f * at.noise) * lf_ease(1, 0.6f, height),
                   0.16f * depth * (1 - height)};
}

static ink_t bubble(spot_t at)
{
    const float film = 0.06f + 0.75f * powf(at.radius / 0.92f, 7);
    return (ink_t){fminf(film, 0.8f) * lf_ease(0.98f, 0.9f, at.radius) * (0.6f + 0.6f * at.noise),
                   0.5f * bell(at.radius - 0.91f, 0.04f)};
}

static ink_t ray(spot_t at)
{
    const float length = lf_ease(1, 0, fabsf(at.y));
    return (ink_t){length * (bell(at.x, 0.03f) + 0.3f * bell(at.x, 0.14f)),
                   0.6f * length * bell(at.x, 0.025f)};
}

static ink_t smoke(spot_t at)
{
    return (ink_t){0.8f * lf_ease(0.95f, 0.1f, at.radius + 0.6f * (at.noise - 0.5f)) *
                       lf_ease(1, 0.8f, at.radius),
                   0.3f * at.noise * (at.y + 1) / 2};
}

static ink_t drop(spot_t at)
{
    return (ink_t){lf_ease(0.9f, 0.6f, at.radius),
                   0.2f * bell(hypotf(at.x + 0.25f, at.y - 0.25f), 0.25f)};
}

// Two rings, with marks between them and a star of six points within.
static ink_t circle(spot_t at)
{
    const float angle = atan2f(at.y, at.x);
    float line = fmaxf(bell(at.radius - 0.92f, 0.018f), bell(at.radius - 0.76f, 0.012f));
    line = fmaxf(line, bell(at.radius - 0.84f, 0.035f) * lf_ease(0.5f, 0.9f, sinf(24 * angle)));
    for (int side = 0; side < 6 && at.radius < 0.76f; side++)
        line = fmaxf(
            line, 0.7f * bell(at.radius * cosf(angle - (float)side * LF_PI / 3) - 0.38f, 0.011f));
    const float halo = 0.3f * bell(at.radius - 0.84f, 0.12f) * lf_ease(1, 0.92f, at.radius);
    return (ink_t){line + halo, 0.5f * line};
}

static float arm_at(spot_t at, float count)
{
    return 0.5f + 0.5f * sinf(count * atan2f(at.y, at.x) + 15 * sqrtf(at.radius) + 4 * at.noise);
}

static ink_t arms(spot_t at)
{
    const float arm = powf(arm_at(at, 4), 5);
    return (ink_t){arm * lf_ease(1, 0.55f, at.radius) * (0.3f + at.noise), 0.45f * arm * arm};
}

static ink_t whirl(spot_t at)
{
    const float arm = arm_at(at, 3);
    return (ink_t){0.93f * lf_ease(0.99f, 0.72f, at.radius + 0.12f * (1 - arm)),
                   0.9f * bell(at.radius, 0.25f) + 0.16f * arm * arm -
                       0.7f * (1 - arm) * at.radius};
}

static const struct shape {
    ink_t (*ink)(spot_t at);
    float metres;
    int pixels;
    uint32_t mode;
    lf_finish_t finish;
    float luminosity;
} shapes[] = {
    [LF_SPRITE_GLOW] = {glow, 1, 64, FACING, LF_FINISH_ADDITIVE, 1},
    [LF_SPRITE_STAR] = {star, 0.3f, 64, FACING, LF_FINISH_ADDITIVE, 1},
    [LF_SPRITE_FLAME] = {flame, 0.4f, 64, FACING, LF_FINISH_ADDITIVE, 1},
    [LF_SPRITE_BUBBLE] = {bubble, 1, 128, FACING, LF_FINISH_ADDITIVE, 1},
    [LF_SPRITE_RAY] = {ray, 1, 64, UPRIGHT, LF_FINISH_ADDITIVE, 1},
    [LF_SPRITE_SMOKE] = {smoke, 0.6f, 64, FACING, LF_FINISH_BLENDED, 0.3f},
    [LF_SPRITE_DROP] = {drop, 0.1f, 64, FACING, LF_FINISH_BLENDED, 0.4f},
    [LF_SPRITE_CIRCLE] = {circle, 1, 128, AS_POSED, LF_FINISH_ADDITIVE, 1},
    [LF_SPRITE_ARMS] = {arms, 3.2f, 256, AS_POSED, LF_FINISH_ADDITIVE, 1},
    [LF_SPRITE_WHIRL] = {whirl, 3.2f, 256, AS_POSED, LF_FINISH_BLENDED, 1},
};

static void paint(lf_builder_t *builder, uint32_t number, lf_sprite_t sprite)
{
    const struct shape *shape = &shapes[sprite.shape];
    lf_painting_t painting = lf_painting_make(shape->pixels, shape->pixels, sprite.shape + 1);
    const float *noise = lf_pattern_noise(&painting, 5, 5, 4);
    LF_PAINTING_EACH (at, &painting) {
        const float x = 2 * at.u - 1, y = 1 - 2 * at.v;
        const ink_t ink = shape->ink((spot_t){x, y, hypotf(x, y), noise[at.index]});
        const lf_paint_t colour = ink.heat < 0 ? lf_paint_shade(lf_paint(sprite.rgb), 1 + ink.heat)
                                               : lf_paint_between(sprite.rgb, 0xFFFFFF, ink.heat);
        painting.pixels[at.index] = lf_paint_fade(colour, lf_saturate(ink.alpha));
    }
    lf_picture_add(builder, number, &painting, shape->finish, shape->luminosity);
    lf_painting_free(&painting);
}

// As retail's are: a table of levels turns it to the eye, and ends it at a distance.
static void build_card(lf_builder_t *builder, uint32_t id, lf_faces_t *faces, uint32_t mode,
                       float metres)
{
    const uint32_t degrade = DEGRADE_INFO | (id & 0xFFFF);
    lf_build_gfxobj(builder, id,
                    &(lf_gfxobj_plan_t){.drawn = lf_faces_all(faces), .degrade = degrade});
    LF_ARRAY_FREE(faces);
    lf_writer_t *record = lf_builder_portal(builder, degrade);
    LF_PACK_U32(record, 2, id, mode);
    LF_PACK_F32(record, 0, metres / 2, metres);
    LF_PACK_U32(record, 0, AS_POSED);
    LF_PACK_F32(record, metres, FLT_MAX, FLT_MAX);
}

// It faces -y, or else upward.
static lf_span_t add_card(lf_faces_t *faces, float metres, bool lies, uint32_t surface)
{
    const lf_vec3_t right = {metres, 0, 0}, up = {0, lies ? metres : 0, lies ? 0 : metres};
    return lf_faces_panel(faces, lf_vec3_scale(lf_vec3_add(right, up), -0.5f), right, up, surface);
}

uint32_t lf_sprite(lf_sprites_t *sprites, lf_sprite_shape_t shape, uint32_t rgb)
{
    uint32_t index = 0;
    while (index < sprites->made.count &&
           (sprites->made.items[index].shape != shape || sprites->made.items[index].rgb != rgb))
        index++;
    const uint32_t id = LF_UNSEEN_GFXOBJ + 1 + index, number = LF_PICTURES_SPRITES + index;
    if (index < sprites->made.count)
        return id;

    LF_ARRAY_PUSH(&sprites->made, (lf_sprite_t){shape, rgb});
    paint(sprites->builder, number, sprites->made.items[index]);
    lf_faces_t faces = {0};
    const lf_span_t card = add_card(&faces, shapes[shape].metres, shape == LF_SPRITE_CIRCLE,
                                    lf_picture_surface(number));
    if (shapes[shape].mode == AS_POSED)
        lf_span_two_sided(card);
    build_card(sprites->builder, id, &faces, shapes[shape].mode, SIGHT_METRES);
    return id;
}

void lf_unseen_gfxobj_build(lf_builder_t *builder)
{
    lf_faces_t faces = {0};
    add_card(&faces, 0.1f, false, lf_material_surface(LF_MATERIAL_NONE));
    build_card(builder, LF_UNSEEN_GFXOBJ, &faces, AS_POSED, 0);
}
