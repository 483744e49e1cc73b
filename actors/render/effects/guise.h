// What hooks have done to an object's looks. It outlasts the clip or script that did it.
#pragma once

#include "base/array.h"
#include "dat/animation.h"
#include "dat/mesh.h"

// A value that goes from `start` to `end`, and stays. Zeroed, no hook has set it.
typedef struct lf_fade {
    bool is_set;
    float start, end, seconds;
    double began;
} lf_fade_t;

typedef struct lf_finish_fades {
    lf_fade_t translucency, luminosity, diffusion;
    bool scrolls;
    lf_dat_uv_t velocity;
} lf_finish_fades_t;

// Zeroed, it changes nothing.
typedef struct lf_guise {
    lf_finish_fades_t whole;
    LF_ARRAY(lf_finish_fades_t)
    parts; // up to the last that a hook has named; each overrides `whole`
    lf_fade_t scale;
    bool undrawn;
} lf_guise_t;

// How the surfaces of an object or a part are drawn at one moment.
typedef struct lf_surface_look {
    float opacity, luminosity, diffusion; // from 0 to 1
    lf_dat_uv_t scroll;
} lf_surface_look_t;

// Does nothing for a hook of another kind. `scale` is the object's own. Times are in seconds.
void lf_guise_apply(lf_guise_t *guise, const lf_dat_hook_t *hook, float scale, double time);

// `part` may be LF_DAT_WHOLE_OBJECT.
lf_surface_look_t lf_guise_at(const lf_guise_t *guise, uint32_t part, double time);

float lf_guise_scale(const lf_guise_t *guise, float scale, double time);

void lf_guise_free(lf_guise_t *guise);
