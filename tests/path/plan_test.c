// Plans in the test world, without a client.
#include <string.h>

#include "base/json.h"
#include "geom/position_json.h"
#include "path/plan.h"
#include "support/test.h"

enum {
    HUMAN = 0x02000001,
    TREE = 0x02000100,
};

typedef struct field {
    lf_dat_t *dat;
    lf_catalog_t *catalog;
    lf_world_t *world;
    const lf_model_t *human;
    lf_scout_t scout;
    LF_ARRAY(lf_landblock_t *) landblocks;
    json_t *places;
} field_t;

static int open_field(void **state)
{
    field_t *field = *state = lf_alloc(sizeof *field);
    lf_error_t error;
    assert_ok(lf_dat_open(LF_TEST_WORLD, &field->dat, &error), &error);
    assert_ok(lf_catalog_open(field->dat, &field->catalog, &error), &error);
    assert_ok(lf_model_load(field->catalog, HUMAN, &field->human, &error), &error);
    field->world = lf_world_create();
    field->scout = lf_scout_make(field->world, field->human, 1);
    field->places = json_load_file(LF_TEST_WORLD "/places.json", 0, NULL);
    return !field->places;
}

static int close_field(void **state)
{
    field_t *field = *state;
    json_decref(field->places);
    lf_scout_free(&field->scout);
    lf_world_destroy(field->world);
    for (size_t i = 0; i < field->landblocks.count; i++)
        lf_landblock_free(field->landblocks.items[i]);
    LF_ARRAY_FREE(&field->landblocks);
    lf_model_release(field->human);
    lf_catalog_close(field->catalog);
    lf_dat_close(field->dat);
    free(field);
    return 0;
}

static lf_position_t place(const field_t *field, const char *name)
{
    lf_position_t position = {0};
    size_t index;
    const json_t *entry;
    json_array_foreach (json_object_get(field->places, "places"), index, entry) {
        if (strcmp(json_string_value(json_object_get(entry, "name")), name) == 0)
            assert_true(lf_json_read_position(entry, &position));
    }
    assert_true(position.cell);
    return position;
}

static void load(field_t *field, uint16_t id)
{
    lf_landblock_t *landblock;
    if (lf_landblock_load(field->catalog, id, &landblock, NULL) != LF_OK) {
        lf_world_mark_absent(field->world, id);
        return;
    }
    LF_ARRAY_PUSH(&field->landblocks, landblock);
    lf_world_install(field->world, landblock);
}

// No slice may be much longer than its allowance, or other clients would wait.
static lf_plan_t *plan_between(field_t *field, lf_position_t start, lf_position_t goal)
{
    field->scout.steps = 0;
    lf_plan_t *plan =
        lf_plan_begin(&field->scout, &start, &(lf_goal_t){goal, true, 0.3f}, LF_PLAN_MAX_NODES);
    for (lf_plan_state_t state = LF_PLAN_WORKING; state < LF_PLAN_FOUND;) {
        const uint64_t before = field->scout.steps;
        state = lf_plan_work(plan);
        assert_in_range(field->scout.steps - before, 0, 3 * LF_PLAN_SLICE_STEPS);
        if (state == LF_PLAN_NEEDS_LANDBLOCK)
            load(field, plan->needed);
    }
    return plan;
}

static const lf_position_t *end_of(const lf_plan_t *plan)
{
    assert_null(plan->failure);
    return &plan->path.items[plan->path.count - 1].position;
}

static void assert_all_pairs(field_t *field, const char *const *names, size_t count)
{
    for (size_t pair = 0; pair < count * count; pair++) {
        const char *from = names[pair / count], *to = names[pair % count];
        const lf_position_t goal = place(field, to);
        lf_plan_t *plan = plan_between(field, place(field, from), goal);
        if (plan->failure || lf_position_distance(end_of(plan), &goal) > 0.3f)
            fail_msg("from %s to %s: %s", from, to, plan->failure ? plan->failure : "it misses");
        assert_in_range(field->scout.steps, 0, 15 * LF_PLAN_SLICE_STEPS);
        lf_plan_free(plan);
    }
}

static void a_town_is_crossed_from_lofts_to_cellars(void **state)
{
    static const char *const names[] = {"cottage_cellar", "cottage_stairs_top", "inn_cellar",
                                        "inn_stairs_top", "edge_back_room",     "wall"};
    assert_all_pairs(*state, names, LF_COUNT(names));
}

static void a_dungeon_is_crossed_between_its_floors(void **state)
{
    static const char *const names[] = {"dungeon_table", "dungeon_upper", "dungeon_lower",
                                        "dungeon_under_pit", "dungeon_crypt"};
    assert_all_pairs(*state, names, LF_COUNT(names));
}

static void open_ground_is_one_leg_and_a_tree_adds_one_wide_corner(void **state)
{
    field_t *field = *state;
    const lf_position_t start = place(field, "tree");
    lf_plan_t *plan = plan_between(field, start, lf_position_moved(&start, lf_vec3(9, 0, 0)));
    assert_int_equal(plan->path.count, 2);
    lf_plan_free(plan);

    plan = plan_between(field, start, lf_position_moved(&start, lf_vec3(0, 9, 0)));
    assert_int_equal(plan->path.count, 3);
    assert_true(fabsf(plan->path.items[1].position.origin.x - start.origin.x) > 1.1f);
    lf_plan_free(plan);
}

static void a_portal_is_gone_round_and_a_door_is_not(void **state)
{
    field_t *field = *state;
    const lf_position_t start = place(field, "start");
    const lf_position_t middle = lf_position_moved(&start, lf_vec3(4, 0, 0));
    const lf_position_t goal = lf_position_moved(&start, lf_vec3(8, 0, 0));
    lf_plan_free(plan_between(field, start, goal));
    const lf_model_t *post;
    assert_int_equal(lf_model_load(field->catalog, TREE, &post, NULL), LF_OK);
    for (uint32_t is_portal = 0; is_portal < 2; is_portal++) {
        lf_body_t *body = lf_body_create(
            field->world, post, LF_STATE_ETHEREAL | is_portal * LF_STATE_REPORT_COLLISIONS, 1);
        lf_body_put(body, &middle);
        lf_plan_t *plan = plan_between(field, start, goal);
        assert_int_equal(plan->path.count, 2 + is_portal);
        lf_plan_free(plan);
        lf_body_destroy(body);
    }
    lf_model_release(post);
}

static void a_far_goal_is_neared_in_stages(void **state)
{
    field_t *field = *state;
    const lf_position_t start = place(field, "beach"), goal = place(field, "start");
    lf_plan_t *plan = plan_between(field, start, goal);
    assert_true(plan->partial);
    assert_true(lf_level_distance(end_of(plan), &goal) < lf_level_distance(&start, &goal) - 299);
    lf_plan_free(plan);
}

static void what_cannot_be_reached_says_why(void **state)
{
    field_t *field = *state;
    const lf_position_t start = place(field, "start"), entry = place(field, "dungeon_entry");
    const struct {
        lf_position_t from, to;
        const char *why;
    } cases[] = {
        {start, entry, "no way there"},
        {entry, start, "no way there"},
        {entry, lf_position_moved(&entry, lf_vec3(0, 0, 2.5f)), "no way there"},
        {start, lf_position_moved(&start, lf_vec3(0, 0, -3)), "under the ground"},
        {start, {0x40400001, {1, 1, 1}, LF_QUAT_IDENTITY}, "no such place"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_plan_t *plan = plan_between(field, cases[i].from, cases[i].to);
        assert_non_null(plan->failure);
        assert_contains(plan->failure, cases[i].why);
        lf_plan_free(plan);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_town_is_crossed_from_lofts_to_cellars),
        cmocka_unit_test(a_dungeon_is_crossed_between_its_floors),
        cmocka_unit_test(open_ground_is_one_leg_and_a_tree_adds_one_wide_corner),
        cmocka_unit_test(a_portal_is_gone_round_and_a_door_is_not),
        cmocka_unit_test(a_far_goal_is_neared_in_stages),
        cmocka_unit_test(what_cannot_be_reached_says_why),
    };
    return cmocka_run_group_tests(tests, open_field, close_field);
}
