// One client's connection to the server, from its LogIn to its Disconnected. Logging in may take
// several attempts, each with its own socket, handshake and login.
#pragma once

#include "base/arena.h"
#include "base/map.h"
#include "base/writer.h"
#include "geom/position.h"
#include "proto_values/tables.h"
#include "session/account_claim.h"
#include "session/server_lookup.h"

// A server, and how to log in to it.
typedef struct lf_session_target {
    lf_session_config_t config;
    lf_server_lookup_t lookup;
} lf_session_target_t;

// The session actor's state, which all its connections share.
typedef struct lf_session {
    lf_actor_t *actor;
    lf_session_config_t config;
    lf_map_t targets;     // by client if the config has `logins`; or else one for all, under 0
    lf_arena_t texts;     // holds the config's strings
    lf_map_t connections; // by client; a connection adds and removes itself
    lf_map_t chosen; // by client: the uint32_t id of the character that it chose and entered as
    lf_tables_t tables;
    lf_account_claims_t claims;
    lf_arena_t decoded;
    lf_writer_t encoded;
} lf_session_t;

typedef struct lf_connection lf_connection_t;

// Beginning, choosing, asking, acting and leaving may each end the connection, which then sends its
// Disconnected and frees itself.

void lf_connection_begin(lf_session_t *session, uint32_t client, bool to_list);

// See LeaveWorld and CharacterRequest.
void lf_connection_leave_world(lf_connection_t *self);
void lf_connection_request(lf_connection_t *self, const Lf__CharacterRequest *request);

// Gives an encoded game action its sequence number, and sends it at once. The action is dropped if
// `self` is NULL or its character is not in the world.
void lf_connection_act(lf_connection_t *self, lf_writer_t *action);

// The same, but waits a moment, so that the action shares a datagram with the next one.
void lf_connection_act_with_next(lf_connection_t *self, lf_writer_t *action);

// A rule table has been loaded: a login that needs it to create a character can go on.
void lf_connection_table_loaded(lf_connection_t *self);

// Starts timing the server's echo of this position, for a load test. `self` may be NULL.
void lf_connection_time_echo(lf_connection_t *self, const lf_position_t *reported);

// Logs off, and disconnects as soon as the server has all that was sent.
void lf_connection_leave(lf_connection_t *self);

// For when the actor stops: disconnects at once, and tells placement nothing.
void lf_connection_free(lf_connection_t *self);
