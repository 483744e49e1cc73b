// A real run's relay, with the test in a window's place; and what a window makes of bad messages.
#include "support/test.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zmq.h>

#include "attach/gate.h"
#include "base/program.h"
#include "host-common/attachment.h"
#include "proto_values/values.h"
#include "support/process.h"
#include "support/scratch.h"

typedef struct window {
    void *socket;
    zmq_msg_t frame;
    lf_reader_t rest;
    lf_arena_t arena;
} window_t;

static void send_message(const window_t *window, uint32_t type, const void *body)
{
    lf_writer_t frame = {0};
    lf_frame_append(&frame, type, body);
    assert_int_equal(zmq_send(window->socket, frame.bytes, frame.size, 0), frame.size);
    lf_writer_free(&frame);
}

static void ask(const window_t *window, Lf__Watch watch, Lf__Watch__Kind kind)
{
    watch.kind = kind;
    send_message(window, LF_TYPE_watch, &watch);
}

static void type(const window_t *window, const char *line)
{
    Lf__Typed typed = LF__TYPED__INIT;
    typed.line = lf_unconst(line);
    send_message(window, LF_TYPE_typed, &typed);
}

static const void *await(window_t *window, uint32_t type)
{
    for (lf_message_t message;;) {
        if (!lf_reader_left(&window->rest)) {
            const int size = zmq_msg_recv(&window->frame, window->socket, 0);
            assert_true(size > 0);
            window->rest = lf_reader(zmq_msg_data(&window->frame), (size_t)size);
        }
        assert_true(lf_frame_take(&window->rest, &window->arena, &message));
        if (message.type == type)
            return message.body;
    }
}

static const Lf__Watched *await_word(window_t *window, Lf__Watched__Kind kind)
{
    for (;;) {
        const Lf__Watched *watched = await(window, LF_TYPE_watched);
        if (watched->kind == kind)
            return watched;
    }
}

static void await_holder(window_t *window, Lf__Controls__Holder holder)
{
    while (((const Lf__Controls *)await(window, LF_TYPE_controls))->holder != holder)
        continue;
}

static void open_window(window_t *window, void *context, const char *endpoint)
{
    const int limit_ms = 120000;
    *window = (window_t){.socket = zmq_socket(context, ZMQ_DEALER)};
    zmq_msg_init(&window->frame);
    zmq_setsockopt(window->socket, ZMQ_RCVTIMEO, &limit_ms, sizeof limit_ms);
    zmq_setsockopt(window->socket, ZMQ_LINGER, &(int){0}, sizeof(int));
    assert_int_equal(zmq_connect(window->socket, endpoint), 0);
}

static void close_window(window_t *window)
{
    zmq_msg_close(&window->frame);
    zmq_close(window->socket);
    lf_arena_free(&window->arena);
}

static void refuses_the_wrong_window(window_t *window, const Lf__Watch *right)
{
    static const char *const reasons[] = {"another release", "other DAT files", "no such client"};
    for (size_t i = 0; i < LF_COUNT(reasons); i++) {
        Lf__Watch wrong = *right;
        wrong.release = i == 0 ? lf_unconst("0.0.1") : wrong.release;
        wrong.fingerprint += i == 1;
        wrong.client += i == 2;
        ask(window, wrong, LF__WATCH__KIND__JOIN);
        assert_contains(await_word(window, LF__WATCHED__KIND__REFUSED)->why, reasons[i]);
    }
}

// The script prints nothing after its first line, so each line is a window's doing.
static void one_window_at_a_time_has_the_controls(window_t *first, window_t *second,
                                                  Lf__Watch watch)
{
    ask(first, watch, LF__WATCH__KIND__JOIN);
    ask(second, watch, LF__WATCH__KIND__JOIN);
    await_holder(first, LF__CONTROLS__HOLDER__BOT);
    await_holder(second, LF__CONTROLS__HOLDER__BOT);
    type(first, "/lua print('too early')");
    ask(first, watch, LF__WATCH__KIND__TAKE);
    await_holder(second, LF__CONTROLS__HOLDER__OTHER_WINDOW);
    ask(second, watch, LF__WATCH__KIND__TAKE);
    type(second, "/lua print('not its turn')");
    type(first, "/lua print('client ' .. bot.client)");
    assert_string_equal(((const Lf__ChatLine *)await(second, LF_TYPE_chat_line))->text, "client 2");

    send_message(first, LF_TYPE_quit, &(Lf__Quit)LF__QUIT__INIT); // which no window may ask
    await_holder(second, LF__CONTROLS__HOLDER__BOT);
    ask(first, watch, LF__WATCH__KIND__ALIVE);
    await_word(first, LF__WATCHED__KIND__DROPPED);
}

static void the_relay_serves_its_own_kind_of_window_and_no_other(void **folder)
{
    const char *socket = lf_scratch_path(*folder, "s"), *own = lf_scratch_path(*folder, "s.view");
    lf_process_t run = lf_process_start(LF_ARGS(
        LF_HEADLESS, "run", "--clients", "2", "--shards", "2", "--control", socket, "--script",
        lf_scratch_text(*folder, "bot.lua", "if bot.client == 2 then print('in') end bot.wait()")));
    char line[64];
    assert_non_null(fgets(line, sizeof line, run.output));
    struct stat facts;
    assert_int_equal(stat(own, &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0600);

    lf_attachment_t attachment = {0};
    lf_dat_t *dat = NULL;
    lf_error_t error;
    assert_int_not_equal(lf_attachment_ask(socket, "3", NULL, &attachment, &dat, &error), LF_OK);
    assert_contains(error.text, "there is no client 3");
    assert_ok(lf_attachment_ask(socket, "2", NULL, &attachment, &dat, &error), &error);
    const Lf__Watch watch = {PROTOBUF_C_MESSAGE_INIT(&lf__watch__descriptor),
                             .has_client = true,
                             .client = attachment.client,
                             .release = lf_unconst(lf_version()),
                             .has_fingerprint = true,
                             .fingerprint = lf_dat_fingerprint(dat)};

    void *context = zmq_ctx_new();
    window_t first, second;
    open_window(&first, context, attachment.endpoint);
    open_window(&second, context, attachment.endpoint);
    assert_int_equal(zmq_send(first.socket, "nonsense!", 9, 0), 9);
    refuses_the_wrong_window(&first, &watch);
    one_window_at_a_time_has_the_controls(&first, &second, watch);

    kill(run.pid, SIGINT);
    await_word(&second, LF__WATCHED__KIND__RUN_OVER);
    lf_process_wait(&run);
    assert_exit_code(&run, 0);
    assert_int_equal(access(own, F_OK), -1);
    close_window(&first);
    close_window(&second);
    zmq_ctx_term(context);
    lf_attachment_free(&attachment);
    lf_dat_close(dat);
    lf_process_free(&run);
}

#define CHECK(name, ...)                                                                           \
    lf_gate_check(&gate, &(lf_message_t){.type = LF_TYPE_##name, .body = __VA_ARGS__})

static void the_gate_stops_what_render_could_not_bear(LF_UNUSED void **state)
{
    lf_gate_t gate = {0};
    lf_pose_t pose = {.position = {0xA9B40025, .rotation = LF_QUAT_IDENTITY}};
    Lf__Described described = {.object = 7, .traits = &(Lf__Traits){.scale = 1}};
    assert_non_null(CHECK(pose, LF_POSE(7, 0, &pose)));
    assert_non_null(CHECK(described, &described));
    described.has_appearance = described.has_description = true;
    assert_null(CHECK(described, &described));
    assert_null(CHECK(pose, LF_POSE(7, 0, &pose)));
    pose.position.cell = 0;
    assert_non_null(CHECK(pose, LF_POSE(7, 0, &pose)));
    assert_null(CHECK(forgotten, &(Lf__Forgotten){.object = 7}));
    assert_non_null(CHECK(withdrawn, &(Lf__Withdrawn){.object = 7}));
    assert_non_null(CHECK(snapshot, &(Lf__Snapshot){.model.len = 0}));
    assert_non_null(CHECK(loaded, &(Lf__Loaded){.handle = 1}));
    lf_gate_free(&gate);
}

static bool can_be_taken(uint32_t type, const void *body)
{
    lf_writer_t frame = {0};
    lf_arena_t arena = {0};
    lf_frame_append(&frame, type, body);
    lf_reader_t reader = lf_reader(frame.bytes, frame.size);
    const bool taken = lf_frame_take(&reader, &arena, &(lf_message_t){0});
    lf_arena_free(&arena);
    lf_writer_free(&frame);
    return taken;
}

static void a_frame_holds_only_known_types_and_sound_values(LF_UNUSED void **state)
{
    Lf__Turn turn = LF__TURN__INIT;
    assert_true(can_be_taken(LF_TYPE_turn, &turn));
    assert_false(can_be_taken(1000, &turn));
    assert_false(can_be_taken(LF_TYPE_pose, &turn));
    turn.degrees = NAN;
    assert_false(can_be_taken(LF_TYPE_turn, &turn));
    Lf__Controls controls = LF__CONTROLS__INIT;
    controls.holder += 9;
    assert_false(can_be_taken(LF_TYPE_controls, &controls));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(the_relay_serves_its_own_kind_of_window_and_no_other),
        cmocka_unit_test(the_gate_stops_what_render_could_not_bear),
        cmocka_unit_test(a_frame_holds_only_known_types_and_sound_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
