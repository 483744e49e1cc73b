// The trade with another player: both offers, kept from the server's events alone.
#pragma once

#include "base/array.h"
#include "model/subject.h"

// The items are copies, since the server deletes them as they change hands.
typedef struct lf_offer {
    LF_ARRAY(lf_game_object_t) items;
    bool is_accepted; // by the player who makes this offer
    // A careful client declines when an added item voids its acceptance, which is no refusal.
    bool is_voided, is_refused;
    bool is_incomplete; // it has items that are not listed, as past LF_MAX_LISTED_ITEMS
} lf_offer_t;

typedef struct lf_trade {
    bool is_open;
    bool is_invited;  // the partner has opened it
    uint32_t partner; // it stays after the trade has closed
    lf_offer_t mine, theirs;
    lf_offer_t given, received; // in the last exchange
    // The partner's items that are not described yet. One that a reset has overtaken never is.
    LF_ARRAY(uint32_t) awaited;
    bool has_been_reset; // since it was opened

    // It rises with each opening and closing, and each change but the player's adding an item.
    uint64_t version;
    // What it became at the last opening, and the last emptying of the offers without an exchange.
    uint64_t opened_version, emptied_version;
    uint64_t exchanged_version; // what it was up to the last exchange
    uint32_t withdrawer;        // a partner who has taken items back since then, or 0
} lf_trade_t;

extern const lf_subject_t lf_trade_subject;

// NULL if it is not in the offer.
const lf_game_object_t *lf_offer_find(const lf_offer_t *offer, uint32_t id);

// In any letter case; 0 for none.
uint32_t lf_offer_named(const lf_offer_t *offer, const char *name);
