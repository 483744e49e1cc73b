// The streaming actor's order, cache and failures, with a loader that counts.
#include "support/test.h"

#include "actor/system.h"
#include "base/array.h"
#include "streaming/streaming.h"

enum {
    COUNTED = LF_STREAMING_MAX_KINDS - 1, // a kind of the test's own
    ITEM_BYTES = 10000,
    ABSENT = 1000,
    DAMAGED,
};

typedef struct answer {
    uint32_t id;
    lf_handle_t handle;
    bool damaged;
    uint64_t time_ns;
} answer_t;

typedef struct desk {
    lf_system_t *system;
    lf_actor_t *streaming, *asker;
    LF_ARRAY(answer_t) answers;
    int loads;
} desk_t;

static const lf_handle_kind_t item_kind = {"item", free};

static lf_status_t load_item(void *context, const Lf__Load *load, void **data, size_t *bytes,
                             lf_error_t *error)
{
    ((desk_t *)context)->loads++;
    if (load->id >= ABSENT)
        return lf_fail(error, load->id == ABSENT ? LF_NOT_FOUND : LF_CORRUPT, "no good");
    *data = lf_alloc(1);
    *bytes = ITEM_BYTES;
    return LF_OK;
}

static void on_loaded(desk_t *desk, LF_UNUSED uint32_t client, const Lf__Loaded *loaded)
{
    assert_int_equal(loaded->failure != NULL, !loaded->handle);
    LF_ARRAY_PUSH(&desk->answers, (answer_t){loaded->load->id, loaded->handle, loaded->damaged,
                                             lf_actor_now(desk->asker)});
}

LF_HANDLERS(receive, desk_t, { LF_ON(loaded, on_loaded); })

static int setup(void **state)
{
    static const lf_behaviour_t behaviour = {.receive = receive};
    desk_t *desk = *state = lf_alloc(sizeof *desk);
    desk->system = lf_system_new_simulated(&lf_schema, 1);
    desk->streaming = lf_system_add(desk->system, &(lf_actor_options_t){.name = "streaming"});
    desk->asker = lf_system_add(desk->system, &(lf_actor_options_t){.name = "asker"});
    const lf_streaming_config_t config = {.loaders = {[COUNTED] = {&item_kind, load_item, desk}},
                                          .cache_bytes = ITEM_BYTES * 7 / 2,
                                          .delay_ns = LF_SECOND};
    lf_streaming_install(desk->streaming, &config);
    lf_actor_become(desk->asker, &behaviour, desk);
    return lf_system_start(desk->system, NULL) != LF_OK;
}

static void release_answers(desk_t *desk)
{
    LF_ARRAY_EACH (answer_t, answer, &desk->answers)
        lf_handle_release(desk->asker, answer->handle);
    LF_ARRAY_FREE(&desk->answers);
}

static int teardown(void **state)
{
    desk_t *desk = *state;
    release_answers(desk);
    assert_int_equal(lf_system_destroy(desk->system), 0);
    free(desk);
    return 0;
}

static void ask(desk_t *desk, Lf__Load load)
{
    load.kind = (Lf__Load__Kind)COUNTED;
    lf_send_load(desk->asker, lf_actor_address(desk->streaming), 1, &load);
}

static answer_t fetch(desk_t *desk, uint32_t id)
{
    ask(desk, (Lf__Load){.id = id});
    lf_system_run(desk->system, 0);
    assert_non_null(desk->answers.items);
    return desk->answers.items[desk->answers.count - 1];
}

static void the_most_urgent_loads_first_and_equals_in_their_order(void **state)
{
    desk_t *desk = *state;
    ask(desk, (Lf__Load){.id = 3, .priority = 500});
    ask(desk, (Lf__Load){.id = 1, .priority = 2});
    ask(desk, (Lf__Load){.id = 2, .priority = 2});
    ask(desk, (Lf__Load){.id = 0, .priority = 0});
    lf_system_run(desk->system, 0);
    assert_int_equal(desk->answers.count, 4);
    for (size_t i = 0; i < desk->answers.count; i++)
        assert_int_equal(desk->answers.items[i].id, i);
}

static void the_delay_holds_back_a_cached_answer_too_but_no_other_request(void **state)
{
    desk_t *desk = *state;
    const answer_t first = fetch(desk, 1);
    ask(desk, (Lf__Load){.id = 1, .slowed = true});
    assert_int_equal(fetch(desk, 2).time_ns, 0);
    lf_system_run(desk->system, LF_NEVER);
    assert_int_equal(desk->answers.items[2].time_ns, LF_SECOND);
    assert_int_equal(desk->answers.items[2].handle, first.handle);
    assert_int_equal(desk->loads, 2);
}

static void only_what_nobody_holds_is_evicted_and_the_cache_stays_bounded(void **state)
{
    desk_t *desk = *state;
    const lf_handle_t held = lf_handle_retain(desk->asker, fetch(desk, 0).handle);
    for (uint32_t id = 1; id <= 100; id++) {
        release_answers(desk);
        fetch(desk, id);
        assert_in_range(lf_system_handle_count(desk->system), 2, 4);
    }
    assert_int_equal(fetch(desk, 0).handle, held);
    fetch(desk, 99);
    assert_int_equal(desk->loads, 101);
    fetch(desk, 1);
    assert_int_equal(desk->loads, 102);
    lf_handle_release(desk->asker, held);
}

static void absent_and_damaged_are_told_apart_and_tried_once(void **state)
{
    desk_t *desk = *state;
    for (int i = 0; i < 2; i++) {
        assert_false(fetch(desk, ABSENT).damaged);
        assert_true(fetch(desk, DAMAGED).damaged);
    }
    assert_int_equal(desk->loads, 2);
}

int main(void)
{
#define desk_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)
    const struct CMUnitTest tests[] = {
        desk_test(the_most_urgent_loads_first_and_equals_in_their_order),
        desk_test(the_delay_holds_back_a_cached_answer_too_but_no_other_request),
        desk_test(only_what_nobody_holds_is_evicted_and_the_cache_stays_bounded),
        desk_test(absent_and_damaged_are_told_apart_and_tried_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
