#include "dat/effect_json.h"

#include "base/macros.h"
#include "geom/position_json.h"

// A field under its own name.
#define ID(json, owner, name) json_object_set_new(json, #name, lf_json_id((owner).name))
#define INTEGER(json, owner, name) json_object_set_new(json, #name, json_integer((owner).name))
#define NUMBER(json, owner, name) json_object_set_new(json, #name, lf_json_number((owner).name))

static bool names_part(lf_dat_hook_type_t type)
{
    return type == LF_DAT_HOOK_ATTACK || type == LF_DAT_HOOK_REPLACE_PART ||
           type == LF_DAT_HOOK_PART_TRANSLUCENCY || type == LF_DAT_HOOK_PART_LUMINOSITY ||
           type == LF_DAT_HOOK_PART_DIFFUSION || type == LF_DAT_HOOK_PARTICLES ||
           type == LF_DAT_HOOK_BLOCKING_PARTICLES || type == LF_DAT_HOOK_PART_DEFAULT_SCRIPT ||
           type == LF_DAT_HOOK_PART_TEXTURE_VELOCITY;
}

static void describe_particles(json_t *json, const lf_dat_hook_t *hook)
{
    const lf_vec3_t at = hook->particles.frame.origin;
    const lf_quat_t q = hook->particles.frame.rotation;
    ID(json, hook->particles, emitter_info);
    json_object_set_new(json, "frame",
                        lf_json_floats((float[]){at.x, at.y, at.z, q.w, q.x, q.y, q.z}, 7));
    INTEGER(json, hook->particles, emitter);
}

static void describe_payload(json_t *json, const lf_dat_hook_t *hook)
{
    switch (hook->type) {
    case LF_DAT_HOOK_SOUND:
        ID(json, hook->sound, wave);
        break;
    case LF_DAT_HOOK_TWEAKED_SOUND:
        ID(json, hook->sound, wave);
        NUMBER(json, hook->sound, probability);
        NUMBER(json, hook->sound, priority);
        NUMBER(json, hook->sound, volume);
        break;
    case LF_DAT_HOOK_TABLE_SOUND:
        INTEGER(json, *hook, sound_type);
        break;
    case LF_DAT_HOOK_ATTACK:
        json_object_set_new(json, "cone", lf_json_floats(hook->cone, LF_COUNT(hook->cone)));
        break;
    case LF_DAT_HOOK_REPLACE_PART:
        ID(json, *hook, gfxobj);
        break;
    case LF_DAT_HOOK_ETHEREAL:
    case LF_DAT_HOOK_NO_DRAW:
    case LF_DAT_HOOK_LIGHTS:
        INTEGER(json, *hook, on);
        break;
    case LF_DAT_HOOK_TRANSLUCENCY:
    case LF_DAT_HOOK_LUMINOSITY:
    case LF_DAT_HOOK_DIFFUSION:
    case LF_DAT_HOOK_PART_TRANSLUCENCY:
    case LF_DAT_HOOK_PART_LUMINOSITY:
    case LF_DAT_HOOK_PART_DIFFUSION:
        NUMBER(json, hook->fade, start);
        __attribute__((fallthrough));
    case LF_DAT_HOOK_SCALE:
        NUMBER(json, hook->fade, end);
        NUMBER(json, hook->fade, seconds);
        break;
    case LF_DAT_HOOK_PARTICLES:
    case LF_DAT_HOOK_BLOCKING_PARTICLES:
        describe_particles(json, hook);
        break;
    case LF_DAT_HOOK_DESTROY_PARTICLES:
    case LF_DAT_HOOK_STOP_PARTICLES:
        INTEGER(json, hook->particles, emitter);
        break;
    case LF_DAT_HOOK_CALL_SCRIPT:
        ID(json, hook->call, script);
        NUMBER(json, hook->call, pause);
        break;
    case LF_DAT_HOOK_SET_OMEGA:
        json_object_set_new(json, "omega", lf_json_vec3(hook->omega));
        break;
    case LF_DAT_HOOK_TEXTURE_VELOCITY:
    case LF_DAT_HOOK_PART_TEXTURE_VELOCITY:
        NUMBER(json, hook->velocity, u);
        NUMBER(json, hook->velocity, v);
        break;
    default:
        break;
    }
}

static json_t *hook_json(const lf_dat_hook_t *hook)
{
    json_t *json = json_pack("{sisi}", "type", (int)hook->type, "direction", hook->direction);
    if (names_part(hook->type))
        INTEGER(json, *hook, part);
    describe_payload(json, hook);
    return json;
}

void lf_dat_script_describe(json_t *json, const lf_dat_script_t *script)
{
    json_t *steps = json_array();
    for (uint32_t i = 0; i < script->step_count; i++)
        json_array_append_new(steps, json_pack("{sfso}", "time", script->steps[i].time, "hook",
                                               hook_json(&script->steps[i].hook)));
    json_object_set_new(json, "steps", steps);
}

void lf_dat_script_table_describe(json_t *json, const lf_dat_script_table_t *table)
{
    json_t *effects = json_array();
    for (uint32_t i = 0; i < table->effect_count; i++) {
        const lf_dat_effect_t *effect = &table->effects[i];
        json_t *scripts = json_array();
        for (uint32_t k = 0; k < effect->script_count; k++)
            json_array_append_new(scripts,
                                  json_pack("{sfso}", "limit", (double)effect->scripts[k].limit,
                                            "script", lf_json_id(effect->scripts[k].script)));
        json_array_append_new(
            effects, json_pack("{sIso}", "key", (json_int_t)effect->key, "scripts", scripts));
    }
    json_object_set_new(json, "effects", effects);
}

static void describe_varied(json_t *json, const char *key, const char *min_key, const char *max_key,
                            const lf_dat_varied_vector_t *varied)
{
    json_object_set_new(json, key, lf_json_vec3(varied->vector));
    json_object_set_new(json, min_key, lf_json_number(varied->min));
    json_object_set_new(json, max_key, lf_json_number(varied->max));
}

static void describe_ramp(json_t *json, const char *start_key, const char *end_key,
                          const char *spread_key, const lf_dat_ramp_t *ramp)
{
    json_object_set_new(json, start_key, lf_json_number(ramp->start));
    json_object_set_new(json, end_key, lf_json_number(ramp->end));
    json_object_set_new(json, spread_key, lf_json_number(ramp->spread));
}

void lf_dat_emitter_describe(json_t *json, const lf_dat_emitter_t *emitter)
{
    INTEGER(json, *emitter, trigger);
    INTEGER(json, *emitter, motion);
    ID(json, *emitter, software_gfxobj);
    ID(json, *emitter, gfxobj);
    NUMBER(json, *emitter, interval);
    INTEGER(json, *emitter, max_live);
    INTEGER(json, *emitter, initial);
    INTEGER(json, *emitter, total);
    NUMBER(json, *emitter, seconds);
    NUMBER(json, *emitter, life);
    NUMBER(json, *emitter, life_spread);
    json_object_set_new(json, "axis", lf_json_vec3(emitter->axis));
    NUMBER(json, *emitter, min_offset);
    NUMBER(json, *emitter, max_offset);
    describe_varied(json, "a", "min_a", "max_a", &emitter->a);
    describe_varied(json, "b", "min_b", "max_b", &emitter->b);
    describe_varied(json, "c", "min_c", "max_c", &emitter->c);
    describe_ramp(json, "start_scale", "end_scale", "scale_spread", &emitter->scale);
    describe_ramp(json, "start_translucency", "end_translucency", "translucency_spread",
                  &emitter->translucency);
    INTEGER(json, *emitter, follows);
}
