// Fills the demo world, at the places that its layout gives.
#include "demo/layout.h"
#include "sandbox/core/world.h"
#include "sandbox/features/creatures.h"
#include "sandbox/features/magic.h"
#include "sandbox/features/portals.h"

#define PASTURE_METRES_PER_CREATURE 4.0f // of its radius

static void populate_pasture(lf_sandbox_t *sandbox, const lf_pasture_t *pasture)
{
    const lf_sb_spawn_group_t group = {
        .class_id = pasture->wild ? LF_SB_CLASS_BOAR : LF_SB_CLASS_VILLAGER,
        .count = (uint32_t)ceilf(pasture->radius / PASTURE_METRES_PER_CREATURE),
        .centre = pasture->centre,
        .radius = pasture->radius,
        .returns = true,
    };
    lf_sb_creatures_spawn_later(sandbox, &group);
}

static void populate_lair(lf_sandbox_t *sandbox, const lf_lair_t *lair)
{
    static const uint32_t classes[] = {[LF_LAIR_VERMIN] = LF_SB_CLASS_GNAWER,
                                       [LF_LAIR_GUARD] = LF_SB_CLASS_ROBBER,
                                       [LF_LAIR_CHIEF] = LF_SB_CLASS_CHIEF};
    lf_sb_creatures_spawn_later(
        sandbox, &(lf_sb_spawn_group_t){classes[lair->dweller], 1, lair->position,
                                        .notice_metres = LF_LAIR_METRES, .returns = true});
}

static void on_start(lf_sandbox_t *sandbox)
{
    if (!sandbox->options.demo_world)
        return;
    lf_layout_t layout = lf_layout_make();
    sandbox->start = (lf_loc_t){.position = layout.start, .has_height = true};
    LF_ARRAY_EACH (const lf_position_t, door, &layout.doors)
        lf_sb_world_create(sandbox, LF_SB_CLASS_DOOR, 1, door);
    LF_ARRAY_EACH (const lf_portal_site_t, site, &layout.portals)
        lf_sb_portal_add(sandbox, site->name, &site->position, &site->destination);
    LF_ARRAY_EACH (const lf_pasture_t, pasture, &layout.pastures)
        populate_pasture(sandbox, pasture);
    LF_ARRAY_EACH (const lf_lair_t, lair, &layout.lairs)
        populate_lair(sandbox, lair);
    lf_sb_world_create(sandbox, LF_SB_CLASS_LIFESTONE, 1, &layout.lifestone);
    lf_sb_world_create(sandbox, LF_SB_CLASS_WARDEN, 1, &layout.warden);
    lf_sb_world_create(sandbox, LF_SB_CLASS_IRON_RING, 1, &layout.lost_ring);
    lf_sb_world_create(sandbox, LF_SB_CLASS_APPLE, 1, &layout.fallen_apple);
    lf_sb_world_create(sandbox, LF_SB_CLASS_TREASURE_CHEST, 1, &layout.treasure_chest);
    lf_sb_world_create(sandbox, LF_SB_CLASS_OUTFITTER, 1, &layout.outfitter);
    lf_sb_world_create(sandbox, LF_SB_CLASS_NOTICE, 1, &layout.notice);
    lf_sb_magic_set_first_portal_tie(sandbox, &lf_layout_place(&layout, "far_town")->position);
    lf_layout_free(&layout);
}

const lf_sb_feature_t lf_sb_demo_world_feature = {.on_start = on_start};
