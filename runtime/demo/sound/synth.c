#include "demo/sound/synth.h"

#include "base/alloc.h"
#include "base/random.h"
#include "demo/pack.h"

enum {
    RATE = 22050,
    HEADER_BYTES = 18,
};

// A state-variable filter's two integrators.
typedef struct filter {
    float band, low;
} filter_t;

static float band_pass(filter_t *filter, float input, float hertz, float resonance)
{
    const float gain = tanf(LF_PI * fminf(hertz / RATE, 0.45f));
    const float band =
        (filter->band + gain * (input - filter->low)) / (1 + gain * (gain + 1 / resonance));
    const float low = filter->low + gain * band;
    *filter = (filter_t){2 * band - filter->band, 2 * low - filter->low};
    return band;
}

static float envelope(const lf_strand_t *strand, float seconds)
{
    if (seconds < strand->rise)
        return 0.5f - 0.5f * cosf(LF_PI * seconds / strand->rise);
    const float gone = (seconds - strand->rise) / strand->fall;
    return expf(-4 * gone) * (1 - gone);
}

static float peak_of(const float *samples, size_t count)
{
    float peak = 0;
    for (size_t i = 0; i < count; i++)
        peak = fmaxf(peak, fabsf(samples[i]));
    return peak;
}

static size_t samples_in(float seconds)
{
    return (size_t)(seconds * RATE);
}

static void add_strand(float *mix, const lf_strand_t *strand, const lf_wave_plan_t *plan,
                       lf_random_t *random)
{
    const float length = strand->rise + strand->fall;
    const size_t count = samples_in(length);
    float *own = lf_alloc_array(count, sizeof *own);
    filter_t filters[2] = {{0, 0}, {0, 0}}; // Two in a row leave less hiss above the pitch.
    const float waver_phase = lf_random_unit(random);
    float phase = 0;
    for (size_t i = 0; i < count; i++) {
        const float seconds = (float)i / RATE;
        const float waver = sinf(2 * LF_PI * (strand->waver_rate * seconds + waver_phase));
        const float hertz = plan->pitch * strand->from * (1 + strand->waver * waver) *
                            powf(strand->to / strand->from, seconds / length);
        phase = fmodf(phase + hertz / RATE, 1);
        float sample = sinf(2 * LF_PI * phase);
        if (strand->kind != LF_STRAND_TONE) {
            const bool hisses = strand->kind == LF_STRAND_HISS;
            const float noise = lf_random_between(random, -1, 1);
            sample = hisses ? noise : 1 - 2 * phase + 0.15f * noise;
            for (size_t k = 0; k < LF_COUNT(filters); k++)
                sample = band_pass(&filters[k], sample, hisses ? hertz : strand->formant,
                                   strand->resonance);
        }
        own[i] = sample * (plan->overlap > 0 ? 1 : envelope(strand, seconds));
    }
    const float scale = strand->level / peak_of(own, count);
    for (size_t i = 0; i < count; i++)
        mix[samples_in(strand->start) + i] += scale * own[i];
    free(own);
}

// The squares of a rising and a falling quarter of a sine add up to 1, as the powers of noises do.
static void fade_ends(float *mix, size_t count, size_t faded)
{
    for (size_t i = 0; i < faded; i++) {
        const float share = sinf(LF_PI / 2 * (float)i / (float)faded);
        mix[i] *= share;
        mix[count - 1 - i] *= share;
    }
}

// Retail has both sizes of sample. The long, steady noises lose nothing by the smaller.
static void pack_wave(lf_writer_t *record, const float *mix, size_t count, float scale, bool coarse)
{
    const uint16_t sample_bytes = coarse ? 1 : 2;
    LF_PACK_U32(record, HEADER_BYTES, (uint32_t)(count * sample_bytes));
    LF_PACK_ALL(record, uint16_t, LF_DAT_WAVE_PCM, 1);
    LF_PACK_U32(record, RATE, RATE * sample_bytes);
    LF_PACK_ALL(record, uint16_t, sample_bytes, (uint16_t)(8 * sample_bytes), 0);
    for (size_t i = 0; i < count; i++) {
        if (coarse)
            lf_write_u8(record, (uint8_t)(128 + lroundf(INT8_MAX * scale * mix[i])));
        else
            lf_write_u16(record, (uint16_t)lroundf(INT16_MAX * scale * mix[i]));
    }
}

void lf_build_wave(lf_builder_t *builder, uint32_t id, const lf_wave_plan_t *plan)
{
    size_t count = 1;
    for (const lf_strand_t *strand = plan->strands; strand->kind; strand++)
        count = LF_MAX(count, samples_in(strand->start) + samples_in(strand->rise + strand->fall));
    float *mix = lf_alloc_array(count, sizeof *mix);
    lf_random_t random = {id};
    for (const lf_strand_t *strand = plan->strands; strand->kind; strand++)
        add_strand(mix, strand, plan, &random);
    fade_ends(mix, count, samples_in(plan->overlap));
    pack_wave(lf_builder_portal(builder, id), mix, count, plan->peak / peak_of(mix, count),
              plan->overlap > 0);
    free(mix);
}
