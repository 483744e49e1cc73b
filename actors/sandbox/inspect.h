// How tests look into the sandbox and steer it. Call these between runs, with the sandbox on the
// host's thread.
#pragma once

#include "sandbox/options.h"
#include "wire/messages/message.h"

// What the server believes about a player or another object.
typedef struct lf_sandbox_view {
    uint32_t id;
    const char *name; // until the next run
    lf_position_t position;
    uint32_t state;
    lf_wire_stamps_t stamps;

    // Of a player.
    bool is_player;
    bool in_portal_space;       // its LoginComplete is awaited
    uint32_t positions_taken;   // since it entered the world
    uint32_t positions_refused; // for any reason, portal space included
    uint32_t vitals[LF_VITALS]; // health, stamina and mana
    uint32_t max_vitals[LF_VITALS];
} lf_sandbox_view_t;

// False if no such object is in the world. A name finds one of the objects that have it.
bool lf_sandbox_view(const lf_sandbox_t *sandbox, uint32_t id, lf_sandbox_view_t *view);
bool lf_sandbox_view_named(const lf_sandbox_t *sandbox, const char *name, lf_sandbox_view_t *view);

// Visits every object in the world, starting from a cursor of 0. False after the last.
bool lf_sandbox_view_next(const lf_sandbox_t *sandbox, uint32_t *cursor, lf_sandbox_view_t *view);

typedef struct lf_sandbox_item_view {
    uint32_t id, count;
    uint32_t location;  // where it is wielded; 0 in a pack
    uint32_t container; // the side pack, chest or corpse that it is in; or 0
    uint32_t value;
} lf_sandbox_item_view_t;

// A player's items and enchantments, by an index from 0. False after the last.
bool lf_sandbox_view_item(const lf_sandbox_t *sandbox, uint32_t player, size_t index,
                          lf_sandbox_item_view_t *view);
bool lf_sandbox_view_enchantment(const lf_sandbox_t *sandbox, uint32_t player, size_t index,
                                 lf_wire_spell_layer_t *view);

// The container that the player has open, or 0; and its items, with those in packs there.
uint32_t lf_sandbox_open_container(const lf_sandbox_t *sandbox, uint32_t player);
bool lf_sandbox_view_content(const lf_sandbox_t *sandbox, uint32_t player, size_t index,
                             lf_sandbox_item_view_t *view);

// The player's partner in a trade, or 0; and the items that it offers, less any pack.
uint32_t lf_sandbox_trade_partner(const lf_sandbox_t *sandbox, uint32_t player);
bool lf_sandbox_view_offered(const lf_sandbox_t *sandbox, uint32_t player, size_t index,
                             lf_sandbox_item_view_t *view);

// How many of one class of item there are anywhere, and how many there should be: all that the
// game's rules have made, less all that they have used up.
typedef struct lf_sandbox_census {
    uint32_t class_id;
    const char *name;
    int64_t found, due;
} lf_sandbox_census_t;

// A row for each class. Release it with free().
lf_sandbox_census_t *lf_sandbox_take_census(const lf_sandbox_t *sandbox, size_t *count);

// A player's fellowship, allegiance and experience. It has no padding, and what is not used is
// zero, so two can be compared as bytes.
typedef struct lf_sandbox_company_view {
    int64_t total_xp, unspent_xp;
    uint32_t level, credits;
    uint32_t leader, is_open, fellow_count, fellows[9];
    uint32_t monarch, patron, vassal_count, rank;
} lf_sandbox_company_view_t;

// False if no such player is in the world.
bool lf_sandbox_view_company(const lf_sandbox_t *sandbox, uint32_t id,
                             lf_sandbox_company_view_t *view);

// As if the player, who must be in the world, had asked for its allegiance's roster.
void lf_sandbox_send_roster(lf_sandbox_t *sandbox, uint32_t player);

// Whether the player has been told of the object, and has it in view.
bool lf_sandbox_sees(const lf_sandbox_t *sandbox, uint32_t player, uint32_t object);

// Whether it does, or did less than 25 s ago. If so, the server would not send the object again.
bool lf_sandbox_remembers(const lf_sandbox_t *sandbox, uint32_t player, uint32_t object);

// Datagrams that are already on their way keep their fate.
void lf_sandbox_set_faults(lf_sandbox_t *sandbox, lf_udp_faults_t faults);

// These do nothing for a player that is not connected.
void lf_sandbox_type(lf_sandbox_t *sandbox, uint32_t player, const char *line); // as if it had
void lf_sandbox_send(lf_sandbox_t *sandbox, uint32_t player, const lf_msg_t *message);

// Deletes a door, a portal or a creature.
void lf_sandbox_delete(lf_sandbox_t *sandbox, uint32_t object);
