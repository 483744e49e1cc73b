// The codec of game messages. The input is steps, each a message; its manner is its sender.
#include "messages.h"

#include "company.h"
#include "fight.h"
#include "support/cases.h"

void lf_seed_message(lf_writer_t *seed, uint8_t pause_root, lf_msg_t message)
{
    lf_writer_t bytes = {0};
    lf_msg_encode(&message, &bytes);
    lf_fuzz_step_write(seed, 0, pause_root, bytes.bytes, bytes.size);
    lf_writer_free(&bytes);
}

void lf_seed_vectors(lf_seeds_t *seeds, lf_sender_t sender, size_t at_a_time)
{
    json_t *vectors = lf_cases_load_messages();
    const char *direction = sender == LF_FROM_SERVER ? "s2c" : "c2s";
    lf_writer_t *seed = NULL;
    for (size_t i = 0, count = 0; i < json_array_size(vectors); i++) {
        const json_t *vector = json_array_get(vectors, i);
        if (strcmp(json_string_value(json_object_get(vector, "dir")), direction) != 0)
            continue;
        if (count++ % at_a_time == 0)
            seed = lf_seed(seeds);
        lf_writer_t bytes = {0};
        assert_true(lf_json_read_bytes(json_object_get(vector, "hex"), &bytes));
        lf_fuzz_step_write(seed, (uint8_t)sender, 1, bytes.bytes, bytes.size);
        lf_writer_free(&bytes);
    }
    json_decref(vectors);
}

// Whatever was read can be shown, and what is written of it reads back as the same type.
static bool round_trip(lf_sender_t sender, const lf_writer_t *bytes, lf_arena_t *arena)
{
    lf_msg_t message, again;
    lf_error_t error;
    if (lf_msg_decode(sender, bytes->bytes, bytes->size, arena, &message, &error) != LF_OK)
        return false;
    assert_int_equal(lf_msg_peek(sender, bytes->bytes, bytes->size), message.type);
    json_t *json = lf_msg_json(&message);
    assert_non_null(json);
    json_decref(json);
    if (message.type == LF_MSG_UNKNOWN)
        return true;

    lf_writer_t written = {0};
    lf_msg_encode(&message, &written);
    assert_ok(lf_msg_decode(sender, written.bytes, written.size, arena, &again, &error), &error);
    assert_int_equal(again.type, message.type);
    lf_writer_free(&written);
    return true;
}

static bool run(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    lf_arena_t arena = {0};
    bool read = false;
    for (lf_fuzz_step_t step = {0}; lf_fuzz_step_next(&input, &step);)
        read |= round_trip(step.manner % 2, &step.bytes, &arena);
    lf_arena_free(&arena);
    return read;
}

static void sow(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    lf_seed_vectors(seeds, LF_FROM_SERVER, 1);
    lf_seed_vectors(seeds, LF_FROM_CLIENT, 1);
    lf_seed_company(seeds, LF_FROM_SERVER, 1, 2);
    lf_seed_company(seeds, LF_FROM_CLIENT, 1, 2);
    lf_seed_fight(lf_seed(seeds), 1, 2);
}

const lf_fuzz_target_t lf_fuzz_message = {"message", run, sow};
