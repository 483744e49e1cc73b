// The cases of tests/data/physics, whose results ACE measured.
#include <string.h>

#include "collision/probe.h"
#include "support/cases.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/test.h"

#define CASES(kind) LF_TEST_DATA "/physics/" kind ".jsonl"

// ---- Counting allocations: the linker sends the library's through these. ----

static size_t allocations;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_reallocarray(void *items, size_t count, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_reallocarray(void *items, size_t count, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_reallocarray(void *items, size_t count, size_t size)
{
    allocations++;
    return __real_reallocarray(items, count, size);
}

// ---- Comparing ----

static double component(const json_t *value, size_t index)
{
    const json_t *number = json_is_array(value) ? json_array_get(value, index) : value;
    return json_is_number(number) ? json_number_value(number) : NAN;
}

static double distance(const json_t *want, const json_t *got)
{
    double sum = 0;
    for (size_t i = 0; i < LF_MAX(json_array_size(want), 1); i++)
        sum += pow(component(want, i) - component(got, i), 2);
    return sqrt(sum);
}

static bool same_rotation(const json_t *want, const json_t *got, double sign)
{
    bool same = true;
    for (size_t i = 0; i < 4; i++)
        same &= fabs(component(want, i) - sign * component(got, i)) <= 0.001;
    return same;
}

static bool same_set(const json_t *want, const json_t *got)
{
    size_t matches = 0;
    for (size_t i = 0; i < json_array_size(want); i++) {
        for (size_t j = 0; j < json_array_size(got); j++)
            matches += json_equal(json_array_get(want, i), json_array_get(got, j));
    }
    return matches == json_array_size(want) && matches == json_array_size(got);
}

static bool judge(const char *key, const json_t *want, const json_t *got, bool *same)
{
    static const struct {
        const char *key;
        double tolerance;
    } tolerances[] = {
        {"origin", 0.002}, {"offset", 0.01},   {"block_offset", 0},    {"height", 0.002},
        {"normal", 0.005}, {"velocity", 0.02}, {"water_depth", 0.001}, {"scale", 0.001},
    };
    if (strcmp(key, "rotation") == 0) {
        *same = same_rotation(want, got, 1) || same_rotation(want, got, -1);
        return true;
    }
    if (strcmp(key, "cells") == 0 || strcmp(key, "touched") == 0) {
        *same = same_set(want, got);
        return true;
    }
    for (size_t i = 0; i < LF_COUNT(tolerances); i++) {
        if (strcmp(key, tolerances[i].key) == 0) {
            *same = distance(want, got) <= tolerances[i].tolerance;
            return true;
        }
    }
    return false;
}

// Rounding builds up over a drive's ticks.
static bool judge_drive(const char *key, const json_t *want, const json_t *got, bool *same)
{
    if (strcmp(key, "origin") != 0)
        return judge(key, want, got, same);
    *same = distance(want, got) <= 0.01;
    return true;
}

typedef struct rig {
    lf_dat_t *dat;
    lf_probe_t *probe;
} rig_t;

static int open_probe(void **state)
{
    rig_t *rig = lf_alloc(sizeof *rig);
    *state = rig;
    return lf_dat_open(LF_TEST_WORLD, &rig->dat, NULL) != LF_OK ||
           lf_probe_open(rig->dat, &rig->probe, NULL) != LF_OK;
}

static int close_probe(void **state)
{
    rig_t *rig = *state;
    lf_probe_close(rig->probe);
    lf_dat_close(rig->dat);
    free(rig);
    return 0;
}

static void check_cases(const rig_t *rig, const char *path, lf_judge_t *rules)
{
    json_t *cases = lf_cases_load(path);
    size_t failures = 0;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *source = json_array_get(cases, i);
        // These expect ACE's result where it differs from the retail client's.
        if (json_object_get(source, "depends"))
            continue;
        json_t *result = NULL;
        lf_error_t error;
        assert_ok(lf_probe_run(rig->probe, source, &result, &error), &error);
        failures += !lf_cases_agree(json_string_value(json_object_get(source, "id")),
                                    json_object_get(source, "expect"), result,
                                    (lf_comparison_t){.judge = rules});
        json_decref(result);
    }
    json_decref(cases);
    assert_int_equal(failures, 0);
}

static void land_agrees_with_ace(void **state)
{
    check_cases(*state, CASES("land"), judge);
}

static void scenery_agrees_with_ace(void **state)
{
    check_cases(*state, CASES("scenery"), judge);
}

static void registration_agrees_with_ace(void **state)
{
    check_cases(*state, CASES("cells"), judge);
}

static void placements_agree_with_ace(void **state)
{
    check_cases(*state, CASES("place"), judge);
}

static void sweeps_agree_with_ace(void **state)
{
    check_cases(*state, CASES("sweep"), judge);
}

static void drives_agree_with_ace(void **state)
{
    check_cases(*state, CASES("drive"), judge_drive);
}

static void a_climb_ends_in_the_cell_that_it_rose_from(void **state)
{
    check_cases(*state, CASES("climbs"), judge_drive);
}

static void a_slide_along_a_wall_does_not_snag_on_it(void **state)
{
    check_cases(*state, CASES("slides"), judge_drive);
}

static void placing_and_moving_allocate_nothing(void **state)
{
    const rig_t *rig = *state;
    json_t *cases = lf_cases_load(CASES("drive"));
    for (size_t i = 0; i < json_array_size(cases); i++) {
        lf_case_t drive = {0};
        lf_error_t error;
        assert_ok(lf_case_load(rig->probe, json_array_get(cases, i), &drive, &error), &error);
        allocations = 0;
        lf_case_start(&drive);
        assert_int_not_equal(allocations, 0); // The mover's own, which shows that they are counted.

        allocations = 0;
        lf_body_place(drive.mover, &drive.plan.position, drive.flags);
        LF_ARRAY_EACH (const lf_case_leg_t, leg, &drive.legs)
            lf_case_drive(&drive, leg);
        assert_int_equal(allocations, 0);
        lf_case_free(&drive);
    }
    json_decref(cases);
}

#define POS "\"pos\":{\"cell\":\"0xA9B40025\",\"origin\":[100,100,94]}"

static void a_malformed_case_names_its_fault(void **state)
{
    static const char *const faults[][2] = {
        {"{}", "\"kind\""},
        {"{\"kind\":\"land\",\"pos\":[]}", "\"pos\""},
        {"{\"kind\":\"land\",\"to\":1," POS "}", "\"to\""},
        {"{\"kind\":\"scenery\"}", "\"landblock\""},
        {"{\"kind\":\"cells\",\"setup\":\"0x02009999\"," POS "}", "0x02009999"},
        {"{\"kind\":\"place\"," POS "}", "\"flags\""},
        {"{\"kind\":\"sweep\",\"offset\":[1,2]," POS "}", "\"offset\""},
        {"{\"kind\":\"sweep\",\"mover\":{\"scale\":0}," POS "}", "\"scale\""},
        {"{\"kind\":\"place\",\"flags\":\"0x1\",\"objects\":[{" POS "},{\"type\":\"cat\"}]," POS
         "}",
         "object 1: \"type\""},
        {"{\"kind\":\"drive\",\"dt\":-1,\"legs\":[]," POS "}", "\"dt\""},
        {"{\"kind\":\"drive\",\"dt\":1,\"legs\":[{\"ticks\":1e9}]," POS "}", "\"ticks\""},
        {"{\"kind\":\"drive\",\"dt\":1,\"legs\":[{\"ticks\":6e4},{\"ticks\":6e4}]," POS "}",
         "over 100000 ticks"},
    };
    const rig_t *rig = *state;
    for (size_t i = 0; i < LF_COUNT(faults); i++) {
        json_t *source = json_loads(faults[i][0], 0, NULL);
        assert_non_null(source);
        json_t *result = NULL;
        lf_error_t error;
        assert_int_not_equal(lf_probe_run(rig->probe, source, &result, &error), LF_OK);
        assert_contains(error.text, faults[i][1]);
        assert_null(result);
        json_decref(source);
    }
}

static void the_command_prints_a_line_a_case_and_stops_at_a_bad_one(void **state)
{
    const char *world = LF_TEST_WORLD;
    const char *path = lf_scratch_text(*state, "cases.jsonl",
                                       "{\"kind\":\"land\"," POS "}\n"
                                       "{\"kind\":\"place\",\"flags\":\"0x11\"," POS "}\n"
                                       "{\"kind\":\"fly\"}\n");
    lf_process_t probe = lf_process_run(LF_ARGS(LF_HEADLESS, "probe", "--dat", world, path));
    assert_exit_code(&probe, 1);
    assert_int_equal(lf_count_lines(probe.out), 2);
    assert_contains(probe.out, "\"height\":94");
    assert_contains(probe.out, "\"result\":\"ok\"");
    assert_contains(probe.err, "cases.jsonl");
    assert_contains(probe.err, "\"kind\" must be");
    lf_process_free(&probe);
}

int main(void)
{
    const struct CMUnitTest library[] = {
        cmocka_unit_test(land_agrees_with_ace),
        cmocka_unit_test(scenery_agrees_with_ace),
        cmocka_unit_test(registration_agrees_with_ace),
        cmocka_unit_test(placements_agree_with_ace),
        cmocka_unit_test(sweeps_agree_with_ace),
        cmocka_unit_test(drives_agree_with_ace),
        cmocka_unit_test(a_climb_ends_in_the_cell_that_it_rose_from),
        cmocka_unit_test(a_slide_along_a_wall_does_not_snag_on_it),
        cmocka_unit_test(placing_and_moving_allocate_nothing),
        cmocka_unit_test(a_malformed_case_names_its_fault),
    };
    const struct CMUnitTest command[] = {
        lf_scratch_test(the_command_prints_a_line_a_case_and_stops_at_a_bad_one),
    };
    const int failures = cmocka_run_group_tests(library, open_probe, close_probe);
    return failures + cmocka_run_group_tests(command, NULL, NULL);
}
