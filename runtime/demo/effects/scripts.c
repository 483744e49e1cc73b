#include "demo/effects/scripts.h"

#include "demo/pack.h"

enum {
    FIRST_EMITTER = 0x3200A000,
    FIRST_SCRIPT = 0x3300A100,
    USUAL_ROOM = 128,
};

void lf_script_hook(lf_script_studio_t *studio, double time, lf_dat_hook_t hook)
{
    LF_ARRAY_PUSH(&studio->steps, (lf_dat_script_step_t){time, hook});
}

static void pack_varied(lf_writer_t *record, lf_dat_varied_vector_t varied)
{
    const bool is_fixed = varied.min == 0 && varied.max == 0;
    lf_pack_vec3(record, varied.vector);
    LF_PACK_F32(record, is_fixed ? 1 : varied.min, is_fixed ? 1 : varied.max);
}

static void pack_emitter(lf_writer_t *record, lf_dat_emitter_t emitter)
{
    if (emitter.scale.start == 0)
        emitter.scale.start = emitter.scale.end = 1;
    LF_PACK_U32(record, 0, emitter.trigger ? emitter.trigger : LF_DAT_EMIT_BY_TIME, emitter.motion,
                emitter.gfxobj, emitter.gfxobj);
    lf_write_f64(record, emitter.interval);
    LF_PACK_ALL(record, int32_t, emitter.max_live ? emitter.max_live : USUAL_ROOM, emitter.initial,
                emitter.total);
    LF_PACK_ALL(record, double, emitter.seconds, emitter.life, emitter.life_spread);
    lf_pack_vec3(record, emitter.axis);
    LF_PACK_F32(record, emitter.min_offset, emitter.max_offset);
    pack_varied(record, emitter.a);
    pack_varied(record, emitter.b);
    pack_varied(record, emitter.c);
    LF_PACK_ALL(record, lf_dat_ramp_t, emitter.scale, emitter.translucency);
    lf_write_u32(record, emitter.follows);
}

void lf_script_emit(lf_script_studio_t *studio, double time, uint32_t number, lf_vec3_t origin,
                    lf_dat_emitter_t emitter)
{
    const uint32_t id = FIRST_EMITTER + studio->emitter_count++;
    pack_emitter(lf_builder_portal(studio->sprites.builder, id), emitter);
    lf_script_hook(studio, time,
                   (lf_dat_hook_t){LF_DAT_HOOK_PARTICLES, .part = LF_DAT_WHOLE_OBJECT,
                                   .particles = {id, number, {origin, LF_QUAT_IDENTITY}}});
}

static void pack_hook(lf_writer_t *record, const lf_dat_hook_t *hook)
{
    LF_PACK_U32(record, hook->type, hook->direction);
    switch (hook->type) {
    case LF_DAT_HOOK_SOUND:
        lf_write_u32(record, hook->sound.wave);
        break;
    case LF_DAT_HOOK_TABLE_SOUND:
        lf_write_u32(record, hook->sound_type);
        break;
    case LF_DAT_HOOK_TWEAKED_SOUND:
        lf_write_u32(record, hook->sound.wave);
        LF_PACK_F32(record, hook->sound.probability, hook->sound.priority, hook->sound.volume);
        break;
    case LF_DAT_HOOK_PARTICLES:
        LF_PACK_U32(record, hook->particles.emitter_info, hook->part);
        lf_pack_frame(record, hook->particles.frame);
        lf_write_u32(record, hook->particles.emitter);
        break;
    case LF_DAT_HOOK_STOP_PARTICLES:
    case LF_DAT_HOOK_DESTROY_PARTICLES:
        lf_write_u32(record, hook->particles.emitter);
        break;
    case LF_DAT_HOOK_CALL_SCRIPT:
        lf_write_u32(record, hook->call.script);
        lf_write_f32(record, hook->call.pause);
        break;
    case LF_DAT_HOOK_TRANSLUCENCY:
    case LF_DAT_HOOK_LUMINOSITY:
        LF_PACK_F32(record, hook->fade.start, hook->fade.end, hook->fade.seconds);
        break;
    default:
        LF_UNREACHABLE();
    }
}

uint32_t lf_script_finish(lf_script_studio_t *studio, uint32_t id)
{
    id = id ? id : FIRST_SCRIPT + studio->script_count++;
    lf_writer_t *record = lf_builder_portal(studio->sprites.builder, id);
    lf_pack_count(record, studio->steps.count);
    LF_ARRAY_EACH (lf_dat_script_step_t, step, &studio->steps) {
        lf_write_f64(record, step->time);
        pack_hook(record, &step->hook);
    }
    studio->steps.count = 0;
    return id;
}

void lf_script_table_build(lf_builder_t *builder, uint32_t id, const lf_effect_plan_t *plans,
                           size_t count)
{
    uint32_t keys = 0;
    for (size_t i = 0; i < count; i++)
        keys += plans[i].key_count;
    lf_writer_t *record = lf_builder_portal(builder, id);
    lf_write_u32(record, keys);
    for (const lf_effect_plan_t *plan = plans; plan < plans + count; plan++) {
        for (uint32_t i = 0; i < plan->key_count; i++) {
            LF_PACK_U32(record, plan->first_key + i, 1);
            lf_write_f32(record, 1);
            lf_write_u32(record, plan->script);
        }
    }
}

void lf_script_studio_free(lf_script_studio_t *studio)
{
    LF_ARRAY_FREE(&studio->sprites.made);
    LF_ARRAY_FREE(&studio->steps);
}
