#include <string.h>

#include "base/alloc.h"
#include "base/json.h"
#include "support/process.h"
#include "support/test.h"

// The results of a suite's JSON lines, by name.
static json_t *read_results(char *lines, const char *suite)
{
    json_t *results = json_object();
    for (char *line; (line = strsep(&lines, "\n")) && *line;) {
        json_t *result = json_loads(line, 0, NULL), *value = NULL;
        const char *its_suite = "", *name = "", *unit;
        assert_int_equal(json_unpack(result, "{ss ss so ss !}", "suite", &its_suite, "name", &name,
                                     "value", &value, "unit", &unit),
                         0);
        assert_string_equal(its_suite, suite);
        json_object_set(results, name, value);
        json_decref(result);
    }
    return results;
}

static void the_actors_suite_times_every_scenario_on_every_runtime(void **state LF_UNUSED)
{
    lf_process_t process = lf_process_run(LF_ARGS(LF_BENCH, "actors", "--quick", "--json"));
    assert_exit_code(&process, 0);
    json_t *results = read_results(process.out, "actors");
    const char *scenarios[] = {"one_way", "pipeline", "fan_in", "round_trip"};
    const char *runtimes[] = {"landfall", "landfall.wall", "landfall_threads",
                              "czmq",     "raw_zmq",       "ring"};
    for (size_t s = 0; s < LF_COUNT(scenarios); s++) {
        for (size_t r = 0; r < LF_COUNT(runtimes); r++) {
            char *name = lf_format("%s.%s", scenarios[s], runtimes[r]);
            if (json_number_value(json_object_get(results, name)) <= 0)
                fail_msg("no result for %s", name);
            free(name);
        }
    }
    json_decref(results);
    lf_process_free(&process);
}

static void the_physics_suite_finds_its_cases_and_times_each_kind(void **state LF_UNUSED)
{
    lf_process_t process = lf_process_run(LF_ARGS(LF_BENCH, "physics", "--quick", "--json"));
    assert_exit_code(&process, 0);
    json_t *results = read_results(process.out, "physics");
    const char *names[] = {"place", "sweep", "tick", "register.among_10", "register.among_10000"};
    for (size_t i = 0; i < LF_COUNT(names); i++)
        assert_true(json_number_value(json_object_get(results, names[i])) > 0);
    json_decref(results);
    lf_process_free(&process);
}

static void an_unknown_suite_is_wrong_usage_before_anything_runs(void **state LF_UNUSED)
{
    lf_process_t process = lf_process_run(LF_ARGS(LF_BENCH, "actors", "actresses"));
    assert_exit_code(&process, 2);
    assert_contains(process.err, "no suite 'actresses'");
    assert_string_equal(process.out, "");
    lf_process_free(&process);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_actors_suite_times_every_scenario_on_every_runtime),
        cmocka_unit_test(the_physics_suite_finds_its_cases_and_times_each_kind),
        cmocka_unit_test(an_unknown_suite_is_wrong_usage_before_anything_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
