// Reading routes, as Virindi Tank writes them and as people save them.
#include <string.h>

#include "route/route.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/test.h"

#define HEAD "uTank2 NAV 1.2\n"
#define SPOT "1.5\n-2.25\n0.5\n0\n"

static const char every_type[] = HEAD "1\n10\n"
                                      "0\n-101.408333\n-96.573428\n2.08333134651184E-05\n0\n"
                                      "1\n" SPOT "-2147483647\n"
                                      "2\n" SPOT "48\n"
                                      "3\n" SPOT "2500\n"
                                      "4\n" SPOT "Well met, friend.\n"
                                      "5\n" SPOT "2056994817\nRen\u00E9e the Grocer\n"
                                      "6\n" SPOT "Gateway\n14\nTrue\n33.6\n42.1\n0.25\n"
                                      "7\n" SPOT "Town Crier\n37\nTrue\n3\n4\n0\n"
                                      "8\n" SPOT "9\n" SPOT "270\nTrue\n450.00004\n";

static lf_route_t *parse(const char *text)
{
    lf_route_t *route = NULL;
    lf_error_t error;
    assert_ok(lf_route_parse("a.nav", text, &route, &error), &error);
    assert_non_null(route);
    return route;
}

static void every_type_of_waypoint_is_read(LF_UNUSED void **state)
{
    lf_route_t *route = parse(every_type);
    assert_int_equal(route->kind, LF_ROUTE_CIRCULAR);
    assert_int_equal(route->waypoints.count, 10);
    const lf_waypoint_t *waypoints = route->waypoints.items;
    for (size_t i = 0; i < route->waypoints.count; i++)
        assert_int_equal(waypoints[i].type, i);
    assert_vec3_near(lf_route_point_origin(waypoints[0].point, 0x0007017B), 130, -53.6227f, 0.005f,
                     0.001);
    assert_int_equal(waypoints[1].id, 0x80000001);
    assert_int_equal(waypoints[1].line, 9);
    assert_int_equal(waypoints[2].id, 48);
    assert_near(waypoints[3].milliseconds, 2500, 0);
    assert_string_equal(waypoints[4].text, "Well met, friend.");
    assert_int_equal(waypoints[5].id, 0x7A9B4001);
    assert_int_equal(waypoints[6].object_class, 14);
    assert_vec3_near(lf_route_point_origin(waypoints[6].point, 0xA9B40019), 84, 12, 60, 0.001);
    assert_string_equal(waypoints[7].text, "Town Crier");
    assert_near(waypoints[8].point.north, -2.25, 0);
    const lf_route_jump_t *jump = &waypoints[9].jump;
    assert_true(jump->walks && jump->right == -1 && jump->forward == 0);
    assert_near(jump->heading, 270, 0);
    assert_near(jump->charge_milliseconds, 450, 0);
    lf_route_free(route);
}

static void a_follow_route_names_its_leader(LF_UNUSED void **state)
{
    lf_route_t *route = parse(HEAD "3\nSir Bors\n1342177281");
    assert_string_equal(route->leader_name, "Sir Bors");
    assert_int_equal(route->leader_id, 0x50000001);
    lf_route_free(route);
}

static void a_mistake_is_named_with_its_line(LF_UNUSED void **state)
{
    static const char *const cases[][2] = {
        {"", "a.nav:1: the file ends where 'uTank2 NAV 1.2' should be"},
        {"uTank2 NAV 1.1\n1\n0\n", "a.nav:1: the first line, 'uTank2 NAV 1.1', is not"},
        {HEAD "5\n0\n", "a.nav:2: the route's kind, '5', is not a whole number from 1 to 4"},
        {HEAD "1\n-1\n", "a.nav:3: the number of waypoints"},
        {HEAD "1\n1\n10\n" SPOT, "a.nav:4: the waypoint's type, '10', is not"},
        {HEAD "1\n2\n0\n" SPOT, "a.nav:9: the file ends where the waypoint's type should be"},
        {HEAD "1\n1\n0\n" SPOT "\n0\n" SPOT, "a.nav:10: this line, '0', comes after"},
        {HEAD "1\n1\n0\nnan\n", "a.nav:5: the east-west coordinate, 'nan'"},
        {HEAD "1\n1\n0\n1\n1e999\n", "a.nav:6: the north-south coordinate"},
        {HEAD "1\n1\n0\n1\n1\n1.000,5\n", "a.nav:7: the height"},
        {HEAD "1\n1\n3\n" SPOT "3,000\n", "a.nav:9: the pause in milliseconds, '3,000', may have"},
        {HEAD "1\n1\n9\n" SPOT "0\nWahr\n50\n", "'Wahr', is neither True nor False"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_route_t *route;
        lf_error_t error;
        assert_int_equal(lf_route_parse("a.nav", cases[i][0], &route, &error), LF_INVALID);
        assert_contains(error.text, cases[i][1]);
    }
}

static char *listing(void *folder, const void *bytes, size_t size, const char *option)
{
    const char *path = lf_scratch_write(folder, "a.nav", bytes, size);
    lf_process_t process = lf_process_run(LF_ARGS(LF_HEADLESS, "route", path, option));
    assert_exit_code(&process, 0);
    char *out = lf_strdup(process.out);
    lf_process_free(&process);
    return out;
}

static void the_command_lists_each_waypoint(void **folder)
{
    char *text = listing(*folder, every_type, strlen(every_type), NULL);
    assert_int_equal(lf_count_lines(text), 11);
    assert_contains(text, "circular, 10 waypoints\n");
    assert_contains(text, "   7  use         Gateway near 42.1000N, 33.6000E, z 60.00\n");
    assert_contains(text, "  10  jump        left at a walk, heading 270.0, charged for 450 ms\n");
    free(text);
}

static void a_route_reads_the_same_however_it_was_saved(void **folder)
{
    static const char plain[] = HEAD "4\n1\n9\n" SPOT "90.5\nFalse\n50.00005\n";
    static const char edited[] = "\xEF\xBB\xBFUTANK2 nav 1.2 \r\n4\r\n1\r\n9\r\n1,5\r\n-2,25\r\n"
                                 "5E-1\r\n0\r\n 90,5\r\nFALSE\r\n50,00005\r\n\r\n \r\n";
    uint16_t wide[sizeof plain] = {0xFEFF};
    for (size_t i = 0; plain[i]; i++)
        wide[i + 1] = (uint8_t)plain[i];
    char *listings[] = {listing(*folder, plain, strlen(plain), "--json"),
                        listing(*folder, edited, strlen(edited), "--json"),
                        listing(*folder, wide, sizeof wide, "--json")};
    for (size_t i = 0; i < LF_COUNT(listings); i++) {
        assert_string_equal(listings[i],
                            "{\"kind\":\"once\",\"waypoints\":[{\"type\":9,\"action\":\"jump\","
                            "\"heading\":90.5,\"walk\":false,\"milliseconds\":50.0,"
                            "\"direction\":\"right\"}]}\n");
        free(listings[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_of_waypoint_is_read),
        cmocka_unit_test(a_follow_route_names_its_leader),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        lf_scratch_test(the_command_lists_each_waypoint),
        lf_scratch_test(a_route_reads_the_same_however_it_was_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
