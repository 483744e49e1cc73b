// What goes on for good: portals, lifestones and fires.
#include "demo/effects/effects.h"
#include "demo/effects/recipes.h"

#define PORTAL_MIDDLE (0, 0, 1.65f)
#define ACROSS_PORTAL .axis = {0, 1, 0}, .follows = true

// clang-format off
static void build_portal(lf_script_studio_t *studio)
{
    LF_EMIT(studio, 0, PORTAL_MIDDLE, WHIRL, 0x5A22C8, SPUN, LF_FOR_GOOD, LF_C(0, 1.1f, 0, 1, 1), .follows = true);
    // The whirl covers, so each side has its own light.
    for (int side = -1; side <= 1; side += 2) {
        const float y = 0.12f * (float)side;
        LF_EMIT(studio, 0, (0, y, 1.65f), ARMS, 0xC070FF, SPUN, .initial = 1, .interval = 0.8, .life = 2.4,
                LF_C(0, 2, 0, 0.8f, 1.3f), LF_SCALE(0.25f, 1.2f, 0), LF_FADE(0.1f, 1), .follows = true);
        LF_EMIT(studio, 0, (0, 2 * y, 1.65f), STAR, 0xE8A8FF, IMPLODE, .initial = 6, .interval = 0.07,
                .life = 1.9, ACROSS_PORTAL, LF_WITHIN(0.7f, 1.05f), LF_A(1.5f, 0, 0, 1, 1.1f),
                LF_C(1, 1, 1, 1, 1), LF_SCALE(0.9f, 0.5f, 0.25f), LF_FADE(0.9f, 0));
        LF_EMIT(studio, 0, (0, y, 1.65f), GLOW, LF_VIOLET_RGB, STRAIGHT_GLOBAL, .initial = 16, .interval = 0.05,
                .life = 1.5, .life_spread = 0.4, ACROSS_PORTAL, LF_WITHIN(1.25f, 1.45f),
                LF_A(0, 0, 0.15f, 0, 1), LF_SCALE(0.5f, 1.2f, 0.15f), LF_FADE(0.45f, 1));
    }
    LF_EMIT(studio, 0, PORTAL_MIDDLE, GLOW, LF_VIOLET_RGB, STILL, LF_FOR_GOOD, LF_SCALE(4.5f, 4.5f, 0),
            LF_FADE(0.55f, 0.55f), .follows = true);
    LF_EMIT(studio, 0, (0, 0, 0.08f), CIRCLE, LF_VIOLET_RGB, SPUN, LF_FOR_GOOD, LF_C(0, 0, 0.25f, 1, 1),
            LF_SCALE(3, 3, 0), LF_FADE(0.25f, 0.25f), .follows = true);
    LF_EMIT(studio, 0, (0, 0, 0.1f), STAR, 0xE8A8FF, THROWN_GLOBAL, .interval = 0.12, .life = 2.6, LF_LEVEL,
            LF_WITHIN(0.6f, 1.4f), LF_A(0, 0, 0.4f, 0.5f, 1), LF_B(0, 0, 0.6f, 0.5f, 1),
            LF_SCALE(0.7f, 0.4f, 0.15f), LF_FADE(0, 1), .follows = true);
    lf_script_finish(studio, LF_SCRIPT_PORTAL);
}

static void build_lifestone(lf_script_studio_t *studio)
{
    LF_EMIT(studio, 0, (0, 0, 1.5f), GLOW, LF_BLUE_RGB, STILL, .initial = 1, .interval = 0.9, .life = 2.7,
            LF_SCALE(1.4f, 3.6f, 0), LF_FADE(0.35f, 1), .follows = true);
    for (int side = -1; side <= 1; side += 2)
        LF_EMIT(studio, 0, (0, 0, 0.3f), STAR, 0x60C0FF, SWARM, .interval = 0.1, .life = 3.6,
                LF_WITHIN(0, 0.06f), LF_A(0, 0, 0.65f, 1, 1), LF_B(2.4f, 2.4f, 0, 1, 1),
                LF_C(0.75f * (float)side, 0.75f * (float)side, 0, 0.95f, 1.05f), LF_SCALE(1.2f, 0.5f, 0.2f),
                LF_FADE(0, 1), .follows = true);
    LF_EMIT(studio, 0, (0, 0, 0.9f), RAY, LF_BLUE_RGB, STRAIGHT_GLOBAL, .interval = 0.15, .life = 2, LF_LEVEL,
            LF_WITHIN(0.4f, 0.9f), LF_A(0, 0, 0.9f, 0.6f, 1), LF_SCALE(0.7f, 1.6f, 0.2f), LF_FADE(0.2f, 1),
            .follows = true);
    LF_EMIT(studio, 0, (0, 0, 0.06f), CIRCLE, LF_BLUE_RGB, SPUN, LF_FOR_GOOD, LF_C(0, 0, -0.2f, 1, 1),
            LF_SCALE(2.8f, 2.8f, 0), LF_FADE(0.15f, 0.15f), .follows = true);
    lf_script_finish(studio, LF_SCRIPT_LIFESTONE);
}

// `size` is 1 for a torch.
static void build_fire(lf_script_studio_t *studio, uint32_t id, float y, float z, float size, bool smokes)
{
    const float rise = 0.55f * size, foot = z + 0.14f * size;
    LF_EMIT(studio, 0, (0, y, foot + 0.1f * size), GLOW, LF_FIRE_RGB, STILL, .initial = 2, .interval = 0.15,
            .life = 0.6, .life_spread = 0.2, LF_SCALE(1.3f * size, 1.5f * size, 0.1f), LF_FADE(0.86f, 1));
    LF_EMIT(studio, 0, (0, y, foot), FLAME, LF_FIRE_RGB, THROWN_GLOBAL, .initial = 4, .life = 0.6,
            .life_spread = 0.15, LF_LEVEL, LF_WITHIN(0, 0.1f * size - 0.04f), LF_A(0, 0, rise, 0.2f, 0.7f),
            LF_B(0, 0, 2.5f * rise, 0.5f, 1), LF_SCALE(size, 0.45f * size, 0.12f * size), LF_FADE(0.1f, 0.9f));
    LF_EMIT(studio, 0, (0, y, foot), STAR, LF_GOLD_RGB, SWARM, .interval = 0.4 / size, .life = 1.3,
            .life_spread = 0.5, LF_LEVEL, LF_WITHIN(0, 0.08f * size), LF_A(0, 0, 0.4f + rise, 0.5f, 1),
            LF_B(4, 5, 0, 0.4f, 1), LF_C(0.06f, 0.08f, 0, -size, size), LF_SCALE(0.35f, 0.2f, 0.05f),
            LF_FADE(0, 0.9f));
    if (smokes)
        LF_EMIT(studio, 0, (0, y, z + 0.6f * size), SMOKE, LF_SMOKE_RGB, STRAIGHT_GLOBAL, .interval = 0.3,
                .life = 2.4, LF_LEVEL, LF_WITHIN(0, 0.15f), LF_A(0.06f, 0.04f, 0.7f, 0.7f, 1),
                LF_SCALE(0.8f, 2.6f, 0.2f), LF_FADE(0.7f, 1));
    lf_script_finish(studio, id);
}
// clang-format on

void lf_fixture_effects_build(lf_script_studio_t *studio)
{
    build_portal(studio);
    build_lifestone(studio);
    build_fire(studio, LF_SCRIPT_TORCH, 0.3f, 0.55f, 1, false);
    build_fire(studio, LF_SCRIPT_HEARTH, 0.4f, 0.12f, 1.7f, false);
    build_fire(studio, LF_SCRIPT_BRAZIER, 0, 0.98f, 2.4f, true);
}
