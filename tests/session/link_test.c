// The session on a slow or broken link, and through stalls of its own.

#include "stage.h"
#include "wire/transport/client_end.h"

#define LOST LF__DISCONNECTED__CAUSE__LOST

#define OUTAGE_AT 5
#define STEP_SECONDS 0.02

enum {
    MEGABIT = 125000,    // bytes a second
    MESSAGE_BYTES = 186, // with its headers, 250 on the link
};

static double seconds_of(const stage_t *stage)
{
    return lf_seconds(lf_system_now(stage->system));
}

static void send_notice(stage_t *stage, size_t size)
{
    lf_writer_t bytes = {0};
    lf_msg_encode(&(lf_msg_t){.type = LF_MSG_PING_RESPONSE}, &bytes);
    lf_write_zeros(&bytes, size - bytes.size);
    server_send_bytes(&stage->server, bytes.bytes, bytes.size);
    lf_writer_free(&bytes);
}

static void say(stage_t *stage)
{
    lf_writer_t encoded = {0};
    lf_msg_encode(&(lf_msg_t){.type = LF_MSG_TALK, .text = {"a line of some length"}}, &encoded);
    lf_send_action(TO_SESSION(stage), &(Lf__Action){.message = {encoded.size, encoded.bytes}});
    lf_writer_free(&encoded);
}

// Logging in

// How long it took; NAN if the client gave up.
static double log_in_over(lf_udp_faults_t faults, uint64_t seed)
{
    stage_t *stage = stage_new(seed);
    stage->server.script.character_count = 0;
    stage_log_in(stage, (lf_session_config_t){.faults = faults});
    while (!stage_count(stage, LF_TYPE_entering) && !stage_count(stage, LF_TYPE_disconnected))
        stage_run(stage, 0.25);
    const double seconds = stage_count(stage, LF_TYPE_entering) ? seconds_of(stage) : NAN;
    stage_free(stage);
    return seconds;
}

static void login_at_a_round_trip_of_3_seconds_takes_its_six_round_trips(LF_UNUSED void **state)
{
    assert_near(log_in_over((lf_udp_faults_t){.latency_ns = 1500 * LF_MILLISECOND}, 1), 18, 0.5);
}

static void login_learns_a_round_trip_that_outlasts_its_first_request(LF_UNUSED void **state)
{
    for (uint64_t round_trip_ms = 3250; round_trip_ms <= 7000; round_trip_ms += 250) {
        const lf_udp_faults_t faults = {.latency_ns = round_trip_ms * LF_MILLISECOND / 2};
        if (isnan(log_in_over(faults, 1)))
            fail_msg("no login at a round trip of %d ms", (int)round_trip_ms);
    }
}

static int count_failed_logins(lf_udp_faults_t faults, int seeds)
{
    int failures = 0;
    double sum = 0, longest = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        const double seconds = log_in_over(faults, seed);
        failures += isnan(seconds) != 0;
        sum += isnan(seconds) ? 0 : seconds;
        longest = fmax(longest, seconds);
    }
    print_message("%d of %d failed; the rest took %.1f s on average, and at most %.1f s\n",
                  failures, seeds, sum / (seeds - failures), longest);
    return failures;
}

static void login_succeeds_99_times_of_100_at_30_percent_loss(LF_UNUSED void **state)
{
    const lf_udp_faults_t faults = {.loss = 0.3, .latency_ns = 50 * LF_MILLISECOND};
    assert_in_range(count_failed_logins(faults, 1000), 0, 10);
}

static void login_succeeds_9_times_of_10_on_a_link_that_is_slow_and_lossy(LF_UNUSED void **state)
{
    const lf_udp_faults_t faults = {.loss = 0.3, .latency_ns = 1500 * LF_MILLISECOND};
    assert_in_range(count_failed_logins(faults, 200), 0, 20);
}

static void outage_is_not_counted_against_the_login(void **state)
{
    stage_t *stage = *state;
    const lf_udp_faults_t faults = {
        .latency_ns = LF_SECOND / 2,
        .outage = {3 * LF_SECOND, .until_ns = 55 * LF_SECOND},
    };
    stage_log_in(stage, (lf_session_config_t){.faults = faults});
    stage_run(stage, 65);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 1);
    assert_int_equal(stage->server.guests.count, 1);
}

// Outages

typedef struct outage {
    double seconds;
    uint64_t bytes_a_second;
    double queue_seconds, round_trip_seconds, loss;
    bool spares_inbound, spares_outbound;
} outage_t;

static lf_udp_faults_t faults_of(const outage_t *outage)
{
    return (lf_udp_faults_t){
        .latency_ns = lf_duration(outage->round_trip_seconds / 2),
        .bytes_a_second = outage->bytes_a_second,
        .queue_ns = lf_duration(outage->queue_seconds),
        .outage = {OUTAGE_AT * LF_SECOND, lf_duration(OUTAGE_AT + outage->seconds),
                   outage->spares_inbound, outage->spares_outbound},
    };
}

// The server sends 300 kbit/s, and the client ten lines a second. Gives the seconds from the end of
// the outage until each side has all that the other sent up to a second and a round trip before.
static double catch_up(const outage_t *outage, lf_readings_t *readings)
{
    stage_t *stage = stage_new(1);
    lf_metrics_t *metrics = lf_metrics_new();
    stage_log_in(stage, (lf_session_config_t){.faults = faults_of(outage), .metrics = metrics});
    stage_run(stage, OUTAGE_AT);
    stage->server.script.loss = outage->loss;
    const size_t told_before = stage->told.count, heard_before = stage->server.heard.count;
    const size_t lag = (size_t)((1 + outage->round_trip_seconds) / STEP_SECONDS);
    double seconds = -outage->seconds;
    for (size_t step = 1; seconds < 60; step++) {
        for (int i = 0; i < 3; i++)
            send_notice(stage, MESSAGE_BYTES);
        if (step % 5 == 0)
            say(stage);
        stage_run(stage, STEP_SECONDS);
        seconds += STEP_SECONDS;
        if (seconds > 0 && stage->told.count - told_before >= 3 * (step - lag) &&
            stage->server.heard.count - heard_before >= (step - lag) / 5)
            break;
    }
    assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 0);
    stage_free(stage);
    lf_metrics_read(metrics, readings);
    lf_metrics_free(metrics);
    print_message("out for %.0f s: caught up after %.1f s\n", outage->seconds, seconds);
    return seconds;
}

static void client_catches_up_within_10_seconds_of_an_outage(LF_UNUSED void **state)
{
    static const outage_t outages[] = {
        {5, MEGABIT, 1, .round_trip_seconds = 0.1},
        {5, MEGABIT, 0.05, .round_trip_seconds = 0.1},
        {5, MEGABIT, 10, .round_trip_seconds = 0.1},
        {5, MEGABIT, 1, .round_trip_seconds = 1},
        {5, MEGABIT, 1, .round_trip_seconds = 0.1, .loss = 0.2},
        {20, MEGABIT, 1, .round_trip_seconds = 0.1},
        {54, 10 * MEGABIT, 1, .round_trip_seconds = 0.1},
        {54, 10 * MEGABIT, 1, .round_trip_seconds = 0.4},
        {54, 10 * MEGABIT, 1, .round_trip_seconds = 0.1, .spares_outbound = true},
        {54, MEGABIT, 1, .round_trip_seconds = 0.1, .spares_inbound = true},
    };
    int late = 0;
    for (size_t i = 0; i < LF_COUNT(outages); i++)
        late += catch_up(&outages[i], &(lf_readings_t){0}) > 10;
    assert_int_equal(late, 0);
}

// 50 s at 30% of the link leave 15 s of its whole rate to make up, from the 70% that is spare.
static void narrow_link_carries_each_missed_packet_once(LF_UNUSED void **state)
{
    lf_readings_t readings;
    const double seconds =
        catch_up(&(outage_t){50, MEGABIT, 1, .round_trip_seconds = 0.1}, &readings);
    assert_near(seconds, 15 / 0.7, 1.5);
    assert_near((double)readings.counts[LF_COUNT_RECOVERED], 50 * 150, 150);
    assert_near((double)readings.counts[LF_COUNT_RECEIVED], (50 + seconds) * 150, 300);
}

static void slow_link_that_loses_nothing_gets_nothing_twice(void **state)
{
    stage_t *stage = *state;
    lf_metrics_t *metrics = lf_metrics_new();
    stage_log_in(stage, (lf_session_config_t){.faults.latency_ns = 1500 * LF_MILLISECOND,
                                              .metrics = metrics});
    for (int i = 0; i < 60; i++) {
        say(stage);
        stage_run(stage, 0.7);
    }
    lf_send_log_off(TO_SESSION(stage), &(Lf__LogOff){0});
    stage_run(stage, 4);
    assert_ended(stage, LF__DISCONNECTED__CAUSE__LOGGED_OFF, "");
    lf_readings_t readings;
    lf_metrics_read(metrics, &readings);
    lf_metrics_free(metrics);
    assert_int_equal(readings.counts[LF_COUNT_RESENT], 0);
}

// Stalls of our own

static void stall(stage_t *stage, lf_actor_t *actor, double seconds)
{
    lf_actor_pause(actor);
    stage_run(stage, seconds);
    lf_actor_resume(actor);
}

// The seed decides whether the timer or the socket has the first turn afterwards.
static void stall_that_the_server_survives_costs_nothing(LF_UNUSED void **state)
{
    for (uint64_t seed = 1; seed <= 40; seed++) {
        stage_t *stage = stage_new(seed);
        stage_log_in(stage, (lf_session_config_t){.faults.latency_ns = 50 * LF_MILLISECOND});
        stage_run(stage, 0.02 * (double)seed);
        stall(stage, stage->session, 50);
        stage_run(stage, 80);
        if (stage_count(stage, LF_TYPE_entering) != 1 || stage->ended_ns)
            fail_msg("seed %d is not in the world", (int)seed);
        stage_free(stage);
    }
}

static void stall_that_costs_the_connection_is_named(LF_UNUSED void **state)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        stage_t *stage = stage_new(seed);
        stage_enter(stage);
        stall(stage, stage->session, 60 + 10 * (double)seed);
        stage_run(stage, 10);
        assert_ended(stage, LOST, "while this process was stopped");
        stage_free(stage);
    }
}

static void stall_is_kept_out_of_a_load_tests_figures(void **state)
{
    stage_t *stage = *state;
    lf_metrics_t *metrics = lf_metrics_new();
    stage_log_in(stage, (lf_session_config_t){.metrics = metrics});
    stage_run(stage, 1); // This server never shows the player, so the login is still being timed.
    stall(stage, stage->session, 100);
    stage_run(stage, 10);
    lf_readings_t readings;
    lf_metrics_read(metrics, &readings);
    lf_metrics_free(metrics);
    assert_contains(readings.causes[0].text, "while this process was stopped");
    assert_int_equal(readings.times[LF_TIME_LOGIN].count, 0);
    assert_int_equal(readings.overdue[LF_TIME_LOGIN], 0);
}

static void stall_that_was_survived_is_not_blamed_later(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    stall(stage, stage->session, 30);
    stage_run(stage, 1);
    stage->server.script.loss = 1;
    stage_run(stage, LF_CLIENT_TIMEOUT_SECONDS);
    assert_ended(stage, LOST, "has stopped answering");
}

static void server_is_not_silent_while_its_datagrams_wait_unread(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    lf_actor_pause(stage->placement);
    for (size_t sent = 0; sent <= LF_SHARD_BACKLOG_BYTES; sent += 30000)
        send_notice(stage, 30000);
    stall(stage, stage->placement, 2 * LF_CLIENT_TIMEOUT_SECONDS);
    say(stage);
    stage_run(stage, 20);
    assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 0);
    assert_int_equal(server_count(&stage->server, LF_MSG_TALK), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(login_at_a_round_trip_of_3_seconds_takes_its_six_round_trips),
        cmocka_unit_test(login_learns_a_round_trip_that_outlasts_its_first_request),
        cmocka_unit_test(login_succeeds_99_times_of_100_at_30_percent_loss),
        cmocka_unit_test(login_succeeds_9_times_of_10_on_a_link_that_is_slow_and_lossy),
        staged(outage_is_not_counted_against_the_login),
        cmocka_unit_test(client_catches_up_within_10_seconds_of_an_outage),
        cmocka_unit_test(narrow_link_carries_each_missed_packet_once),
        staged(slow_link_that_loses_nothing_gets_nothing_twice),
        cmocka_unit_test(stall_that_the_server_survives_costs_nothing),
        cmocka_unit_test(stall_that_costs_the_connection_is_named),
        staged(stall_is_kept_out_of_a_load_tests_figures),
        staged(stall_that_was_survived_is_not_blamed_later),
        staged(server_is_not_silent_while_its_datagrams_wait_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
