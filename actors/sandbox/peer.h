// One client's connection: its datagrams become messages for the other files, and theirs datagrams.
#pragma once

#include "sandbox/server.h"
#include "wire/transport/server_end.h"

struct lf_peer {
    lf_sandbox_t *sandbox;
    // Where its datagrams to each port come from. Behind some NATs the two differ.
    lf_udp_address_t address, second_address;
    uint64_t cookie;
    lf_server_end_t *end;
    lf_account_t *account; // NULL for one that was refused
    lf_avatar_t *avatar;   // NULL at the character list
    bool greeted;
    bool flush_is_due;
    uint32_t events_sent;
    uint32_t messages_dropped;  // as malformed or unknown
    uint64_t ping_due_ns;       // at the character list; otherwise 0
    LF_ARRAY(lf_writer_t) held; // messages that wait for geometry
    lf_timer_t timer;
};

// For the link.
lf_link_deliver_t lf_peers_receive;

// Hands the messages that waited for geometry to their handlers again.
void lf_peers_resume(lf_sandbox_t *sandbox);

// Tells every client that the server is shutting down, and frees its peer.
void lf_peers_free(lf_sandbox_t *sandbox);

// Handles a message as if the client had sent it.
void lf_peer_inject(lf_peer_t *peer, const lf_msg_t *message);

// What is sent during one turn leaves together after it. `peer` may be NULL.
void lf_peer_send(lf_peer_t *peer, lf_msg_t message);
void lf_peer_send_bytes(lf_peer_t *peer, uint16_t queue, const lf_writer_t *bytes);

// A line in the client's chat window.
void lf_peer_say(lf_peer_t *peer, lf_chat_type_t type, const char *format, ...) LF_PRINTF(3, 4);

// The two ways in which a server says no: by number, and in words.
static inline void lf_peer_send_error(lf_peer_t *peer, lf_weenie_error_t error)
{
    lf_peer_send(peer, (lf_msg_t){LF_MSG_WEENIE_ERROR, .error = {error}});
}

static inline void lf_peer_send_warning(lf_peer_t *peer, const char *words)
{
    lf_peer_send(peer, (lf_msg_t){LF_MSG_TRANSIENT_STRING, .text = {words}});
}

// Sends a last message, and closes the connection. `reason` must be a string literal.
void lf_peer_dismiss(lf_peer_t *peer, lf_msg_t message, const char *reason);
