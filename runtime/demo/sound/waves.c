#include "demo/sound/waves.h"

#include "demo/sound/synth.h"

#define OVERLAP_SECONDS 1.0f
#define STEADY (LF_STEADY_SECONDS + OVERLAP_SECONDS)

enum {
    MAX_STRANDS = 8,
};

typedef struct recipe {
    uint32_t takes;
    float peak;
    lf_strand_t strands[MAX_STRANDS + 1];
} recipe_t;

// Each takes a start, a rise, a fall, a level, and the two ends of a pitch.
// clang-format off
#define TONE(...) {LF_STRAND_TONE, __VA_ARGS__, .formant = 0}
#define HISS(resonance_, ...) {LF_STRAND_HISS, __VA_ARGS__, .resonance = (resonance_)}
#define TRILL(share, rate, ...) {LF_STRAND_TONE, __VA_ARGS__, .waver = (share), .waver_rate = (rate)}
#define SWIRL(resonance_, share, rate, ...) {LF_STRAND_HISS, __VA_ARGS__, (resonance_), 0, (share), (rate)}
#define VOICE(formant, ...) {LF_STRAND_BUZZ, __VA_ARGS__, 3, (formant), 0.03f, 23}
#define CREAK(formant, ...) {LF_STRAND_BUZZ, __VA_ARGS__, 9, (formant), 0.18f, 5}
#define BELL(start, fall, level, hertz) TONE(start, 0.004f, fall, level, hertz, hertz)

static const recipe_t recipes[LF_WAVE_COUNT] = {
    [LF_WAVE_FOOTSTEP] = {4, 0.16f, {
        HISS(0.8f, 0, 0.004f, 0.10f, 1, 260, 150), TONE(0, 0.003f, 0.07f, 0.5f, 110, 70),
        HISS(0.7f, 0.02f, 0.02f, 0.11f, 0.22f, 1900, 1300)}},
    [LF_WAVE_HOOF] = {3, 0.13f, {
        HISS(3, 0, 0.002f, 0.06f, 1, 520, 380), HISS(3, 0.07f, 0.002f, 0.06f, 0.6f, 440, 320)}},
    [LF_WAVE_SWING] = {3, 0.28f, {
        HISS(1.6f, 0, 0.11f, 0.22f, 1, 1500, 420), HISS(1, 0.02f, 0.08f, 0.16f, 0.25f, 3600, 1800)}},
    [LF_WAVE_BOW] = {1, 0.32f, {
        TONE(0, 0.002f, 0.32f, 1, 190, 165), TONE(0, 0.002f, 0.18f, 0.5f, 385, 330),
        HISS(1.5f, 0.01f, 0.04f, 0.25f, 0.4f, 2800, 1200)}},
    [LF_WAVE_HIT] = {3, 0.45f, {
        TONE(0, 0.002f, 0.18f, 1, 170, 60), HISS(0.8f, 0, 0.002f, 0.09f, 0.8f, 1100, 400)}},
    [LF_WAVE_GASP] = {3, 0.28f, {
        VOICE(620, 0.01f, 0.03f, 0.28f, 1, 175, 118), VOICE(1150, 0.01f, 0.03f, 0.24f, 0.4f, 175, 122),
        HISS(1.2f, 0, 0.02f, 0.2f, 0.2f, 1500, 1100)}},
    [LF_WAVE_GROAN] = {1, 0.34f, {
        VOICE(580, 0, 0.08f, 1.1f, 1, 165, 78), VOICE(980, 0, 0.08f, 0.8f, 0.4f, 165, 92),
        HISS(0.8f, 0.62f, 0.005f, 0.3f, 0.9f, 200, 90)}},
    [LF_WAVE_SQUEAL] = {3, 0.26f, {
        VOICE(1350, 0, 0.05f, 0.30f, 0.8f, 430, 640), VOICE(420, 0, 0.02f, 0.22f, 1, 72, 56)}},
    [LF_WAVE_LAST_GRUNT] = {1, 0.34f, {
        VOICE(1200, 0, 0.06f, 0.75f, 0.7f, 560, 240), VOICE(380, 0.25f, 0.08f, 0.6f, 1, 70, 38),
        HISS(0.8f, 0.62f, 0.005f, 0.3f, 0.9f, 180, 80)}},
    [LF_WAVE_DOOR_OPEN] = {1, 0.28f, {
        HISS(6, 0, 0.001f, 0.06f, 1, 1900, 1900), CREAK(640, 0.06f, 0.2f, 0.55f, 0.7f, 48, 120),
        CREAK(1450, 0.06f, 0.2f, 0.5f, 0.3f, 48, 115)}},
    [LF_WAVE_DOOR_SHUT] = {1, 0.45f, {
        TONE(0, 0.002f, 0.3f, 1, 105, 70), HISS(2, 0, 0.002f, 0.2f, 0.8f, 330, 240),
        HISS(6, 0.05f, 0.001f, 0.06f, 0.4f, 2100, 2100)}},
    [LF_WAVE_LID_OPEN] = {1, 0.25f, {
        HISS(7, 0, 0.001f, 0.06f, 1, 2500, 2500), CREAK(950, 0.05f, 0.15f, 0.4f, 0.7f, 80, 170)}},
    [LF_WAVE_LID_SHUT] = {1, 0.38f, {
        TONE(0, 0.002f, 0.2f, 1, 165, 120), HISS(3, 0, 0.002f, 0.14f, 0.9f, 520, 430),
        HISS(8, 0.04f, 0.001f, 0.07f, 0.35f, 2700, 2700)}},
    [LF_WAVE_RATTLE] = {1, 0.28f, {
        HISS(7, 0, 0.001f, 0.08f, 1, 1500, 1500), HISS(7, 0.09f, 0.001f, 0.07f, 0.7f, 1750, 1750),
        HISS(7, 0.2f, 0.001f, 0.1f, 0.9f, 1400, 1400), TONE(0.2f, 0.002f, 0.1f, 0.5f, 180, 140)}},
    [LF_WAVE_UNLOCK] = {1, 0.28f, {
        HISS(2, 0, 0.05f, 0.1f, 0.25f, 3000, 3800), HISS(8, 0.16f, 0.001f, 0.07f, 1, 2300, 2300),
        BELL(0.16f, 0.3f, 0.3f, 1870)}},
    [LF_WAVE_PICK_UP] = {1, 0.22f, {
        HISS(0.9f, 0, 0.05f, 0.16f, 0.8f, 1100, 2600), BELL(0.08f, 0.2f, 0.35f, 2350),
        BELL(0.13f, 0.28f, 0.4f, 3140)}},
    [LF_WAVE_DROP] = {1, 0.30f, {
        TONE(0, 0.002f, 0.14f, 1, 150, 85), HISS(1, 0, 0.002f, 0.1f, 0.6f, 600, 350),
        HISS(1, 0.13f, 0.002f, 0.08f, 0.3f, 700, 450)}},
    [LF_WAVE_WIELD] = {1, 0.22f, {
        HISS(3, 0, 0.16f, 0.14f, 1, 2400, 5200), BELL(0.17f, 0.7f, 0.45f, 2640),
        BELL(0.17f, 0.5f, 0.3f, 4130)}},
    [LF_WAVE_UNWIELD] = {1, 0.20f, {
        HISS(2.5f, 0, 0.1f, 0.2f, 0.8f, 4200, 1700), HISS(3, 0.22f, 0.002f, 0.08f, 1, 620, 520)}},
    [LF_WAVE_BITE] = {1, 0.22f, {
        HISS(0.9f, 0, 0.005f, 0.14f, 1, 2600, 1400), HISS(0.9f, 0.28f, 0.02f, 0.12f, 0.5f, 1300, 800),
        HISS(0.9f, 0.54f, 0.02f, 0.12f, 0.35f, 1100, 700)}},
    [LF_WAVE_RAISE] = {1, 0.24f, {
        BELL(0, 0.6f, 1, 659), BELL(0.08f, 0.6f, 1, 831), BELL(0.16f, 0.9f, 1, 988)}},
    [LF_WAVE_CHIME] = {1, 0.30f, {
        TONE(0, 0.4f, 1.8f, 0.7f, 196, 196), BELL(0, 2, 1, 392), BELL(0.18f, 1.9f, 0.8f, 587),
        BELL(0.36f, 1.8f, 0.7f, 784), BELL(0.54f, 1.6f, 0.5f, 1175)}},
    [LF_WAVE_GATHERING] = {1, 0.16f, {
        TRILL(0.01f, 7, 0, 0.75f, 0.5f, 1, 220, 440), TRILL(0.012f, 6, 0, 0.75f, 0.5f, 0.6f, 330, 660),
        HISS(5, 0, 0.8f, 0.45f, 0.5f, 900, 3600)}},
    [LF_WAVE_SPELL] = {1, 0.30f, {
        HISS(1.5f, 0, 0.06f, 0.7f, 0.9f, 700, 3200), BELL(0.04f, 0.9f, 0.6f, 880),
        BELL(0.09f, 0.9f, 0.5f, 1319), BELL(0.14f, 0.9f, 0.4f, 1760), BELL(0.19f, 0.9f, 0.3f, 2217)}},
    [LF_WAVE_PORTAL_IN] = {1, 0.30f, {
        SWIRL(3, 0.2f, 5, 0, 0.45f, 1.1f, 1, 260, 2400), TRILL(0.015f, 6, 0, 0.4f, 1.2f, 0.5f, 147, 440),
        TRILL(0.015f, 7, 0, 0.5f, 1.1f, 0.3f, 220, 660)}},
    [LF_WAVE_PORTAL_OUT] = {1, 0.30f, {
        SWIRL(3, 0.15f, 4, 0, 0.15f, 1.2f, 1, 2200, 280), BELL(0.2f, 1.4f, 0.35f, 880),
        BELL(0.32f, 1.4f, 0.35f, 659), BELL(0.44f, 1.4f, 0.4f, 440)}},
    [LF_WAVE_WIND] = {2, 1, {
        SWIRL(0.9f, 0.2f, 0.21f, 0, 0, STEADY, 1, 300, 300), SWIRL(2.5f, 0.2f, 0.33f, 0, 0, STEADY, 0.3f, 620, 620)}},
    [LF_WAVE_GUST] = {1, 0.5f, {
        SWIRL(2.2f, 0.2f, 0.3f, 0, 1.6f, 2.6f, 1, 420, 700), HISS(0.6f, 0.3f, 1.5f, 2.2f, 0.3f, 2600, 3400)}},
    [LF_WAVE_WATER] = {2, 1, {
        SWIRL(0.7f, 0.3f, 0.45f, 0, 0, STEADY, 1, 650, 650), SWIRL(7, 0.35f, 6.3f, 0, 0, STEADY, 0.5f, 900, 900),
        SWIRL(9, 0.3f, 9.1f, 0, 0, STEADY, 0.35f, 1500, 1500), SWIRL(0.7f, 0.2f, 0.3f, 0, 0, STEADY, 0.3f, 3000, 3000)}},
    [LF_WAVE_RIPPLE] = {2, 0.5f, {
        HISS(0.8f, 0, 0.2f, 0.6f, 0.6f, 700, 1700), TONE(0.1f, 0.004f, 0.08f, 1, 520, 1050),
        TONE(0.24f, 0.004f, 0.06f, 0.6f, 760, 1400), TONE(0.41f, 0.004f, 0.07f, 0.4f, 640, 1250)}},
    [LF_WAVE_LARK] = {3, 0.6f, {
        TONE(0, 0.02f, 0.08f, 0.7f, 3300, 4500), TONE(0.13f, 0.02f, 0.08f, 0.8f, 3400, 4600),
        TONE(0.26f, 0.02f, 0.08f, 1, 3500, 4800), TRILL(0.1f, 27, 0.42f, 0.15f, 0.5f, 0.8f, 4100, 3500)}},
    [LF_WAVE_BLACKBIRD] = {3, 0.6f, {
        TRILL(0.01f, 30, 0, 0.06f, 0.2f, 0.8f, 1750, 2150), TONE(0.26f, 0.04f, 0.14f, 1, 2650, 2350),
        TRILL(0.02f, 25, 0.44f, 0.06f, 0.25f, 0.9f, 1950, 2500), TRILL(0.07f, 42, 0.78f, 0.06f, 0.25f, 0.5f, 3300, 3900)}},
    [LF_WAVE_DOVE] = {1, 0.5f, {
        TONE(0, 0.07f, 0.25f, 0.7f, 470, 520), TRILL(0.008f, 18, 0.33f, 0.14f, 0.6f, 1, 560, 470),
        TONE(1.05f, 0.07f, 0.35f, 0.7f, 490, 450)}},
};
// clang-format on

uint32_t lf_demo_wave_takes(lf_demo_wave_t wave)
{
    return recipes[wave].takes;
}

void lf_demo_wave_build(lf_builder_t *builder, lf_demo_wave_t wave)
{
    static const float pitches[LF_WAVE_IDS_EACH] = {1, 0.91f, 1.08f, 0.96f};
    const recipe_t *recipe = &recipes[wave];
    const bool is_steady = wave == LF_WAVE_WIND || wave == LF_WAVE_WATER;
    for (uint32_t take = 0; take < recipe->takes; take++)
        lf_build_wave(builder, lf_demo_wave_id(wave, take),
                      &(lf_wave_plan_t){recipe->strands, recipe->peak, pitches[take],
                                        is_steady ? OVERLAP_SECONDS : 0});
}
