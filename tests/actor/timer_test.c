#include "probes.h"

enum {
    SEED = 7,
    TIMERS = 10000,
};

static const lf_actor_options_t plain = {0};

typedef struct firing {
    uint32_t client;
    uint64_t time_ns;
} firing_t;

typedef struct alarms {
    lf_actor_t *actor;
    lf_timer_t timers[TIMERS];
    firing_t firings[TIMERS];
    size_t count;
    size_t last; // the count at which the run ends
} alarms_t;

static void note_firing(void *context, uint32_t client)
{
    alarms_t *alarms = context;
    alarms->firings[alarms->count++] = (firing_t){client, lf_actor_now(alarms->actor)};
    if (alarms->count == alarms->last)
        lf_actor_end_run(alarms->actor);
}

// They last as long as the rig.
static alarms_t *add_alarms(lf_probes_t *rig, lf_timer_fire_t *fire)
{
    lf_probe_t *probe = lf_probes_add(rig, plain, NULL, NULL);
    alarms_t *alarms = LF_ARENA_NEW(&probe->arena, alarms_t, 1);
    alarms->actor = probe->actor;
    for (uint32_t i = 0; i < TIMERS; i++)
        alarms->timers[i] = lf_timer(probe->actor, fire, alarms, i);
    return alarms;
}

static void timers_fire_once_in_order_unless_moved_or_cancelled(void **state)
{
    lf_probes_t *rig = *state;
    alarms_t *alarms = add_alarms(rig, note_firing);
    print_message("seed %d\n", SEED);
    lf_random_t random = {SEED};
    struct {
        uint64_t due_ns;
        int order; // 0 if it is not set
    } want[TIMERS] = {0};
    for (int order = 1; order <= 4 * TIMERS; order++) {
        const uint32_t i = lf_random_below(&random, TIMERS);
        want[i].order = lf_random_chance(&random, 0.25) ? 0 : order;
        want[i].due_ns = lf_random_below(&random, 20) * LF_MILLISECOND;
        if (want[i].order)
            lf_timer_at(&alarms->timers[i], want[i].due_ns);
        else
            lf_timer_cancel(&alarms->timers[i]);
    }
    for (size_t i = 0; i < TIMERS; i++) {
        assert_int_equal(lf_timer_is_set(&alarms->timers[i]), want[i].order != 0);
        alarms->last += want[i].order != 0;
    }
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    lf_probes_stop(rig);

    assert_int_equal(alarms->count, alarms->last);
    for (size_t i = 0; i < alarms->count; i++) {
        const uint32_t now = alarms->firings[i].client;
        assert_true(want[now].order && alarms->firings[i].time_ns >= want[now].due_ns);
        const uint32_t before = alarms->firings[i ? i - 1 : 0].client;
        assert_true(
            !i || want[before].due_ns < want[now].due_ns ||
            (want[before].due_ns == want[now].due_ns && want[before].order < want[now].order));
    }
}

static void cancel_the_next(void *context, uint32_t client)
{
    alarms_t *alarms = context;
    lf_timer_cancel(&alarms->timers[client + 1]);
    note_firing(alarms, client);
}

static void a_timer_that_is_due_can_still_be_cancelled(void **state)
{
    lf_probes_t *rig = *state;
    alarms_t *alarms = add_alarms(rig, cancel_the_next);
    alarms->last = 2;
    for (size_t i = 0; i < 3; i++)
        lf_timer_at(&alarms->timers[i], 0);
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_int_equal(alarms->firings[0].client, 0);
    assert_int_equal(alarms->firings[1].client, 2);
}

// Timer 0 spins until a message has come and timer 1 has fired.
static void spin(void *context, uint32_t client)
{
    lf_probe_t *probe = context;
    lf_timer_t *timers = probe->context;
    if (client == 1)
        lf_probe_send(probe->actor, probe, 0);
    else if (probe->received.count)
        lf_actor_end_run(probe->actor);
    else
        lf_timer_at(&timers[0], 0);
}

static void a_timer_that_keeps_setting_itself_starves_nothing(void **state)
{
    lf_probes_t *rig = *state;
    lf_timer_t timers[2];
    lf_probe_t *probe = lf_probes_add(rig, plain, NULL, timers);
    for (uint32_t i = 0; i < LF_COUNT(timers); i++) {
        timers[i] = lf_timer(probe->actor, spin, probe, i);
        lf_timer_after(&timers[i], 0);
    }
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    lf_probes_stop(rig);
}

static void virtual_time_is_exact_and_costs_nothing(void **state)
{
    lf_probes_t *rig = *state;
    const uint64_t day_ns = 86400 * LF_SECOND;
    alarms_t *alarms = add_alarms(rig, note_firing);
    lf_timer_after(&alarms->timers[0], day_ns);
    lf_timer_after(&alarms->timers[1], 3 * day_ns);
    lf_probes_start(rig);

    assert_int_equal(lf_system_run(rig->system, day_ns - 1), LF_RUN_ELAPSED);
    assert_int_equal(alarms->count, 0);
    lf_timer_after(&alarms->timers[2], LF_NEVER);
    assert_int_equal(lf_system_run(rig->system, 1), LF_RUN_ELAPSED);
    assert_int_equal(alarms->count, 1);
    assert_int_equal(alarms->firings[0].time_ns, day_ns);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_STALLED);
    assert_int_equal(alarms->count, 2);
    assert_int_equal(lf_system_now(rig->system), 3 * day_ns);
}

static void a_paused_actors_timers_fire_when_it_resumes(void **state)
{
    lf_probes_t *rig = *state;
    alarms_t *alarms = add_alarms(rig, note_firing);
    alarms->last = 1;
    lf_timer_after(&alarms->timers[0], LF_MILLISECOND);
    lf_actor_pause(alarms->actor);
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, 5 * LF_MILLISECOND), LF_RUN_ELAPSED);
    lf_actor_resume(alarms->actor);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_true(alarms->firings[0].time_ns >= 5 * LF_MILLISECOND);
}

typedef struct watch {
    lf_actor_t *actor;
    lf_system_t *system;
    uint64_t times_ns[2][2]; // for each of two messages, before and after the true clock moves
} watch_t;

static void on_note(watch_t *self, uint32_t client LF_UNUSED, const Test__Note *note)
{
    uint64_t *times_ns = self->times_ns[note->number];
    times_ns[0] = lf_actor_now(self->actor);
    while (lf_system_now(self->system) == times_ns[0])
        continue;
    times_ns[1] = lf_actor_now(self->actor);
}

LF_HANDLERS(watch_receive, watch_t, { TEST_ON(note, on_note); })

static void the_clock_stands_still_in_a_handler_and_moves_between_them(void **state)
{
    lf_probes_t *rig = *state;
    static const lf_behaviour_t behaviour = {.receive = watch_receive};
    watch_t watch = {.actor = lf_system_add(rig->system, &(lf_actor_options_t){.name = "watch"}),
                     .system = rig->system};
    lf_actor_become(watch.actor, &behaviour, &watch);
    for (uint32_t i = 0; i < 2; i++)
        test_send_note(rig->host, lf_actor_address(watch.actor), 0, &(Test__Note){.number = i});
    lf_probes_start(rig);
    lf_probes_stop(rig);
    assert_int_equal(watch.times_ns[0][0], watch.times_ns[0][1]);
    assert_int_equal(watch.times_ns[1][0], watch.times_ns[1][1]);
    assert_true(watch.times_ns[1][0] > watch.times_ns[0][0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_test_in_both_modes(timers_fire_once_in_order_unless_moved_or_cancelled),
        lf_test_in_both_modes(a_timer_that_is_due_can_still_be_cancelled),
        lf_test_in_both_modes(a_timer_that_keeps_setting_itself_starves_nothing),
        lf_simulated_test(virtual_time_is_exact_and_costs_nothing),
        lf_test_in_both_modes(a_paused_actors_timers_fire_when_it_resumes),
        lf_live_test(the_clock_stands_still_in_a_handler_and_moves_between_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
