// One client's visit to the server, from its LogIn to its Disconnected. Getting in may take several
// attempts, each with a socket, a connection and a login of its own.
#pragma once

#include "base/arena.h"
#include "base/map.h"
#include "base/writer.h"
#include "geom/position.h"
#include "proto_values/tables.h"
#include "session/locator.h"

// What the visits share.
typedef struct lf_session {
    lf_actor_t *actor;
    lf_session_config_t config;
    lf_arena_t texts; // the config's
    lf_map_t visits;  // by client; a visit adds and removes itself
    lf_tables_t tables;
    lf_locator_t locator;
    lf_arena_t decoded;
    lf_writer_t encoded;
} lf_session_t;

typedef struct lf_visit lf_visit_t;

// Any of these four may end the visit, which sends its Disconnected and frees it.

void lf_visit_begin(lf_session_t *session, uint32_t client);

// False unless that character is on offer.
bool lf_visit_choose(lf_visit_t *visit, const char *name);

// Numbers an encoded game action and sends it at once. It is dropped unless there is a visit, and
// that is in the world.
void lf_visit_act(lf_visit_t *visit, lf_writer_t *action);

// The same, but it leaves in one datagram with the action that comes right behind it, if any.
void lf_visit_act_with_next(lf_visit_t *visit, lf_writer_t *action);

// Lets a login that waits for a table go on.
void lf_visit_table_came(lf_visit_t *visit);

// Notes that this position is being reported. `visit` may be NULL.
void lf_visit_time_echo(lf_visit_t *visit, const lf_position_t *reported);

// Logs off, and disconnects as soon as the server has all that was sent.
void lf_visit_leave(lf_visit_t *visit);

// For when the actor stops: disconnects at once, and tells placement nothing.
void lf_visit_free(lf_visit_t *visit);
