// The client's end of one connection: the handshake, then a reliable stream of messages each way.
// It serves one handshake: after LF_CLIENT_UNACCEPTED, take a new end and a new socket.
//
// Call lf_client_end_flush() after receiving, after sending, and at lf_client_end_due_ns(), and
// then look at lf_client_end_state(). The clock must run at the server's rate, or the server takes
// the client for a speed hack. Time by which a flush is late is not held against the server.
#pragma once

#include "wire/transport/login_request.h"
#include "wire/transport/net_error.h"

enum {
    // For a server that is silent, or leaves a stream stuck. It outlasts ACE's own 60 seconds.
    LF_CLIENT_TIMEOUT_SECONDS = 65,
    LF_CLIENT_LOG_OFF_TIMEOUT_SECONDS = 9, // for a silent server, while logging off
    // A server sends from its second port, and a NAT drops that mapping unless we send to it too.
    LF_CLIENT_NAT_REFRESH_SECONDS = 20,
    LF_CLIENT_MAX_BACKLOG_BYTES = 1024 * 1024, // of messages that wait for the server's acks
};

typedef struct lf_client_end lf_client_end_t;

typedef enum lf_client_state {
    LF_CLIENT_REQUESTING, // awaits the ConnectRequest
    LF_CLIENT_RESPONDING, // awaits a packet from the second port
    LF_CLIENT_CONNECTED,

    // The rest are final.
    LF_CLIENT_UNANSWERED, // no ConnectRequest came; but see lf_client_end_ask_again()
    LF_CLIENT_UNACCEPTED, // nothing came from the second port
    LF_CLIENT_SILENCE,    // the server stopped sending
    LF_CLIENT_REJECTED,   // it has forgotten a packet that never arrived
    LF_CLIENT_STUCK,      // it talks, but does not resend or does not acknowledge
    LF_CLIENT_STALLED,    // one of those three, after a long stall of our own
    LF_CLIENT_REFERRED,   // it asks us to go on with another server
    LF_CLIENT_FLOODED,    // its undeliverable fragments passed their limit
    LF_CLIENT_BACKLOGGED, // our unsent messages passed theirs
    LF_CLIENT_DISMISSED,  // it sent an error in a packet's header
} lf_client_state_t;

// Sends the login request.
lf_client_end_t *lf_client_end_new(lf_outlet_t outlet, const lf_login_request_t *request,
                                   uint64_t now_ns);
void lf_client_end_free(lf_client_end_t *end);

// Goes on from LF_CLIENT_UNANSWERED with another request. If the server holds the last one, this
// one only ends that handshake, and the next begins another. From a new socket, it would find the
// account in use.
void lf_client_end_ask_again(lf_client_end_t *end, uint64_t now_ns);

// The most that the round trip can be, judging by the handshake; 0 before its first answer.
uint64_t lf_client_end_handshake_ns(const lf_client_end_t *end);

// Lets each step of the handshake take as long as that of an earlier end did.
void lf_client_end_allow_for(lf_client_end_t *end, uint64_t round_trip_ns);

// True if the datagram answers a login request, and this end is waiting for that. Its source is
// then the server's main port, even if the request went to another address.
bool lf_client_end_is_answer(const lf_client_end_t *end, const uint8_t *bytes, size_t size);

// Takes a datagram that came from one of the server's two ports. False if it is damaged, or a copy
// of an earlier one.
bool lf_client_end_receive(lf_client_end_t *end, lf_server_port_t port, const uint8_t *bytes,
                           size_t size, uint64_t now_ns);

// The server's next message, in its order. The bytes last until the next call. A refusal can come
// during the handshake.
bool lf_client_end_next(lf_client_end_t *end, lf_payload_t *payload);

// A `time` of the server's by which it had sent no message that has yet to arrive.
uint16_t lf_client_end_stamp(const lf_client_end_t *end);

// The game time in seconds, once for each time that the server tells it.
bool lf_client_end_take_time(lf_client_end_t *end, double *seconds);

// Copies a message. It leaves with the first flush that finds the end connected.
void lf_client_end_send(lf_client_end_t *end, uint16_t queue, const uint8_t *bytes, size_t size);

// Asks the server to confirm all that was sent, without waiting for its next periodic ack.
void lf_client_end_begin_log_off(lf_client_end_t *end, uint64_t now_ns);

// Whether the server is known to have every message.
bool lf_client_end_is_settled(const lf_client_end_t *end);

// Sends what is queued or due, and notices time-outs.
void lf_client_end_flush(lf_client_end_t *end, uint64_t now_ns);

// When to flush next, if nothing is sent or received before.
uint64_t lf_client_end_due_ns(const lf_client_end_t *end);

// Tells the server that the client is gone, if the handshake got far enough for that.
void lf_client_end_disconnect(lf_client_end_t *end);

lf_client_state_t lf_client_end_state(const lf_client_end_t *end);

// What the server said, in the state LF_CLIENT_DISMISSED.
const lf_net_error_t *lf_client_end_error(const lf_client_end_t *end);

// A clock by which to judge how long the server takes over a message. It starts with the
// connection, and stands still while the link is silent or under repair, and while we are stalled.
uint64_t lf_client_end_fair_ns(lf_client_end_t *end, uint64_t now_ns);

// When that clock will show `fair_ns`; LF_NEVER while it stands still.
uint64_t lf_client_end_when_fair(const lf_client_end_t *end, uint64_t fair_ns);

static inline bool lf_client_state_is_final(lf_client_state_t state)
{
    return state > LF_CLIENT_CONNECTED;
}
