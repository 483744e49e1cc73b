// The demo world's land, sky, materials and creatures, read back as a client reads them.
#include "base/file.h"
#include "collision/scenery.h"
#include "dat/cell.h"
#include "dat/image.h"
#include "dat/region.h"
#include "dat/setup.h"
#include "demo/creatures/creatures.h"
#include "demo/land/terrain.h"
#include "demo/materials/materials.h"
#include "demo/open.h"
#include "demo/props/nature.h"
#include "demo/world.h"
#include "game/command.h"
#include "motion/table.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    TOWN_RADIUS = 12, // landblocks
};

// The least z of a normal that a body can stand on.
#define FLOOR_NORMAL_Z 0.66417414f

static lf_dat_t *demo, *reference;
static lf_dat_region_t region;
static lf_arena_t arena;
static lf_error_t error;

static int open_worlds(LF_UNUSED void **state)
{
    assert_ok(lf_demo_open_unless(NULL, &demo, &error), &error);
    assert_ok(lf_dat_open(LF_TEST_WORLD, &reference, &error), &error);
    assert_ok(lf_dat_load_region(demo, &arena, &region, &error), &error);
    return 0;
}

static int close_worlds(LF_UNUSED void **state)
{
    lf_arena_free(&arena);
    lf_dat_close(reference);
    lf_dat_close(demo);
    return 0;
}

static void assert_same_file(const char *first_path, const char *second_path)
{
    lf_mapping_t first, second;
    assert_ok(lf_mapping_open(first_path, &first, &error), &error);
    assert_ok(lf_mapping_open(second_path, &second, &error), &error);
    assert_int_equal(first.size, second.size);
    assert_true(memcmp(first.bytes, second.bytes, first.size) == 0);
    lf_mapping_close(&first);
    lf_mapping_close(&second);
}

static void generating_again_gives_the_same_bytes(void **state)
{
    lf_builder_t builder = {0};
    lf_demo_build(&builder);
    assert_ok(lf_builder_save(&builder, *state, &error), &error);
    lf_builder_free(&builder);
    assert_same_file(lf_scratch_path(*state, "client_portal.dat"),
                     lf_dat_path(demo, LF_DAT_PORTAL));
    assert_same_file(lf_scratch_path(*state, "client_cell_1.dat"), lf_dat_path(demo, LF_DAT_CELL));
}

static lf_terrain_t terrain_near(uint16_t middle, int east, int north)
{
    lf_terrain_t terrain = {.landblock = lf_landblock_id(lf_landblock_x(middle) + east,
                                                         lf_landblock_y(middle) + north)};
    lf_dat_landblock_t record;
    assert_ok(lf_dat_load_landblock(demo, terrain.landblock, &record, &error), &error);
    for (int i = 0; i < LF_TERRAIN_VERTICES; i++) {
        terrain.words[i] = record.terrain[i];
        terrain.heights[i] = region.heights[record.heights[i]];
    }
    return terrain;
}

static void each_landblock(uint16_t middle, int radius, void (*check)(const lf_terrain_t *, void *),
                           void *context)
{
    for (int east = -radius; east <= radius; east++) {
        for (int north = -radius; north <= radius; north++) {
            const lf_terrain_t terrain = terrain_near(middle, east, north);
            check(&terrain, context);
        }
    }
}

typedef struct census {
    int water, roads, grown;
    float lowest, highest, highest_water;
} census_t;

static void count_vertices(const lf_terrain_t *terrain, void *context)
{
    census_t *census = context;
    for (int i = 0; i < LF_TERRAIN_VERTICES; i++) {
        const bool water = lf_dat_terrain_is_water(terrain->words[i]);
        census->water += water;
        census->roads += lf_dat_terrain_road(terrain->words[i]) != 0;
        census->grown += lf_dat_region_scenes(&region, terrain->words[i]).scene_count > 0;
        census->lowest = fminf(census->lowest, terrain->heights[i]);
        census->highest = fmaxf(census->highest, terrain->heights[i]);
        if (water)
            census->highest_water = fmaxf(census->highest_water, terrain->heights[i]);
    }
}

static census_t take_census(uint16_t middle, int radius)
{
    census_t census = {.lowest = INFINITY};
    each_landblock(middle, radius, count_vertices, &census);
    return census;
}

static void town_lies_among_hills_roads_woods_and_level_water(LF_UNUSED void **state)
{
    const census_t land = take_census(0xA9B4, TOWN_RADIUS);
    assert_true(land.highest - land.lowest > 200);
    assert_true(land.water > 500 && land.roads > 200 && land.grown > 10000);
    assert_near(land.highest_water, land.lowest, 0);
}

static void towns_stand_on_level_bare_ground(LF_UNUSED void **state)
{
    const census_t town = take_census(0xA9B4, 0);
    assert_true(town.lowest == 94 && town.highest == 94);
    assert_int_equal(town.grown + town.water, 0);

    const census_t plain = take_census(0xC95B, 2);
    assert_true(plain.lowest == 12 && plain.highest == 12);
    assert_int_equal(plain.water, 0);
    assert_int_equal(take_census(0xC95B, 1).grown, 0);
}

static void check_edges(const lf_terrain_t *terrain, LF_UNUSED void *context)
{
    const lf_terrain_t east = terrain_near(terrain->landblock, 1, 0);
    const lf_terrain_t north = terrain_near(terrain->landblock, 0, 1);
    for (int i = 0; i < LF_TERRAIN_SIDE; i++) {
        assert_true(terrain->heights[lf_terrain_vertex(8, i)] ==
                    east.heights[lf_terrain_vertex(0, i)]);
        assert_true(terrain->heights[lf_terrain_vertex(i, 8)] ==
                    north.heights[lf_terrain_vertex(i, 0)]);
        assert_int_equal(terrain->words[lf_terrain_vertex(8, i)],
                         east.words[lf_terrain_vertex(0, i)]);
        assert_int_equal(terrain->words[lf_terrain_vertex(i, 8)],
                         north.words[lf_terrain_vertex(i, 0)]);
    }
}

static void neighbouring_landblocks_share_their_edges(LF_UNUSED void **state)
{
    each_landblock(0xA9B4, TOWN_RADIUS - 1, check_edges, NULL);
    each_landblock(0xC95B, 3, check_edges, NULL);
}

static void check_roads(const lf_terrain_t *terrain, LF_UNUSED void *context)
{
    for (int x = 0; x < LF_LANDBLOCK_CELLS; x++) {
        for (int y = 0; y < LF_LANDBLOCK_CELLS; y++) {
            if (!lf_dat_terrain_road(terrain->words[lf_terrain_vertex(x, y)]))
                continue;
            const lf_ground_t ground = lf_terrain_ground(terrain, x, y);
            assert_true(ground.triangles[0].normal.z > FLOOR_NORMAL_Z);
            assert_true(ground.triangles[1].normal.z > FLOOR_NORMAL_Z);
            assert_false(lf_terrain_is_sea(terrain));
        }
    }
}

static void roads_can_be_walked(LF_UNUSED void **state)
{
    each_landblock(0xA9B4, TOWN_RADIUS, check_roads, NULL);
    each_landblock(0xC95B, 8, check_roads, NULL);
}

static void check_height(const lf_terrain_t *terrain, LF_UNUSED void *context)
{
    assert_near(lf_terrain_height(terrain->landblock, 31, 170),
                lf_terrain_height_at(terrain, 31, 170), 0);
}

static void generator_knows_the_height_that_it_stored(LF_UNUSED void **state)
{
    each_landblock(0xA9B4, 3, check_height, NULL);
    assert_near(lf_terrain_height(0xA9B4, 84, 7), 94, 0.001);
}

static lf_scenery_t scenery_of(lf_catalog_t *catalog, uint16_t landblock)
{
    lf_terrain_t terrain;
    lf_scenery_t scenery = {0};
    assert_ok(lf_landscape_load(catalog, landblock, &terrain, &scenery, &error), &error);
    return scenery;
}

static void every_plant_and_rock_grows_near_the_town(LF_UNUSED void **state)
{
    lf_catalog_t *catalog = NULL;
    assert_ok(lf_catalog_open(demo, &catalog, &error), &error);
    int counts[LF_NATURE_FLOWERS - LF_NATURE_OAK + 1] = {0};
    for (int east = 0xA6; east <= 0xAC; east++) {
        for (int north = 0xB1; north <= 0xB7; north++) {
            lf_scenery_t scenery = scenery_of(catalog, lf_landblock_id(east, north));
            LF_ARRAY_EACH (const lf_scenery_object_t, object, &scenery) {
                assert_in_range(object->model, LF_NATURE_OAK, LF_NATURE_FLOWERS);
                counts[object->model - LF_NATURE_OAK]++;
            }
            LF_ARRAY_FREE(&scenery);
        }
    }
    for (size_t i = 0; i < LF_COUNT(counts); i++)
        assert_true(counts[i] > 0);
    lf_catalog_close(catalog);
}

static void way_south_from_the_start_is_clear(LF_UNUSED void **state)
{
    lf_catalog_t *catalog = NULL;
    assert_ok(lf_catalog_open(demo, &catalog, &error), &error);
    lf_scenery_t scenery = scenery_of(catalog, 0xA9B3);
    assert_true(scenery.count > 0);
    LF_ARRAY_EACH (const lf_scenery_object_t, object, &scenery) {
        const lf_vec3_t at = object->position.origin;
        assert_true(fabsf(at.x - 84) > 20 || at.y < LF_LANDBLOCK_METRES - 120);
    }
    LF_ARRAY_FREE(&scenery);
    lf_catalog_close(catalog);
}

static lf_image_t image_of(uint32_t surface_texture)
{
    lf_image_t image;
    assert_ok(lf_dat_load_image(demo, surface_texture, &arena, &image, &error), &error);
    return image;
}

static lf_image_t image_of_surface(uint32_t id)
{
    lf_dat_surface_t surface;
    assert_ok(lf_dat_load_surface(demo, id, &surface, &error), &error);
    return image_of(surface.surface_texture);
}

// The mean difference in green between two columns, or two rows.
static double contrast(const lf_image_t *image, bool rows, uint32_t first, uint32_t second)
{
    const uint32_t across = rows ? image->width : 1;
    const uint32_t along = rows ? 1 : image->width;
    const uint32_t count = rows ? image->width : image->height;
    double sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += abs(image->pixels[first * across + i * along].g -
                   image->pixels[second * across + i * along].g);
    return sum / count;
}

static void assert_seamless(const lf_image_t *image, bool rows)
{
    const uint32_t lines = rows ? image->height : image->width;
    double sharpest = 0;
    for (uint32_t line = 1; line < lines; line++)
        sharpest = fmax(sharpest, contrast(image, rows, line - 1, line));
    assert_true(sharpest > 0);
    assert_true(contrast(image, rows, lines - 1, 0) < 1.3 * sharpest);
}

static void every_material_has_a_picture_and_those_that_repeat_have_no_seam(LF_UNUSED void **state)
{
    for (lf_material_t material = LF_MATERIAL_NONE + 1; material < LF_MATERIAL_COUNT; material++) {
        const lf_image_t image = image_of_surface(lf_material_surface(material));
        assert_true(lf_material_metres(material) > 0);
        if (material < LF_MATERIAL_WINDOW) {
            assert_seamless(&image, true);
            assert_seamless(&image, false);
        }
    }
}

// Black shows the new layer.
static void assert_masks_cover_their_corners(lf_dat_masks_t masks)
{
    assert_true(masks.count > 0);
    for (uint32_t i = 0; i < masks.count; i++) {
        const lf_image_t mask = image_of(masks.items[i].surface_texture);
        const uint32_t end = mask.width * mask.height;
        const uint32_t corners[] = {end - mask.width, end - 1, mask.width - 1, 0};
        for (size_t corner = 0; corner < LF_COUNT(corners); corner++)
            assert_int_equal(mask.pixels[corners[corner]].r,
                             masks.items[i].code >> corner & 1 ? 0 : 255);
    }
}

static void every_terrain_type_has_a_ground_and_masks_to_blend_it(LF_UNUSED void **state)
{
    assert_int_equal(region.ground_count, LF_DAT_ROAD_TERRAIN + 1);
    for (uint32_t i = 0; i < region.ground_count; i++) {
        lf_dat_texture_t texture;
        lf_arena_t scratch = {0};
        assert_int_equal(region.grounds[i].terrain_type, i);
        assert_ok(lf_dat_load_finest_texture(demo, region.grounds[i].surface_texture, &scratch,
                                             &texture, &error),
                  &error);
        lf_arena_free(&scratch);
    }
    assert_masks_cover_their_corners(region.corner_masks);
    assert_masks_cover_their_corners(region.side_masks);
    assert_masks_cover_their_corners(region.road_masks);
}

static void each_day_runs_from_night_to_noon_and_back(LF_UNUSED void **state)
{
    assert_true(region.day_group_count > 0);
    for (uint32_t i = 0; i < region.day_group_count; i++) {
        const lf_dat_day_group_t *day = &region.day_groups[i];
        for (uint32_t k = 0; k < day->object_count; k++) {
            lf_dat_gfxobj_t layer;
            assert_ok(lf_dat_load_gfxobj(demo, day->objects[k].model, &arena, &layer, &error),
                      &error);
            image_of_surface(layer.surfaces[0]);
        }
        for (uint32_t k = 1; k < day->keyframe_count; k++)
            assert_true(day->keyframes[k].begin > day->keyframes[k - 1].begin);
        const lf_dat_sky_keyframe_t *noon = &day->keyframes[day->keyframe_count / 2];
        assert_true(noon->sun_brightness > 2 * day->keyframes[0].sun_brightness);
        assert_true(noon->sun_brightness >
                    2 * day->keyframes[day->keyframe_count - 1].sun_brightness);
    }
}

static lf_dat_setup_t setup_of(const lf_dat_t *dat, uint32_t id)
{
    lf_dat_setup_t setup;
    assert_ok(lf_dat_load_setup(dat, id, &arena, &setup, &error), &error);
    return setup;
}

// The test world's human has retail's sizes, and comes from another generator.
static void human_has_retails_collision_sizes(LF_UNUSED void **state)
{
    const lf_dat_setup_t ours = setup_of(demo, 0x02000001);
    const lf_dat_setup_t theirs = setup_of(reference, 0x02000001);
    assert_int_equal(ours.sphere_count, 2);
    assert_memory_equal(ours.spheres, theirs.spheres, 2 * sizeof *ours.spheres);
    assert_int_equal(ours.cylsphere_count, 0);
    assert_true(ours.height == theirs.height && ours.radius == theirs.radius);
    assert_true(ours.step_up_height == theirs.step_up_height);
    assert_true(ours.step_down_height == theirs.step_down_height);
}

static lf_dat_motion_table_t table_of(const lf_dat_t *dat, uint32_t id)
{
    lf_dat_motion_table_t table;
    assert_ok(lf_dat_load_motion_table(dat, id, &arena, &table, &error), &error);
    return table;
}

static const lf_dat_motion_t *motion_of(lf_dat_motions_t motions, uint32_t key)
{
    for (uint32_t i = 0; i < motions.count; i++)
        if (motions.items[i].key == key)
            return &motions.items[i];
    fail_msg("no motion 0x%08X", key);
    abort();
}

static const lf_dat_motion_t *link_of(const lf_dat_motion_table_t *table, uint32_t style,
                                      uint32_t from, uint32_t to)
{
    lf_dat_motions_t links = {0};
    for (uint32_t i = 0; i < table->link_group_count; i++)
        if (table->link_groups[i].key == lf_motion_key(style, from))
            links = table->link_groups[i].links;
    return motion_of(links, to);
}

static lf_dat_animation_t animation_of(const lf_dat_t *dat, const lf_dat_motion_t *motion)
{
    lf_dat_animation_t animation;
    assert_int_equal(motion->clip_count, 1);
    assert_ok(lf_dat_load_animation(dat, motion->clips[0].animation, &arena, &animation, &error),
              &error);
    return animation;
}

static void assert_same_movement(const lf_dat_motion_t *ours, const lf_dat_motion_t *theirs)
{
    assert_true(lf_vec3_near(ours->velocity, theirs->velocity));
    assert_true(lf_vec3_near(ours->omega, theirs->omega));
    assert_int_equal(ours->bits, theirs->bits);
    if (!theirs->clip_count)
        return;
    const lf_dat_animation_t got = animation_of(demo, ours);
    const lf_dat_animation_t want = animation_of(reference, theirs);
    assert_int_equal(got.position_frames != NULL, want.position_frames != NULL);
    if (!got.position_frames || !want.position_frames)
        return;
    assert_near(ours->clips[0].rate, theirs->clips[0].rate, 0.001);
    assert_int_equal(got.frame_count, want.frame_count);
    for (uint32_t i = 0; i < want.frame_count; i++)
        assert_true(lf_vec3_near(got.position_frames[i].origin, want.position_frames[i].origin));
}

static void human_moves_step_for_step_as_the_test_worlds_does(LF_UNUSED void **state)
{
    const lf_dat_motion_table_t ours = table_of(demo, 0x09000001);
    const lf_dat_motion_table_t theirs = table_of(reference, 0x09000001);
    assert_int_equal(ours.default_style, theirs.default_style);
    for (uint32_t i = 0; i < theirs.cycles.count; i++)
        assert_same_movement(motion_of(ours.cycles, theirs.cycles.items[i].key),
                             &theirs.cycles.items[i]);
    for (uint32_t i = 0; i < theirs.modifiers.count; i++)
        assert_same_movement(motion_of(ours.modifiers, theirs.modifiers.items[i].key),
                             &theirs.modifiers.items[i]);
    for (uint32_t i = 0; i < theirs.link_group_count; i++) {
        const lf_dat_link_group_t *group = &theirs.link_groups[i];
        for (const lf_dat_motion_t *link = group->links.items;
             link < group->links.items + group->links.count; link++)
            assert_same_movement(link_of(&ours, group->key >> 16, group->key & 0xFFFF, link->key),
                                 link);
    }
}

// How low and how high the meshes of a Setup reach in the first frame of a cycle.
static void assert_pose_spans(uint32_t setup_id, uint32_t style, uint32_t command, float height)
{
    const lf_dat_setup_t setup = setup_of(demo, setup_id);
    const lf_dat_motion_table_t table = table_of(demo, setup.motion_table);
    const lf_dat_animation_t cycle =
        animation_of(demo, motion_of(table.cycles, lf_motion_key(style, command)));
    assert_int_equal(cycle.part_count, setup.part_count);
    float lowest = INFINITY, highest = 0;
    for (uint32_t part = 0; part < setup.part_count; part++) {
        lf_dat_gfxobj_t gfxobj;
        assert_ok(lf_dat_load_gfxobj(demo, setup.parts[part], &arena, &gfxobj, &error), &error);
        for (uint32_t i = 0; i < gfxobj.mesh.vertex_count; i++) {
            const float z =
                lf_frame_from_local(&cycle.frames[0].parts[part], gfxobj.mesh.vertices[i].position)
                    .z;
            lowest = fminf(lowest, z);
            highest = fmaxf(highest, z);
        }
    }
    assert_near(lowest, 0, 0.1);
    assert_near(highest, height, 0.1);
}

static void creatures_rest_on_the_ground_in_every_posture(LF_UNUSED void **state)
{
    assert_pose_spans(LF_HUMAN_SETUP, LF_STYLE_NON_COMBAT, LF_COMMAND_READY, 1.835f);
    assert_pose_spans(LF_HUMAN_SETUP, LF_STYLE_MAGIC, LF_COMMAND_READY, 1.8f);
    assert_pose_spans(LF_HUMAN_SETUP, LF_STYLE_NON_COMBAT, LF_COMMAND_CROUCH, 1.35f);
    assert_pose_spans(LF_HUMAN_SETUP, LF_STYLE_NON_COMBAT, LF_COMMAND_SITTING, 1);
    assert_pose_spans(LF_HUMAN_SETUP, LF_STYLE_NON_COMBAT, LF_COMMAND_SLEEPING, 0.45f);
    assert_pose_spans(LF_BOAR_SETUP, LF_STYLE_NON_COMBAT, LF_COMMAND_READY, 1.05f);
}

static void human_has_a_way_into_and_out_of_each_posture_and_stance(LF_UNUSED void **state)
{
    static const uint32_t postures[] = {LF_COMMAND_CROUCH, LF_COMMAND_SITTING, LF_COMMAND_SLEEPING};
    const uint32_t peace = LF_STYLE_NON_COMBAT;
    const lf_dat_motion_table_t table = table_of(demo, LF_HUMAN_MOTION_TABLE);
    for (size_t i = 0; i < LF_COUNT(postures); i++) {
        animation_of(demo, link_of(&table, peace, LF_COMMAND_READY, postures[i]));
        animation_of(demo, link_of(&table, peace, postures[i], LF_COMMAND_READY));
    }
    assert_int_equal(table.style_count, 12);
    for (uint32_t i = 0; i < table.style_count; i++) {
        const uint32_t stance = table.styles[i].style;
        assert_int_equal(table.styles[i].default_substate, LF_COMMAND_READY);
        if (stance == peace)
            continue;
        animation_of(demo, link_of(&table, peace, LF_COMMAND_READY, stance));
        animation_of(demo, link_of(&table, stance, LF_COMMAND_READY, peace));
    }
}

static void each_look_dresses_the_human_differently(LF_UNUSED void **state)
{
    const uint32_t middle_of_tunic = 4 * (LF_DYE_TUNIC + LF_DYE_TROUSERS);
    uint32_t tunics[LF_HUMAN_LOOKS];
    for (uint32_t look = 0; look < LF_HUMAN_LOOKS; look++) {
        lf_dat_palette_t palette;
        assert_ok(lf_dat_load_palette(demo, LF_HUMAN_PALETTE + look, &arena, &palette, &error),
                  &error);
        tunics[look] = palette.colours[middle_of_tunic];
        for (uint32_t other = 0; other < look; other++)
            assert_int_not_equal(tunics[look], tunics[other]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(generating_again_gives_the_same_bytes),
        cmocka_unit_test(town_lies_among_hills_roads_woods_and_level_water),
        cmocka_unit_test(towns_stand_on_level_bare_ground),
        cmocka_unit_test(neighbouring_landblocks_share_their_edges),
        cmocka_unit_test(roads_can_be_walked),
        cmocka_unit_test(generator_knows_the_height_that_it_stored),
        cmocka_unit_test(every_plant_and_rock_grows_near_the_town),
        cmocka_unit_test(way_south_from_the_start_is_clear),
        cmocka_unit_test(every_material_has_a_picture_and_those_that_repeat_have_no_seam),
        cmocka_unit_test(every_terrain_type_has_a_ground_and_masks_to_blend_it),
        cmocka_unit_test(each_day_runs_from_night_to_noon_and_back),
        cmocka_unit_test(human_has_retails_collision_sizes),
        cmocka_unit_test(human_moves_step_for_step_as_the_test_worlds_does),
        cmocka_unit_test(creatures_rest_on_the_ground_in_every_posture),
        cmocka_unit_test(human_has_a_way_into_and_out_of_each_posture_and_stance),
        cmocka_unit_test(each_look_dresses_the_human_differently),
    };
    return cmocka_run_group_tests(tests, open_worlds, close_worlds);
}
