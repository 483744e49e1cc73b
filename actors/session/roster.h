// The account's characters, in the order in which the server holds them, which is how a deletion
// names one.
#pragma once

#include "base/array.h"
#include "session/inbound.h"

// A zeroed one is empty.
typedef struct lf_session_roster {
    char *account; // the server's spelling; NULL until the list has come
    uint32_t slots;
    LF_ARRAY(lf_wire_character_t) characters; // it owns their names
} lf_session_roster_t;

void lf_session_roster_set(lf_session_roster_t *roster, const lf_msg_character_list_t *list);

// A server lists nothing after a creation or a restoration. It adds a new character at the end.
void lf_session_roster_put(lf_session_roster_t *roster, const lf_msg_character_created_t *created);

// NULL if there is none.
const lf_wire_character_t *lf_session_roster_find(const lf_session_roster_t *roster, uint32_t id);

void lf_session_roster_send(const lf_session_roster_t *roster, const lf_inbound_t *inbound,
                            bool is_open);

void lf_session_roster_free(lf_session_roster_t *roster);
