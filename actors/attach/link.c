#include "attach/link.h"

#include <errno.h>
#include <zmq.h>

#include "actor/handle.h"
#include "attach/gate.h"
#include "base/array.h"
#include "base/log.h"
#include "base/program.h"

// On the host's thread, that comes to once a frame.
#define POLL_NS (4 * LF_MILLISECOND)
#define MONITOR "inproc://monitor"

enum {
    SHOWN_CLIENT = 1, // as render knows it
    BYTES_A_TURN = 2 * LF_ATTACH_MAX_BEHIND_BYTES,
    MOST_QUEUED_FRAMES = 256,
};

typedef struct landblock {
    uint32_t id;
    bool is_given; // to render
} landblock_t;

typedef struct link {
    lf_actor_t *actor;
    lf_link_config_t config;
    void *context, *socket, *monitor;
    lf_timer_t poll_timer, stay_timer;
    uint32_t visit;
    bool has_begun, has_been_shown, has_ended;
    uint64_t taken_bytes, next_beat_ns;
    lf_gate_t gate;
    LF_ARRAY(landblock_t) landblocks;
    lf_arena_t arena;
} link_t;

#define TO_RENDER(self) (self)->actor, (self)->config.render, SHOWN_CLIENT

static void end(link_t *self)
{
    if (!self->has_ended)
        lf_actor_end_run(self->actor);
    self->has_ended = true;
}

static void fail(link_t *self, const char *what, const char *detail)
{
    if (!self->has_ended)
        lf_error_set(self->config.failure, "%s%s", what, detail);
    end(self);
}

// ---- To the relay

// What finds no room is lost. The run has then stalled for long, and keys are stale.
static void send_message(const link_t *self, uint32_t type, const void *body)
{
    lf_writer_t frame = {0};
    lf_frame_append(&frame, type, body);
    if (frame.size <= LF_ATTACH_MAX_REQUEST_BYTES)
        zmq_send(self->socket, frame.bytes, frame.size, ZMQ_DONTWAIT);
    lf_writer_free(&frame);
}

static void send_watch(const link_t *self, Lf__Watch__Kind kind)
{
    const Lf__Watch watch = {PROTOBUF_C_MESSAGE_INIT(&lf__watch__descriptor),
                             .kind = kind,
                             .has_visit = true,
                             .visit = self->visit,
                             .has_client = true,
                             .client = self->config.client,
                             .release = lf_unconst(lf_version()),
                             .has_fingerprint = true,
                             .fingerprint = self->config.fingerprint,
                             .has_taken_bytes = true,
                             .taken_bytes = self->taken_bytes};
    send_message(self, LF_TYPE_watch, &watch);
}

static void join(link_t *self)
{
    self->visit++;
    self->has_begun = false;
    self->taken_bytes = 0;
    send_watch(self, LF__WATCH__KIND__JOIN);
}

// ---- Landblocks

static landblock_t *find_landblock(const link_t *self, uint32_t id)
{
    LF_ARRAY_EACH (landblock_t, landblock, &self->landblocks) {
        if (landblock->id == id)
            return landblock;
    }
    return NULL;
}

static const char *hold(link_t *self, uint32_t id)
{
    if (id > UINT16_MAX || find_landblock(self, id) ||
        self->landblocks.count == LF_ATTACH_MAX_LANDBLOCKS)
        return "a landblock too many";
    LF_ARRAY_PUSH(&self->landblocks, (landblock_t){.id = id});
    lf_send_load(self->actor, self->config.streaming, 0,
                 &(Lf__Load){.kind = LF__LOAD__KIND__LANDBLOCK, .id = id});
    return NULL;
}

static void release(link_t *self, const Lf__LandblockReleased *released)
{
    const landblock_t *landblock = find_landblock(self, released->landblock);
    if (landblock && landblock->is_given)
        lf_send_landblock_released(TO_RENDER(self), released);
    if (landblock)
        LF_ARRAY_REMOVE(&self->landblocks, (size_t)(landblock - self->landblocks.items), 1);
}

static void on_loaded(link_t *self, const Lf__Loaded *loaded)
{
    landblock_t *landblock = find_landblock(self, loaded->load->id);
    if (!landblock || landblock->is_given || !loaded->handle) {
        lf_handle_release(self->actor, loaded->handle);
        return;
    }
    landblock->is_given = true;
    lf_send_landblock_held(TO_RENDER(self), &(Lf__LandblockHeld){.landblock = landblock->id,
                                                                 .handle = loaded->handle});
}

// ---- From the relay

static void on_snapshot_end(link_t *self)
{
    if (self->has_been_shown)
        return;
    self->has_been_shown = true;
    if (self->config.stay_ns != LF_NEVER)
        lf_timer_after(&self->stay_timer, self->config.stay_ns);
    if (self->config.output.id)
        lf_send_entering(self->actor, self->config.output, SHOWN_CLIENT, &(Lf__Entering){0});
}

static void on_watched(link_t *self, const Lf__Watched *watched)
{
    if (watched->kind == LF__WATCHED__KIND__RUN_OVER) {
        lf_log("the run has ended");
        end(self);
    } else if (watched->visit != self->visit) {
        return;
    } else if (watched->kind == LF__WATCHED__KIND__BEGIN) {
        self->has_begun = true;
    } else if (watched->kind == LF__WATCHED__KIND__END) {
        on_snapshot_end(self);
    } else if (watched->kind == LF__WATCHED__KIND__REFUSED) {
        fail(self, "cannot attach: ", watched->why ? watched->why : "the run refuses");
    } else if (watched->kind == LF__WATCHED__KIND__DROPPED) {
        lf_log("the window has fallen behind, and joins afresh");
        lf_send_controls(TO_RENDER(self), &(Lf__Controls){.holder = LF__CONTROLS__HOLDER__BOT});
        join(self);
    }
}

// Why it is not in order, or NULL.
static const char *take_message(link_t *self, const lf_message_t *message)
{
    if (lf_as_watched(message)) {
        on_watched(self, message->body);
        return NULL;
    }
    const char *why = lf_gate_check(&self->gate, message);
    if (why)
        return why;
    if (lf_as_landblock_held(message))
        return hold(self, lf_as_landblock_held(message)->landblock);
    if (lf_as_entering(message))
        self->landblocks.count = 0;
    if (lf_as_landblock_released(message))
        release(self, message->body);
    else
        lf_actor_forward(TO_RENDER(self), message);
    return NULL;
}

static void take_frame(link_t *self, lf_reader_t frame)
{
    const size_t size = lf_reader_left(&frame);
    while (lf_reader_left(&frame) && !self->has_ended) {
        lf_message_t message;
        const char *why = lf_frame_take(&frame, &self->arena, &message)
                              ? take_message(self, &message)
                              : "a message that cannot be read";
        if (why)
            fail(self, "the run has sent ", why);
        lf_arena_reset(&self->arena);
    }
    if (self->has_begun)
        self->taken_bytes += size;
}

// True if none is left.
static bool receive_frames(link_t *self)
{
    zmq_msg_t frame;
    zmq_msg_init(&frame);
    int size = 0;
    for (size_t bytes = 0;
         bytes < BYTES_A_TURN && (size = zmq_msg_recv(&frame, self->socket, ZMQ_DONTWAIT)) >= 0;
         bytes += (size_t)size + 1)
        take_frame(self, lf_reader(zmq_msg_data(&frame), (size_t)size));
    zmq_msg_close(&frame);
    return size < 0;
}

// What the relay sent before the connection broke is read first, since it may say why.
static void on_poll(void *context, LF_UNUSED uint32_t client)
{
    link_t *self = context;
    zmq_pollitem_t monitor = {.socket = self->monitor, .events = ZMQ_POLLIN};
    const bool is_broken = zmq_poll(&monitor, 1, 0) > 0;
    if (is_broken) // A receive takes news from ZeroMQ's thread only now and then; this does at
                   // once.
        zmq_poll(&(zmq_pollitem_t){.socket = self->socket, .events = ZMQ_POLLIN}, 1, 0);
    if (receive_frames(self) && is_broken)
        fail(self, self->has_been_shown ? "the run has gone" : "the run cannot be reached", "");
    if (lf_actor_now(self->actor) >= self->next_beat_ns) {
        self->next_beat_ns = lf_actor_now(self->actor) + LF_ATTACH_BEAT_NS;
        send_watch(self, LF__WATCH__KIND__ALIVE);
    }
    if (!self->has_ended)
        lf_timer_after(&self->poll_timer, POLL_NS);
}

// ---- The actor

static void on_time_up(void *self, LF_UNUSED uint32_t client)
{
    end(self);
}

// Poses need no credit here, and placement's figures stay in its own process.
static bool receive(void *state, const lf_message_t *message)
{
    link_t *self = state;
    if (lf_as_loaded(message))
        on_loaded(self, message->body);
    else if (lf_as_quit(message))
        end(self);
    else if (lf_as_watch(message))
        send_watch(self, lf_as_watch(message)->kind);
    else if (!lf_as_pose_credit(message) && !lf_as_inspect(message))
        send_message(self, message->type, message->body);
    return true;
}

static void start(void *state)
{
    link_t *self = state;
    join(self);
    lf_timer_after(&self->poll_timer, 0);
}

static void stop(void *state)
{
    link_t *self = state;
    if (self->socket) {
        zmq_socket_monitor(self->socket, NULL, 0);
        zmq_close(self->socket);
    }
    if (self->monitor)
        zmq_close(self->monitor);
    while (self->context && zmq_ctx_term(self->context) != 0 && errno == EINTR)
        continue;
    lf_gate_free(&self->gate);
    LF_ARRAY_FREE(&self->landblocks);
    lf_arena_free(&self->arena);
    free(self);
}

static bool open_sockets(link_t *self)
{
    const int64_t most_bytes = LF_ATTACH_MAX_FRAME_BYTES;
    const int most_frames = MOST_QUEUED_FRAMES, linger = 0;
    return (self->context = zmq_ctx_new()) &&
           (self->socket = zmq_socket(self->context, ZMQ_DEALER)) &&
           (self->monitor = zmq_socket(self->context, ZMQ_PAIR)) &&
           !zmq_setsockopt(self->socket, ZMQ_MAXMSGSIZE, &most_bytes, sizeof most_bytes) &&
           !zmq_setsockopt(self->socket, ZMQ_RCVHWM, &most_frames, sizeof most_frames) &&
           !zmq_setsockopt(self->socket, ZMQ_LINGER, &linger, sizeof linger) &&
           !zmq_socket_monitor(self->socket, MONITOR,
                               ZMQ_EVENT_DISCONNECTED | ZMQ_EVENT_CONNECT_RETRIED) &&
           !zmq_connect(self->monitor, MONITOR) &&
           !zmq_connect(self->socket, self->config.endpoint);
}

lf_status_t lf_link_install(lf_actor_t *actor, const lf_link_config_t *config, lf_error_t *error)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .start = start, .stop = stop};
    link_t *self = lf_alloc(sizeof *self);
    *self = (link_t){.actor = actor,
                     .config = *config,
                     .poll_timer = lf_timer(actor, on_poll, self, 0),
                     .stay_timer = lf_timer(actor, on_time_up, self, 0)};
    lf_actor_become(actor, &behaviour, self);
    return open_sockets(self) ? LF_OK
                              : lf_fail(error, LF_SYSTEM, "cannot attach to %s: %s",
                                        config->endpoint, zmq_strerror(errno));
}
