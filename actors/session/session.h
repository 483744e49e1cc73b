// The session actor: each client's socket, connection and login. It turns the server's messages
// into those of proto/session.proto and back, and never decides where anything is.
//
//     session.c        the actor and its handlers
//     connection.c     one client from LogIn to Disconnected: its socket, timer and attempts
//     server_lookup.c  which address a login goes to
//     login.c          from the handshake into the world, and what each refusal means
//     credentials.c    which names and passwords can be sent
//     account_claim.c  whether to ask again for an account that is in use
//     requests.c       at the character list: creating, deleting, restoring and entering
//     roster.c         the account's characters, in the server's order
//     refusal.c        a refusal in words
//     inbound.c        the server's messages, for placement
//     overtaking.c     events that came before the create that they follow from
//     outbound.c       placement's reports and actions, for the server
//     load_meter.c     what a load test measures of the server
//     playback.c       a stand-in for all this, which plays a capture
#pragma once

#include "actor/actor.h"
#include "actor/resolver.h"
#include "metrics/metrics.h"

// The patch levels of our DAT files; 0 for one that we lack.
typedef struct lf_iterations {
    uint32_t portal, cell, language;
} lf_iterations_t;

// What one client has in place of the configuration's own.
typedef struct lf_session_login {
    lf_resolver_t *resolver;
    const char *account, *password, *character;
} lf_session_login_t;

// The texts are copied. In `account` and `character`, "%d" stands for the client's number.
typedef struct lf_session_config {
    lf_address_t placement;
    lf_address_t streaming; // optional: has the tables by which a character is created
    lf_address_t output;    // optional: it gets a copy of each message from the server
    lf_udp_address_t server;
    lf_resolver_t *resolver; // optional, and borrowed: gives the server's addresses in its place
    lf_udp_faults_t faults;  // for each client's socket
    const char *account;
    const char *password;
    const lf_session_login_t *logins; // optional, and borrowed with its texts: one for each client
    // NULL for the one played last. An account that has no character is given one of this name, or
    // else of its own.
    const char *character;
    bool announces_creation; // by a Creating
    bool unattended;         // even the first login leaves an account that is in use alone
    lf_iterations_t iterations;
    // The user did not choose our DAT files, so the server must show that it has them: it passes
    // ours, and refuses others.
    bool tests_dat_check;
    const char *dat_origin; // optional: a clause on where those are from, should they be refused
    lf_metrics_t *metrics;  // optional
} lf_session_config_t;

void lf_session_install(lf_actor_t *actor, const lf_session_config_t *config);
