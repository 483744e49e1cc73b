// The session under the simulated scheduler, between a scripted server and a stand-in for
// placement.
#pragma once

#include "actor/system.h"
#include "proto/messages.h"
#include "session/session.h"
#include "support/test.h"
#include "wire/messages/message.h"
#include "wire/transport/server_end.h"

#define PASSWORD "tr0ub4dor"
#define GAME_TIME 3.1e8

enum {
    SERVER_PORT = 9000,
    CREATED_CHARACTER = 0x50000099,
};

typedef enum spoiling {
    DROP,
    CORRUPT,
} spoiling_t;

// What a test may change, before or while the server runs.
typedef struct script {
    const char *password, *version;
    lf_wire_character_t characters[3];
    uint32_t character_count;
    uint32_t creation_result; // 0: no answer
    int32_t portal_iteration; // unless it is 0, a client with another is booted
    bool patches;             // or else offered updates
    bool lists_last;          // the character list follows the DAT check
    uint32_t login_error;     // a CharacterError for each login
    uint32_t net_error;       // the same, in a packet's header
    uint64_t occupied_ns;     // the character is still in the world until then
    uint64_t password_check_ns;

    double loss;
    int spoiled; // the datagram to spoil, counted from 1 over both directions
    spoiling_t spoiling;
    bool deaf_on_second_port;
} script_t;

typedef struct guest {
    struct server *server;
    lf_udp_address_t address;
    lf_server_end_t *end;
    lf_login_request_t request;
    lf_timer_t timer;
} guest_t;

typedef struct server {
    script_t script;
    lf_actor_t *actor;
    lf_udp_t *sockets[2];
    LF_ARRAY(guest_t *) guests; // every one so far
    LF_ARRAY(lf_msg_t) heard;
    int datagrams;
    lf_arena_t arena;
} server_t;

typedef struct stage {
    lf_system_t *system;
    lf_actor_t *session, *placement;
    server_t server;
    LF_ARRAY(lf_message_t) told; // what placement got
    uint64_t ended_ns;           // of the last Disconnected
    lf_arena_t arena;
    bool to_list; // is where stage_log_in() goes
} stage_t;

// With a server that lets account "tester" in, as its one character. The session is not installed.
stage_t *stage_new(uint64_t seed);
void stage_free(stage_t *stage);

int stage_setup(void **state);
int stage_teardown(void **state);
#define staged(test) cmocka_unit_test_setup_teardown(test, stage_setup, stage_teardown)

// The first three arguments of a send from placement, for client 1.
#define TO_SESSION(stage) (stage)->placement, lf_actor_address((stage)->session), 1

// Starts the system, and logs client 1 in. What `config` leaves out suits the server.
void stage_log_in(stage_t *stage, lf_session_config_t config);

// Lets time pass.
void stage_run(stage_t *stage, double seconds);

// Logs in, and fails unless the client gets into the world.
void stage_enter(stage_t *stage);

size_t stage_count(const stage_t *stage, uint32_t type);

// The body of the last message of a type that placement got. Fails if there is none.
const void *stage_last(const stage_t *stage, uint32_t type);

// Fails unless the client has ended once, for this cause, and with these words in its reason.
// With no words, the reason must be empty.
void assert_ended(const stage_t *stage, Lf__Disconnected__Cause cause, const char *words);

void server_install(server_t *server, lf_actor_t *actor);

// Moves it. At LF_UDP_ANY_IP it hears every address, and answers from LF_UDP_LOOPBACK.
void server_bind(server_t *server, uint32_t ip);

// These go to the latest guest.
void server_send(server_t *server, const lf_msg_t *message);
void server_send_bytes(server_t *server, const void *bytes, size_t size);
guest_t *server_guest(const server_t *server);

size_t server_count(const server_t *server, lf_msg_type_t type);

// The last message of a type that the server got. Fails if there is none.
const lf_msg_t *server_last(const server_t *server, lf_msg_type_t type);
