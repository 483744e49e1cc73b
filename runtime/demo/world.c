#include "demo/world.h"

#include "demo/creatures/creatures.h"
#include "demo/effects/effects.h"
#include "demo/icons/icons.h"
#include "demo/land/region.h"
#include "demo/land/terrain.h"
#include "demo/materials/materials.h"
#include "demo/rules/rules.h"
#include "demo/sound/sounds.h"
#include "demo/town/town.h"

void lf_demo_build(lf_builder_t *builder)
{
    lf_materials_build(builder);
    lf_effects_build(builder);
    lf_region_build(builder);
    lf_sounds_build(builder);
    lf_human_build(builder);
    lf_boar_build(builder);
    lf_icons_build(builder);
    lf_spell_tables_build(builder);
    lf_character_tables_build(builder);
    lf_chargen_build(builder);
    lf_empty_tables_build(builder);
    lf_town_build(builder);
    lf_terrain_build(builder); // last, for it notes which landblocks have something on them
}
