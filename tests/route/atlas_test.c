// The known ways: how they are stored, and which chain of them is chosen.
#include "base/file.h"
#include "navigation/chain.h"
#include "support/test.h"

static lf_site_t outdoors(uint16_t landblock, float x)
{
    return (lf_site_t){{lf_cell_id(landblock, 1), {x, 10, 0}, LF_QUAT_IDENTITY}, false};
}

static lf_site_t dungeon(uint16_t landblock, float x)
{
    return (lf_site_t){{lf_cell_id(landblock, 0x100), {x, -10, 0}, LF_QUAT_IDENTITY}, true};
}

static lf_way_t portal(lf_site_t from, lf_site_t to)
{
    return (lf_way_t){LF_WAY_PORTAL, .from = from, .to = to};
}

static int first(const lf_atlas_t *atlas, lf_site_t start, lf_site_t goal)
{
    return lf_chain_first(&(lf_chain_question_t){atlas, start, goal, 6, &(lf_dead_ends_t){0}});
}

static void version_1_is_read_and_any_damage_is_refused(LF_UNUSED void **state)
{
    lf_mapping_t file;
    assert_int_equal(lf_mapping_open(LF_SOURCE_DIR "/tests/data/atlas/version-1.bin", &file, NULL),
                     LF_OK);
    lf_atlas_t atlas = {0};
    assert_int_equal(lf_atlas_read(file.bytes, file.size, &atlas, NULL), LF_OK);
    assert_int_equal(atlas.count, 4);
    assert_string_equal(atlas.items[0].name, "Portal to the Undercroft");
    assert_true(atlas.items[0].from.position.origin.x == 91.75f && atlas.items[0].to.is_sealed);
    assert_int_equal(atlas.items[1].id, 1635);
    assert_string_equal(lf_recall_line(atlas.items[2].id), "/lifestone");
    assert_int_equal(atlas.items[3].kind, LF_WAY_REFUSAL);
    lf_writer_t bytes = {0};
    lf_atlas_write(&atlas, &bytes);
    assert_int_equal(bytes.size, file.size);
    assert_memory_equal(bytes.bytes, file.bytes, file.size);

    assert_int_equal(lf_atlas_read(bytes.bytes, bytes.size - 1, &atlas, NULL), LF_CORRUPT);
    bytes.bytes[4] = LF_WAY_KINDS;
    assert_int_equal(lf_atlas_read(bytes.bytes, bytes.size, &atlas, NULL), LF_CORRUPT);
    bytes.bytes[0] = LF_ATLAS_VERSION + 1;
    assert_int_equal(lf_atlas_read(bytes.bytes, bytes.size, &atlas, NULL), LF_UNSUPPORTED);
    assert_int_equal(atlas.count, 4);
    lf_writer_free(&bytes);
    LF_ARRAY_FREE(&atlas);
    lf_mapping_close(&file);
}

static void a_full_atlas_loses_what_was_learnt_first(LF_UNUSED void **state)
{
    lf_atlas_t atlas = {0};
    for (int i = 0; i <= LF_ATLAS_MAX_WAYS; i++) {
        const lf_way_t way = portal(dungeon(1, (float)(3 * i)), outdoors(0x1010, 0));
        lf_atlas_learn(&atlas, &way);
        lf_atlas_learn(&atlas, &way);
    }
    assert_int_equal(atlas.count, LF_ATLAS_MAX_WAYS);
    assert_true(atlas.items[0].from.position.origin.x == 3);
    assert_int_equal(first(&atlas, dungeon(1, 30), outdoors(0x1010, 5)), 9);
    LF_ARRAY_FREE(&atlas);
}

static void the_quickest_chain_is_chosen(LF_UNUSED void **state)
{
    const lf_site_t home = outdoors(0x1010, 10), far = outdoors(0x8080, 10);
    lf_way_t ways[] = {
        portal(outdoors(0x1010, 20), outdoors(0x8280, 10)), // ends 384 m short
        portal(outdoors(0x1010, 40), dungeon(7, 0)),        portal(dungeon(7, 20), far),
        {LF_WAY_REFUSAL, .from = outdoors(0x1010, 40)},     {LF_WAY_SPELL, .to = far},
    };
    const lf_atlas_t portals = {ways, 3, 3}, refused = {ways, 4, 4}, all = {ways, 5, 5};
    assert_int_equal(first(&portals, home, outdoors(0x1110, 10)), LF_CHAIN_WALK);
    assert_int_equal(first(&portals, home, far), 1);
    assert_int_equal(first(&refused, home, far), 0);
    assert_int_equal(first(&refused, home, dungeon(7, 50)), 1); // Nothing else leads there.
    assert_int_equal(first(&all, home, far), 4);
    assert_int_equal(first(&all, home, dungeon(8, 0)), LF_CHAIN_NONE); // its neighbour on the map
    assert_int_equal(first(&all, dungeon(8, 0), dungeon(8, 50)), LF_CHAIN_WALK);
}

static void a_place_that_no_walk_reaches_is_not_sought_all_over_the_world(LF_UNUSED void **state)
{
    const lf_site_t home = outdoors(0x1010, 10), roof = outdoors(0x1010, 100);
    lf_way_t ways[] = {portal(outdoors(0x1010, 20), outdoors(0x1010, 170)),
                       portal(outdoors(0x1010, 30), outdoors(0x1010, 98))};
    lf_dead_end_t end = {home, home, roof};
    lf_chain_question_t question = {&(lf_atlas_t){ways, 1, 1}, home, roof, 6,
                                    &(lf_dead_ends_t){&end, 1, 1}};
    assert_int_equal(lf_chain_first(&question), LF_CHAIN_NONE);
    question.atlas = &(lf_atlas_t){ways, 2, 2};
    assert_int_equal(lf_chain_first(&question), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read_and_any_damage_is_refused),
        cmocka_unit_test(a_full_atlas_loses_what_was_learnt_first),
        cmocka_unit_test(the_quickest_chain_is_chosen),
        cmocka_unit_test(a_place_that_no_walk_reaches_is_not_sought_all_over_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
