// What the server plays on people and creatures.
#include "demo/effects/effects.h"
#include "demo/effects/recipes.h"
#include "game/effect.h"

enum {
    RED_RGB = 0xFF3828,
    STEEL_RGB = 0x90C0F0,
    BLOOD_RGB = 0x98100C,
    SIDES = 4, // from which a blow of one height comes
};

static void fade(lf_script_studio_t *studio, lf_dat_hook_type_t type, float start, float end,
                 float seconds)
{
    lf_script_hook(studio, 0, (lf_dat_hook_t){type, .fade = {start, end, seconds}});
}

// clang-format off
// Streams that wind up round the body.
static void add_streams(lf_script_studio_t *studio, uint32_t rgb, double seconds, float radius, float rise)
{
    for (int side = -1; side <= 1; side += 2) {
        const float out = radius * (float)side;
        LF_EMIT(studio, 0, (0, 0, 0.1f), STAR, rgb, SWARM, .seconds = seconds, .life = 1.4, LF_WITHIN(0, 0.07f),
                LF_A(0, 0, rise, 1, 1), LF_B(6, 6, 0, 1, 1), LF_C(out, out, 0, 1, 1),
                LF_SCALE(1.25f, 0.6f, 0.3f), LF_FADE(0, 0.9f), .follows = true);
        LF_EMIT(studio, 0, (0, 0, 0.1f), GLOW, rgb, SWARM, .seconds = seconds, .life = 1.4,
                LF_A(0, 0, rise, 1, 1), LF_B(6, 6, 0, 1, 1), LF_C(out, out, 0, 1, 1),
                LF_SCALE(0.5f, 0.35f, 0), LF_FADE(0.45f, 1), .follows = true);
    }
}

static void add_circle(lf_script_studio_t *studio, uint32_t rgb, double seconds, float metres)
{
    LF_EMIT(studio, 0, (0, 0, 0.08f), CIRCLE, rgb, SPUN, LF_BURST(1), .life = seconds, LF_C(0, 0, 1.2f, 1, 1),
            LF_SCALE(0.7f * metres, metres, 0), LF_FADE(0, 1), .follows = true);
}

static void add_rays(lf_script_studio_t *studio, uint32_t rgb, double seconds, float radius, float rise)
{
    LF_EMIT(studio, 0, (0, 0, 0.4f), RAY, rgb, STRAIGHT_GLOBAL, .initial = 4, .seconds = seconds, .life = 0.9,
            LF_LEVEL, LF_WITHIN(0.6f * radius, radius), LF_A(0, 0, rise, 0.5f, 1), LF_SCALE(0.8f, 1.6f, 0.2f),
            LF_FADE(0.1f, 1), .follows = true);
}

static uint32_t buff(lf_script_studio_t *studio, uint32_t rgb)
{
    fade(studio, LF_DAT_HOOK_LUMINOSITY, 0.6f, 0, 1.5f);
    add_streams(studio, rgb, 1.1, 0.6f, 1.5f);
    add_circle(studio, rgb, 2, 2.2f);
    add_rays(studio, rgb, 1, 0.8f, 1.8f);
    return lf_script_finish(studio, 0);
}

static uint32_t shield(lf_script_studio_t *studio)
{
    LF_EMIT(studio, 0, (0, 0, 1), BUBBLE, STEEL_RGB, STILL, .initial = 1, .total = 3, .interval = 0.35, .life = 1.1,
            LF_SCALE(2.7f, 2.1f, 0), LF_FADE(0.1f, 1), .follows = true);
    LF_EMIT(studio, 0, (0, 0, 1), STAR, STEEL_RGB, IMPLODE, .initial = 20, .seconds = 0.8, .life = 1,
            LF_WITHIN(0.8f, 0.95f), LF_A(1.6f, 0, 0, 1, 1), LF_C(1, 1, 1, 1, 1), LF_SCALE(0.6f, 1.2f, 0.2f),
            LF_FADE(0.7f, 0.1f), .follows = true);
    add_circle(studio, LF_BLUE_RGB, 1.8, 2.2f);
    return lf_script_finish(studio, 0);
}

static uint32_t level_up(lf_script_studio_t *studio)
{
    static const uint32_t colours[] = {LF_GOLD_RGB, LF_BLUE_RGB, RED_RGB, LF_GOLD_RGB};
    fade(studio, LF_DAT_HOOK_LUMINOSITY, 1, 0, 3);
    add_streams(studio, LF_GOLD_RGB, 2, 0.8f, 2.2f);
    add_circle(studio, LF_GOLD_RGB, 3.2, 3.6f);
    add_rays(studio, LF_GOLD_RGB, 2.2, 1.2f, 4);
    for (uint32_t i = 0; i < LF_COUNT(colours); i++) {
        const float x = 1.1f * cosf(2.4f * (float)i), y = 1.1f * sinf(2.4f * (float)i);
        LF_EMIT(studio, 0.5 + 0.3 * i, (x, y, 2.7f), STAR, colours[i], EXPLODE, LF_BURST(56), .life = 1.3,
                .life_spread = 0.3, LF_ANY_WAY, LF_A(1.6f, 0, 0.5f, 0.8f, 1), LF_B(0, 0, -0.8f, 1, 1),
                LF_SCALE(1.3f, 0.6f, 0.2f), LF_FADE(0, 1));
    }
    return lf_script_finish(studio, 0);
}

static uint32_t fizzle(lf_script_studio_t *studio)
{
    LF_EMIT(studio, 0, (0, 0.55f, 1.3f), SMOKE, LF_SMOKE_RGB, EXPLODE, LF_BURST(12), .life = 1.4, .life_spread = 0.3,
            LF_ANY_WAY, LF_A(0.45f, 0, 0.45f, 0.4f, 1), LF_SCALE(0.6f, 1.8f, 0.2f), LF_FADE(0.2f, 1));
    LF_EMIT(studio, 0, (0, 0.55f, 1.3f), STAR, LF_GOLD_RGB, EXPLODE, .initial = 12, .seconds = 0.4, .life = 0.7,
            LF_ANY_WAY, LF_A(1.6f, 0, 1, 0.4f, 1), LF_B(0, 0, -3.5f, 1, 1), LF_SCALE(0.7f, 0.3f, 0.1f), LF_FADE(0, 0.8f));
    return lf_script_finish(studio, 0);
}

static uint32_t splatter(lf_script_studio_t *studio, float z)
{
    LF_EMIT(studio, 0, (0, 0.25f, z), DROP, BLOOD_RGB, EXPLODE, LF_BURST(22), .life = 0.6, .life_spread = 0.15,
            LF_ANY_WAY, LF_A(1.7f, 0, 1.5f, 0.4f, 1), LF_B(0, 0, -4.5f, 1, 1), LF_SCALE(0.8f, 0.5f, 0.3f), LF_FADE(0, 0.5f));
    LF_EMIT(studio, 0, (0, 0.25f, z), STAR, LF_GOLD_RGB, STILL, LF_BURST(1), .life = 0.18, LF_SCALE(4, 2, 0), LF_FADE(0, 1));
    return lf_script_finish(studio, 0);
}

static uint32_t spark(lf_script_studio_t *studio, float z)
{
    LF_EMIT(studio, 0, (0, 0.25f, z), STAR, LF_GOLD_RGB, EXPLODE, LF_BURST(20), .life = 0.45, .life_spread = 0.15,
            LF_ANY_WAY, LF_A(3, 0, 1, 0.4f, 1), LF_B(0, 0, -4, 1, 1), LF_SCALE(0.8f, 0.3f, 0.1f), LF_FADE(0, 0.8f));
    return lf_script_finish(studio, 0);
}

// Motes that gather on the body, or that leave it.
static uint32_t motes(lf_script_studio_t *studio, uint32_t rgb, bool gather, double seconds)
{
    if (gather)
        LF_EMIT(studio, 0, (0, 0, 1), STAR, rgb, IMPLODE, .initial = 12, .seconds = seconds, .life = 0.9,
                LF_WITHIN(0.5f, 0.8f), LF_A(3.2f, 0, 0, 0.9f, 1), LF_C(1, 1, 1, 1, 1),
                LF_SCALE(0.6f, 1.2f, 0.2f), LF_FADE(0.8f, 0), .follows = true);
    else
        LF_EMIT(studio, 0, (0, 0, 0.9f), STAR, rgb, EXPLODE, .initial = 24, .seconds = seconds, .life = 1,
                .life_spread = 0.3, LF_WITHIN(0.2f, 0.6f), LF_ANY_WAY, LF_A(0.8f, 0, 0.6f, 0.4f, 1),
                LF_SCALE(1, 0.4f, 0.2f), LF_FADE(0, 1));
    return lf_script_finish(studio, 0);
}
// clang-format on

static uint32_t fade_out(lf_script_studio_t *studio, uint32_t rgb, bool gather, float seconds)
{
    fade(studio, LF_DAT_HOOK_TRANSLUCENCY, 0, 1, seconds);
    return motes(studio, rgb, gather, 0.6 * seconds);
}

static uint32_t fade_in(lf_script_studio_t *studio, uint32_t rgb)
{
    fade(studio, LF_DAT_HOOK_TRANSLUCENCY, 1, 0, 0.5f);
    return motes(studio, rgb, false, 0.2);
}

void lf_body_effects_build(lf_script_studio_t *studio)
{
    lf_effect_plan_t plans[32];
    size_t count = 0;
#define ADD(key, keys, script) (plans[count++] = (lf_effect_plan_t){key, keys, script})
    ADD(LF_EFFECT_RED_BUFF, 1, buff(studio, RED_RGB));
    ADD(LF_EFFECT_YELLOW_BUFF, 1, buff(studio, LF_GOLD_RGB));
    ADD(LF_EFFECT_PURPLE_BUFF, 1, buff(studio, LF_VIOLET_RGB));
    ADD(LF_EFFECT_HEAL, 1, buff(studio, LF_GREEN_RGB));
    ADD(LF_EFFECT_SHIELD, 1, shield(studio));
    ADD(LF_EFFECT_FIZZLE, 1, fizzle(studio));
    ADD(LF_EFFECT_PORTAL_ENTRY, 1, motes(studio, LF_VIOLET_RGB, true, 1));
    ADD(LF_EFFECT_PORTAL_EXIT, 1, motes(studio, LF_VIOLET_RGB, false, 0.5));
    ADD(LF_EFFECT_CREATE, 1, fade_in(studio, STEEL_RGB));
    ADD(LF_EFFECT_DESTROY, 1, fade_out(studio, STEEL_RGB, false, 0.9f));
    for (uint32_t height = 0; height < 3; height++) {
        const float z = 0.45f + 0.5f * (float)height;
        ADD(LF_EFFECT_SPLATTER + SIDES * height, SIDES, splatter(studio, z));
        ADD(LF_EFFECT_SPARK + SIDES * height, SIDES, spark(studio, z));
    }
    ADD(LF_EFFECT_HIDE, 1, fade_out(studio, LF_VIOLET_RGB, true, 1.8f));
    ADD(LF_EFFECT_UNHIDE, 1, fade_in(studio, LF_VIOLET_RGB));
    ADD(LF_EFFECT_HIDDEN, 1, motes(studio, LF_VIOLET_RGB, true, 0.3));
    ADD(LF_EFFECT_LEVEL_UP, 1, level_up(studio));
#undef ADD
    lf_script_table_build(studio->sprites.builder, LF_EFFECTS_OF_BODIES, plans, count);
}
