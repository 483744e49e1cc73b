// Ambient sound, on a landblock that is silent but for the vertices that a test sets.
#include "base/duration.h"
#include "render/sound/surroundings.h"
#include "support/test.h"

// Scene slots.
enum {
    SILENT,
    WIND,
    BIRDS,
    BROKEN,
};

static const lf_dat_ambient_sound_t wind = {0x46, 0.5f, 0, 4, 9}, birds = {0x47, 0.8f, 0.5f, 2, 6},
                                    broken = {0x48, 1, 0, -1, 0};
static const lf_dat_ambience_t ambiences[] = {{1, 1, &wind}, {2, 1, &birds}, {3, 1, &broken}};
static const lf_dat_scene_type_t scene_types[] = {{.ambience = NULL},
                                                  {.ambience = &ambiences[0]},
                                                  {.ambience = &ambiences[1]},
                                                  {.ambience = &ambiences[2]}};
static const uint32_t slots[] = {SILENT, WIND, BIRDS, BROKEN};
static const lf_dat_terrain_type_t grass = {.slot_count = LF_COUNT(slots), .scene_types = slots};
static const lf_dat_region_t region = {.scene_type_count = LF_COUNT(scene_types),
                                       .scene_types = scene_types,
                                       .terrain_type_count = 1,
                                       .terrain_types = &grass};

typedef struct field {
    lf_terrain_t terrain;
    lf_surroundings_t surroundings;
    lf_random_t random;
    uint64_t now_ns;
    LF_ARRAY(lf_ambient_cue_t) cues;
} field_t;

static int setup(void **state)
{
    field_t *field = *state = lf_alloc(sizeof *field);
    field->terrain.landblock = 0xA9B4;
    return 0;
}

static int teardown(void **state)
{
    field_t *field = *state;
    lf_surroundings_free(&field->surroundings);
    LF_ARRAY_FREE(&field->cues);
    free(field);
    return 0;
}

#define field_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static void plant(field_t *field, int x, int y, int slot)
{
    field->terrain.words[lf_terrain_vertex(x, y)] = (uint16_t)(slot << 11);
}

static void stand(field_t *field, float x, float y)
{
    const lf_terrain_t *terrain = &field->terrain;
    lf_surroundings_survey(&field->surroundings, &(lf_sounding_land_t){&region, &terrain, 1},
                           &(lf_position_t){0xA9B40001, .origin = {x, y, 300}}, field->now_ns,
                           &field->random);
}

// Gives the number of cues of that key, which are then in `cues`.
static size_t listen_for(field_t *field, uint32_t key, uint64_t seconds)
{
    field->cues.count = 0;
    for (const uint64_t end = field->now_ns + seconds * LF_SECOND; field->now_ns < end;
         field->now_ns += 70 * LF_MILLISECOND) {
        lf_ambient_cue_t cue;
        while (lf_surroundings_next(&field->surroundings, field->now_ns, &field->random, &cue)) {
            if (cue.key == key)
                LF_ARRAY_PUSH(&field->cues, cue);
        }
    }
    return field->cues.count;
}

static void a_constant_sound_repeats_from_the_centre_at_its_share_of_its_volume(void **state)
{
    field_t *field = *state;
    plant(field, 0, 0, WIND);  // weighs 1
    plant(field, 2, 0, BIRDS); // at 40 m, 1/4
    plant(field, 6, 0, BIRDS); // out of earshot
    stand(field, 8, 0);
    assert_int_equal(listen_for(field, wind.key, 400), 100);
    assert_int_equal(field->cues.items[0].table, 1);
    assert_near(field->cues.items[0].volume, 0.5 / 1.25, 1e-6);
    assert_true(lf_vec3_is_zero(field->cues.items[0].offset));
}

static void a_constant_sound_under_3_hundredths_is_left_out(void **state)
{
    plant(*state, 0, 0, BIRDS);
    plant(*state, 4, 0, WIND);
    stand(*state, 0, 0); // Its volume is 0.021.
    assert_int_equal(listen_for(*state, wind.key, 10), 0);
    stand(*state, 19, 0); // 0.032
    assert_int_equal(listen_for(*state, wind.key, 10), 3);
}

static void crossing_a_border_back_and_forth_starts_nothing_twice(void **state)
{
    plant(*state, 0, 0, WIND);
    stand(*state, 119, 0);
    assert_int_equal(listen_for(*state, wind.key, 1), 1);
    stand(*state, 121, 0);
    assert_int_equal(listen_for(*state, wind.key, 1), 0);
    stand(*state, 119, 0);
    assert_int_equal(listen_for(*state, wind.key, 1), 0);
    assert_int_equal(listen_for(*state, wind.key, 2), 1);
    stand(*state, 121, 0);
    assert_int_equal(listen_for(*state, wind.key, 20), 0);
}

static void an_occasional_sound_comes_by_chance_and_share_from_its_cells_direction(void **state)
{
    field_t *field = *state;
    plant(field, 0, 0, WIND);
    plant(field, 1, 1, WIND);
    plant(field, 3, 2, BIRDS); // at 53.7 m and 63 degrees
    stand(field, 24, 24);
    const double metres = hypot(48, 24), weight = 400 / (metres * metres);
    const double share = weight / (weight + 1 + 400.0 / (2 * 24 * 24));
    assert_near((double)listen_for(field, birds.key, 40000), 10000 * 0.5 * share, 50);
    float nearest = INFINITY, furthest = 0;
    LF_ARRAY_EACH (const lf_ambient_cue_t, cue, &field->cues) {
        assert_near(cue->volume, 0.8, 1e-6);
        assert_near(lf_heading_of(cue->offset), 45, 1e-3);
        nearest = fminf(nearest, lf_vec3_length(cue->offset));
        furthest = fmaxf(furthest, lf_vec3_length(cue->offset));
    }
    assert_near(nearest, metres - 10, 0.5);
    assert_near(furthest, metres + 10, 0.5);
}

static void that_of_a_cell_within_14_metres_comes_from_all_round(void **state)
{
    field_t *field = *state;
    plant(field, 0, 0, BIRDS);
    stand(field, 13, 0);
    listen_for(field, birds.key, 1000);
    unsigned octants = 0;
    LF_ARRAY_EACH (const lf_ambient_cue_t, cue, &field->cues) {
        assert_near(lf_vec3_length(cue->offset), 7, 3.001);
        octants |= 1u << (int)(lf_heading_of(cue->offset) / 45);
    }
    assert_int_equal(octants, 0xFF);
}

static void no_rate_and_no_stall_makes_a_flood(void **state)
{
    field_t *field = *state;
    plant(field, 0, 0, BROKEN);
    plant(field, 0, 1, WIND);
    stand(field, 0, 12);
    assert_in_range(listen_for(field, broken.key, 10), 50, 100);
    field->now_ns += 3600 * LF_SECOND;
    assert_int_equal(listen_for(field, wind.key, 3), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        field_test(a_constant_sound_repeats_from_the_centre_at_its_share_of_its_volume),
        field_test(a_constant_sound_under_3_hundredths_is_left_out),
        field_test(crossing_a_border_back_and_forth_starts_nothing_twice),
        field_test(an_occasional_sound_comes_by_chance_and_share_from_its_cells_direction),
        field_test(that_of_a_cell_within_14_metres_comes_from_all_round),
        field_test(no_rate_and_no_stall_makes_a_flood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
