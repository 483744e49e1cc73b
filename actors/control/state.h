// What the files of the control actor share.
#pragma once

#include "actor/watch.h"
#include "base/map.h"
#include "control/control.h"
#include "rpc/server.h"
#include "rpc/socket.h"

typedef struct lf_control lf_control_t;

typedef struct lf_control_call {
    lf_rpc_request_t *request;
    bool takes_time;
} lf_control_call_t;

typedef struct lf_control_connection {
    lf_control_t *control;
    uint64_t number;
    uint32_t slot;
    int descriptor;

    lf_rpc_server_t rpc;
    lf_writer_t input; // read, but not yet taken
    bool has_ended;    // nothing more will be read
    bool is_deaf;      // nothing more can be written
    lf_watch_t watch;
    short watched; // poll()'s events
    lf_timer_t ready_timer, work_timer;

    lf_map_t calls;     // that are with the pilots, by their numbers
    size_t quick_calls; // among them

    // What it hears of, as the keys of objects. NULL is all.
    json_t *events, *clients;
} lf_control_connection_t;

struct lf_control {
    lf_actor_t *actor;
    lf_control_config_t config;
    lf_rpc_listener_t listener;
    lf_watch_t watch;
    lf_timer_t accept_timer;
    lf_control_connection_t *connections[LF_CONTROL_MAX_CONNECTIONS]; // by slot
    uint64_t last_connection, last_call;
};
