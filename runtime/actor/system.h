// What hosts and tests see: a system of actors, live on threads or simulated on one.
//
//     lf_system_t *system = lf_system_new_live(&lf_schema);
//     lf_actor_t *echo = lf_system_add(system, &(lf_actor_options_t){.name = "echo"});
//     lf_echo_install(echo);
//     if (lf_system_start(system, &error) == LF_OK) {
//         lf_send_ping(lf_system_host(system), lf_actor_address(echo), 1, &(Lf__Ping){0});
//         lf_system_run(system, LF_NEVER);
//     }
//     lf_system_destroy(system);
//
// These calls belong to the thread that made the system, the host's, unless they say otherwise.
// Between runs it may also act for the actors on its thread, which in a simulation is all of them.
#pragma once

#include "actor/actor.h"
#include "base/arena.h"

enum {
    LF_ACTORS_MAX = 200,

    // While more than this waits in a shard's mailboxes, its UDP sockets are not read.
    LF_SHARD_BACKLOG_BYTES = 4 * 1024 * 1024,

    LF_WORKER_OWN = 0,   // a thread for this actor alone
    LF_WORKER_HOST = -1, // the host's thread, inside lf_system_run()
};

typedef struct lf_system lf_system_t;
typedef struct lf_schema lf_schema_t; // generated from an envelope, such as lf_schema

typedef struct lf_actor_options {
    const char *name; // copied

    // Actors with the same positive number share a thread. A simulation ignores it.
    int worker;

    // Actors with the same number are a shard. They share one lock for posting, which keeps effects
    // behind their causes, and one limit on waiting mail.
    int shard;

    // An observer, such as render, must not change a simulation. It runs only while all other
    // actors are idle, and what it sends them is handled outside the seeded schedule. Those
    // handlers must send only to observers, and set no timers. In any mode, its mailbox does not
    // count toward a backlog.
    bool observer;
} lf_actor_options_t;

typedef enum lf_run_result {
    LF_RUN_ELAPSED, // the time is up
    LF_RUN_OVER,    // an actor called lf_actor_end_run()
    LF_RUN_WOKEN,   // by lf_system_wake()
    LF_RUN_STALLED, // a simulation that was to run for ever has nothing left to do
} lf_run_result_t;

lf_system_t *lf_system_new_live(const lf_schema_t *schema);

// One thread and a virtual clock. The seed picks the order of turns and every random number.
lf_system_t *lf_system_new_simulated(const lf_schema_t *schema, uint64_t seed);

// Before the start. The system owns the actor, which needs lf_actor_become() before the start too.
lf_actor_t *lf_system_add(lf_system_t *system, const lf_actor_options_t *options);

// Opens the mailboxes, runs the start hooks in the order of adding, and starts the threads.
lf_status_t lf_system_start(lf_system_t *system, lf_error_t *error);

// The sender of the host's own messages. It cannot receive.
lf_actor_t *lf_system_host(lf_system_t *system);

// Posts what the host, and the actors on its thread, have sent since the last run. Running and
// destroying do so too.
void lf_system_flush(lf_system_t *system);

// Lets `duration_ns` pass, or less if the run is ended or woken, while the actors on the host's
// thread work. With 0 they handle what is waiting, as a window needs once a frame. A simulation
// runs as fast as it can: with 0 until it is idle at the present time, with LF_NEVER to the end.
lf_run_result_t lf_system_run(lf_system_t *system, uint64_t duration_ns);

// Makes the present or the next run give LF_RUN_WOKEN. Safe on any thread and in a signal handler.
void lf_system_wake(lf_system_t *system);

// The clock of lf_actor_now().
uint64_t lf_system_now(const lf_system_t *system);

// What the machine's monotonic clock showed when that of a live system showed 0. Before the start,
// and before any timer is set, a system may take another's, and so share its clock.
uint64_t lf_system_origin(const lf_system_t *system);
void lf_system_set_origin(lf_system_t *system, uint64_t origin_ns);

// Stops timers, sockets and threads. Then, on this thread, delivers the messages in flight and all
// that they cause, and runs the stop hooks, last added first. Gives the number of handles that
// were leaked, and names each in a warning. Safe on NULL, and on a system that did not start.
size_t lf_system_destroy(lf_system_t *system);

// Measuring. Safe on any thread while the system is started.

typedef struct lf_actor_stats {
    const char *name;
    uint64_t handled; // messages, since the start
    uint64_t queued;  // messages in its mailbox
} lf_actor_stats_t;

size_t lf_system_actor_count(const lf_system_t *system);
lf_actor_stats_t lf_system_actor_stats(const lf_system_t *system, size_t index);
size_t lf_system_handle_count(lf_system_t *system);

// Testing.

// Holds back the actor's messages, timers and datagrams, from its next turn on.
void lf_actor_pause(lf_actor_t *actor);
void lf_actor_resume(lf_actor_t *actor);

// Shows `tap` each message just before the actor handles it, on the actor's thread. In a live
// system, set it before the start. NULL removes it.
typedef void lf_tap_t(void *context, const lf_message_t *message);
void lf_actor_tap(lf_actor_t *actor, lf_tap_t *tap, void *context);

// A copy of a message, with its body, that lasts as long as the arena.
lf_message_t lf_message_copy(const lf_message_t *message, lf_arena_t *arena);

// Its type's name, such as "Pose".
const char *lf_message_name(const lf_message_t *message);
