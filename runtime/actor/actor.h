// What an actor's author sees. An actor is its state and one handler a message:
//
//     #include "proto/messages.h" // the typed sends and LF_ON; includes this header
//
//     static void on_ping(lf_echo_t *self, uint32_t client, const Lf__Ping *ping)
//     {
//         lf_send_pong(self->actor, lf_actor_sender(self->actor), client,
//                      &(Lf__Pong){.token = ping->token, .where = &(Lf__Vector){.z = 1}});
//     }
//
//     LF_HANDLERS(receive, lf_echo_t, {
//         LF_ON(ping, on_ping);
//     })
//
//     void lf_echo_install(lf_actor_t *actor)
//     {
//         static const lf_behaviour_t behaviour = {.receive = receive, .stop = free};
//         lf_echo_t *self = lf_alloc(sizeof *self);
//         self->actor = actor;
//         lf_actor_become(actor, &behaviour, self);
//     }
//
// A send copies its message, and never blocks or drops. Messages need no __INIT at any depth, and
// a required field that is left out arrives as zeros or empty text. A received message lasts
// until its handler returns. One sender's messages to one actor arrive in order; within a shard,
// none overtakes a message that was sent before its cause.
//
// Only one of an actor's handlers, timers and socket callbacks runs at a time. An actor reads no
// clock and draws no random number but through these calls, which makes a simulation exact.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "actor/handle.h"
#include "actor/timer.h"
#include "actor/udp.h"
#include "base/assert.h"
#include "base/random.h"

typedef struct lf_actor lf_actor_t;

// Where messages go. It exists before its actor has a behaviour, so actors can form cycles.
typedef struct lf_address {
    uint8_t id; // 0 is nobody, to whom nothing may be sent
} lf_address_t;

// A decoded message of any type. lf_as_pose(message) gives its body, or NULL if it is no Pose.
typedef struct lf_message {
    uint32_t type; // the number of its field in the envelope
    uint32_t client;
    lf_address_t sender;
    const void *body;         // protobuf-c's struct
    struct lf_cursor *cursor; // the runtime's
} lf_message_t;

typedef bool lf_receive_t(void *state, const lf_message_t *message);

typedef struct lf_behaviour {
    // Defined by LF_HANDLERS. It gives false for a message that has no handler, and the runtime
    // then asserts.
    lf_receive_t *receive;

    // Optional: runs when the system starts, before any message is delivered.
    void (*start)(void *state);

    // Optional: frees the state and releases its handles. It runs once, after the last message,
    // even if the system never started. Every timer is cancelled by then. Datagrams still go out,
    // but messages do not.
    void (*stop)(void *state);
} lf_behaviour_t;

// Defines the function `name`, for lf_behaviour_t's `receive`, from a block of LF_ON lines.
// Each handler is `void handler(state_type *self, uint32_t client, const Type *message)`.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LF_HANDLERS(name, state_type, ...)                                                         \
    static bool name(void *state, const lf_message_t *message)                                     \
    {                                                                                              \
        LF_UNUSED lf_receive_t *const this_function = name;                                        \
        state_type *self = state;                                                                  \
        switch (message->type) {                                                                   \
            __VA_ARGS__                                                                            \
        default:                                                                                   \
            return false;                                                                          \
        }                                                                                          \
    }
// NOLINTEND(bugprone-macro-parentheses)

// In place of LF_ON, where the state is already that of the message's client. The handler is
// `void handler(state_type *self, const Type *message)`.
#define LF_ON_CLIENT(member, handler)                                                              \
    case LF_TYPE_##member:                                                                         \
        handler(self, lf_as_##member(message));                                                    \
        return true

// Gives a new actor its behaviour, before the system starts; `behaviour` must outlast it. The
// code that does so may already send, set timers and open sockets, and report its errors.
void lf_actor_become(lf_actor_t *actor, const lf_behaviour_t *behaviour, void *state);

lf_address_t lf_actor_address(const lf_actor_t *actor);

// Who sent the message being handled.
lf_address_t lf_actor_sender(const lf_actor_t *actor);

// Sends a message of any type on, for `client`.
void lf_actor_forward(lf_actor_t *actor, lf_address_t to, uint32_t client,
                      const lf_message_t *message);

// Nanoseconds since the system was made. It stands still during one handler or callback.
uint64_t lf_actor_now(lf_actor_t *actor);

// The actor's own generator: from the seed in a simulation, else from the operating system.
lf_random_t *lf_actor_random(lf_actor_t *actor);

// Tells the host that the run is over: lf_system_run() gives LF_RUN_OVER, once for each call.
void lf_actor_end_run(lf_actor_t *actor);
