// War spells' bolts, in flight and as they burst.
#include "demo/effects/effects.h"
#include "demo/effects/recipes.h"
#include "game/effect.h"

// The numbers of a flight's emitters.
enum {
    HEAD = 1,
    HALO,
    SPARKS,
    FIRST_TRAIL,
    TRAILS = 4, // An emitter gives one birth a tick, in which a bolt flies most of a metre.
};

// clang-format off
static void build_flight(lf_script_studio_t *studio, uint32_t id, uint32_t rgb)
{
    LF_EMIT_AS(studio, 0, HEAD, (0, 0, 0), STAR, rgb, STILL, LF_FOR_GOOD, LF_SCALE(4.5f, 4.5f, 0), .follows = true);
    LF_EMIT_AS(studio, 0, HALO, (0, 0, 0), GLOW, rgb, STILL, LF_FOR_GOOD, LF_SCALE(1.5f, 1.5f, 0), .follows = true);
    LF_EMIT_AS(studio, 0, SPARKS, (0, 0, 0), STAR, rgb, EXPLODE, .life = 0.8, .life_spread = 0.3, LF_ANY_WAY,
               LF_A(1.2f, 0, 0, 0.3f, 1), LF_B(0, 0, -1, 1, 1), LF_SCALE(1.1f, 0.4f, 0.2f), LF_FADE(0, 1));
    for (uint32_t i = 0; i < TRAILS; i++)
        LF_EMIT_AS(studio, 0, FIRST_TRAIL + i, (0, -0.2f * (float)i, 0), GLOW, rgb, STRAIGHT_GLOBAL,
                   .trigger = LF_DAT_EMIT_BY_DISTANCE, .interval = 0.2, .life = 0.4, .life_spread = 0.08,
                   LF_WITHIN(0, 0.07f), LF_A(0, 0, 0.5f, 0, 1), LF_SCALE(0.85f, 0.25f, 0.1f), LF_FADE(0.15f, 1));
    lf_script_finish(studio, id);
}

static void build_table(lf_script_studio_t *studio, uint32_t id, uint32_t rgb)
{
    LF_EMIT(studio, 0, (0, 0, 0), GLOW, rgb, STILL, LF_BURST(1), .life = 0.25, LF_SCALE(2.2f, 0.8f, 0), LF_FADE(0, 1));
    const uint32_t launch = lf_script_finish(studio, 0);

    for (uint32_t number = HEAD; number < FIRST_TRAIL + TRAILS; number++)
        lf_script_hook(studio, 0, (lf_dat_hook_t){number <= HALO ? LF_DAT_HOOK_DESTROY_PARTICLES : LF_DAT_HOOK_STOP_PARTICLES,
                                                  .particles.emitter = number});
    LF_EMIT(studio, 0, (0, 0, 0), GLOW, rgb, STILL, LF_BURST(1), .life = 0.4, LF_SCALE(2.5f, 4.5f, 0), LF_FADE(0, 1));
    LF_EMIT(studio, 0, (0, 0, 0), GLOW, rgb, EXPLODE, LF_BURST(22), .life = 0.55, .life_spread = 0.15, LF_ANY_WAY,
            LF_A(2.2f, 0, 0.5f, 0.4f, 1), LF_SCALE(0.6f, 1.1f, 0.2f), LF_FADE(0.2f, 1));
    LF_EMIT(studio, 0, (0, 0, 0), STAR, rgb, EXPLODE, LF_BURST(48), .life = 0.9, .life_spread = 0.3, LF_ANY_WAY,
            LF_A(4, 0, 1.8f, 0.3f, 1), LF_B(0, 0, -3.5f, 1, 1), LF_SCALE(1.1f, 0.4f, 0.2f), LF_FADE(0, 0.9f));
    const lf_effect_plan_t plans[] = {{LF_EFFECT_LAUNCH, 1, launch}, {LF_EFFECT_EXPLODE, 1, lf_script_finish(studio, 0)}};
    lf_script_table_build(studio->sprites.builder, id, plans, LF_COUNT(plans));
}
// clang-format on

void lf_bolt_effects_build(lf_script_studio_t *studio)
{
    build_flight(studio, LF_SCRIPT_FIRE_BOLT, LF_FIRE_RGB);
    build_flight(studio, LF_SCRIPT_FROST_BOLT, LF_BLUE_RGB);
    build_flight(studio, LF_SCRIPT_FORCE_BOLT, LF_VIOLET_RGB);
    build_flight(studio, LF_SCRIPT_ACID_BOLT, LF_GREEN_RGB);
    build_table(studio, LF_EFFECTS_OF_FIRE_BOLTS, LF_FIRE_RGB);
    build_table(studio, LF_EFFECTS_OF_FROST_BOLTS, LF_BLUE_RGB);
    build_table(studio, LF_EFFECTS_OF_FORCE_BOLTS, LF_VIOLET_RGB);
}
