#include "stage.h"

#include "support/test.h"

lf_stage_t lf_stage_open(const char *dat_folder)
{
    lf_stage_t stage = {.world = lf_world_create()};
    lf_error_t error;
    assert_ok(lf_dat_open(dat_folder, &stage.dat, &error), &error);
    assert_ok(lf_catalog_open(stage.dat, &stage.catalog, &error), &error);
    assert_ok(lf_shape_load(stage.dat, stage.catalog, LF_STAGE_HUMAN, LF_STAGE_HUMAN_TABLE,
                            &stage.human, &error),
              &error);
    return stage;
}

void lf_stage_close(lf_stage_t *stage)
{
    lf_world_destroy(stage->world);
    LF_ARRAY_EACH (lf_landblock_t *, landblock, &stage->landblocks)
        lf_landblock_free(*landblock);
    LF_ARRAY_FREE(&stage->landblocks);
    lf_shape_free(stage->human);
    lf_catalog_close(stage->catalog);
    lf_dat_close(stage->dat);
}

static void load(lf_stage_t *stage, uint16_t id)
{
    lf_landblock_t *landblock;
    lf_error_t error;
    const lf_status_t status = lf_landblock_load(stage->catalog, id, &landblock, &error);
    if (status == LF_NOT_FOUND)
        return;
    assert_ok(status, &error);
    LF_ARRAY_PUSH(&stage->landblocks, landblock);
    lf_world_install(stage->world, landblock);
}

void lf_stage_load_around(lf_stage_t *stage, uint32_t cell, int radius)
{
    const uint16_t centre = lf_cell_landblock(cell);
    for (int x = lf_landblock_x(centre) - radius; x <= lf_landblock_x(centre) + radius; x++)
        for (int y = lf_landblock_y(centre) - radius; y <= lf_landblock_y(centre) + radius; y++)
            if (lf_landblock_on_map(x, y) &&
                !lf_world_landblock(stage->world, lf_landblock_id(x, y)))
                load(stage, lf_landblock_id(x, y));
}

lf_animated_body_t lf_stage_human(lf_stage_t *stage, const lf_position_t *position)
{
    lf_stage_load_around(stage, position->cell, 0);
    lf_animated_body_t animated;
    lf_animated_body_init(&animated, stage->world, stage->human, LF_STAGE_WALKER_STATE, 1);
    animated.body->traits = LF_TRAIT_CREATURE;
    assert_int_equal(lf_animated_body_place(&animated, position, LF_PLACE_SLIDE).outcome,
                     LF_PLACE_COMMITTED);
    return animated;
}
