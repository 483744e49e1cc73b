#include "demo/town/town.h"

#include "demo/props/fittings.h"
#include "demo/props/nature.h"
#include "demo/props/props.h"
#include "demo/town/dungeon.h"
#include "demo/town/house_parts.h"
#include "demo/town/yards.h"

static void add_houses(lf_sites_t *sites)
{
    lf_house_plans_t plans = lf_house_plans_make();
    LF_ARRAY_EACH (lf_house_plan_t, plan, &plans) {
        lf_shell_t shell = {0};
        lf_house_add_walls(plan, &shell);
        lf_house_add_roof(plan, &shell);
        lf_house_add_joinery(plan);
        lf_house_furnish(plan);
        lf_sites_add_building(sites, &plan->interior, &shell);
        lf_interior_free(&plan->interior);
    }
    lf_house_plans_free(&plans);
}

static void add_dungeon(lf_sites_t *sites)
{
    lf_interior_t dungeon = lf_dungeon_plan();
    lf_dungeon_fit(&dungeon);
    lf_sites_add_dungeon(sites, &dungeon);
    lf_interior_free(&dungeon);
}

void lf_town_build(lf_builder_t *builder)
{
    lf_nature_build(builder);
    lf_props_build(builder);
    lf_door_build(builder);
    lf_chest_build(builder);
    lf_portal_build(builder);
    lf_projectiles_build(builder);

    lf_sites_t sites = {.builder = builder};
    add_houses(&sites);
    lf_yards_add(&sites);
    add_dungeon(&sites);
    lf_sites_finish(&sites);
}
