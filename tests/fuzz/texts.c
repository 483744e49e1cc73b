// What people write, in any encoding, and what a Locust master sends.
#include "base/charset.h"
#include "fuzz.h"
#include "geom/loc.h"
#include "host-gfx/settings_file.h"
#include "host-headless/locust/master_message.h"
#include "route/route.h"

#define SOW(seeds, literal) lf_write_bytes(lf_seed(seeds), literal, sizeof(literal) - 1)

enum {
    DUNGEON_CELL = 0x00070106,
};

static bool run_route(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    char *text = lf_text_decode(input.bytes, input.size);
    lf_route_t *route = NULL;
    lf_error_t error;
    const bool read = text && lf_route_parse("a.nav", text, &route, &error) == LF_OK;
    for (size_t i = 0; read && i < route->waypoints.count; i++) {
        const lf_vec3_t origin =
            lf_route_point_origin(route->waypoints.items[i].point, DUNGEON_CELL);
        assert_true(isfinite(lf_vec3_length(origin)));
    }
    lf_route_free(route);
    free(text);
    return read;
}

static void sow_route(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
#define SPOT "33.6\n42.1\n0.39\n0\n"
    SOW(seeds, "uTank2 NAV 1.2\n1\n5\n0\n" SPOT "1\n" SPOT "-2147483647\n2\n" SPOT "48\n3\n" SPOT
               "2500\n4\n" SPOT "/say Hello\n");
    SOW(seeds, "\xEF\xBB\xBFuTank2 NAV 1.2\r\n4\r\n4\r\n5\n" SPOT "7\nVendor\n6\n" SPOT
               "Portal\n14\nTrue\n3\n4\n0\n8\n" SPOT "9\n" SPOT "270\nTrue\n450.00004\n");
    SOW(seeds, "uTank2 NAV 1.2\n3\nAnn\n1342177281\n");
#undef SPOT
}

// A place that is read is valid, and so is the text that is written of it.
static bool run_loc(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    char *text = lf_alloc(input.size + 1);
    if (input.size)
        memcpy(text, input.bytes, input.size);
    lf_loc_t loc, again;
    lf_error_t error;
    const bool read = lf_loc_parse(text, DUNGEON_CELL, &loc, &error) == LF_OK;
    free(text);
    if (read) {
        assert_true(lf_position_is_valid(&loc.position));
        lf_loc_format_map(loc.position.cell);
        assert_ok(lf_loc_parse(lf_loc_format(&loc.position).text, 0, &again, &error), &error);
    }
    return read;
}

static void sow_loc(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    SOW(seeds, "At 0xA9B40019 [84.000000 7.100000 94.005005] 0.996917 0.000000 0.000000 -0.078459");
    SOW(seeds, "0x00070106 [30,5 -60,0 0,005]");
    SOW(seeds, "[68 -60 0]");
    SOW(seeds, "42.1N, 33.6E");
}

// Settings that are read can be written, and read again.
static bool run_settings(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    char *text = lf_text_decode(input.bytes, input.size);
    lf_settings_t settings = lf_settings_default(), again = settings;
    lf_error_t error;
    const bool read = text && lf_settings_parse(&settings, text, &error) == LF_OK;
    free(text);
    if (read) {
        size_t size = 0;
        FILE *stream = open_memstream(&text, &size);
        assert_non_null(stream);
        lf_settings_print(&settings, stream);
        fclose(stream);
        assert_ok(lf_settings_parse(&again, text, &error), &error);
        free(text);
    }
    return read;
}

static void sow_settings(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    lf_seed_file(seeds, LF_TEST_DATA "/settings/version-1.ini");
}

static bool run_locust(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    lf_master_message_t order;
    lf_error_t error;
    if (lf_master_message_read(input.bytes, input.size, &order, &error) != LF_OK)
        return false;
    for (size_t i = 0; i < order.quota.class_count; i++)
        assert_true(strlen(order.quota.classes[i].name) <= LF_MASTER_MESSAGE_MAX_NAME_BYTES);
    return true;
}

static void sow_locust(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    SOW(seeds, "\223\243ack\201\245index\315\001\002\241w");
    SOW(seeds,
        "\223\245spawn\202\244host\300\262user_classes_count\202\241A\005\241B\314\310\241w");
    SOW(seeds, "\223\244quit\300\241w");
}

const lf_fuzz_target_t lf_fuzz_route = {"route", run_route, sow_route};
const lf_fuzz_target_t lf_fuzz_loc = {"loc", run_loc, sow_loc};
const lf_fuzz_target_t lf_fuzz_settings = {"settings", run_settings, sow_settings};
const lf_fuzz_target_t lf_fuzz_locust = {"locust", run_locust, sow_locust};
