// Writes scripts, their emitters and the tables of them.
//
//     lf_script_emit(&studio, 0, 0, origin, (lf_dat_emitter_t){...});
//     lf_script_hook(&studio, 0.5, (lf_dat_hook_t){...});
//     lf_script_finish(&studio, id);
#pragma once

#include "demo/effects/sprites.h"

// Fill in the builder of `sprites`.
typedef struct lf_script_studio {
    lf_sprites_t sprites;
    LF_ARRAY(lf_dat_script_step_t) steps; // of the script in hand
    uint32_t emitter_count, script_count;
} lf_script_studio_t;

// Of a type that makes a sound, starts or stops particles, calls a script, or fades the whole.
void lf_script_hook(lf_script_studio_t *studio, double time, lf_dat_hook_t hook);

// Adds an emitter's record, and a step that starts it on the whole object under that number.
// Left at zero, its trigger is time, a vector's factors and the scales are 1, and it has room for
// all its births.
void lf_script_emit(lf_script_studio_t *studio, double time, uint32_t number, lf_vec3_t origin,
                    lf_dat_emitter_t emitter);

// Writes the steps so far as a script with that id, or with a new one for 0. Gives the id.
uint32_t lf_script_finish(lf_script_studio_t *studio, uint32_t id);

// Some keys in a row that have one script, at any intensity.
typedef struct lf_effect_plan {
    uint32_t first_key, key_count;
    uint32_t script;
} lf_effect_plan_t;

void lf_script_table_build(lf_builder_t *builder, uint32_t id, const lf_effect_plan_t *plans,
                           size_t count);

void lf_script_studio_free(lf_script_studio_t *studio);
