#include <signal.h>

#include "base/writer.h"
#include "probes.h"
#include "support/process.h"

enum {
    SEED = 20260101,
    RANDOM_MESSAGES = 3000,
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): an initialiser cannot stand in parentheses.
#define NEW(arena, type, init) ((type *)lf_arena_copy(arena, &(type)init, sizeof(type)))

static const lf_actor_options_t plain = {0};

static Test__Note *random_note(lf_random_t *random, lf_arena_t *arena)
{
    Test__Note *note = NEW(arena, Test__Note, TEST__NOTE__INIT);
    note->number = lf_random_u32(random);
    return note;
}

// Its floats are any bits at all, NaN among them.
static Test__Numbers *random_numbers(lf_random_t *random, lf_arena_t *arena)
{
    Test__Numbers *numbers = NEW(arena, Test__Numbers, TEST__NUMBERS__INIT);
    numbers->u32 = lf_random_u32(random);
    numbers->i32 = (int32_t)lf_random_u32(random);
    numbers->u64 = lf_random_u64(random);
    numbers->i64 = (int64_t)lf_random_u64(random);
    memcpy(&numbers->f32, &(uint32_t){lf_random_u32(random)}, sizeof numbers->f32);
    memcpy(&numbers->f64, &(uint64_t){lf_random_u64(random)}, sizeof numbers->f64);
    numbers->truth = (protobuf_c_boolean)lf_random_below(random, 3) * 256;
    numbers->colour = lf_random_below(random, 2) * TEST__NUMBERS__COLOUR__BLUE;
    numbers->note = random_note(random, arena);
    return numbers;
}

static Test__Nested *random_nested(lf_random_t *random, lf_arena_t *arena)
{
    Test__Nested *nested = NEW(arena, Test__Nested, TEST__NESTED__INIT);
    nested->first = random_numbers(random, arena);
    nested->nothing = NEW(arena, Test__Nothing, TEST__NOTHING__INIT);
    nested->second = random_numbers(random, arena);
    nested->third = random_numbers(random, arena);
    return nested;
}

static Test__Loose *random_loose(lf_random_t *random, lf_arena_t *arena)
{
    Test__Loose *loose = NEW(arena, Test__Loose, TEST__LOOSE__INIT);
    loose->text = lf_arena_text(arena, "0123456789", lf_random_below(random, 11));
    loose->must = random_note(random, arena);
    loose->may = lf_random_chance(random, 0.5) ? random_note(random, arena) : NULL;
    loose->n_many = lf_random_below(random, 4);
    loose->many = LF_ARENA_NEW(arena, Test__Numbers *, loose->n_many);
    for (size_t i = 0; i < loose->n_many; i++)
        loose->many[i] = random_numbers(random, arena);
    loose->has_count = lf_random_chance(random, 0.5);
    loose->count = lf_random_u32(random);
    if (lf_random_chance(random, 0.5)) {
        loose->either_case = TEST__LOOSE__EITHER_LEFT;
        loose->left = random_note(random, arena);
    } else {
        loose->either_case = TEST__LOOSE__EITHER_RIGHT;
        loose->right = lf_random_u64(random);
    }
    return loose;
}

// Sends a random message, and gives the same as protobuf-c's envelope.
static Test__Envelope send_random(lf_actor_t *from, lf_address_t to, lf_random_t *random,
                                  lf_arena_t *arena)
{
    Test__Envelope sent = TEST__ENVELOPE__INIT;
    sent.client = lf_random_u32(random);
    switch (lf_random_below(random, 4)) {
    case 0:
        sent.body_case = TEST__ENVELOPE__BODY_NOTHING;
        sent.nothing = NEW(arena, Test__Nothing, TEST__NOTHING__INIT);
        test_send_nothing(from, to, sent.client, sent.nothing);
        break;
    case 1:
        sent.body_case = TEST__ENVELOPE__BODY_NUMBERS;
        sent.numbers = random_numbers(random, arena);
        test_send_numbers(from, to, sent.client, sent.numbers);
        break;
    case 2:
        sent.body_case = TEST__ENVELOPE__BODY_NESTED;
        sent.nested = random_nested(random, arena);
        test_send_nested(from, to, sent.client, sent.nested);
        break;
    default:
        sent.body_case = TEST__ENVELOPE__BODY_LOOSE;
        sent.loose = random_loose(random, arena);
        test_send_loose(from, to, sent.client, sent.loose);
        break;
    }
    return sent;
}

static void append_packed(lf_writer_t *writer, const void *message)
{
    const size_t size = protobuf_c_message_get_packed_size(message);
    protobuf_c_message_pack(message, lf_write_zeros(writer, size));
}

static const lf_outbox_t *outbox_of(const lf_actor_t *from, lf_address_t to)
{
    return (const lf_outbox_t *)from + to.id;
}

static void frames_hold_the_bytes_of_stock_protobuf(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *from = lf_probes_add(rig, plain, NULL, NULL);
    lf_probe_t *to = lf_probes_add(rig, plain, NULL, NULL);
    print_message("seed %d\n", SEED);
    lf_random_t random = {SEED};
    Test__Batch batch = TEST__BATCH__INIT;
    batch.sender = from->address.id;
    batch.envelopes = LF_ARENA_NEW(&from->arena, Test__Envelope *, RANDOM_MESSAGES);
    while (batch.n_envelopes < RANDOM_MESSAGES) {
        const Test__Envelope sent = send_random(from->actor, to->address, &random, &from->arena);
        batch.envelopes[batch.n_envelopes++] = lf_arena_copy(&from->arena, &sent, sizeof sent);
    }

    // protobuf-c puts the sender last, and the runtime first.
    lf_writer_t stock = {0};
    append_packed(&stock, &batch);
    const size_t envelopes_size = stock.size - LF_FIXED32_FIELD_BYTES;
    const lf_outbox_t *frame = outbox_of(from->actor, to->address);
    assert_int_equal(frame->at - frame->bytes, stock.size);
    assert_memory_equal(frame->bytes, stock.bytes + envelopes_size, LF_FIXED32_FIELD_BYTES);
    assert_memory_equal(frame->bytes + LF_FIXED32_FIELD_BYTES, stock.bytes, envelopes_size);
    lf_writer_free(&stock);
}

// Handlers that write down what they are given, as protobuf-c packs it.
typedef struct scribe {
    lf_writer_t log;
    size_t seen_by_wrapper;
} scribe_t;

static void write_down(scribe_t *self, uint32_t client, const void *body)
{
    lf_write_u32(&self->log, client);
    append_packed(&self->log, body);
}

LF_HANDLERS(scribe_receive, scribe_t, {
    TEST_ON(nothing, write_down);
    TEST_ON(numbers, write_down);
    TEST_ON(nested, write_down);
    TEST_ON(loose, write_down);
})

static void count_message(void *scribe, const lf_message_t *message LF_UNUSED)
{
    ((scribe_t *)scribe)->seen_by_wrapper++;
}

static bool wrapped_receive(void *scribe, const lf_message_t *message)
{
    count_message(scribe, message);
    return scribe_receive(scribe, message);
}

static size_t check_scribe(lf_probes_t *rig, lf_receive_t *receive, lf_tap_t *tap)
{
    scribe_t got = {0}, want = {0};
    const lf_behaviour_t behaviour = {.receive = receive};
    lf_actor_t *actor = lf_system_add(rig->system, &(lf_actor_options_t){.name = "scribe"});
    lf_actor_become(actor, &behaviour, &got);
    lf_actor_tap(actor, tap, &got);
    lf_probes_start(rig);

    print_message("seed %d\n", SEED);
    lf_random_t random = {SEED};
    lf_arena_t arena = {0};
    for (int i = 0; i < RANDOM_MESSAGES; i++) {
        const Test__Envelope sent =
            send_random(rig->host, lf_actor_address(actor), &random, &arena);
        write_down(&want, sent.client, sent.note);
    }
    lf_probes_stop(rig);
    assert_int_equal(got.log.size, want.log.size);
    assert_memory_equal(got.log.bytes, want.log.bytes, want.log.size);
    lf_arena_free(&arena);
    lf_writer_free(&got.log);
    lf_writer_free(&want.log);
    return got.seen_by_wrapper;
}

static void handlers_get_what_was_sent(void **state)
{
    check_scribe(*state, scribe_receive, NULL);
}

static void a_tap_sees_every_message(void **state)
{
    assert_int_equal(check_scribe(*state, scribe_receive, count_message), RANDOM_MESSAGES);
}

static void a_function_round_the_handlers_sees_every_message(void **state)
{
    assert_int_equal(check_scribe(*state, wrapped_receive, NULL), RANDOM_MESSAGES);
}

static void literals_need_no_init_and_omitted_fields_are_zero(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *probe = lf_probes_add(rig, plain, NULL, NULL);
    lf_probes_start(rig);
    test_send_nested(rig->host, probe->address, 1,
                     &(Test__Nested){.second = &(Test__Numbers){.i32 = -5}});
    Test__Numbers *many[] = {&(Test__Numbers){.note = &(Test__Note){.number = 7}}};
    test_send_loose(rig->host, probe->address, 1, &(Test__Loose){.n_many = 1, .many = many});
    lf_probes_stop(rig);

    assert_null(test_as_loose(&probe->received.items[0]));
    const Test__Nested *nested = test_as_nested(&probe->received.items[0]);
    assert_non_null(nested);
    assert_int_equal(nested->second->i32, -5);
    assert_int_equal(nested->third->note->number, 0);
    const Test__Loose *loose = test_as_loose(&probe->received.items[1]);
    assert_non_null(loose);
    assert_string_equal(loose->text, "");
    assert_int_equal(loose->must->number, 0);
    assert_null(loose->may);
    assert_int_equal(loose->many[0]->note->number, 7);
}

static void a_flat_type_in_another_layout_is_still_read(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *probe = lf_probes_add(rig, plain, NULL, NULL);
    lf_probes_start(rig);
    static const uint8_t gift_with_hops_first[] = {0x0A, 21, 0x0D, 9, 0, 0, 0, 0x22, 14, 0x15, 2, 0,
                                                   0,    0,  0x09, 1, 0, 0, 0, 0,    0,  0,    0};
    memcpy(lf_outbox_claim(rig->host, probe->address, sizeof gift_with_hops_first),
           gift_with_hops_first, sizeof gift_with_hops_first);
    lf_probes_stop(rig);

    const Test__Gift *gift = test_as_gift(&probe->received.items[0]);
    assert_non_null(gift);
    assert_int_equal(probe->received.items[0].client, 9);
    assert_int_equal(gift->handle, 1);
    assert_int_equal(gift->hops, 2);
}

static void a_message_larger_than_a_frame_keeps_its_place(void **state)
{
    lf_probes_t *rig = *state;
    lf_probe_t *probe = lf_probes_add(rig, plain, NULL, NULL);
    lf_probes_start(rig);
    const ProtobufCBinaryData blob = {.len = 3000000, .data = lf_alloc(3000000)};
    blob.data[blob.len - 1] = 42;
    lf_probe_send(rig->host, probe, 1);
    test_send_loose(rig->host, probe->address, 0, &(Test__Loose){.has_blob = true, .blob = blob});
    lf_probe_send(rig->host, probe, 2);
    free(blob.data);
    lf_probes_stop(rig);

    assert_int_equal(lf_probe_note(probe, 0), 1);
    const Test__Loose *loose = test_as_loose(&probe->received.items[1]);
    assert_non_null(loose);
    assert_int_equal(loose->blob.len, blob.len);
    assert_int_equal(loose->blob.data[blob.len - 1], 42);
    assert_int_equal(lf_probe_note(probe, 2), 2);
}

static int send_what_has_no_handler(void)
{
    lf_system_t *system = lf_system_new_simulated(&test_schema, 1);
    static const lf_behaviour_t behaviour = {.receive = scribe_receive};
    lf_actor_t *actor = lf_system_add(system, &(lf_actor_options_t){.name = "scribe"});
    lf_actor_become(actor, &behaviour, NULL);
    test_send_note(lf_system_host(system), lf_actor_address(actor), 0, &(Test__Note){0});
    lf_system_start(system, NULL);
    return (int)lf_system_destroy(system);
}

static void a_message_with_no_handler_aborts_with_its_name(void **state LF_UNUSED)
{
    lf_process_t process = lf_process_run(LF_ARGS("/proc/self/exe", "unhandled"));
    assert_exit_code(&process, 128 + SIGABRT);
    assert_contains(process.err, "scribe has no handler for Note, from the host");
    lf_process_free(&process);
}

int main(int argc, char **argv LF_UNUSED)
{
    if (argc > 1)
        return send_what_has_no_handler();
    const struct CMUnitTest tests[] = {
        lf_simulated_test(frames_hold_the_bytes_of_stock_protobuf),
        lf_test_in_both_modes(handlers_get_what_was_sent),
        lf_simulated_test(a_tap_sees_every_message),
        lf_simulated_test(a_function_round_the_handlers_sees_every_message),
        lf_simulated_test(literals_need_no_init_and_omitted_fields_are_zero),
        lf_simulated_test(a_flat_type_in_another_layout_is_still_read),
        lf_test_in_both_modes(a_message_larger_than_a_frame_keeps_its_place),
        cmocka_unit_test(a_message_with_no_handler_aborts_with_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
