#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "base/alloc.h"
#include "base/duration.h"
#include "base/random.h"
#include "host-headless/locust/worker_message.h"
#include "support/test.h"

#define BYTES(literal) (const uint8_t *)(literal), sizeof(literal) - 1

// ---- Orders

// A spawn whose options hold a value of every format.
static const char spawn[] =
    "\x93\xA5spawn\x82\xA7options\xDC\x00\x24"
    "\x01\xFF\x80\x90\xA0\xC0\xC2\xC3\xC4\x01x\xC5\x00\x01x\xC6\x00\x00\x00\x01x"
    "\xC7\x01tx\xC8\x00\x01tx\xC9\x00\x00\x00\x01tx\xCAxxxx\xCBxxxxxxxx"
    "\xCCx\xCDxx\xCExxxx\xCFxxxxxxxx\xD0x\xD1xx\xD2xxxx\xD3xxxxxxxx"
    "\xD4tx\xD5txx\xD6txxxx\xD7txxxxxxxx\xD8txxxxxxxxxxxxxxxx"
    "\xD9\x01x\xDA\x00\x01x\xDB\x00\x00\x00\x01x"
    "\xDC\x00\x01\x01\xDD\x00\x00\x00\x01\x01\xDE\x00\x01\x01\x01\xDF\x00\x00\x00\x01\x01\x01"
    "\xB2user_classes_count\x82\xA6Player\xCD\x01\x2C\xA4Mule\x02\xA1w";

static void a_spawn_gives_each_class_its_users(LF_UNUSED void **state)
{
    lf_master_message_t order;
    lf_error_t error;
    assert_ok(lf_master_message_read(BYTES(spawn), &order, &error), &error);
    assert_int_equal(order.kind, LF_MASTER_MESSAGE_SPAWN);
    assert_int_equal(order.quota.class_count, 2);
    assert_string_equal(order.quota.classes[1].name, "Mule");
    assert_int_equal(lf_quota_users(&order.quota), 302);
}

static void a_type_that_is_unknown_asks_nothing(LF_UNUSED void **state)
{
    lf_master_message_t order;
    assert_int_equal(lf_master_message_read(BYTES("\x93\xA9heartbeat\xC0\xA1w"), &order, NULL),
                     LF_OK);
    assert_int_equal(order.kind, LF_MASTER_MESSAGE_OTHER);
}

static void assert_refused(const uint8_t *bytes, size_t size, const char *cause)
{
    lf_master_message_t order;
    lf_error_t error;
    assert_int_not_equal(lf_master_message_read(bytes, size, &order, &error), LF_OK);
    assert_contains(error.text, cause);
}

static void bad_orders_are_refused_with_their_cause(LF_UNUSED void **state)
{
    assert_refused(BYTES("\xDF\xFF\xFF\xFF\xFF"), "cut short");
    assert_refused(BYTES("\x93\xA4stop\xC0\xA1w!"), "bytes follow");
    assert_refused(BYTES("\xC1"), "not MessagePack");
    assert_refused(BYTES("\x92\xA4stop\xC0"), "not [type, data, worker]");
    assert_refused(BYTES("\x93\243ack\xC0\xA1w"), "Locust 2.12 or later");
    assert_refused(BYTES("\x93\243ack\x81\xA5index\xFF\xA1w"), "index is not from 0");
    assert_refused(BYTES("\x93\243ack\x81\xA5index\xCE\x00\x01\x86\xA1\xA1w"), "index is not");
    assert_refused(BYTES("\x93\xA5spawn\x80\xA1w"), "how many users");
    assert_refused(BYTES("\x93\xA5spawn\x81\xB2user_classes_count\x81\xA1P\xFF\xA1w"), "a count");
    for (size_t size = 0; size < sizeof spawn - 1; size++)
        assert_refused((const uint8_t *)spawn, size, "cut short");
}

static void size_and_nesting_are_limited(LF_UNUSED void **state)
{
    uint8_t *bytes = lf_alloc(LF_MASTER_MESSAGE_MAX_BYTES + 1);
    assert_refused(bytes, LF_MASTER_MESSAGE_MAX_BYTES + 1, "more than 262144 bytes");
    memset(bytes, 0x91, LF_MASTER_MESSAGE_MAX_DEPTH);
    assert_refused(bytes, LF_MASTER_MESSAGE_MAX_DEPTH + 1, "not [type, data, worker]");
    bytes[LF_MASTER_MESSAGE_MAX_DEPTH] = 0x91;
    assert_refused(bytes, LF_MASTER_MESSAGE_MAX_DEPTH + 2, "nests more than 16 deep");
    free(bytes);
}

static void damaged_orders_are_read_within_the_limits_or_refused(LF_UNUSED void **state)
{
    lf_random_t random = {(uint64_t)time(NULL)};
    print_message("seed %" PRIu64 "\n", random.state);
    int accepted = 0;
    for (int round = 0; round < 50000; round++) {
        uint8_t bytes[sizeof spawn - 1];
        memcpy(bytes, spawn, sizeof bytes);
        for (uint32_t left = 1 + lf_random_below(&random, 3); left; left--)
            bytes[lf_random_below(&random, sizeof bytes)] = (uint8_t)lf_random_u32(&random);
        lf_master_message_t order;
        if (lf_master_message_read(bytes, sizeof bytes, &order, NULL) != LF_OK)
            continue;
        accepted++;
        assert_true(order.quota.class_count <= LF_MASTER_MESSAGE_MAX_CLASSES);
    }
    assert_in_range(accepted, 1000, 49000);
}

// ---- News

// As msgpack-c prints it. Release it with free().
static char *stats_text(const lf_readings_t *earlier, const lf_readings_t *later)
{
    const lf_quota_t quota = {{{"Player", 2}, {"Mule", 5}}, 2};
    msgpack_sbuffer buffer = {0};
    msgpack_packer packer;
    msgpack_packer_init(&packer, &buffer, msgpack_sbuffer_write);
    lf_worker_message_stats(&packer, &quota, 3, &(lf_interval_t){earlier, later, 1000.5});

    msgpack_unpacked unpacked;
    msgpack_unpacked_init(&unpacked);
    size_t used = 0, size = 0;
    assert_int_equal(msgpack_unpack_next(&unpacked, buffer.data, buffer.size, &used),
                     MSGPACK_UNPACK_SUCCESS);
    assert_int_equal(used, buffer.size);
    char *text = NULL;
    FILE *stream = open_memstream(&text, &size);
    msgpack_object_print(stream, unpacked.data);
    fclose(stream);
    msgpack_unpacked_destroy(&unpacked);
    msgpack_sbuffer_destroy(&buffer);
    return text;
}

static void stats_hold_what_is_new_as_locust_rounds_it(LF_UNUSED void **state)
{
    lf_metrics_t *metrics = lf_metrics_new();
    lf_readings_t earlier, later;
    lf_metrics_time(metrics, LF_TIME_LOGIN, LF_SECOND);
    lf_metrics_fail(metrics, "old");
    lf_metrics_read(metrics, &earlier);
    const uint64_t times_us[] = {1800, 2200, 147000, 3400000};
    for (size_t i = 0; i < LF_COUNT(times_us); i++)
        lf_metrics_time(metrics, LF_TIME_ECHO, times_us[i] * 1000);
    lf_metrics_fail(metrics, "banned\x1B[2J\xC3");
    lf_metrics_read(metrics, &later);

    char *text = stats_text(&earlier, &later);
    assert_contains(text, "{\"Player\"=>2, \"Mule\"=>1}");
    assert_contains(text, "\"response_times\"=>{2=>2, 150=>1, 3400=>1}");
    assert_contains(text, "\"total_response_time\"=>3551.0");
    assert_contains(text, "\"num_reqs_per_sec\"=>{1000=>5}, \"num_fail_per_sec\"=>{1000=>1}");
    assert_contains(text, "\"error\"=>\"banned\\x1b[2J\xEF\xBF\xBD\", \"occurrences\"=>1");
    assert_null(strstr(text, "login"));
    assert_null(strstr(text, "old"));
    free(text);
    lf_metrics_free(metrics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spawn_gives_each_class_its_users),
        cmocka_unit_test(a_type_that_is_unknown_asks_nothing),
        cmocka_unit_test(bad_orders_are_refused_with_their_cause),
        cmocka_unit_test(size_and_nesting_are_limited),
        cmocka_unit_test(damaged_orders_are_read_within_the_limits_or_refused),
        cmocka_unit_test(stats_hold_what_is_new_as_locust_rounds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
