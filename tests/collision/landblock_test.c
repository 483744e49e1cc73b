// Loading and sharing landblocks, and worlds with what the test world lacks.
#include <pthread.h>
#include <stdatomic.h>

#include "base/random.h"
#include "demo/indoors/sites.h"
#include "demo/mesh/solids.h"
#include "field.h"

// ---- Absence and damage ----

static void remove_record(lf_map_t *records, uint32_t id)
{
    lf_writer_t *record = lf_map_remove(records, id);
    assert_non_null(record);
    lf_writer_free(record);
    free(record);
}

static lf_writer_t *record_of(const lf_map_t *records, uint32_t id)
{
    lf_writer_t *record = lf_map_get(records, id);
    assert_non_null(record);
    return record;
}

// Where an EnvCell's environment is, which its struct, frame and portals follow.
static size_t after_surfaces(const lf_writer_t *env_cell)
{
    return 16 + 2 * (size_t)env_cell->bytes[12];
}

static void check_failure(const lf_field_t *field, uint16_t id, lf_status_t status,
                          const char *file, const char *record)
{
    lf_landblock_t *landblock = NULL;
    lf_error_t error;
    assert_int_equal(lf_landblock_load(field->catalog, id, &landblock, &error), status);
    assert_null(landblock);
    assert_contains(error.text, file);
    assert_contains(error.text, record);
}

static void an_absent_landblock_is_told_from_a_damaged_one(void **state)
{
    lf_builder_t builder = {0};
    lf_field_copy_records(*state, &builder);
    record_of(&builder.cell, 0xA6B1FFFF)->size -= 9;
    remove_record(&builder.cell, 0xC95BFFFE);
    remove_record(&builder.portal, 0x0D000008);
    lf_writer_t *cell = record_of(&builder.cell, 0xCA5C0101);
    cell->bytes[after_surfaces(cell) + 2] = 99;
    record_of(&builder.portal, 0x0100010A)->size -= 5;
    lf_field_switch(*state, &builder);

    check_failure(*state, 0xA5B4, LF_NOT_FOUND, "client_cell_1.dat", "0xA5B4FFFF");
    check_failure(*state, 0xA6B1, LF_CORRUPT, "client_cell_1.dat", "0xA6B1FFFF");
    check_failure(*state, FAR_TOWN, LF_CORRUPT, "client_cell_1.dat", "0xC95BFFFE");
    check_failure(*state, DUNGEON, LF_CORRUPT, "client_portal.dat", "0x0D000008");
    check_failure(*state, 0xCA5C, LF_CORRUPT, "client_cell_1.dat", "0xCA5C0101");
    check_failure(*state, TOWN, LF_CORRUPT, "client_portal.dat", "0x0100010A");
}

static void a_missing_model_or_cell_is_left_out(void **state)
{
    lf_builder_t builder = {0};
    lf_field_copy_records(*state, &builder);
    remove_record(&builder.portal, CRATE);
    remove_record(&builder.cell, 0xA9B40102); // the cottage's inner doorway
    lf_field_switch(*state, &builder);

    lf_body_t *player = lf_field_player(*state, lf_at(0xA9B40011, 56, 12, 94));
    assert_true(lf_walk_to(player, 59.8f, 12));
    assert_int_equal(lf_place_at(player, lf_at(0xA9B40102, 135.35f, 131.2f, 94.205f), SLIDE),
                     LF_PLACE_NO_SUCH_CELL);
    assert_int_equal(lf_place_at(player, lf_at(0xA9B40100, 135.35f, 129.7f, 94.205f), SLIDE),
                     LF_PLACE_COMMITTED);
    assert_false(lf_walk_to(player, 135.35f, 133));
    assert_int_equal(player->position.cell, 0xA9B40100);
}

static void a_portal_leads_into_a_cell_that_is_not_listed_as_visible(void **state)
{
    lf_builder_t builder = {0};
    lf_field_copy_records(*state, &builder);
    lf_writer_t *corridor = record_of(&builder.cell, 0x00070104);
    corridor->size = after_surfaces(corridor) + 32 + 8 * (size_t)corridor->bytes[13];
    corridor->bytes[14] = 0;
    lf_field_switch(*state, &builder);

    lf_body_t *player = lf_field_player(*state, lf_at(0x00070104, 50, -60, 0.005f));
    assert_true(lf_walk_to(player, 40, -60));
    assert_int_equal(player->position.cell, 0x00070105);
}

// Spoils one word of each of a few records that the far town is built from.
static void damage_far_town(lf_builder_t *builder, lf_random_t *random)
{
    static const uint32_t portal_ids[] = {0x0D000006, 0x01000115, TABLE, BARREL, ROCK, 0x12000001};
    static const uint32_t words[] = {0, 1, 0xFFFF, 0x7F000000, 0xC0000000, 0x00800000};
    for (int i = 0; i < 3; i++) {
        const uint32_t choice = lf_random_below(random, 2 * LF_COUNT(portal_ids));
        const lf_writer_t *record =
            choice < LF_COUNT(portal_ids)
                ? record_of(&builder->portal, portal_ids[choice])
                : record_of(&builder->cell,
                            choice % 3 ? 0xC95B0100 + lf_random_below(random, 7) : 0xC95BFFFE);
        memcpy(record->bytes + lf_random_below(random, (uint32_t)record->size - 3),
               &words[lf_random_below(random, LF_COUNT(words))], sizeof *words);
    }
}

// Gives whether the landblock loaded.
static bool roam_damaged_town(lf_field_t *field, lf_random_t *random)
{
    lf_builder_t builder = {0};
    lf_field_copy_records(field, &builder);
    damage_far_town(&builder, random);
    lf_field_switch(field, &builder);

    lf_landblock_t *town = NULL;
    const lf_status_t status = lf_landblock_load(field->catalog, FAR_TOWN, &town, NULL);
    if (status != LF_OK) {
        assert_int_equal(status, LF_CORRUPT);
        return false;
    }
    LF_ARRAY_PUSH(&field->landblocks, town);
    lf_world_install(field->world, town);
    lf_body_t *body = lf_field_body(field, HUMAN, WALKER, 1);
    lf_place_at(body, lf_at(0xC95B0100, 80, 35, 12.205f), SLIDE);
    for (int leg = 0; leg < 20 && lf_body_in_world(body); leg++) {
        lf_walk(body, lf_random_between(random, -5, 5), lf_random_between(random, -5, 5), 15);
        assert_true(lf_position_is_valid(&body->position));
    }
    return true;
}

static void damaged_records_fail_to_load_or_do_no_harm(LF_UNUSED void **state)
{
    const uint64_t seed = 5;
    print_message("seed %d\n", (int)seed);
    lf_random_t random = {seed};
    int loaded = 0;
    for (int round = 0; round < 30; round++) {
        void *field = NULL;
        lf_field_setup(&field);
        loaded += roam_damaged_town(field, &random);
        lf_field_teardown(&field);
    }
    assert_int_not_equal(loaded, 0);
}

// ---- Queries ----

static void only_cells_unseen_from_outside_are_a_dungeons(void **state)
{
    const lf_landblock_t *dungeon = lf_field_install(*state, DUNGEON);
    const lf_landblock_t *town = lf_field_install(*state, TOWN);
    assert_int_equal(lf_landblock_room_count(dungeon), 21);
    assert_true(lf_landblock_is_dungeon_cell(dungeon, 0x00070100));
    assert_false(lf_landblock_is_dungeon_cell(dungeon, 0x00070001));
    assert_false(lf_landblock_is_dungeon_cell(dungeon, 0x00070999));
    assert_false(lf_landblock_is_dungeon_cell(dungeon, 0xA9B40100));
    assert_false(lf_landblock_is_dungeon_cell(town, 0xA9B40106));
}

static void the_landscape_for_drawing_is_the_one_that_collides(void **state)
{
    const lf_field_t *field = *state;
    lf_terrain_t terrain;
    lf_scenery_t scenery = {0};
    lf_error_t error;
    assert_ok(lf_landscape_load(field->catalog, 0xABB5, &terrain, &scenery, &error), &error);
    const lf_landblock_t *landblock = lf_field_install(*state, 0xABB5);
    assert_near(lf_terrain_height_at(&terrain, 60, 100), 106, 0.001);
    assert_int_not_equal(scenery.count, 0);
    assert_int_equal(scenery.count, lf_landblock_scenery(landblock)->count);
    assert_memory_equal(scenery.items, lf_landblock_scenery(landblock)->items,
                        scenery.count * sizeof *scenery.items);
    LF_ARRAY_FREE(&scenery);
}

// ---- Roads ----

typedef bool on_road_t(float east, float north);

static bool by_lone_corner(float east, float north)
{
    return fabsf(east - 24) + fabsf(north - 24) < 5;
}

static bool on_diagonals(float east, float north)
{
    return fabsf(east - north) < 5 || fabsf(east + north - 48) < 5;
}

static bool anywhere(LF_UNUSED float east, LF_UNUSED float north)
{
    return true;
}

// Repeats a pattern of roads every two cells: bit 2 * (x % 2) + y % 2 makes that vertex a road.
static void check_roads(lf_field_t *field, const lf_terrain_t *woods, unsigned pattern,
                        on_road_t *on_road)
{
    lf_terrain_t terrain = *woods;
    size_t removed = 0;
    for (terrain.landblock = 0x1000; terrain.landblock < 0x1010; terrain.landblock++) {
        lf_scenery_t all = {0}, kept = {0};
        for (int vertex = 0; vertex < LF_TERRAIN_VERTICES; vertex++)
            terrain.words[vertex] &= (uint16_t)~3;
        assert_int_equal(lf_scenery_generate(field->catalog, &terrain, 0, &all, NULL), LF_OK);
        for (int vertex = 0; vertex < LF_TERRAIN_VERTICES; vertex++)
            terrain.words[vertex] |=
                (uint16_t)(pattern >> (2 * (vertex / 9 % 2) + vertex % 9 % 2) & 1);
        assert_int_equal(lf_scenery_generate(field->catalog, &terrain, 0, &kept, NULL), LF_OK);

        size_t off_road = 0;
        LF_ARRAY_EACH (const lf_scenery_object_t, object, &all)
            off_road += !on_road(fmodf(object->position.origin.x, 48),
                                 fmodf(object->position.origin.y, 48));
        assert_int_equal(kept.count, off_road);
        removed += all.count - kept.count;
        LF_ARRAY_FREE(&all);
        LF_ARRAY_FREE(&kept);
    }
    assert_int_not_equal(removed, 0);
}

static void scenery_keeps_off_roads_of_every_shape(void **state)
{
    const lf_terrain_t *woods = lf_landblock_terrain(lf_field_install(*state, 0xABB5));
    check_roads(*state, woods, 0x8, by_lone_corner);
    check_roads(*state, woods, 0x9, on_diagonals);
    check_roads(*state, woods, 0xF, anywhere);
}

// ---- Sharing ----

static lf_landblock_t *load(lf_catalog_t *catalog, uint16_t id)
{
    lf_landblock_t *landblock = NULL;
    lf_landblock_load(catalog, id, &landblock, NULL);
    return landblock;
}

static void what_landblocks_share_is_held_once_and_freed_with_the_last(void **state)
{
    const lf_field_t *field = *state;
    lf_landblock_free(load(field->catalog, TOWN));
    const size_t scenes = lf_catalog_bytes(field->catalog);

    lf_landblock_t *first = load(field->catalog, TOWN);
    const size_t held = lf_catalog_bytes(field->catalog);
    assert_true(held > scenes + 100000);
    assert_in_range(lf_landblock_bytes(first), 10000, 200000);
    lf_landblock_t *second = load(field->catalog, TOWN);
    const lf_model_t *crate = NULL;
    assert_int_equal(lf_model_load(field->catalog, CRATE, &crate, NULL), LF_OK);
    assert_int_equal(lf_catalog_bytes(field->catalog), held);

    lf_model_release(crate);
    lf_landblock_free(first);
    assert_int_equal(lf_catalog_bytes(field->catalog), held);
    lf_landblock_free(second);
    assert_int_equal(lf_catalog_bytes(field->catalog), scenes);
}

static void a_landblock_outlives_its_catalog_and_files(void **state)
{
    lf_field_t *field = *state;
    lf_body_t *player = lf_field_player(field, lf_at(0xA9B4002E, 131.4f, 123.3f, 94));
    lf_catalog_close(field->catalog);
    lf_dat_close(field->dat);
    field->catalog = NULL;
    field->dat = NULL;
    assert_true(lf_walk_to(player, 131.4f, 128));
    assert_int_equal(player->position.cell, 0xA9B40100);
}

typedef struct loader {
    pthread_t thread;
    lf_catalog_t *catalog;
    _Atomic(lf_landblock_t *) *exchange;
    int loaded;
} loader_t;

static void *load_and_free_anothers(void *context)
{
    loader_t *loader = context;
    for (int i = 0; i < 30; i++) {
        lf_landblock_t *landblock = load(loader->catalog, i % 2 ? FAR_TOWN : DUNGEON);
        loader->loaded += landblock != NULL;
        lf_landblock_free(atomic_exchange(loader->exchange, landblock));
    }
    return NULL;
}

static void threads_load_and_free_each_others_landblocks(void **state)
{
    const lf_field_t *field = *state;
    lf_landblock_free(load(field->catalog, FAR_TOWN));
    lf_landblock_free(load(field->catalog, DUNGEON));
    const size_t scenes = lf_catalog_bytes(field->catalog);

    _Atomic(lf_landblock_t *) exchange = NULL;
    loader_t loaders[3];
    for (size_t i = 0; i < LF_COUNT(loaders); i++) {
        loaders[i] = (loader_t){.catalog = field->catalog, .exchange = &exchange};
        assert_int_equal(
            pthread_create(&loaders[i].thread, NULL, load_and_free_anothers, &loaders[i]), 0);
    }
    for (size_t i = 0; i < LF_COUNT(loaders); i++) {
        pthread_join(loaders[i].thread, NULL);
        assert_int_equal(loaders[i].loaded, 30);
    }
    lf_landblock_free(exchange);
    assert_int_equal(lf_catalog_bytes(field->catalog), scenes);
}

// ---- Odd cells ----

// A row of rooms eastward from `corner`, each 4 m square.
static void add_corridor(lf_sites_t *sites, uint32_t first_cell, lf_vec3_t corner, int count)
{
    lf_interior_t corridor = {.first_cell = first_cell, .frame = LF_FRAME_IDENTITY};
    for (int i = 0; i < count; i++) {
        const lf_vec3_t low = lf_vec3_add(corner, lf_vec3(4 * (float)i, 0, 0));
        LF_ARRAY_PUSH(&corridor.rooms,
                      (lf_room_t){.low = low, .high = lf_vec3_add(low, lf_vec3(4, 4, 3))});
    }
    lf_sites_add_dungeon(sites, &corridor);
    lf_interior_free(&corridor);
}

static void switch_to_sites(lf_field_t *field, lf_sites_t *sites)
{
    lf_builder_t *builder = sites->builder;
    lf_sites_finish(sites);
    lf_field_copy_records(field, builder);
    lf_field_switch(field, builder);
}

static void high_cell_numbers_and_far_origins_stay_indoors(void **state)
{
    lf_builder_t builder = {0};
    lf_sites_t sites = {.builder = &builder};
    add_corridor(&sites, 0x00010FFF, lf_vec3(178, -72, 0), 32);
    switch_to_sites(*state, &sites);

    lf_body_t *player = lf_field_player(*state, lf_at(0x00010FFF, 180, -70, 0.005f));
    for (uint32_t room = 1; room < 32; room++) {
        lf_walk(player, 4, 0, 30);
        assert_int_equal(player->position.cell, 0x00010FFF + room);
        assert_vec3_near(player->position.origin, 180 + 4 * (float)room, -70, 0.005f, 0.02);
    }
    assert_int_equal(player->position.cell, 0x0001101E);
}

static void rooms_by_a_border_keep_the_frames_of_their_own_landblocks(void **state)
{
    lf_builder_t builder = {0};
    lf_sites_t sites = {.builder = &builder};
    add_corridor(&sites, 0x00000100, lf_vec3(190, 50, 20), 1);
    add_corridor(&sites, 0x01000100, lf_vec3(-2, 50, 20), 1);
    switch_to_sites(*state, &sites);
    lf_field_install(*state, 0x0000);

    lf_body_t *player = lf_field_player(*state, lf_at(0x01000100, 0.4f, 52, 20.005f));
    const lf_position_t east = player->position;
    lf_walk(player, -1, 0, 30);
    assert_int_equal(player->position.cell, 0x01000100);
    assert_near(player->position.origin.x, -0.6, 0.001);

    assert_int_equal(lf_place_at(player, lf_at(0x00000100, 191.5f, 52, 20.005f), SLIDE),
                     LF_PLACE_COMMITTED);
    assert_vec3_near(lf_position_delta(&east, &player->position), -0.9f, 0, 0, 0.001);
    lf_walk(player, 1, 0, 30);
    assert_int_equal(player->position.cell, 0x00000100);
    assert_near(player->position.origin.x, 192.5, 0.001);
}

// A passage from x 20 to 28, whose building belongs to the land cell west of x 24.
static void add_passage(lf_sites_t *sites)
{
    lf_interior_t passage = {.first_cell = 0xC95B0100, .frame = {{20, 10, 12}, LF_QUAT_IDENTITY}};
    LF_ARRAY_PUSH(&passage.rooms,
                  (lf_room_t){.low = {0, 0, 0}, .high = {3, 2, 3}, .exit = {-1, 0, 0}});
    LF_ARRAY_PUSH(&passage.rooms,
                  (lf_room_t){.low = {3, 0, 0}, .high = {8, 2, 3}, .exit = {1, 0, 0}});
    lf_shell_t shell = {0};
    lf_faces_box(&shell.drawn, lf_vec3(0, -1, 0), lf_vec3(8, 3, 4), 0x08000001);
    lf_faces_box(&shell.solid, lf_vec3(0, -1, 0), lf_vec3(3.5f, 3, 4), 0x08000001);
    lf_sites_add_building(sites, &passage, &shell);
    lf_interior_free(&passage);
}

static void a_walker_leaves_a_building_by_a_door_in_another_land_cell(void **state)
{
    lf_builder_t builder = {0};
    lf_sites_t sites = {.builder = &builder};
    add_passage(&sites);
    switch_to_sites(*state, &sites);

    lf_body_t *player = lf_field_player(*state, lf_at(0xC95B0001, 18.05f, 11, 12));
    for (int tick = 1; tick <= 120; tick++) {
        lf_tick(player, 3, 0);
        const float x = 18.05f + 0.1f * (float)tick;
        const uint32_t indoors = x < 23 ? 0xC95B0100 : 0xC95B0101;
        const uint32_t outdoors = x < 24 ? 0xC95B0001 : 0xC95B0009;
        assert_int_equal(player->position.cell, x > 20 && x < 28 ? indoors : outdoors);
        assert_vec3_near(player->position.origin, x, 11, 12.005f, 0.002);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_field_test(an_absent_landblock_is_told_from_a_damaged_one),
        lf_field_test(a_missing_model_or_cell_is_left_out),
        cmocka_unit_test(damaged_records_fail_to_load_or_do_no_harm),
        lf_field_test(a_portal_leads_into_a_cell_that_is_not_listed_as_visible),
        lf_field_test(only_cells_unseen_from_outside_are_a_dungeons),
        lf_field_test(the_landscape_for_drawing_is_the_one_that_collides),
        lf_field_test(scenery_keeps_off_roads_of_every_shape),
        lf_field_test(what_landblocks_share_is_held_once_and_freed_with_the_last),
        lf_field_test(a_landblock_outlives_its_catalog_and_files),
        lf_field_test(threads_load_and_free_each_others_landblocks),
        lf_field_test(high_cell_numbers_and_far_origins_stay_indoors),
        lf_field_test(rooms_by_a_border_keep_the_frames_of_their_own_landblocks),
        lf_field_test(a_walker_leaves_a_building_by_a_door_in_another_land_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
