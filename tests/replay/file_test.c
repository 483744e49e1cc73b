// Recordings that are old, foreign, cut, damaged or forged.
#include "visits.h"

#include <math.h>
#include <unistd.h>

#include "actor/internal.h"
#include "base/random.h"
#include "base/writer.h"

#define SAMPLE (LF_TEST_DATA "/recordings/version1.rec")

enum {
    VERSION_OFFSET = 8,
    HEADER_BYTES = 60,
};

static void record_visit(void *folder)
{
    lf_record(folder, "--sim", "1", "--script", VISIT_SCRIPT, "--load-delay", "100");
}

static void assert_visit_was_played(const lf_process_t *replay)
{
    assert_contains(replay->out, "\"text\":\"Mind the step\"");
    assert_contains(replay->out, "\"event\":\"forced\"");
    assert_contains(replay->out, "\"event\":\"teleported\",\"position\":{\"cell\":\"0x00070106\"");
    assert_contains(replay->out, "\"event\":\"logged_off\"");
}

// ---- Old

// A release whose physics differs may diverge from it, but must play it to its end.
static void recording_of_version_1_plays(void **state)
{
    lf_process_t replay = lf_replay(*state, SAMPLE);
    assert_int_equal(lf_count_lines(replay.err), 1);
    assert_contains(replay.err, replay.exit_code ? "the replay diverges" : "The replay matches");
    assert_in_range(replay.exit_code, 0, 1);
    assert_visit_was_played(&replay);
    json_decref(lf_trace_load(SECOND_TRACE(*state)));
    lf_process_free(&replay);
}

// Its player only stands, so physics has little say. Today's rules would drop the door, and strand
// the player.
static void first_releases_recording_of_a_dungeon_plays_by_its_rules(void **state)
{
    lf_process_t replay = lf_replay(*state, LF_TEST_DATA "/recordings/version1_dungeon.rec");
    assert_contains(replay.err, "The replay matches");
    assert_contains(replay.out, "\"event\":\"object_added\"");
    assert_null(strstr(replay.out, "object_removed"));
    lf_expect_success(replay);
}

// Writes a line for each field and each value of an enum, named by the numbers that lead to it.
static void list_fields(FILE *list, const char *path, const ProtobufCMessageDescriptor *type)
{
    for (const ProtobufCFieldDescriptor *field = type->fields;
         field < type->fields + type->n_fields; field++) {
        char *own = lf_format("%s.%u", path, field->id);
        fprintf(list, "%s has type %d%s\n", own, field->type,
                field->label == PROTOBUF_C_LABEL_REPEATED ? ", repeated" : "");
        if (field->label == PROTOBUF_C_LABEL_REQUIRED)
            fprintf(list, "%s is required\n", own);
        if (field->type == PROTOBUF_C_TYPE_MESSAGE)
            list_fields(list, own, field->descriptor);
        const ProtobufCEnumDescriptor *choices = field->descriptor;
        for (unsigned i = 0; field->type == PROTOBUF_C_TYPE_ENUM && i < choices->n_values; i++)
            fprintf(list, "%s may be %d\n", own, choices->values[i].value);
        free(own);
    }
}

// Release it with free().
static char *list_stored_fields(void)
{
    char *text = NULL;
    size_t size = 0;
    FILE *list = open_memstream(&text, &size);
    assert_non_null(list);
    for (uint32_t type = 1; type <= UINT8_MAX; type++) {
        if (lf_journal_rules.supply(LF_ROLE_SESSION, LF_ROLE_PLACEMENT, type) != LF_SUPPLY_STORED &&
            lf_journal_rules.supply(LF_ROLE_PILOT, LF_ROLE_PLACEMENT, type) != LF_SUPPLY_STORED)
            continue;
        char *path = lf_format("%u", type);
        fprintf(list, "%s is stored\n", path);
        list_fields(list, path, lf_body_descriptor(&lf_schema, type));
        free(path);
    }
    fclose(list);
    return text;
}

// Fails if `others` lacks a line: of those that make a field required, or else of the rest.
static void assert_lines_within(const char *lines, bool required, const char *others)
{
    char *copy = lf_strdup(lines), *haystack = lf_format("\n%s", others);
    for (char *rest = copy, *line; (line = strsep(&rest, "\n")) && *line;) {
        char *whole = lf_format("\n%s\n", line);
        if ((strstr(line, "is required") != NULL) == required && !strstr(haystack, whole))
            fail_msg("old recordings need this to be %s: %s", required ? "false" : "true", line);
        free(whole);
    }
    free(haystack);
    free(copy);
}

// The samples hold only some types of message, and this covers them all.
static void stored_messages_keep_their_fields_and_gain_no_required_one(LF_UNUSED void **state)
{
    char *old = lf_text_of(LF_TEST_DATA "/recordings/version1.fields");
    char *new = list_stored_fields();
    assert_lines_within(old, false, new);
    assert_lines_within(new, true, old);
    free(old);
    free(new);
}

// ---- Foreign

static lf_writer_t bytes_of(const char *path)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(path, &file, &error), &error);
    lf_writer_t bytes = {0};
    lf_write_bytes(&bytes, file.bytes, file.size);
    lf_mapping_close(&file);
    assert_non_null(bytes.bytes);
    return bytes;
}

static void other_files_and_later_formats_get_one_line(void **state)
{
    lf_assert_one_error(lf_replay(*state, VISIT_SCRIPT), "visit.lua is not a recording");
    lf_assert_one_error(lf_replay(*state, *state), "Is a directory");
    lf_assert_one_error(lf_replay(*state, RECORDING(*state)), "No such file");

    lf_writer_t file = bytes_of(SAMPLE);
    file.bytes[VERSION_OFFSET] = 2;
    lf_assert_one_error(lf_replay(*state, lf_scratch_write(*state, "2.rec", file.bytes, file.size)),
                        "has format version 2");
    lf_writer_free(&file);
}

// ---- Cut and damaged

// Several chunks, since a full one is sealed at once.
static size_t write_steps(const char *path)
{
    static const uint8_t filling[16 * 1024];
    lf_memory_sink_t file = lf_memory_sink();
    lf_recording_writer_t *writer =
        lf_recording_create(&file.sink, path, &(lf_recording_header_t){0});
    const size_t count = 9;
    for (size_t i = 0; i < count; i++)
        lf_recording_append(writer, &(lf_step_t){.time_ns = i * LF_SECOND,
                                                 .digest = (uint32_t)i,
                                                 .bytes = filling,
                                                 .size = i == 4 ? sizeof filling : i});
    assert_true(lf_recording_finish(writer));
    lf_memory_sink_save(&file, path);
    return count;
}

// Reads what write_steps() wrote. Whatever comes before the end must be right.
static lf_reading_t read_steps(const char *path, size_t *count)
{
    *count = 0;
    lf_recording_t *recording = NULL;
    if (lf_recording_open(path, &recording, NULL) != LF_OK)
        return LF_READ_FAILED;
    lf_step_t step;
    lf_reading_t reading;
    for (; (reading = lf_recording_next(recording, &step, NULL)) == LF_READ_STEP; ++*count) {
        assert_int_equal(step.time_ns, *count * LF_SECOND);
        assert_int_equal(step.digest, *count);
    }
    lf_recording_close(recording);
    return reading;
}

static void every_truncation_reads_as_a_cut(void **state)
{
    const char *path = RECORDING(*state);
    const size_t written = write_steps(path);
    size_t count;
    assert_int_equal(read_steps(path, &count), LF_READ_END);
    assert_int_equal(count, written);

    lf_writer_t file = bytes_of(path);
    for (size_t size = file.size; size-- > 0;) {
        assert_int_equal(truncate(path, (off_t)size), 0);
        assert_int_equal(read_steps(path, &count),
                         size < HEADER_BYTES ? LF_READ_FAILED : LF_READ_CUT);
        assert_true(size < file.size - 1 || count == written);
    }
    lf_writer_free(&file);
}

static void any_flipped_bit_reads_as_damage(void **state)
{
    write_steps(RECORDING(*state));
    lf_writer_t file = bytes_of(RECORDING(*state));
    const size_t edge = 160; // Between the edges lies only filling.
    for (size_t at = 0; at < file.size; at += at < edge || at > file.size - 2 * edge ? 1 : edge) {
        file.bytes[at] ^= (uint8_t)(1 << at % 8);
        size_t count;
        assert_int_equal(
            read_steps(lf_scratch_write(*state, "flipped.rec", file.bytes, file.size), &count),
            LF_READ_FAILED);
        file.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    lf_writer_free(&file);
}

static void recording_ends_before_a_step_that_could_not_be_read(void **state)
{
    const lf_step_t steps[] = {{.time_ns = LF_RECORDING_MAX_PAUSE_NS + 1},
                               {.size = LF_RECORDING_MAX_STEP_BYTES + 1}};
    for (size_t i = 0; i < LF_COUNT(steps); i++) {
        lf_memory_sink_t file = lf_memory_sink();
        lf_recording_writer_t *writer =
            lf_recording_create(&file.sink, "it", &(lf_recording_header_t){0});
        lf_recording_append(writer, &(lf_step_t){0});
        lf_recording_append(writer, &steps[i]);
        assert_false(lf_recording_finish(writer));
        lf_memory_sink_save(&file, RECORDING(*state));
        size_t count;
        assert_int_equal(read_steps(RECORDING(*state), &count), LF_READ_CUT);
        assert_int_equal(count, 1);
    }
}

static void damaged_chunk_ends_the_replay_with_one_line(void **state)
{
    record_visit(*state);
    lf_writer_t file = bytes_of(RECORDING(*state));
    file.bytes[file.size - 20] ^= 1;
    lf_assert_one_error(
        lf_replay(*state, lf_scratch_write(*state, "bad.rec", file.bytes, file.size)),
        "bad.rec is damaged: the chunk at byte");
    lf_writer_free(&file);
}

static bool keep_the_first(void *count, LF_UNUSED lf_step_t *step)
{
    return --*(long *)count >= 0;
}

// Landblocks and shapes are then on their way between streaming, placement and physics.
static void replay_that_ends_while_loading_leaks_nothing(void **state)
{
    record_visit(*state);
    for (long steps = 0; steps < 48; steps += 4)
        lf_expect_success(lf_replay(*state, lf_tamper(*state, keep_the_first, &(long){steps})));
}

// ---- Forged

// Stands in for the first step of its type.
typedef struct forgery {
    uint32_t type;
    lf_step_t step; // its time is filled in
    bool used;
} forgery_t;

static bool forge(void *context, lf_step_t *step)
{
    forgery_t *forgery = context;
    if (step->type == forgery->type && !forgery->used) {
        forgery->used = true;
        forgery->step.time_ns = step->time_ns;
        *step = forgery->step;
    }
    return true;
}

static lf_process_t replay_with(void *folder, uint32_t type, lf_step_t step)
{
    forgery_t forgery = {type, step, false};
    const char *path = lf_tamper(folder, forge, &forgery);
    assert_true(forgery.used);
    return lf_replay(folder, path);
}

static lf_step_t steer_step(Lf__Steer__Kind kind, float amount, uint8_t *bytes)
{
    Lf__Steer steer = LF__STEER__INIT;
    steer.kind = kind;
    steer.amount = amount;
    return (lf_step_t){.sender = LF_ROLE_PILOT,
                       .type = LF_TYPE_steer,
                       .client = 1,
                       .bytes = bytes,
                       .size = lf__steer__pack(&steer, bytes)};
}

static void impossible_steps_get_one_line(void **state)
{
    record_visit(*state);
    uint8_t bytes[3][64];
    const lf_step_t steps[] = {
        steer_step(LF__STEER__KIND__FACE, NAN, bytes[0]),
        steer_step(LF__STEER__KIND__GO, 1, bytes[1]), // with no goal
        steer_step((Lf__Steer__Kind)99, 1, bytes[2]),
        {.sender = LF_ROLE_PILOT, .type = LF_TYPE_steer, .client = 1}, // with no body
        {.sender = LF_ROLE_PILOT, .type = LF_TYPE_log_off, .client = 0},
        {.sender = LF_ROLE_PILOT, .type = LF_TYPE_log_off, .client = 2},
        {.sender = LF_ROLE_SESSION, .type = LF_TYPE_tick_end, .client = 1},
        {.sender = LF_ROLE_SESSION, .type = UINT32_MAX, .client = 1},
        {.sender = LF_ROLES_MAX - 1, .type = LF_TYPE_log_off, .client = 1},
    };
    for (size_t i = 0; i < LF_COUNT(steps); i++)
        lf_assert_one_error(replay_with(*state, LF_TYPE_steer, steps[i]), "is damaged");
}

// ---- Diverging

static void assert_diverges(void *folder, lf_process_t replay, const char *words)
{
    assert_visit_was_played(&replay);
    assert_contains(replay.err, "the replay diverges at");
    lf_assert_one_error(replay, words);
    json_decref(lf_trace_load(SECOND_TRACE(folder)));
}

static bool alter_ticks(LF_UNUSED void *context, lf_step_t *step)
{
    step->digest += step->receiver == LF_ROLE_PHYSICS && !step->type && step->time_ns >= LF_SECOND;
    return true;
}

static void other_output_is_reported_with_its_time_and_the_rest_plays(void **state)
{
    record_visit(*state);
    lf_process_t replay = lf_replay(*state, lf_tamper(*state, alter_ticks, NULL));
    assert_contains(replay.err, "at 1.000 s");
    assert_diverges(*state, replay, "physics answers its timer otherwise (with Pose)");

    uint8_t bytes[64];
    assert_diverges(*state,
                    replay_with(*state, LF_TYPE_steer, steer_step(LF__STEER__KIND__HALT, 0, bytes)),
                    "placement answers client 1's Steer from pilot otherwise");
}

static void reply_that_never_comes_is_reported_and_loads_go_on(void **state)
{
    record_visit(*state);
    const lf_step_t unasked = {.sender = LF_ROLE_STREAMING, .type = LF_TYPE_loaded, .client = 1};
    assert_diverges(*state, replay_with(*state, LF_TYPE_loaded, unasked),
                    "placement does not get client 1's Loaded from streaming");
}

typedef struct mangler {
    lf_random_t random;
    lf_writer_t bytes;
} mangler_t;

static bool mangle(void *context, lf_step_t *step)
{
    static const float numbers[] = {NAN, INFINITY, -1e30f, 1e9f, -1, 0, 1e-30f, 500};
    mangler_t *mangler = context;
    lf_random_t *random = &mangler->random;
    if (step->size < 2 * sizeof(float) || lf_random_chance(random, 0.85))
        return lf_random_chance(random, 0.99);
    mangler->bytes.size = 0;
    lf_write_bytes(&mangler->bytes, step->bytes, step->size);
    step->bytes = mangler->bytes.bytes;

    // Behind what looks like the tag of a fixed32, the message mostly stays well formed.
    size_t at = lf_random_below(random, (uint32_t)(step->size - sizeof(float)));
    while (at && step->bytes[at] % 8 != PROTOBUF_C_WIRE_TYPE_32BIT)
        at--;
    memcpy(mangler->bytes.bytes + at + 1, &numbers[lf_random_below(random, LF_COUNT(numbers))],
           sizeof(float));
    return true;
}

static void mangled_inputs_never_crash_a_replay(void **state)
{
    record_visit(*state);
    const char *wanted = getenv("LANDFALL_MANGLED_REPLAYS");
    const uint64_t count = wanted ? strtoull(wanted, NULL, 10) : 12;
    for (uint64_t seed = 1; seed <= count; seed++) {
        mangler_t mangler = {.random = {seed}};
        lf_process_t replay = lf_replay(*state, lf_tamper(*state, mangle, &mangler));
        if (replay.exit_code > 1 || strstr(replay.err, "leaked") ||
            strstr(replay.err, "Sanitizer") || strstr(replay.err, "runtime error"))
            fail_msg("seed %u: %s", (unsigned)seed, replay.err);
        lf_process_free(&replay);
        lf_writer_free(&mangler.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(recording_of_version_1_plays),
        lf_scratch_test(first_releases_recording_of_a_dungeon_plays_by_its_rules),
        cmocka_unit_test(stored_messages_keep_their_fields_and_gain_no_required_one),
        lf_scratch_test(other_files_and_later_formats_get_one_line),
        lf_scratch_test(every_truncation_reads_as_a_cut),
        lf_scratch_test(any_flipped_bit_reads_as_damage),
        lf_scratch_test(recording_ends_before_a_step_that_could_not_be_read),
        lf_scratch_test(damaged_chunk_ends_the_replay_with_one_line),
        lf_scratch_test(replay_that_ends_while_loading_leaks_nothing),
        lf_scratch_test(impossible_steps_get_one_line),
        lf_scratch_test(other_output_is_reported_with_its_time_and_the_rest_plays),
        lf_scratch_test(reply_that_never_comes_is_reported_and_loads_go_on),
        lf_scratch_test(mangled_inputs_never_crash_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
