// The steps from the handshake into the world: the check of the DAT files, the choice or creation
// of a character, and entry. It also handles the messages by which a server ends a connection.
// Its times are those of lf_client_end_fair_ns().
#pragma once

#include "base/array.h"
#include "proto/messages.h"
#include "proto_values/tables.h"
#include "session/inbound.h"
#include "session/roster.h"
#include "session/session.h"
#include "wire/messages/message.h"
#include "wire/transport/client_end.h"

enum {
    LF_LOGIN_SECONDS = 45, // from the handshake to the world, by lf_client_end_fair_ns()
};

typedef enum lf_login_stage {
    LF_LOGIN_GREETING, // awaits the DAT check's verdict and the character list, in either order
    LF_LOGIN_TESTING,  // awaits the refusal of DAT files that the server cannot have
    LF_LOGIN_LISTED,   // awaits a request, with no deadline; see requests.h
    LF_LOGIN_LEAVING,  // the world, for the list
    LF_LOGIN_DELETING,
    LF_LOGIN_RESTORING,
    LF_LOGIN_PREPARING, // awaits the tables by which a character is created
    LF_LOGIN_CREATING,
    LF_LOGIN_ASKING, // for permission to enter
    LF_LOGIN_ENTERING,
    LF_LOGIN_WAITING, // for the server to remove the character, which is still in the world
    LF_LOGIN_PLAYING,
    LF_LOGIN_ENDED,
} lf_login_stage_t;

typedef struct lf_login {
    // Set these before lf_login_begin(). What they point to is borrowed.
    lf_client_end_t *end;
    const lf_inbound_t *inbound;
    const char *account;
    const char *wanted_character; // NULL for any
    uint32_t wanted_id;           // if not 0, it counts in place of that name
    bool to_list;                 // no character is wanted
    const lf_session_config_t *config;
    lf_tables_t *tables;

    lf_login_stage_t stage;
    uint64_t deadline_ns, ask_again_ns;
    bool dats_described, dats_passed;
    bool is_sandbox; // by the server's name
    char *creation;  // see lf_login_take_creation()
    lf_session_roster_t roster;
    uint32_t character;  // 0 if one must be created
    bool takes_requests; // it has been at the list, and the pilot knows that
    bool expects_repeat; // of the refusal of a name

    // Once it has ended.
    Lf__Disconnected__Cause cause;
    bool account_in_use;
    bool passed_test; // the server does check DAT files, and the login should begin again
    char *reason;
} lf_login_t;

void lf_login_begin(lf_login_t *login, uint64_t now_ns);
void lf_login_free(lf_login_t *login);

// Call with each of the server's messages. True if the login has consumed it; false if it should go
// on to placement.
bool lf_login_take(lf_login_t *login, const lf_received_t *received, uint64_t now_ns);

// The name of the character that the login has asked for since the last call, or NULL. Release it
// with free().
char *lf_login_take_creation(lf_login_t *login);

// Call at lf_login_due_ns(), and when a rule table has been loaded. Other calls do no harm.
void lf_login_tick(lf_login_t *login, uint64_t now_ns);
uint64_t lf_login_due_ns(const lf_login_t *login);

// Sends a message, and gives the server LF_LOGIN_SECONDS to bring that stage to its end.
void lf_login_ask(lf_login_t *login, const lf_msg_t *message, lf_login_stage_t stage,
                  uint64_t now_ns);

// Takes the character out of the world, if it may be there.
void lf_login_log_off(lf_login_t *login);
