// One client's connection, and how messages are sent to it.
#pragma once

#include "sandbox/core/server.h"
#include "wire/transport/server_end.h"

struct lf_sb_connection {
    lf_sandbox_t *sandbox;
    // Where its datagrams to each port come from. Behind some NATs the two differ.
    lf_udp_address_t address, second_address;
    uint64_t cookie;
    lf_server_end_t *transport;
    lf_sb_account_t *account; // NULL for one that was refused
    lf_sb_player_t *player;   // NULL at the character list
    uint32_t player_id;       // likewise 0
    bool greeted;
    bool flush_is_due;
    uint32_t events_sent;
    uint32_t messages_dropped;  // as malformed or unknown
    uint64_t ping_due_ns;       // at the character list; otherwise 0
    LF_ARRAY(lf_writer_t) held; // messages that wait for geometry
    lf_timer_t flush_timer;
};

// Has what is queued sent after this turn.
void lf_sb_flush_soon(lf_sb_connection_t *connection);

// What is sent during one turn leaves together after it. `connection` may be NULL.
void lf_sb_send(lf_sb_connection_t *connection, lf_msg_t message);
void lf_sb_send_bytes(lf_sb_connection_t *connection, uint16_t queue, const lf_writer_t *bytes);

// A line in the client's chat window.
void lf_sb_send_chat(lf_sb_connection_t *connection, lf_chat_type_t type, const char *format, ...)
    LF_PRINTF(3, 4);

// The two ways in which a server says no: by number, and in words.
static inline void lf_sb_send_error(lf_sb_connection_t *connection, lf_weenie_error_t error)
{
    lf_sb_send(connection, (lf_msg_t){LF_MSG_WEENIE_ERROR, .error = {error}});
}

static inline void lf_sb_send_warning(lf_sb_connection_t *connection, const char *words)
{
    lf_sb_send(connection, (lf_msg_t){LF_MSG_TRANSIENT_STRING, .text = {words}});
}

// Sends a last message, and closes the connection. `reason` must be a string literal.
void lf_sb_disconnect(lf_sb_connection_t *connection, lf_msg_t message, const char *reason);
