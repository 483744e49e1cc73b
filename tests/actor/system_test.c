#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include "probes.h"

enum {
    TRIALS = 3000,
    FLOOD = 20000,
    BYSTANDERS = 4,
    GIFTS = 500,
    GIFT_HOPS = 20,
    RESTARTS = 100,
};

static const lf_actor_options_t plain = {0};

static void end_run(lf_probe_t *self, const lf_message_t *message LF_UNUSED)
{
    lf_actor_end_run(self->actor);
}

static void pass_on(lf_probe_t *self, const lf_message_t *message)
{
    lf_probe_send(self->actor, self->next, test_as_note(message)->number);
}

// The cause goes to the witness, the last probe, but its frame is the last to be begun. So the
// relay has the most time to overtake it.
static void begin_trial(lf_probe_t *self, const lf_message_t *message)
{
    const lf_probes_t *rig = self->context;
    const uint32_t trial = test_as_note(message)->number;
    if (trial == TRIALS) {
        lf_actor_end_run(self->actor);
        return;
    }
    for (size_t i = 1; i < rig->count; i++)
        test_send_nothing(self->actor, rig->probes[i].address, 0, &(Test__Nothing){0});
    lf_probe_send(self->actor, &rig->probes[rig->count - 1], 2 * trial);
    lf_probe_send(self->actor, &rig->probes[1], 2 * trial + 1);
}

static void pass_notes_on(lf_probe_t *self, const lf_message_t *message)
{
    if (test_as_note(message))
        pass_on(self, message);
}

static void ask_for_next_trial(lf_probe_t *self, const lf_message_t *message)
{
    const Test__Note *note = test_as_note(message);
    if (note && note->number % 2)
        lf_probe_send(self->actor, self->next, note->number / 2 + 1);
}

static void an_effect_never_overtakes_its_cause(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *origin = lf_probes_add(rig, plain, begin_trial, rig);
    lf_probe_t *relay = lf_probes_add(rig, plain, pass_notes_on, NULL);
    for (int i = 0; i < BYSTANDERS; i++)
        lf_probes_add(rig, (lf_actor_options_t){.worker = 1}, NULL, NULL);
    lf_probe_t *witness = relay->next = lf_probes_add(rig, plain, ask_for_next_trial, NULL);
    witness->next = origin;
    lf_probes_start(rig);
    lf_probe_send(rig->host, origin, 0);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    lf_probes_stop(rig);

    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        assert_int_equal(lf_probe_note(witness, 3 * trial + 1), 2 * trial);
        assert_int_equal(lf_probe_note(witness, 3 * trial + 2), 2 * trial + 1);
    }
}

static void flood_on_request(lf_probe_t *self, const lf_message_t *message)
{
    for (uint32_t i = 0; test_as_nothing(message) && i < FLOOD; i++)
        lf_probe_send(self->actor, self->next, i);
    if (self->received.count == 1 + FLOOD)
        lf_actor_end_run(self->actor);
}

static void actors_that_flood_each_other_lose_and_reorder_nothing(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *a = lf_probes_add(rig, plain, flood_on_request, NULL);
    lf_probe_t *b = lf_probes_add(rig, (lf_actor_options_t){.shard = 1}, flood_on_request, NULL);
    a->next = b;
    b->next = a;
    test_send_nothing(rig->host, a->address, 0, &(Test__Nothing){0});
    test_send_nothing(rig->host, b->address, 0, &(Test__Nothing){0});
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_int_equal(lf_system_run(rig->system, 0), LF_RUN_ELAPSED);
    lf_probes_stop(rig);

    for (uint32_t i = 0; i < FLOOD; i++) {
        assert_int_equal(lf_probe_note(a, 1 + i), i);
        assert_int_equal(lf_probe_note(b, 1 + i), i);
    }
}

static void reply(lf_probe_t *self, const lf_message_t *message)
{
    test_send_note(self->actor, lf_actor_sender(self->actor), message->client, message->body);
}

static void a_reply_reaches_whoever_asked(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *server = lf_probes_add(rig, plain, reply, NULL);
    lf_probe_t *askers[2];
    for (uint32_t i = 0; i < LF_COUNT(askers); i++) {
        askers[i] = lf_probes_add(rig, plain, NULL, NULL);
        lf_probe_send(askers[i]->actor, server, 10 + i);
    }
    lf_probes_start(rig);
    lf_probes_stop(rig);
    for (uint32_t i = 0; i < LF_COUNT(askers); i++) {
        assert_int_equal(askers[i]->received.count, 1);
        assert_int_equal(lf_probe_note(askers[i], 0), 10 + i);
        assert_int_equal(askers[i]->received.items[0].sender.id, server->address.id);
    }
}

static void count_destruction(void *count)
{
    atomic_fetch_add((atomic_int *)count, 1);
}

static const lf_handle_kind_t counted = {"counted thing", count_destruction};

static void pass_gift_on(lf_probe_t *self, const lf_message_t *message)
{
    const Test__Gift *gift = test_as_gift(message);
    if (gift->hops)
        test_send_gift(self->actor, self->next->address, 0,
                       &(Test__Gift){.handle = lf_handle_retain(self->actor, gift->handle),
                                     .hops = gift->hops - 1});
    lf_handle_release(self->actor, gift->handle);
}

static void check_stop_with_gifts_in_flight(lf_probes_t *rig, int gifts, uint64_t run_ns)
{
    lf_probe_t *a = lf_probes_add(rig, plain, pass_gift_on, NULL);
    lf_probe_t *b = lf_probes_add(rig, (lf_actor_options_t){.shard = 1}, pass_gift_on, NULL);
    a->next = b;
    b->next = a;
    lf_probes_start(rig);
    atomic_int destroyed = 0;
    for (int i = 0; i < gifts; i++)
        test_send_gift(rig->host, (i % 2 ? a : b)->address, 0,
                       &(Test__Gift){.handle = lf_handle_new(rig->host, &counted, &destroyed),
                                     .hops = GIFT_HOPS});
    if (run_ns)
        lf_system_run(rig->system, run_ns);
    lf_probes_stop(rig);
    assert_int_equal(atomic_load(&destroyed), gifts);
    assert_int_equal(a->received.count + b->received.count, gifts * (GIFT_HOPS + 1));
}

static void stopping_delivers_what_is_in_flight_and_frees_its_handles(void **state)
{
    check_stop_with_gifts_in_flight(*state, GIFTS, 0);
}

static void systems_start_and_stop_again_and_again(void **state LF_UNUSED)
{
    for (uint64_t i = 0; i < RESTARTS; i++) {
        lf_probes_t *rig = lf_probes_new(lf_system_new_live(&test_schema));
        check_stop_with_gifts_in_flight(rig, 4, i * 5000);
        lf_probes_free(rig);
    }
}

static void a_handle_lasts_until_its_last_release(void **state)
{
    lf_probes_t *rig = *state;
    atomic_int destroyed = 0;
    const lf_handle_t handle = lf_handle_new(rig->host, &counted, &destroyed);
    assert_int_equal(lf_handle_retain(rig->host, handle), handle);
    assert_int_equal(lf_handle_references(rig->host, handle), 2);
    lf_handle_release(rig->host, handle);
    assert_ptr_equal(lf_handle_get(rig->host, handle, &counted), &destroyed);
    assert_int_equal(lf_system_handle_count(rig->system), 1);
    lf_handle_release(rig->host, handle);
    assert_int_equal(atomic_load(&destroyed), 1);
    assert_int_equal(lf_system_handle_count(rig->system), 0);

    assert_null(lf_handle_get(rig->host, lf_handle_retain(rig->host, 0), &counted));
    lf_handle_release(rig->host, 0);
}

static void a_leaked_handle_is_counted(void **state LF_UNUSED)
{
    lf_system_t *system = lf_system_new_live(&test_schema);
    atomic_int destroyed = 0;
    lf_handle_new(lf_system_host(system), &counted, &destroyed);
    assert_int_equal(lf_system_destroy(system), 1);
    assert_int_equal(atomic_load(&destroyed), 1);
}

// Writes its letter when it starts, '.' for a message, and its capital when it stops.
typedef struct diarist {
    char letter;
    char *diary;
} diarist_t;

static void write_letter(const diarist_t *self, int letter)
{
    self->diary[strlen(self->diary)] = (char)letter;
}

static void on_note(diarist_t *self, uint32_t client LF_UNUSED, const Test__Note *note LF_UNUSED)
{
    write_letter(self, '.');
}

LF_HANDLERS(diarist_receive, diarist_t, { TEST_ON(note, on_note); })

static void diarist_start(void *self)
{
    write_letter(self, ((diarist_t *)self)->letter);
}

static void diarist_stop(void *self)
{
    write_letter(self, ((diarist_t *)self)->letter - 'a' + 'A');
}

static void add_diarists(lf_probes_t *rig, diarist_t diarists[2], char *diary)
{
    static const lf_behaviour_t behaviour = {diarist_receive, diarist_start, diarist_stop};
    for (int i = 0; i < 2; i++) {
        diarists[i] = (diarist_t){(char)('a' + i), diary};
        lf_actor_t *actor =
            lf_system_add(rig->system, &(lf_actor_options_t){.name = "diarist", .worker = 1});
        lf_actor_become(actor, &behaviour, &diarists[i]);
        test_send_note(rig->host, lf_actor_address(actor), 0, &(Test__Note){0});
    }
}

static void hooks_run_before_the_first_message_and_after_the_last(void **state)
{
    diarist_t diarists[2];
    char diary[16] = "";
    add_diarists(*state, diarists, diary);
    lf_probes_start(*state);
    lf_probes_stop(*state);
    assert_string_equal(diary, "ab..BA");
}

static void a_start_without_descriptors_fails_and_still_runs_the_stop_hooks(void **state)
{
    lf_probes_t *rig = *state;
    diarist_t diarists[2];
    char diary[16] = "";
    add_diarists(rig, diarists, diary);

    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &(struct rlimit){3, usual.rlim_max}), 0);
    lf_error_t error;
    const lf_status_t status = lf_system_start(rig->system, &error);
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &usual), 0);

    lf_probes_stop(rig);
    assert_int_equal(status, LF_SYSTEM);
    assert_contains(error.text, "Too many open files");
    assert_string_equal(diary, "BA");
}

static void note_thread(lf_probe_t *self, const lf_message_t *message)
{
    *(pthread_t *)self->context = pthread_self();
    end_run(self, message);
}

static void actors_run_on_the_workers_they_were_given(void **state)
{
    lf_probes_t *rig = *state;
    const int workers[] = {LF_WORKER_OWN, LF_WORKER_OWN, 1, 1, LF_WORKER_HOST};
    pthread_t threads[LF_COUNT(workers)];
    for (size_t i = 0; i < LF_COUNT(workers); i++) {
        const lf_actor_options_t options = {.worker = workers[i]};
        lf_probe_send(rig->host, lf_probes_add(rig, options, note_thread, &threads[i]), 0);
    }
    lf_probes_start(rig);
    for (size_t i = 0; i < LF_COUNT(workers); i++)
        assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);

    assert_false(pthread_equal(threads[0], threads[1]));
    assert_false(pthread_equal(threads[1], threads[2]));
    assert_true(pthread_equal(threads[2], threads[3]));
    assert_false(pthread_equal(threads[3], threads[4]));
    assert_true(pthread_equal(threads[4], pthread_self()));
}

static void one_call_handles_all_that_waits_for_a_hosted_actor(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *hosted =
        lf_probes_add(rig, (lf_actor_options_t){.worker = LF_WORKER_HOST}, NULL, NULL);
    lf_probes_start(rig);
    for (uint32_t i = 0; i < 100; i++) {
        lf_probe_send(rig->host, hosted, i);
        lf_system_flush(rig->system);
    }
    assert_int_equal(hosted->received.count, 0);
    assert_int_equal(lf_system_run(rig->system, 0), LF_RUN_ELAPSED);
    assert_int_equal(hosted->received.count, 100);
}

static void a_paused_actor_queues_its_messages(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *probe = lf_probes_add(rig, plain, NULL, NULL);
    lf_probe_t *last = probe->next = lf_probes_add(rig, plain, end_run, NULL);
    probe->react = pass_on;
    lf_actor_pause(probe->actor);
    lf_probes_start(rig);
    for (uint32_t i = 0; i < 3; i++)
        lf_probe_send(rig->host, probe, i);
    assert_int_equal(lf_system_run(rig->system, LF_MILLISECOND), LF_RUN_ELAPSED);
    assert_int_equal(lf_system_actor_count(rig->system), 2);
    lf_actor_stats_t stats = lf_system_actor_stats(rig->system, 0);
    assert_string_equal(stats.name, "probe");
    assert_int_equal(stats.queued, 3);
    assert_int_equal(stats.handled, 0);

    lf_actor_resume(probe->actor);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    stats = lf_system_actor_stats(rig->system, 0);
    assert_int_equal(stats.queued, 0);
    assert_int_equal(stats.handled, 3);
    lf_probes_stop(rig);
    assert_int_equal(last->received.count, 3);
}

static lf_system_t *_Atomic interrupted_system;

static void on_interrupt(int signal_number LF_UNUSED)
{
    lf_system_wake(interrupted_system);
}

static void interrupt(lf_probe_t *self LF_UNUSED, const lf_message_t *message LF_UNUSED)
{
    kill(getpid(), SIGINT);
}

static void a_signal_handler_wakes_the_host_once(void **state)
{
    lf_probes_t *rig = *state;
    interrupted_system = rig->system;
    struct sigaction usual;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, &usual);
    lf_probe_send(rig->host, lf_probes_add(rig, plain, interrupt, NULL), 0);
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_WOKEN);
    assert_int_equal(lf_system_run(rig->system, 0), LF_RUN_ELAPSED);
    sigaction(SIGINT, &usual, NULL);
}

static void on_alarm(int signal_number LF_UNUSED)
{
}

static void systems_start_and_stop_in_a_hail_of_signals(void **state)
{
    struct sigaction usual;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm, .sa_flags = SA_RESTART}, &usual);
    setitimer(ITIMER_REAL, &(struct itimerval){{.tv_usec = 200}, {.tv_usec = 200}}, NULL);
    systems_start_and_stop_again_and_again(state);
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    sigaction(SIGALRM, &usual, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_live_test(a_signal_handler_wakes_the_host_once), // first, when czmq would take SIGINT
        lf_test_in_both_modes(an_effect_never_overtakes_its_cause),
        lf_test_in_both_modes(actors_that_flood_each_other_lose_and_reorder_nothing),
        lf_test_in_both_modes(a_reply_reaches_whoever_asked),
        lf_test_in_both_modes(stopping_delivers_what_is_in_flight_and_frees_its_handles),
        cmocka_unit_test(systems_start_and_stop_again_and_again),
        cmocka_unit_test(systems_start_and_stop_in_a_hail_of_signals),
        lf_live_test(a_handle_lasts_until_its_last_release),
        cmocka_unit_test(a_leaked_handle_is_counted),
        lf_test_in_both_modes(hooks_run_before_the_first_message_and_after_the_last),
        lf_live_test(a_start_without_descriptors_fails_and_still_runs_the_stop_hooks),
        lf_live_test(actors_run_on_the_workers_they_were_given),
        lf_test_in_both_modes(one_call_handles_all_that_waits_for_a_hosted_actor),
        lf_test_in_both_modes(a_paused_actor_queues_its_messages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
