#include "attach/relay.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <zmq.h>

#include "actor/watch.h"
#include "base/array.h"
#include "base/log.h"
#include "base/program.h"
#include "model/snapshot.h"
#include "rpc/socket.h"

enum {
    FULL_FRAME_BYTES = 64 * 1024,
    MOST_QUEUED_FRAMES = 16384, // for one peer, whatever it claims to have read
    FRAMES_A_TURN = 64,
    LINGER_MS = 200, // for the last words to leave
};

typedef struct peer {
    uint8_t name[255];
    size_t size;
} peer_t;

typedef struct window {
    peer_t peer;
    uint32_t client;
    uint32_t its_visit, visit; // in its own numbers, and in the relay's
    enum {
        JOINING,
        GETTING_SNAPSHOT,
        FOLLOWING,
        LOST
    } stage;
    bool has_controls;
    lf_writer_t frame; // that is being filled
    uint64_t sent_bytes, taken_bytes, snapshot_bytes;
    uint32_t silent_beats, requests; // the second since the last beat
} window_t;

typedef struct relay {
    lf_actor_t *actor;
    lf_relay_config_t config;
    char *path; // NULL if it cannot listen
    lf_rpc_listener_t listener;
    void *context, *socket;
    lf_watch_t watch;
    lf_timer_t work_timer, beat_timer;
    LF_ARRAY(window_t *) windows;
    uint32_t visits;
    lf_arena_t arena;
    bool in_snapshot[]; // for each pilot
} relay_t;

#define EACH_WINDOW(window, self)                                                                  \
    for (window_t **slot = (self)->windows.items, *(window);                                       \
         slot && slot < (self)->windows.items + (self)->windows.count && ((window) = *slot);       \
         slot++)

#define TO_PILOT(self, window)                                                                     \
    (self)->actor, (self)->config.pilots[((window)->client - 1) % (self)->config.pilot_count],     \
        (window)->client

// ---- Sending

// False if the peer has gone, or has no room.
static bool send_frame(const relay_t *self, const peer_t *peer, const lf_writer_t *frame)
{
    return zmq_send(self->socket, peer->name, peer->size, ZMQ_SNDMORE | ZMQ_DONTWAIT) >= 0 &&
           zmq_send(self->socket, frame->bytes, frame->size, ZMQ_DONTWAIT) >= 0;
}

static void flush(const relay_t *self, window_t *window)
{
    if (window->stage == LOST || !window->frame.size)
        return;
    window->sent_bytes += window->frame.size;
    if (window->stage == GETTING_SNAPSHOT)
        window->snapshot_bytes = window->sent_bytes;
    const uint64_t behind =
        window->sent_bytes - LF_MAX(window->taken_bytes, window->snapshot_bytes);
    if (behind > LF_ATTACH_MAX_BEHIND_BYTES || !send_frame(self, &window->peer, &window->frame))
        window->stage = LOST;
    window->frame.size = 0;
}

static void put(relay_t *self, window_t *window, uint32_t type, const void *body)
{
    if (window->stage == LOST)
        return;
    lf_frame_append(&window->frame, type, body);
    if (window->frame.size >= FULL_FRAME_BYTES)
        flush(self, window);
    if (!lf_timer_is_set(&self->work_timer))
        lf_timer_after(&self->work_timer, 0);
}

static Lf__Watched word(Lf__Watched__Kind kind, uint32_t visit, const char *why)
{
    return (Lf__Watched){PROTOBUF_C_MESSAGE_INIT(&lf__watched__descriptor), .kind = kind,
                         .has_visit = true, .visit = visit, .why = lf_unconst(why)};
}

static void tell(relay_t *self, window_t *window, Lf__Watched__Kind kind)
{
    const Lf__Watched watched = word(kind, window->its_visit, NULL);
    put(self, window, LF_TYPE_watched, &watched);
}

// At once, and whether or not it is a window.
static void answer(const relay_t *self, const peer_t *peer, Lf__Watched watched)
{
    lf_writer_t frame = {0};
    lf_frame_append(&frame, LF_TYPE_watched, &watched);
    send_frame(self, peer, &frame);
    lf_writer_free(&frame);
}

// ---- The controls

static const window_t *holder_of(const relay_t *self, uint32_t client)
{
    EACH_WINDOW(window, self)
    {
        if (window->client == client && window->has_controls)
            return window;
    }
    return NULL;
}

static void announce_controls(relay_t *self, uint32_t client)
{
    const window_t *holder = holder_of(self, client);
    EACH_WINDOW(window, self)
    {
        Lf__Controls controls = LF__CONTROLS__INIT;
        if (holder)
            controls.holder = holder == window ? LF__CONTROLS__HOLDER__THIS_WINDOW
                                               : LF__CONTROLS__HOLDER__OTHER_WINDOW;
        if (window->client == client && window->stage == FOLLOWING)
            put(self, window, LF_TYPE_controls, &controls);
    }
}

static void set_controls(relay_t *self, window_t *window, bool has_them)
{
    if (has_them ? holder_of(self, window->client) != NULL : !window->has_controls)
        return;
    window->has_controls = has_them;
    lf_send_watch(
        TO_PILOT(self, window),
        &(Lf__Watch){.kind = has_them ? LF__WATCH__KIND__TAKE : LF__WATCH__KIND__HAND_BACK});
    announce_controls(self, window->client);
}

// ---- Coming and going

static void free_window(window_t *window)
{
    lf_writer_free(&window->frame);
    free(window);
}

static void drop_the_lost(relay_t *self)
{
    for (size_t i = self->windows.count; i-- > 0;) {
        window_t *window = self->windows.items[i];
        if (window->stage != LOST)
            continue;
        set_controls(self, window, false);
        lf_send_watch(TO_PILOT(self, window), &(Lf__Watch){.kind = LF__WATCH__KIND__LEAVE});
        LF_ARRAY_REMOVE(&self->windows, i, 1);
        free_window(window);
    }
}

static const char *why_refused(const relay_t *self, const Lf__Watch *watch)
{
    if (!watch->release || strcmp(watch->release, lf_version()) != 0)
        return "the run is of another release of Landfall";
    if (watch->fingerprint != self->config.fingerprint)
        return "the run has other DAT files";
    if (!watch->client || watch->client > self->config.client_count)
        return "the run has no such client";
    return self->windows.count == LF_ATTACH_MAX_WINDOWS ? "the run has too many windows already"
                                                        : NULL;
}

static void join(relay_t *self, const peer_t *peer, const Lf__Watch *watch)
{
    drop_the_lost(self);
    const char *why = why_refused(self, watch);
    if (why) {
        answer(self, peer, word(LF__WATCHED__KIND__REFUSED, watch->visit, why));
        return;
    }
    window_t *window = lf_alloc(sizeof *window);
    *window = (window_t){*peer, watch->client, watch->visit, .visit = ++self->visits};
    LF_ARRAY_PUSH(&self->windows, window);
    lf_send_watch(
        TO_PILOT(self, window),
        &(Lf__Watch){.kind = LF__WATCH__KIND__JOIN, .has_visit = true, .visit = window->visit});
    if (!lf_timer_is_set(&self->beat_timer))
        lf_timer_after(&self->beat_timer, LF_ATTACH_BEAT_NS);
}

// A send shows that a window has died. Beats are counted, and not time, so that none is blamed for
// a stall of this process.
static void on_beat(void *context, LF_UNUSED uint32_t client)
{
    relay_t *self = context;
    EACH_WINDOW(window, self)
    {
        window->requests = 0;
        if (++window->silent_beats > LF_ATTACH_SILENCE_SECONDS * LF_ATTACH_BEATS_A_SECOND)
            window->stage = LOST;
        else if (window->stage == FOLLOWING)
            tell(self, window, LF__WATCHED__KIND__ALIVE);
    }
    lf_timer_after(&self->work_timer, 0);
    if (self->windows.count)
        lf_timer_after(&self->beat_timer, LF_ATTACH_BEAT_NS);
}

// ---- From a window

static void on_watch(relay_t *self, const peer_t *peer, window_t *window, const Lf__Watch *watch)
{
    if (watch->kind == LF__WATCH__KIND__JOIN) {
        if (window)
            window->stage = LOST;
        join(self, peer, watch);
    } else if (!window) {
        answer(self, peer, word(LF__WATCHED__KIND__DROPPED, watch->visit, NULL));
    } else if (watch->kind == LF__WATCH__KIND__ALIVE) {
        if (watch->visit == window->its_visit)
            window->taken_bytes = LF_MIN(watch->taken_bytes, window->sent_bytes);
    } else {
        set_controls(self, window, watch->kind == LF__WATCH__KIND__TAKE);
    }
}

// False if it is no request that a window makes.
static bool pass_on(const relay_t *self, const window_t *window, const lf_message_t *message)
{
    const Lf__VerbRequest *request = lf_as_verb_request(message);
    const Lf__Typed *typed = lf_as_typed(message);
    if (!request && !lf_as_keys(message) && !lf_as_turn(message) && !(typed && !typed->in_turn))
        return false;
    if (window->has_controls || (request && lf_verb_only_looks(request->verb)))
        lf_actor_forward(TO_PILOT(self, window), message);
    return true;
}

static window_t *window_of(const relay_t *self, const peer_t *peer)
{
    EACH_WINDOW(window, self)
    {
        if (window->stage != LOST && window->peer.size == peer->size &&
            memcmp(window->peer.name, peer->name, peer->size) == 0)
            return window;
    }
    return NULL;
}

// A window's frame has one message.
static void take_frame(relay_t *self, const peer_t *peer, lf_reader_t frame)
{
    window_t *window = window_of(self, peer);
    lf_message_t message;
    bool is_in_order = lf_frame_take(&frame, &self->arena, &message);
    if (window) {
        window->silent_beats = 0;
        is_in_order &=
            ++window->requests <= LF_ATTACH_MAX_REQUESTS_A_SECOND / LF_ATTACH_BEATS_A_SECOND;
    }
    if (is_in_order && lf_as_watch(&message))
        on_watch(self, peer, window, message.body);
    else if (window && !(is_in_order && pass_on(self, window, &message)))
        window->stage = LOST;
    lf_arena_reset(&self->arena);
}

// False if none waits. All parts of one come together.
static bool receive_frame(relay_t *self)
{
    peer_t peer;
    const int size = zmq_recv(self->socket, peer.name, sizeof peer.name, ZMQ_DONTWAIT);
    if (size < 0)
        return false;
    peer.size = LF_MIN((size_t)size, sizeof peer.name);
    zmq_msg_t part;
    zmq_msg_init(&part);
    while (zmq_msg_recv(&part, self->socket, ZMQ_DONTWAIT) >= 0 && zmq_msg_more(&part))
        continue;
    take_frame(self, &peer, lf_reader(zmq_msg_data(&part), zmq_msg_size(&part)));
    zmq_msg_close(&part);
    return true;
}

// ---- The socket

static void set_option(const relay_t *self, int option, int value)
{
    const int failure = zmq_setsockopt(self->socket, option, &value, sizeof value);
    LF_ASSERT(!failure);
}

static void close_socket(relay_t *self)
{
    if (self->socket)
        zmq_close(self->socket);
    while (self->context && zmq_ctx_term(self->context) != 0 && errno == EINTR)
        continue;
    self->socket = self->context = NULL;
}

// ZeroMQ's threads and buffers are not made for a run that nobody attaches to.
static bool open_socket(relay_t *self)
{
    self->context = zmq_ctx_new();
    self->socket = self->context ? zmq_socket(self->context, ZMQ_ROUTER) : NULL;
    const int listener = self->socket ? fcntl(self->listener.descriptor, F_DUPFD_CLOEXEC, 0) : -1;
    if (listener < 0)
        return false;
    const int64_t most_bytes = LF_ATTACH_MAX_REQUEST_BYTES;
    zmq_setsockopt(self->socket, ZMQ_MAXMSGSIZE, &most_bytes, sizeof most_bytes);
    set_option(self, ZMQ_USE_FD, listener);
    set_option(self, ZMQ_ROUTER_MANDATORY, true);
    set_option(self, ZMQ_SNDHWM, MOST_QUEUED_FRAMES);
    set_option(self, ZMQ_RCVHWM, FRAMES_A_TURN);
    set_option(self, ZMQ_LINGER, LINGER_MS);
    return zmq_bind(self->socket, "ipc://@landfall") ==
           0; // With a descriptor, that is only a label.
}

static int socket_number(const relay_t *self, int option)
{
    int value = 0;
    zmq_getsockopt(self->socket, option, &value, &(size_t){sizeof value});
    return value;
}

static void wait_for(relay_t *self, int descriptor)
{
    if (!lf_watch_start(&self->watch, &self->work_timer, descriptor, POLLIN))
        lf_log_warning("cannot wait for a window: %s", strerror(errno));
}

// The socket's descriptor tells only of changes, so its state is asked for after all else.
static void work(void *context, LF_UNUSED uint32_t client)
{
    relay_t *self = context;
    lf_watch_stop(&self->watch);
    if (!self->socket && !open_socket(self)) {
        lf_log_warning("no window can attach: %s", zmq_strerror(errno));
        close_socket(self);
        return;
    }
    for (int i = 0; i < FRAMES_A_TURN && receive_frame(self); i++)
        continue;
    EACH_WINDOW(window, self)
    flush(self, window);
    drop_the_lost(self);
    if (socket_number(self, ZMQ_EVENTS) & ZMQ_POLLIN)
        lf_timer_after(&self->work_timer, 0);
    else
        wait_for(self, socket_number(self, ZMQ_FD));
}

// ---- From a pilot

static void on_watched(relay_t *self, window_t *window, const Lf__Watched *watched)
{
    if (watched->kind == LF__WATCHED__KIND__REFUSED) {
        answer(self, &window->peer, word(watched->kind, window->its_visit, watched->why));
        window->stage = LOST;
    } else if (watched->kind == LF__WATCHED__KIND__BEGIN) {
        window->stage = GETTING_SNAPSHOT;
        tell(self, window, watched->kind);
    } else {
        tell(self, window, watched->kind);
        flush(self, window);
        window->stage = window->stage == LOST ? LOST : FOLLOWING;
        announce_controls(self, window->client);
    }
}

// A pilot makes a snapshot in one go, but another pilot's messages may come between its parts.
static bool receive(void *state, const lf_message_t *message)
{
    relay_t *self = state;
    const Lf__Watched *watched = lf_as_watched(message);
    bool *in_snapshot = &self->in_snapshot[(message->client - 1) % self->config.pilot_count];
    if (watched)
        *in_snapshot = watched->kind == LF__WATCHED__KIND__BEGIN;
    EACH_WINDOW(window, self)
    {
        if (window->client != message->client || window->stage == LOST)
            continue;
        if (watched && watched->visit == window->visit)
            on_watched(self, window, watched);
        else if (!watched && window->stage == (*in_snapshot ? GETTING_SNAPSHOT : FOLLOWING) &&
                 (window->has_controls || !lf_as_caution(message)))
            put(self, window, message->type, message->body);
    }
    return true;
}

static void start(void *state)
{
    relay_t *self = state;
    if (self->path)
        wait_for(self, self->listener.descriptor);
}

static void stop(void *state)
{
    relay_t *self = state;
    lf_watch_stop(&self->watch);
    EACH_WINDOW(window, self)
    {
        flush(self, window);
        answer(self, &window->peer, word(LF__WATCHED__KIND__RUN_OVER, window->its_visit, NULL));
        free_window(window);
    }
    close_socket(self);
    if (self->path)
        lf_rpc_listener_close(&self->listener);
    free(self->path);
    LF_ARRAY_FREE(&self->windows);
    lf_arena_free(&self->arena);
    free(self);
}

static json_t *attachment_of(const relay_t *self, uint64_t origin_ns)
{
    char *whole = realpath(self->path, NULL);
    char *endpoint = lf_format("ipc://%s", whole ? whole : self->path);
    char *fingerprint = lf_format("%016" PRIX64, self->config.fingerprint);
    const char *folder = self->config.dat_folder;
    json_t *attachment =
        json_pack("{ss so ss so sI}", "release", lf_version(), "endpoint", lf_json_text(endpoint),
                  "dat_fingerprint", fingerprint, "dat_folder",
                  folder ? lf_json_text(folder) : json_null(), "origin_ns", (json_int_t)origin_ns);
    free(whole);
    free(endpoint);
    free(fingerprint);
    return attachment;
}

json_t *lf_relay_install(lf_actor_t *actor, const lf_relay_config_t *config, uint64_t origin_ns)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .start = start, .stop = stop};
    relay_t *self = lf_alloc(sizeof *self + config->pilot_count * sizeof *self->in_snapshot);
    self->actor = actor;
    self->config = *config;
    self->work_timer = lf_timer(actor, work, self, 0);
    self->beat_timer = lf_timer(actor, on_beat, self, 0);
    lf_actor_become(actor, &behaviour, self);

    lf_error_t error;
    self->path = lf_format("%s" LF_ATTACH_SUFFIX, config->control);
    if (lf_rpc_listen(self->path, &self->listener, &error) == LF_OK)
        return attachment_of(self, origin_ns);
    free(self->path);
    self->path = NULL;
    return lf_json_text(error.text);
}
