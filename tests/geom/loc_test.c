#include "base/random.h"
#include "geom/loc.h"
#include "support/process.h"
#include "support/test.h"

#define TOWN "0xA9B40019 [84.000000 7.100000 94.000000] "
#define NORTH "1.000000 0.000000 0.000000 0.000000"
#define TURNED "0.996917 0.000000 0.000000 -0.078459"

static lf_loc_t parse(const char *text, uint32_t current_cell)
{
    lf_loc_t loc;
    lf_error_t error;
    assert_ok(lf_loc_parse(text, current_cell, &loc, &error), &error);
    assert_true(lf_position_is_valid(&loc.position));
    return loc;
}

static void assert_reads_as(const char *text, uint32_t current_cell, const char *want)
{
    const lf_loc_t loc = parse(text, current_cell);
    const lf_loc_text_t got = lf_loc_format(&loc.position);
    assert_string_equal(got.text, want);
}

static void loc_text_is_read_as_people_paste_it(LF_UNUSED void **state)
{
    static const char *const spellings[] = {
        "10:03:29 Your location is: " TOWN TURNED,
        "/teleloc a9b40019 84 7.1 94 " TURNED,
        "/* @teleloc 0xA9B40000 [84 7.1 94] " TURNED " */;",
        "0XA9B40019,84,7.1,9.4E1,0.996917,0,0,-0.078459",
        "0xA9B40019\t[84\u00A07.1\u00A094] [0.996917 0 0 \u22120.078459].",
        "0xA9B40019 [84,000000 7,100000 94,000000] 0,996917 0,000000 0,000000 -0,078459",
        "12345 at 42.0N, 30.0E: " TOWN TURNED " 5 drudges\r\n",
    };
    for (size_t i = 0; i < LF_COUNT(spellings); i++)
        assert_reads_as(spellings[i], 0, TOWN TURNED);
    assert_reads_as("0xA9B40019 [84 7.1 94] in front of the inn", 0, TOWN NORTH);
    assert_reads_as("0xA9B40019 [84 7.1 94] 2 0 0 0", 0, TOWN NORTH);
}

static void outdoors_the_origin_picks_the_cell_and_indoors_it_never_does(LF_UNUSED void **state)
{
    assert_reads_as("0xA8B40001 [276 7.1 94]", 0, TOWN NORTH);
    assert_reads_as("00071145 270 -83 0", 0, "0x00071145 [270.000000 -83.000000 0.000000] " NORTH);
}

static void an_origin_alone_is_in_the_players_landblock(LF_UNUSED void **state)
{
    assert_reads_as("[84 7.1 94]", 0xA9B40040, TOWN NORTH);
    assert_int_equal(parse("[68 -60 0]", 0x00070145).position.cell, 0x00070145);
    lf_loc_t loc;
    assert_int_equal(lf_loc_parse("0xA9B4001G [84 7 94]", 0xA9B40040, &loc, NULL), LF_INVALID);
}

static void map_coordinates_give_the_middle_of_a_cell_and_no_height(LF_UNUSED void **state)
{
    static const char *const spellings[] = {
        "42.1N, 33.6E",    "42.1n33.6e",   "42.1 N / 33.6 E",
        "42.1000N;33.60E", "42,1N, 33,6E", "Portal 2 to Holtburg (42.1N, 33.6E), or 1N 1E.",
    };
    for (size_t i = 0; i < LF_COUNT(spellings); i++) {
        assert_reads_as(spellings[i], 0, "0xA9B40019 [84.000000 12.000000 0.000000] " NORTH);
        assert_false(parse(spellings[i], 0).has_height);
    }
    assert_int_equal(parse(".5N 0w", 0).position.cell, lf_land_cell_at(1019, 1024));
}

static void every_row_and_column_of_the_map_converts_there_and_back(LF_UNUSED void **state)
{
    for (int i = 0; i < LF_MAP_CELLS; i++) {
        const uint32_t cell = lf_land_cell_at(i, LF_MAP_CELLS - 1 - i);
        assert_int_equal(parse(lf_loc_format_map(cell).text, 0).position.cell, cell);
    }
    const lf_loc_text_t middle = lf_loc_format_map(lf_land_cell_at(1019, 1020));
    assert_string_equal(middle.text, "0.1N, 0.0W");
    assert_int_equal(lf_loc_format_map(0xA9B40100).text[0], '\0');
}

static void mistakes_are_refused_with_their_cause(LF_UNUSED void **state)
{
    static const char *const mistakes[][2] = {
        {"", "not a place"},
        {"5 n 6 eggs", "not a place"},
        {"0xA9B40019 [84 7.1]", "not a place"},
        {"0xA9B40019 [84 7.1 94 1 0 0 0]", "not a place"},
        {"0xA9B40019 [84 7.1 94] 1 0 0", "four numbers"},
        {"0xA9B40019 [84 7.1 94] 0 0 0 0", "zeros"},
        {"0xA9B40019 [84 7.1 94] nan 0 0 0", "finite"},
        {"0xA9B40019 [84 -1.#INF00 94]", "finite"},
        {"0xA9B40100 [84 1e99 94]", "finite"},
        {"0xA9B40041 [84 7.1 94]", "no cell 0xA9B40041"},
        {"0x00000001 [-1 0 0]", "off the map"},
        {"102.1N, 0E", "off the map"},
        {"[84 7.1 94]", "needs its cell"},
    };
    for (size_t i = 0; i < LF_COUNT(mistakes); i++) {
        lf_loc_t loc;
        lf_error_t error;
        assert_int_equal(lf_loc_parse(mistakes[i][0], 0, &loc, &error), LF_INVALID);
        assert_contains(error.text, mistakes[i][1]);
    }
}

static void garbled_text_is_refused_or_gives_a_valid_position(LF_UNUSED void **state)
{
    static const char noise[] = "0189eEnNwx.,-[] \xE2";
    lf_random_t random = {1999};
    print_message("seed %llu\n", (unsigned long long)random.state);
    for (int round = 0; round < 3000; round++) {
        char text[] = TOWN TURNED " 42.1N, 33.6E";
        for (int i = 0; i < 4; i++)
            text[lf_random_below(&random, sizeof text - 1)] =
                noise[lf_random_below(&random, sizeof noise)];
        lf_loc_t loc;
        if (lf_loc_parse(text, 0xA9B40001, &loc, NULL) == LF_OK)
            assert_true(lf_position_is_valid(&loc.position));
    }
}

static void where_prints_both_spellings(LF_UNUSED void **state)
{
    lf_process_t where = lf_process_run(LF_ARGS(LF_HEADLESS, "where", TOWN, TURNED));
    assert_exit_code(&where, 0);
    assert_string_equal(where.out, TOWN TURNED "\n42.1N, 33.6E (heading 9.0)\n");
    lf_process_free(&where);

    where = lf_process_run(LF_ARGS(LF_HEADLESS, "where", "42.1N", "33.6E", "--json"));
    assert_contains(where.out, "\"cell\":\"0xA9B40019\"");
    assert_contains(where.out, "\"map\":\"42.1N, 33.6E\"");
    lf_process_free(&where);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loc_text_is_read_as_people_paste_it),
        cmocka_unit_test(outdoors_the_origin_picks_the_cell_and_indoors_it_never_does),
        cmocka_unit_test(an_origin_alone_is_in_the_players_landblock),
        cmocka_unit_test(map_coordinates_give_the_middle_of_a_cell_and_no_height),
        cmocka_unit_test(every_row_and_column_of_the_map_converts_there_and_back),
        cmocka_unit_test(mistakes_are_refused_with_their_cause),
        cmocka_unit_test(garbled_text_is_refused_or_gives_a_valid_position),
        cmocka_unit_test(where_prints_both_spellings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
