#include "dat/effect.h"

#include "dat/decoder.h"

// The least that each takes.
enum {
    STORED_STEP = 16,
    STORED_CHOICE = 8,
    STORED_EFFECT = 8,
};

static double decode_f64(lf_decoder_t *in)
{
    const double value = lf_read_f64(&in->reader);
    lf_decode_require(in, isfinite(value), "a number is not finite");
    return value;
}

static lf_dat_script_step_t decode_step(lf_decoder_t *in)
{
    const double time = decode_f64(in);
    return (lf_dat_script_step_t){time, lf_decode_hook(in)};
}

void lf_decode_script(lf_decoder_t *in, lf_dat_script_t *script)
{
    script->id = lf_decode_own_id(in);
    LF_DECODE_LIST(in, script->steps, script->step_count, STORED_STEP, decode_step);
}

static lf_dat_script_choice_t decode_choice(lf_decoder_t *in)
{
    const float limit = lf_decode_f32(in);
    return (lf_dat_script_choice_t){limit, lf_decode_u32(in)};
}

static lf_dat_effect_t decode_effect(lf_decoder_t *in)
{
    lf_dat_effect_t effect = {.key = lf_decode_u32(in)};
    LF_DECODE_LIST(in, effect.scripts, effect.script_count, STORED_CHOICE, decode_choice);
    return effect;
}

void lf_decode_script_table(lf_decoder_t *in, lf_dat_script_table_t *table)
{
    table->id = lf_decode_own_id(in);
    LF_DECODE_LIST(in, table->effects, table->effect_count, STORED_EFFECT, decode_effect);
}

uint32_t lf_dat_script_for(const lf_dat_script_table_t *table, uint32_t key, float intensity)
{
    for (uint32_t i = 0; i < table->effect_count; i++) {
        const lf_dat_effect_t *effect = &table->effects[i];
        for (uint32_t k = 0; effect->key == key && k < effect->script_count; k++) {
            if (intensity <= effect->scripts[k].limit)
                return effect->scripts[k].script;
        }
    }
    return 0;
}

static void decode_varied(lf_decoder_t *in, lf_dat_varied_vector_t *varied)
{
    varied->vector = lf_decode_vec3(in);
    varied->min = lf_decode_f32(in);
    varied->max = lf_decode_f32(in);
}

static void decode_ramp(lf_decoder_t *in, lf_dat_ramp_t *ramp)
{
    ramp->start = lf_decode_f32(in);
    ramp->end = lf_decode_f32(in);
    ramp->spread = lf_decode_f32(in);
}

void lf_decode_emitter(lf_decoder_t *in, lf_dat_emitter_t *emitter)
{
    emitter->id = lf_decode_own_id(in);
    lf_decode_u32(in);
    emitter->trigger = lf_decode_u32(in);
    emitter->motion = lf_decode_u32(in);
    emitter->software_gfxobj = lf_decode_u32(in);
    emitter->gfxobj = lf_decode_u32(in);
    emitter->interval = decode_f64(in);
    emitter->max_live = lf_read_i32(&in->reader);
    emitter->initial = lf_read_i32(&in->reader);
    emitter->total = lf_read_i32(&in->reader);
    emitter->seconds = decode_f64(in);
    emitter->life = decode_f64(in);
    emitter->life_spread = decode_f64(in);
    emitter->axis = lf_decode_vec3(in);
    emitter->min_offset = lf_decode_f32(in);
    emitter->max_offset = lf_decode_f32(in);
    decode_varied(in, &emitter->a);
    decode_varied(in, &emitter->b);
    decode_varied(in, &emitter->c);
    decode_ramp(in, &emitter->scale);
    decode_ramp(in, &emitter->translucency);
    emitter->follows = lf_decode_u32(in);
}
