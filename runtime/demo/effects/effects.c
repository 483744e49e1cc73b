#include "demo/effects/effects.h"

#include "demo/effects/recipes.h"

void lf_effects_build(lf_builder_t *builder)
{
    lf_script_studio_t studio = {.sprites.builder = builder};
    lf_unseen_gfxobj_build(builder);
    lf_fixture_effects_build(&studio);
    lf_bolt_effects_build(&studio);
    lf_body_effects_build(&studio);
    lf_script_studio_free(&studio);
}
