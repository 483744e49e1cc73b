// The account's characters. A viewer keeps this beside its game model, which is one character's.
#pragma once

#include "base/array.h"
#include "proto/messages.h"

typedef struct lf_roster_entry {
    uint32_t id;
    char *name;      // a server marks its staff's with a plus
    bool is_deleted; // it cannot enter, but can still be restored
} lf_listed_character_t;

// A zeroed one is empty and ready.
typedef struct lf_roster {
    LF_ARRAY(lf_listed_character_t) characters; // in the server's order
    uint32_t slots;                             // how many the account may have
    uint32_t account_hash;                      // see lf_formula_for_account()
    bool is_open; // the client is at the list, and the session takes requests
} lf_character_roster_t;

// Give it each message. True for a Roster, which is for it alone.
bool lf_character_roster_receive(lf_character_roster_t *roster, const lf_message_t *message);

// For people: "Ann, Bob (deleted)", or "no characters". Release it with free().
char *lf_character_roster_names(const lf_character_roster_t *roster);

void lf_character_roster_clear(lf_character_roster_t *roster);
