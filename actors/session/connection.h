// One client's connection to the server, from its LogIn to its Disconnected. Getting in may take
// several attempts, each with a socket, a connection and a login of its own.
#pragma once

#include "base/arena.h"
#include "base/map.h"
#include "base/writer.h"
#include "geom/position.h"
#include "proto_values/tables.h"
#include "session/server_lookup.h"

// What the connections share.
typedef struct lf_session {
    lf_actor_t *actor;
    lf_session_config_t config;
    lf_arena_t texts;     // the config's
    lf_map_t connections; // by client; a connection adds and removes itself
    lf_tables_t tables;
    lf_server_lookup_t lookup;
    lf_arena_t decoded;
    lf_writer_t encoded;
} lf_session_t;

typedef struct lf_connection lf_connection_t;

// Any of these four may end the connection, which sends its Disconnected and frees it.

void lf_connection_begin(lf_session_t *session, uint32_t client);

// False unless that character is on offer.
bool lf_connection_choose(lf_connection_t *connection, const char *name);

// Numbers an encoded game action and sends it at once. It is dropped unless there is a connection,
// and that is in the world.
void lf_connection_act(lf_connection_t *connection, lf_writer_t *action);

// The same, but it leaves in one datagram with the action that comes right behind it, if any.
void lf_connection_act_with_next(lf_connection_t *connection, lf_writer_t *action);

// Lets a login that waits for a table go on.
void lf_connection_table_loaded(lf_connection_t *connection);

// Notes that this position is being reported. `connection` may be NULL.
void lf_connection_time_echo(lf_connection_t *connection, const lf_position_t *reported);

// Logs off, and disconnects as soon as the server has all that was sent.
void lf_connection_leave(lf_connection_t *connection);

// For when the actor stops: disconnects at once, and tells placement nothing.
void lf_connection_free(lf_connection_t *connection);
