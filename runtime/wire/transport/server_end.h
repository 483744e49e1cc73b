// The server's end of one connection, as strict as ACE and with its quirks, so that a client that
// works against this one works against ACE.
//
// The owner has two sockets and finds the end by the datagram's source address or, on the second
// port, by its cookie. For each datagram:
//
//     if (!lf_packet_read(bytes, size, &packet))
//         return;
//     if (end)
//         lf_server_end_receive(end, port, &packet, now_ns);
//     else if (port == LF_PORT_MAIN && lf_login_request_read(&packet, &request))
//         end = lf_server_end_new(&options, now_ns);
//     while (lf_server_end_next(end, &payload))
//         handle(&payload);
//
// It calls lf_server_end_flush() after that, after sending, and at lf_server_end_due_ns(), and then
// looks at lf_server_end_state().
#pragma once

#include "wire/transport/login_request.h"

enum {
    LF_SERVER_QUEUES = 12,
    LF_SERVER_MAX_KEPT = 65536, // unacknowledged packets; past this the oldest are forgotten
};

typedef struct lf_server_end lf_server_end_t;

typedef enum lf_server_state {
    LF_SERVER_HANDSHAKE, // awaits a ConnectResponse
    LF_SERVER_CONNECTED,
    LF_SERVER_CLOSING, // for two seconds: takes no more messages, but the account is still busy
    LF_SERVER_CLOSED,  // free it
} lf_server_state_t;

typedef struct lf_server_options {
    lf_outlet_t outlet;
    // The client's id, the cookie, both seeds, and the game time in seconds at this moment.
    lf_connect_request_t connect;
    // How long the check of the password takes. A ConnectResponse that comes sooner is ignored.
    uint64_t password_check_ns;
} lf_server_options_t;

// Answers a login request with a ConnectRequest, as ACE does before it knows whether the password
// is right. To refuse the client, go on to send the refusal and close.
lf_server_end_t *lf_server_end_new(const lf_server_options_t *options, uint64_t now_ns);
void lf_server_end_free(lf_server_end_t *end);

// Answers a login request of the wrong version with one short message, in a packet whose checksum
// the client cannot verify. No connection comes of it.
void lf_server_refuse_version(lf_outlet_t outlet, const lf_payload_t *boot, uint32_t random_key);

// Takes a packet that came from this client's address to one of the two ports.
void lf_server_end_receive(lf_server_end_t *end, lf_server_port_t port, const lf_packet_t *packet,
                           uint64_t now_ns);

// The client's next message, in its order. The bytes last until the next call.
bool lf_server_end_next(lf_server_end_t *end, lf_payload_t *payload);

// Copies a message into a queue. Order holds within a queue only: a flush takes the lowest first.
void lf_server_end_send(lf_server_end_t *end, uint16_t queue, const uint8_t *bytes, size_t size);

// Sends what is queued or due, and notices time-outs.
void lf_server_end_flush(lf_server_end_t *end, uint64_t now_ns);

// When to flush next, if nothing is sent or received before.
uint64_t lf_server_end_due_ns(const lf_server_end_t *end);

// Sends what is queued, such as a boot, and starts closing. `reason` must be a string literal.
void lf_server_end_close(lf_server_end_t *end, const char *reason, uint64_t now_ns);

lf_server_state_t lf_server_end_state(const lf_server_end_t *end);

// Why it is closing or closed, such as "it disconnected" or "it fell silent"; NULL before.
const char *lf_server_end_reason(const lf_server_end_t *end);

// Starts or stops the speed check, which runs while a character is in the world.
void lf_server_end_watch_speed(lf_server_end_t *end, bool watching);

// Whether the client's clock has drifted further at ten echoes in a row. ACE then says
// "TimeSync: client speed error" and logs the character off.
bool lf_server_end_is_speeding(const lf_server_end_t *end);
