// The control socket, on which other programs call the clients' verbs and hear their events, as
// docs/control.md describes. It knows both only from the pilot's catalogue, and needs a live
// system.
//
//     control     the actor: it accepts connections, and passes on what the pilots send
//     connection  reading and writing one of them, without ever waiting
//     methods     what a request means: a verb for a pilot, or one of the socket's own methods
#pragma once

#include "actor/actor.h"
#include "base/json.h"

enum {
    LF_CONTROL_MAX_CONNECTIONS = 64,
    LF_CONTROL_DESCRIPTORS = 2 * LF_CONTROL_MAX_CONNECTIONS + 8,

    // Of the bytes that wait for a connection's reader. Past the first its requests are not read,
    // and past the second it is closed.
    LF_CONTROL_PAUSE_BYTES = 4 * 1024 * 1024,
    LF_CONTROL_MAX_WAITING_BYTES = 16 * 1024 * 1024,

    // Nor are they read while this many calls that take no time are with the pilots.
    LF_CONTROL_PAUSE_CALLS = 32,
};

// What it points to must outlast the system.
typedef struct lf_control_config {
    const char *path;
    const lf_address_t *pilots; // client N has that of (N - 1) % pilot_count
    uint32_t pilot_count, client_count;

    // The actor takes these over.
    json_t *methods, *events; // see pilot/catalogue.h
    json_t *names;            // of a roster's clients, in order

    // What a window needs to attach, as an object; or a string that says why none can.
    json_t *attachment;
} lf_control_config_t;

// The socket exists from here until the system is destroyed.
lf_status_t lf_control_install(lf_actor_t *actor, const lf_control_config_t *config,
                               lf_error_t *error);
