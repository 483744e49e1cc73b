#include "probes.h"

enum {
    TALKERS = 4,
    TALKER_EVENTS = 300,
    SEEDS = 12,
    RACE_SEEDS = 100,
    RACE_LAPS = 20,
    FIRST_PORT = 9000,
};

typedef struct gossip gossip_t;

// Answers each event with random messages, datagrams and timers.
typedef struct talker {
    gossip_t *gossip;
    lf_probe_t *probe;
    lf_udp_t *udp;
    lf_timer_t timer;
    uint32_t events;
} talker_t;

struct gossip {
    talker_t talkers[TALKERS];
    lf_probe_t *observer; // or NULL
    lf_timer_t observer_timer;
    size_t observer_answers;
    uint64_t hash; // of every talker's events, in their order
};

static void add_to_hash(gossip_t *gossip, uint64_t value)
{
    gossip->hash = lf_random_u64(&(lf_random_t){gossip->hash ^ value});
}

static void forget(void *data LF_UNUSED)
{
}

static const lf_handle_kind_t trifle = {"trifle", forget};

static void talk(talker_t *self, uint64_t event)
{
    gossip_t *gossip = self->gossip;
    lf_actor_t *actor = self->probe->actor;
    lf_random_t *random = lf_actor_random(actor);
    const uint32_t word = lf_random_u32(random);
    const lf_handle_t handle = lf_handle_new(actor, &trifle, NULL);
    lf_handle_release(actor, handle);
    const uint64_t facts[] = {self - gossip->talkers, event, lf_actor_now(actor), word, handle};
    for (size_t i = 0; i < LF_COUNT(facts); i++)
        add_to_hash(gossip, facts[i]);
    if (++self->events > TALKER_EVENTS)
        return;

    if (lf_random_chance(random, 0.5))
        lf_probe_send(actor, gossip->talkers[lf_random_below(random, TALKERS)].probe, word);
    // Now and then enough to fill frames.
    for (uint32_t i = word % 100 ? 1 : 2000; gossip->observer && i; i--)
        lf_probe_send(actor, gossip->observer, word);
    const lf_udp_address_t to = {LF_UDP_LOOPBACK, (uint16_t)(FIRST_PORT + word % TALKERS)};
    if (lf_random_chance(random, 0.4))
        lf_udp_send(self->udp, to, &word, sizeof word, NULL);
    lf_timer_after(&self->timer, lf_random_below(random, 3) * LF_MILLISECOND);
}

static void on_message(lf_probe_t *probe, const lf_message_t *message)
{
    talker_t *self = probe->context;
    if (test_as_note(message))
        talk(self, test_as_note(message)->number);
    else
        self->gossip->observer_answers++;
}

static void on_timer(void *self, uint32_t client)
{
    talk(self, client);
}

static void on_datagram(void *self, const lf_udp_datagram_t *datagram)
{
    talk(self, datagram->bytes[0] + datagram->from.port);
}

static void observe(lf_probe_t *self, const lf_message_t *message)
{
    lf_handle_release(self->actor, lf_handle_new(self->actor, &trifle, NULL));
    if (lf_random_chance(lf_actor_random(self->actor), 0.1))
        test_send_nothing(self->actor, message->sender, 0, &(Test__Nothing){0});
}

static void on_observer_timer(void *timer, uint32_t client LF_UNUSED)
{
    lf_timer_after(timer, LF_MILLISECOND * 7 / 10);
}

static void add_observer(lf_probes_t *rig, gossip_t *gossip)
{
    gossip->observer = lf_probes_add(rig, (lf_actor_options_t){.observer = true}, observe, NULL);
    gossip->observer_timer =
        lf_timer(gossip->observer->actor, on_observer_timer, &gossip->observer_timer, 0);
    lf_timer_after(&gossip->observer_timer, 0);
}

static void add_talker(lf_probes_t *rig, gossip_t *gossip, int number)
{
    talker_t *talker = &gossip->talkers[number];
    talker->gossip = gossip;
    talker->probe = lf_probes_add(rig, (lf_actor_options_t){0}, on_message, talker);
    const lf_udp_options_t options = {
        .local.port = (uint16_t)(FIRST_PORT + number), .receive = on_datagram, .context = talker};
    lf_error_t error;
    assert_ok(lf_udp_open(talker->probe->actor, &options, &talker->udp, &error), &error);
    talker->timer = lf_timer(talker->probe->actor, on_timer, talker, 0);
    lf_timer_after(&talker->timer, 0);
}

// With `step_ns`, the first second goes by in steps, as under a window.
static uint64_t hash_of_gossip(uint64_t seed, bool observed, uint64_t step_ns)
{
    lf_probes_t *rig = lf_probes_new(lf_system_new_simulated(&test_schema, seed));
    gossip_t gossip = {0};
    if (observed)
        add_observer(rig, &gossip);
    for (int i = 0; i < TALKERS; i++)
        add_talker(rig, &gossip, i);
    lf_probes_start(rig);
    while (step_ns && lf_system_now(rig->system) < LF_SECOND) {
        // A window also sends as it draws, between two runs.
        test_send_nothing(gossip.observer->actor, lf_actor_address(gossip.talkers[0].probe->actor),
                          0, &(Test__Nothing){0});
        lf_system_flush(rig->system);
        assert_int_equal(lf_system_run(rig->system, step_ns), LF_RUN_ELAPSED);
    }
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_STALLED);

    assert_true(gossip.talkers[0].events > TALKER_EVENTS);
    assert_int_equal(gossip.observer_answers > 0, observed);
    lf_probes_free(rig);
    return gossip.hash;
}

static void a_seed_gives_one_run_and_another_seed_another(void **state LF_UNUSED)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const uint64_t hash = hash_of_gossip(seed, false, 0);
        assert_int_equal(hash_of_gossip(seed, false, 0), hash);
        assert_int_not_equal(hash_of_gossip(seed + 1, false, 0), hash);
    }
}

static void an_observer_and_a_windows_pace_change_nothing(void **state LF_UNUSED)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const uint64_t step_ns = seed % 2 * LF_SECOND / 60;
        if (hash_of_gossip(seed, true, step_ns) != hash_of_gossip(seed, false, 0))
            fail_msg("seed %d", (int)seed);
    }
}

static void run_lap(lf_probe_t *self, const lf_message_t *message)
{
    const uint32_t laps_left = test_as_note(message)->number;
    lf_probe_send(self->actor, laps_left ? self : self->next, laps_left - 1);
}

// An even draw would let the long runner win once in a million races.
static void some_seeds_starve_an_actor_for_many_turns(void **state LF_UNUSED)
{
    int upsets = 0;
    for (uint64_t seed = 0; seed < RACE_SEEDS; seed++) {
        lf_probes_t *rig = lf_probes_new(lf_system_new_simulated(&test_schema, seed));
        lf_probe_t *judge = lf_probes_add(rig, (lf_actor_options_t){0}, NULL, NULL);
        lf_probe_t *sprinter = lf_probes_add(rig, (lf_actor_options_t){0}, run_lap, NULL);
        lf_probe_t *long_runner = lf_probes_add(rig, (lf_actor_options_t){0}, run_lap, NULL);
        sprinter->next = long_runner->next = judge;
        lf_probe_send(rig->host, sprinter, 0);
        lf_probe_send(rig->host, long_runner, RACE_LAPS);
        lf_probes_start(rig);
        lf_system_run(rig->system, 0);
        assert_int_equal(judge->received.count, 2);
        upsets += judge->received.items[0].sender.id == long_runner->address.id;
        lf_probes_free(rig);
    }
    assert_in_range(upsets, RACE_SEEDS / 20, RACE_SEEDS / 2);
}

static void actors_draw_different_numbers(void **state)
{
    lf_probes_t *rig = *state;
    uint64_t drawn[3];
    for (size_t i = 0; i < LF_COUNT(drawn); i++) {
        const lf_actor_options_t options = {.observer = i == 2};
        drawn[i] = lf_random_u64(lf_actor_random(lf_probes_add(rig, options, NULL, NULL)->actor));
    }
    assert_true(drawn[0] != drawn[1] && drawn[1] != drawn[2] && drawn[0] != drawn[2]);
}

static void wake_and_go_on(lf_probe_t *self, const lf_message_t *message LF_UNUSED)
{
    if (self->received.count == RACE_LAPS)
        lf_system_wake(self->context);
    if (self->received.count < 2 * (size_t)RACE_LAPS)
        lf_probe_send(self->actor, self, 0);
}

static void a_wake_breaks_into_work_that_takes_no_time(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *probe = lf_probes_add(rig, (lf_actor_options_t){0}, wake_and_go_on, rig->system);
    lf_probes_start(rig);
    lf_probe_send(rig->host, probe, 0);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_WOKEN);
    assert_int_equal(probe->received.count, RACE_LAPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_one_run_and_another_seed_another),
        cmocka_unit_test(an_observer_and_a_windows_pace_change_nothing),
        cmocka_unit_test(some_seeds_starve_an_actor_for_many_turns),
        lf_test_in_both_modes(actors_draw_different_numbers),
        lf_simulated_test(a_wake_breaks_into_work_that_takes_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
