// A human that runs, turns and jumps at random, from every named place of a world, with the doors
// now open and now shut. For a longer or another walk:
//
//     LANDFALL_WALKER_TICKS=1000000 LANDFALL_WALKER_SEED=7 build/release/test-bin/motion_walker
#include <inttypes.h>

#include "base/random.h"
#include "demo/cache.h"
#include "demo/layout.h"
#include "geom/loc.h"
#include "geom/position_json.h"
#include "stage.h"
#include "support/excuses.h"
#include "support/test.h"
#include "survey.h"

enum {
    SECOND = LF_TICKS_PER_SECOND,
    USUAL_TICKS = 30000,
    OUTING_TICKS = 15 * SECOND, // from one start
    LONGEST_FLIGHT_TICKS = 20 * SECOND,
    ESCAPE_HEADINGS = 16,
};

#define ESCAPE_METRES 1.5f
#define BODY_RADIUS_METRES 0.5f
#define DOORWAY_METRES 1.5f // half a door and a body

enum {
    EXCUSE_LEAK,
    EXCUSE_CLIFF,
    EXCUSE_LOWER_CELL,
    EXCUSE_JUMP_TO_ESCAPE,
    EXCUSE_OPEN_DOOR,
    EXCUSES,
};

// A run is one outing. The comments give the uses in 1,000 outings, measured over 72,000 in the
// test world. The demo world has fewer, or none.
static const lf_excuse_t excuses[EXCUSES] = {
    [EXCUSE_LEAK] = {"walked into the leaky house through its wall", 4, 0.008},   // 4.7
    [EXCUSE_CLIFF] = {"ended one step inside a cliff", 3, 0.001},                 // 0.3
    [EXCUSE_LOWER_CELL] = {"kept the cell that it stepped up from", 4, 0.016},    // 10
    [EXCUSE_JUMP_TO_ESCAPE] = {"had to jump to get clear", 2, 0.003},             // 1.5
    [EXCUSE_OPEN_DOOR] = {"began in a doorway, whose door stayed open", 4, 0.04}, // 27
};

// The test world has a house that reaches into a second land cell. As in the game, it does not
// collide from there, so a walker can go in through the back wall and keep an outdoor cell id.
typedef struct leaky_house {
    lf_position_t position; // its cell is the land cell that has the house; 0 if there is none
    lf_vec3_t low, high;    // its bounds, in its own axes
} leaky_house_t;

typedef struct walker {
    lf_stage_t stage;
    lf_survey_t survey;
    size_t surveyed_landblocks;
    LF_ARRAY(lf_position_t) starts;
    leaky_house_t leaky_house;
    lf_shape_t *door_shape;
    LF_ARRAY(lf_animated_body_t) doors;

    lf_random_t random;
    lf_animated_body_t animated;
    lf_movement_skills_t skills;
    lf_position_t previous;
    bool in_leak, in_cliff, in_lower_cell; // what the last step was excused for
    uint32_t breaches;                     // of the first step that had no excuse
    uint32_t excused[EXCUSES];             // on this outing
    uint64_t ticks, indoor_ticks, jumps, thresholds;
} walker_t;

// ---- The worlds

static void load_around(walker_t *walker, uint32_t cell)
{
    lf_stage_t *stage = &walker->stage;
    lf_stage_load_around(stage, cell, 1);
    while (walker->surveyed_landblocks < stage->landblocks.count) {
        const lf_landblock_t *landblock = stage->landblocks.items[walker->surveyed_landblocks++];
        lf_survey_add_landblock(&walker->survey, lf_landblock_terrain(landblock)->landblock);
    }
}

static walker_t *open_world(const char *dat_folder, uint32_t door_setup)
{
    walker_t *walker = lf_alloc(sizeof *walker);
    lf_stage_t *stage = &walker->stage;
    lf_error_t error;
    *stage = lf_stage_open(dat_folder);
    walker->survey.dat = stage->dat;
    assert_ok(lf_shape_load(stage->dat, stage->catalog, door_setup, 0, &walker->door_shape, &error),
              &error);
    lf_animated_body_init(&walker->animated, stage->world, stage->human, LF_STAGE_WALKER_STATE, 1);
    walker->animated.body->traits = LF_TRAIT_CREATURE;
    return walker;
}

static void hang_door(walker_t *walker, const lf_position_t *doorway)
{
    lf_animated_body_t door;
    load_around(walker, doorway->cell);
    lf_animated_body_init(&door, walker->stage.world, walker->door_shape, 0, 1);
    assert_int_equal(lf_animated_body_put(&door, doorway).outcome, LF_PLACE_COMMITTED);
    LF_ARRAY_PUSH(&walker->doors, door);
}

static bool stands_in_doorway(const walker_t *walker, const lf_body_t *door)
{
    return lf_position_distance(&walker->animated.body->position, &door->position) < DOORWAY_METRES;
}

static void shut_doors(walker_t *walker, bool shut)
{
    walker->survey.shut_doors.count = 0;
    LF_ARRAY_EACH (lf_animated_body_t, door, &walker->doors) {
        lf_body_set_ethereal(door->body, !shut);
        if (!shut)
            continue;
        if (door->body->state & LF_STATE_ETHEREAL && stands_in_doorway(walker, door->body))
            walker->excused[EXCUSE_OPEN_DOOR]++;
        else
            LF_ARRAY_PUSH(&walker->survey.shut_doors, door->body->position);
    }
}

static lf_position_t read_spot(const json_t *spot)
{
    lf_position_t position;
    assert_true(lf_json_read_position(spot, &position));
    position.rotation =
        lf_quat_from_heading((float)json_number_value(json_object_get(spot, "heading")));
    return position;
}

static lf_vec3_t read_vector(const json_t *object, const char *key)
{
    double x, y, z;
    assert_int_equal(json_unpack(json_object_get(object, key), "[FFF]", &x, &y, &z), 0);
    return lf_vec3((float)x, (float)y, (float)z);
}

static leaky_house_t read_leaky_house(const json_t *house)
{
    const char *cell = json_string_value(json_object_get(house, "land_cell"));
    const float heading = (float)json_number_value(json_object_get(house, "heading"));
    return (leaky_house_t){{(uint32_t)strtoul(cell, NULL, 0), read_vector(house, "origin"),
                            lf_quat_from_heading(heading)},
                           read_vector(house, "low"),
                           read_vector(house, "high")};
}

static int open_test_world(void **state)
{
    walker_t *walker = *state = open_world(LF_TEST_WORLD, 0x02000102);
    json_t *sites = json_load_file(LF_TEST_WORLD "/places.json", 0, NULL);
    size_t i, j;
    json_t *item, *door;
    json_array_foreach (json_object_get(sites, "places"), i, item)
        LF_ARRAY_PUSH(&walker->starts, read_spot(item));
    json_array_foreach (json_object_get(sites, "structures"), i, item) {
        if (strcmp(json_string_value(json_object_get(item, "name")), "straddler") == 0)
            walker->leaky_house = read_leaky_house(item);
        json_array_foreach (json_object_get(item, "doors"), j, door) {
            const lf_position_t doorway = read_spot(door);
            hang_door(walker, &doorway);
        }
    }
    json_decref(sites);
    return 0;
}

static int open_demo_world(void **state)
{
    char *folder;
    lf_error_t error;
    assert_ok(lf_demo_folder(&folder, &error), &error);
    walker_t *walker = *state = open_world(folder, LF_DOOR_SETUP);
    free(folder);

    lf_layout_t layout = lf_layout_make();
    LF_ARRAY_EACH (const lf_place_t, place, &layout.places)
        LF_ARRAY_PUSH(&walker->starts, place->position);
    LF_ARRAY_EACH (const lf_walk_t, walk, &layout.walks)
        LF_ARRAY_EACH (const lf_place_t, place, walk)
            LF_ARRAY_PUSH(&walker->starts, place->position);
    LF_ARRAY_EACH (const lf_position_t, doorway, &layout.doors)
        hang_door(walker, doorway);
    lf_layout_free(&layout);
    return 0;
}

static int close_world(void **state)
{
    walker_t *walker = *state;
    lf_animated_body_free(&walker->animated);
    LF_ARRAY_EACH (lf_animated_body_t, door, &walker->doors)
        lf_animated_body_free(door);
    LF_ARRAY_FREE(&walker->doors);
    LF_ARRAY_FREE(&walker->starts);
    lf_shape_free(walker->door_shape);
    lf_survey_free(&walker->survey);
    lf_stage_close(&walker->stage);
    free(walker);
    return 0;
}

// ---- Walking

static uint32_t judge(const walker_t *walker, const lf_position_t *from, const lf_position_t *to)
{
    const lf_terrain_t *terrain =
        lf_landblock_terrain(lf_world_landblock(walker->stage.world, lf_cell_landblock(to->cell)));
    const lf_ground_t ground = lf_terrain_ground_at(terrain, to->origin.x, to->origin.y);
    return lf_survey_judge(&walker->survey, from, to,
                           lf_terrain_height_at(terrain, to->origin.x, to->origin.y) -
                               lf_ground_water_depth(&ground, to->origin.x, to->origin.y));
}

// Whether it has an outdoor cell id, and yet is in or over the house.
static bool is_in_leaky_house(const walker_t *walker, const lf_position_t *position)
{
    const leaky_house_t *house = &walker->leaky_house;
    if (!house->position.cell || lf_cell_is_indoors(position->cell))
        return false;
    const lf_vec3_t local = lf_quat_rotate(lf_quat_inverse(house->position.rotation),
                                           lf_position_delta(&house->position, position));
    return local.x > house->low.x - BODY_RADIUS_METRES &&
           local.x < house->high.x + BODY_RADIUS_METRES &&
           local.y > house->low.y - BODY_RADIUS_METRES &&
           local.y < house->high.y + BODY_RADIUS_METRES;
}

// Each of these returns the breaches that it excuses in the step that has just been made.

// From where it passes the wall in the second land cell, until it is in a room or outside again.
// Meanwhile it is in none of the rooms' cells, so it passes through their doors too.
static uint32_t excuse_leak(walker_t *walker, uint32_t breaches)
{
    const uint32_t excusable = LF_BREACH_THROUGH_WALL | LF_BREACH_THROUGH_DOOR |
                               LF_BREACH_WRONG_CELL | LF_BREACH_LOWER_CELL;
    const lf_position_t *from = &walker->previous, *to = &walker->animated.body->position;
    const bool was_in = walker->in_leak;
    const bool enters = !was_in && breaches & excusable && !lf_cell_is_indoors(from->cell) &&
                        (from->cell != walker->leaky_house.position.cell ||
                         to->cell != walker->leaky_house.position.cell) &&
                        (is_in_leaky_house(walker, from) || is_in_leaky_house(walker, to));
    walker->in_leak = (was_in || enters) && is_in_leaky_house(walker, to);
    walker->excused[EXCUSE_LEAK] += enters;
    return was_in || enters ? excusable : 0;
}

// As in the game, a body without edge slide may end a step inside a cliff. The next must lift it.
static uint32_t excuse_cliff(walker_t *walker, uint32_t breaches, bool left_ground)
{
    walker->in_cliff = breaches & LF_BREACH_UNDER_GROUND && left_ground && !walker->in_cliff &&
                       !(walker->animated.body->state & LF_STATE_EDGE_SLIDE);
    walker->excused[EXCUSE_CLIFF] += walker->in_cliff;
    return walker->in_cliff ? LF_BREACH_UNDER_GROUND : 0;
}

// As in the game, a step's cell is chosen before it climbs, and stays until the body next moves.
static uint32_t excuse_lower_cell(walker_t *walker, uint32_t breaches, bool was_on_ground)
{
    const lf_position_t *from = &walker->previous, *to = &walker->animated.body->position;
    if (walker->in_lower_cell && to->cell == from->cell && lf_position_distance(from, to) == 0)
        return LF_BREACH_WRONG_CELL | LF_BREACH_LOWER_CELL;
    walker->in_lower_cell = breaches & LF_BREACH_LOWER_CELL && was_on_ground;
    walker->excused[EXCUSE_LOWER_CELL] += walker->in_lower_cell;
    return walker->in_lower_cell ? LF_BREACH_LOWER_CELL : 0;
}

static void tick(walker_t *walker, uint32_t count)
{
    const lf_position_t *position = &walker->animated.body->position;
    for (uint32_t i = 0; i < count && !walker->breaches; i++) {
        lf_tick_report_t report;
        const bool was_on_ground = walker->animated.body->on_walkable;
        walker->previous = *position;
        lf_animated_body_tick(&walker->animated, LF_TICK_SECONDS, NULL, &report);
        uint32_t breaches = judge(walker, &walker->previous, position);
        breaches &= ~excuse_leak(walker, breaches);
        breaches &= ~excuse_cliff(walker, breaches, report.move.left_ground);
        breaches &= ~excuse_lower_cell(walker, breaches, was_on_ground);
        walker->breaches = breaches;

        const bool indoors = lf_cell_is_indoors(position->cell);
        walker->ticks++;
        walker->indoor_ticks += indoors;
        walker->thresholds += indoors != lf_cell_is_indoors(walker->previous.cell);
    }
}

static void jump(walker_t *walker, float power)
{
    lf_vec3_t velocity;
    walker->jumps += lf_animated_body_jump(&walker->animated, &walker->skills, power, &velocity);
}

static float random_axis(lf_random_t *random, double positive, double negative)
{
    const float draw = lf_random_unit(random);
    return (float)((draw < positive) - (draw > 1 - negative));
}

static void act_at_random(walker_t *walker)
{
    lf_random_t *random = &walker->random;
    lf_keys_t keys = {.run = lf_random_chance(random, 0.85)};
    keys.forward = random_axis(random, 0.8, 0.1);
    keys.sidestep = random_axis(random, 0.1, 0.1);
    keys.turn = random_axis(random, 0.2, 0.2);
    lf_animated_body_hold(&walker->animated, &keys);
    if (lf_random_chance(random, 0.3))
        lf_animated_body_orient(&walker->animated,
                                lf_quat_from_heading(lf_random_between(random, 0, 360)));
    if (lf_random_chance(random, 0.2))
        jump(walker, lf_random_unit(random));
    tick(walker, 1 + lf_random_below(random, SECOND));
}

// Whether it can get clear of where it is, by running in some direction and then jumping there.
// It takes a leap to leave a nook behind a crate, and a hop to leave a perch under a ceiling.
static bool can_escape(walker_t *walker)
{
    const lf_body_t *body = walker->animated.body;
    lf_animated_body_hold(&walker->animated, &(lf_keys_t){.forward = 1, .run = true});
    for (int i = 0; i < LONGEST_FLIGHT_TICKS && !body->on_walkable; i++)
        tick(walker, 1);

    const lf_position_t start = body->position;
    walker->skills.jump_skill = 325;
    for (int attempt = 0; attempt < 3 * ESCAPE_HEADINGS; attempt++) {
        // Turning by seven sixteenths visits every heading, and soon tries the opposite way.
        const float heading = (float)(attempt * 7) * 360 / ESCAPE_HEADINGS;
        lf_animated_body_orient(&walker->animated, lf_quat_from_heading(heading));
        if (attempt >= ESCAPE_HEADINGS)
            jump(walker, attempt < 2 * ESCAPE_HEADINGS ? 0.5f : 0);
        for (int i = 0; i < 2 * SECOND; i++) {
            tick(walker, 1);
            if (lf_position_distance(&start, &body->position) > ESCAPE_METRES) {
                walker->excused[EXCUSE_JUMP_TO_ESCAPE] += attempt >= ESCAPE_HEADINGS;
                return true;
            }
        }
    }
    return false;
}

static void set_out(walker_t *walker, const lf_position_t *start)
{
    lf_random_t *random = &walker->random;
    lf_animated_body_t *animated = &walker->animated;
    load_around(walker, start->cell);
    shut_doors(walker, false);
    animated->body->velocity = lf_vec3(0, 0, 0);
    assert_int_equal(lf_animated_body_place(animated, start, LF_PLACE_SLIDE).outcome,
                     LF_PLACE_COMMITTED);
    shut_doors(walker, lf_random_chance(random, 0.4));

    // Players have edge slide, and most creatures do not.
    lf_animated_body_set_state(animated, lf_random_chance(random, 0.7) ? LF_STAGE_WALKER_STATE
                                                                       : LF_STATE_GRAVITY);
    walker->skills.run_skill = lf_random_below(random, 700);
    walker->skills.jump_skill = lf_random_below(random, 700);
    animated->run_rate = lf_run_rate(&walker->skills);
    walker->in_leak = walker->in_cliff = walker->in_lower_cell = false;
}

static uint64_t from_environment(const char *name, uint64_t usual)
{
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 0) : usual;
}

static const char *describe(uint32_t breaches)
{
    if (breaches & LF_BREACH_THROUGH_WALL)
        return "went through a wall or floor";
    if (breaches & LF_BREACH_THROUGH_DOOR)
        return "went through a shut door";
    if (breaches & LF_BREACH_UNDER_GROUND)
        return "fell through the ground";
    return "holds a cell id that disagrees with its origin";
}

static bool go_on_an_outing(walker_t *walker, lf_error_t *fault)
{
    const uint32_t start = lf_random_below(&walker->random, (uint32_t)walker->starts.count);
    walker->breaches = 0;
    memset(walker->excused, 0, sizeof walker->excused);
    set_out(walker, &walker->starts.items[start]);
    for (const uint64_t end = walker->ticks + OUTING_TICKS;
         walker->ticks < end && !walker->breaches;)
        act_at_random(walker);
    const bool stuck = !can_escape(walker);
    if (walker->breaches || stuck) {
        lf_error_set(fault, "the walker %s",
                     walker->breaches ? describe(walker->breaches) : "is stuck");
        return false;
    }
    return lf_excuses_allow_run(excuses, walker->excused, EXCUSES, fault);
}

static void walker_keeps_to_the_world(void **state)
{
    walker_t *walker = *state;
    const uint64_t seed = from_environment("LANDFALL_WALKER_SEED", 1);
    const uint64_t ticks = from_environment("LANDFALL_WALKER_TICKS", USUAL_TICKS);
    walker->random = (lf_random_t){seed};
    size_t faults = 0;
    lf_excuse_total_t totals[EXCUSES] = {0};
    while (walker->ticks < ticks) {
        lf_error_t fault;
        if (!go_on_an_outing(walker, &fault)) {
            print_error("tick %" PRIu64 ": %s, from %s to %s\n", walker->ticks, fault.text,
                        lf_loc_format(&walker->previous).text,
                        lf_loc_format(&walker->animated.body->position).text);
            faults++;
        }
        lf_excuses_add_run(totals, walker->excused, EXCUSES);
    }
    print_message("seed %" PRIu64 ": %" PRIu64 " ticks, %" PRIu64 " indoors; %" PRIu64
                  " jumps, %" PRIu64 " thresholds\n",
                  seed, walker->ticks, walker->indoor_ticks, walker->jumps, walker->thresholds);
    assert_true(lf_excuses_report(excuses, totals, EXCUSES));
    assert_int_equal(faults, 0);
    assert_true(walker->indoor_ticks && walker->jumps && walker->thresholds);
}

// ---- The checks themselves, on faults planted in and round the test world's cottage

static lf_position_t spot(uint32_t index, float x, float y, float z)
{
    return (lf_position_t){0xA9B40000 | index, {x, y, z}, LF_QUAT_IDENTITY};
}

static uint32_t judge_step(const walker_t *walker, lf_position_t from, lf_position_t to)
{
    return judge(walker, &from, &to);
}

static void survey_notices_each_kind_of_breach(void **state)
{
    walker_t *walker = *state;
    const lf_position_t hall = spot(0x100, 131.4f, 127.2f, 94.205f);
    const lf_position_t porch = spot(0x2E, 131.4f, 125.8f, 94.005f);
    const lf_position_t back_room = spot(0x101, 131.3f, 132.6f, 94.205f);
    assert_int_equal(judge_step(walker, hall, porch), 0);
    shut_doors(walker, true);
    assert_int_equal(judge_step(walker, hall, porch), LF_BREACH_THROUGH_DOOR);

    assert_int_equal(judge_step(walker, back_room, spot(0x106, 131.3f, 132.6f, 91.2f)),
                     LF_BREACH_THROUGH_WALL);
    assert_int_equal(judge_step(walker, back_room, spot(0x2E, 131.3f, 137, 94.005f)),
                     LF_BREACH_THROUGH_WALL);
    assert_int_equal(judge_step(walker, porch, spot(0x2E, 131.4f, 125, 93.4f)),
                     LF_BREACH_UNDER_GROUND);

    const uint32_t wrong_cells[] = {0x101, 0x2E, 0x2F};
    for (size_t i = 0; i < LF_COUNT(wrong_cells); i++)
        assert_int_equal(judge_step(walker, hall, spot(wrong_cells[i], 131.4f, 128, 94.205f)),
                         LF_BREACH_WRONG_CELL);
    assert_int_equal(judge_step(walker, porch, spot(0x2F, 131.4f, 125, 94)), LF_BREACH_WRONG_CELL);
}

static void leak_is_excused_only_from_the_second_land_cell(void **state)
{
    walker_t *walker = *state;
    const lf_position_t behind = spot(0x12, 60, 44.5f, 94.005f);
    set_out(walker, &behind);
    lf_animated_body_hold(&walker->animated, &(lf_keys_t){.forward = 1});
    for (int i = 0; i < 3 * SECOND && !walker->in_leak; i++)
        tick(walker, 1);
    assert_true(walker->in_leak);
    assert_int_equal(walker->breaches, 0);
    assert_int_equal(walker->excused[EXCUSE_LEAK], 1);

    // The same breach at the front wall, where the house does collide.
    const lf_position_t before = spot(0x13, 57, 57.5f, 94.005f);
    set_out(walker, &before);
    walker->previous = before;
    walker->animated.body->position.origin.y = 55;
    const uint32_t breaches = judge(walker, &before, &walker->animated.body->position);
    assert_true(breaches & LF_BREACH_THROUGH_WALL);
    assert_int_equal(excuse_leak(walker, breaches), 0);
}

static void walker_in_a_pen_is_found_stuck(void **state)
{
    walker_t *walker = *state;
    const lf_position_t middle = spot(0x100, 131.4f, 128.2f, 94.205f);
    set_out(walker, &middle);
    assert_true(can_escape(walker));

    for (int side = 0; side < 4; side++) {
        lf_position_t fence = middle;
        fence.rotation = lf_quat_from_heading(90 * (float)side);
        fence.origin =
            lf_vec3_add(middle.origin, lf_quat_rotate(fence.rotation, lf_vec3(0, 0.9f, 0)));
        hang_door(walker, &fence);
    }
    set_out(walker, &middle);
    shut_doors(walker, true);
    assert_false(can_escape(walker));
    assert_int_equal(walker->breaches, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(survey_notices_each_kind_of_breach, open_test_world,
                                        close_world),
        cmocka_unit_test_setup_teardown(leak_is_excused_only_from_the_second_land_cell,
                                        open_test_world, close_world),
        cmocka_unit_test_setup_teardown(walker_in_a_pen_is_found_stuck, open_test_world,
                                        close_world),
        {"walker_keeps_to_the_test_world", walker_keeps_to_the_world, open_test_world, close_world,
         NULL},
        {"walker_keeps_to_the_demo_world", walker_keeps_to_the_world, open_demo_world, close_world,
         NULL},
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
