// The runtime's own types and calls, by the file that implements them.
#pragma once

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <sys/queue.h>

#include "actor/encoding.h"
#include "actor/system.h"
#include "base/array.h"
#include "base/map.h"

enum {
    LF_ADDRESS_COUNT = UINT8_MAX + 1,

    // The most that a live actor does in one turn, so that its neighbours on a worker get theirs.
    LF_TURN_FRAMES = 8,
    LF_TURN_TIMERS = 256,
};

typedef struct lf_shard_mail {
    int number;
    pthread_mutex_t lock; // for posting to any of its mailboxes
    atomic_size_t backlog_bytes;
} lf_shard_mail_t;

static inline bool lf_shard_is_overloaded(const lf_shard_mail_t *shard)
{
    return atomic_load(&shard->backlog_bytes) > LF_SHARD_BACKLOG_BYTES;
}

// An inproc PAIR that all senders share, under their receiver's shard lock. docs/architecture.md
// says what this needs of libzmq. PUSH/PULL would take turns between senders, and so let an effect
// overtake its cause. The counts spare the owner from ever reading an empty socket, which costs
// fifty times as much as reading a frame.
typedef struct lf_mailbox {
    struct _zsock_t *sending_end, *receiving_end;
    void *sending_socket, *receiving_socket; // libzmq's own
    _Atomic uint64_t frames_posted, messages_posted;
    _Atomic uint64_t messages_handled;
    uint64_t frames_taken;
} lf_mailbox_t;

typedef struct lf_timer_entry {
    uint64_t due_ns;
    uint64_t order; // of setting
    lf_timer_t *timer;
} lf_timer_entry_t;

typedef struct lf_timers {
    LF_ARRAY(lf_timer_entry_t) heap;
    uint64_t next_order;
    uint64_t fired_ns; // when timers last fired
    bool held;         // none is due, whatever the time
} lf_timers_t;

typedef struct lf_udp {
    lf_actor_t *actor;
    lf_udp_options_t options;         // with the port that was bound
    int key;                          // its descriptor, or in a simulation its port
    TAILQ_HEAD(, lf_delayed) delayed; // datagrams that wait out their latency, oldest first
    uint64_t queue_ends_ns[2];        // under a rate limit: outbound, and inbound
} lf_udp_t;

typedef struct lf_sockets {
    lf_map_t open; // by key
    size_t delayed_count;

    int epoll; // live: -1 before the first socket
    struct lf_udp_buffers *buffers;
    lf_udp_t *reading; // NULL once it is closed

    struct lf_queued_datagram *first_queued, *last_queued; // simulated: the datagrams that wait
} lf_sockets_t;

typedef struct lf_watches {
    int epoll; // -1 before the first
    size_t count;
} lf_watches_t;

typedef struct lf_worker {
    lf_system_t *system;
    int number;
    LF_ARRAY(lf_actor_t *) actors;
    atomic_int state;
    int eventfd;

    struct _zactor_t *thread; // NULL for the host's
    atomic_bool quitting;
    pthread_key_t exit_key;
    sem_t exited;
} lf_worker_t;

// What can give an actor a turn.
typedef enum lf_source {
    LF_SOURCE_MAIL,
    LF_SOURCE_TIMERS,
    LF_SOURCE_DATAGRAMS,
    LF_SOURCE_COUNT,
} lf_source_t;

// Stands between the runtime and an actor, to record or replay it. It passes messages on by
// lf_actor_handle(), and timers by lf_timers_fire_first().
typedef struct lf_interceptor {
    void (*message)(struct lf_interceptor *interceptor, const lf_message_t *message);
    void (*timer)(struct lf_interceptor *interceptor);
} lf_interceptor_t;

struct lf_actor {
    lf_outbox_t outboxes[LF_ADDRESS_COUNT]; // first, where lf_outbox_claim() looks
    uint8_t begun[LF_ADDRESS_COUNT];        // the addresses whose outboxes hold a frame
    size_t begun_count;

    lf_system_t *system;
    lf_shard_mail_t *shard;
    lf_worker_t *worker;
    char *name;
    lf_address_t address;
    bool observer;

    const lf_behaviour_t *behaviour;
    void *state;
    lf_tap_t *tap;
    void *tap_context;
    lf_interceptor_t *interceptor;
    atomic_bool paused;

    bool in_turn;
    lf_cursor_t cursor;
    lf_address_t sender;
    lf_random_t random;
    lf_handle_t last_handle;
    uint32_t weights[LF_SOURCE_COUNT]; // in the simulation's draw

    void *flat_memory;
    lf_arena_t unpacking, packing;
    lf_timers_t timers;
    lf_sockets_t sockets;
    lf_watches_t watches;
    lf_mailbox_t mailbox;
};

struct lf_system {
    const lf_schema_t *schema;
    uint64_t seed;
    bool simulated;
    bool started;
    bool threaded; // while the workers run

    lf_actor_t *actors[LF_ADDRESS_COUNT]; // by address; the host's sender is nobody, at 0
    size_t actor_count;                   // without the host's
    LF_ARRAY(lf_shard_mail_t *) shards;
    LF_ARRAY(lf_worker_t *) workers;
    lf_worker_t *host_worker;

    atomic_bool woken, ever_woken;
    atomic_uint runs_ended;

    pthread_mutex_t handle_lock;
    lf_map_t handles;

    uint64_t origin_ns; // live: the monotonic clock at the making

    uint64_t virtual_ns;
    lf_random_t scheduler;
    lf_map_t ports; // simulated sockets
    uint16_t ports_tried;
};

// system.c

// True if the run was ended or woken. Asking clears that.
bool lf_system_take_result(lf_system_t *system, lf_run_result_t *result);

// actor.c

lf_actor_t *lf_actor_new(lf_system_t *system, const char *name, uint64_t ordinal);
void lf_actor_stop(lf_actor_t *actor);
void lf_actor_free(lf_actor_t *actor);

// Handles at most `limit` frames, timers, sockets or simulated datagrams, and posts what that
// sends.
void lf_actor_turn(lf_actor_t *actor, lf_source_t source, size_t limit);

bool lf_actor_reads_sockets(const lf_actor_t *actor);

static inline bool lf_actor_is_paused(const lf_actor_t *actor)
{
    return atomic_load(&actor->paused);
}

// Before each callback.
static inline void lf_actor_forget_time(lf_actor_t *actor)
{
    actor->cursor.now_ns = LF_NEVER;
}

// watch.c

// Sets the timers of those that are ready.
void lf_watches_poll(lf_actor_t *actor);
void lf_watches_free(lf_actor_t *actor);

// mail/outbox.c

void lf_outbox_flush(lf_actor_t *actor);

// Flushes those actors on the host's thread that are observers, or those that are not.
void lf_system_flush_hosted(lf_system_t *system, bool observers);

// mail/mailbox.c

void lf_mailbox_open(lf_actor_t *actor);
void lf_mailbox_close(lf_actor_t *actor);

// Under the lock of the receiver's shard.
void lf_mailbox_post(lf_actor_t *receiver, const uint8_t *frame, size_t size, size_t messages);

void lf_mailbox_deliver(lf_actor_t *actor, size_t max_frames);

static inline size_t lf_mailbox_frames(const lf_actor_t *actor)
{
    return atomic_load_explicit(&actor->mailbox.frames_posted, memory_order_acquire) -
           actor->mailbox.frames_taken;
}

// mail/encoding.c

// Decodes and handles each message of a frame.
void lf_frame_deliver(lf_actor_t *actor, const uint8_t *bytes, size_t size);

// Handles a message directly, bypassing any interceptor.
void lf_actor_handle(lf_actor_t *actor, const lf_message_t *message);

typedef struct lf_envelope {
    uint32_t client, type;
    const uint8_t *body; // with which it ends
    uint32_t size;
} lf_envelope_t;

// Only for this process's own frames.
lf_envelope_t lf_envelope_read(const uint8_t *bytes);

// These two take anything, and give NULL for an unknown type or a malformed body.
const ProtobufCMessageDescriptor *lf_body_descriptor(const lf_schema_t *schema, uint32_t type);
const void *lf_body_unpack(const lf_schema_t *schema, uint32_t type, const uint8_t *bytes,
                           size_t size, lf_arena_t *arena);

// timer.c

void lf_timers_fire(lf_actor_t *actor, size_t max_timers);
void lf_timers_fire_first(lf_timers_t *timers);
void lf_timers_clear(lf_timers_t *timers);

static inline uint64_t lf_timers_first_ns(const lf_timers_t *timers)
{
    return timers->heap.count ? timers->heap.items[0].due_ns : LF_NEVER;
}

static inline uint64_t lf_timers_next_ns(const lf_timers_t *timers)
{
    return timers->held ? LF_NEVER : lf_timers_first_ns(timers);
}

// handle.c

// Destroys and names whatever is left, and gives how many that was.
size_t lf_handles_free(lf_system_t *system);

// udp/sockets.c, over udp/kernel.c or udp/memory.c

typedef struct lf_network {
    // Sets the socket's key and port.
    lf_status_t (*open)(lf_udp_t *udp, lf_error_t *error);
    void (*close)(lf_udp_t *udp);
    lf_status_t (*send)(lf_udp_t *udp, lf_udp_address_t to, const void *bytes, size_t size,
                        lf_error_t *error);
    bool (*has_unread)(const lf_udp_t *udp);
    void (*deliver)(lf_actor_t *actor, size_t limit);
    void (*release)(lf_sockets_t *sockets);
} lf_network_t;

extern const lf_network_t lf_kernel_network, lf_memory_network;

static inline const lf_network_t *lf_network_of(const lf_actor_t *actor)
{
    return actor->system->simulated ? &lf_memory_network : &lf_kernel_network;
}

void lf_udp_receive(lf_udp_t *udp, lf_udp_address_t from, const uint8_t *bytes, size_t size);
void lf_sockets_free(lf_actor_t *actor);

// udp/faults.c

typedef struct lf_transfer {
    bool inbound;
    lf_udp_address_t remote;
    const uint8_t *bytes;
    size_t size;
} lf_transfer_t;

// Takes a datagram through the socket's faults, to the network or to the socket's owner. Only a
// send that is not delayed can fail.
lf_status_t lf_faults_pass(lf_udp_t *udp, const lf_transfer_t *transfer, lf_error_t *error);

// Sends the delayed datagrams that are outbound, and drops the rest.
void lf_faults_flush(lf_udp_t *udp);

// worker.c

lf_worker_t *lf_worker_new(lf_system_t *system, int number);
void lf_worker_open(lf_worker_t *worker);
void lf_worker_start(lf_worker_t *worker);
void lf_worker_stop(lf_worker_t *worker);
void lf_worker_free(lf_worker_t *worker);

// Makes the worker look for work again. Safe on any thread and in a signal handler.
void lf_worker_wake(lf_worker_t *worker);
void lf_worker_block(lf_worker_t *worker, int descriptor, short events, uint64_t limit_ns);

lf_run_result_t lf_worker_run_hosted(lf_worker_t *worker, uint64_t until_ns);

// simulation.c

lf_run_result_t lf_simulation_run(lf_system_t *system, uint64_t until_ns);
