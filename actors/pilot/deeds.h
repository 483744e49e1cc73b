// Deeds: what the player asks of the server, and the server passes a verdict on. The server takes
// one at a time, so each waits for those before it. A deed stops the player's movement as it
// begins.
#pragma once

#include "pilot/bot.h"

typedef enum lf_deed_kind {
    LF_DEED_USE,     // `object`; with a `target`, on that
    LF_DEED_CAST,    // `spell`, at `target`; 0 is the player
    LF_DEED_WIELD,   // `object`
    LF_DEED_PICK_UP, // `object`, from the ground or from the player's own hands
    LF_DEED_DROP,    // `object`
    LF_DEED_GIVE,    // `amount` of `object`, to `target`; 0 is the whole stack
} lf_deed_kind_t;

typedef struct lf_deed {
    lf_deed_kind_t kind;
    uint32_t object, target, spell, amount;

    // Called once, and never from inside lf_deed_begin(); but not after the player has left the
    // world. A portal's or a recall's teleport can come before the verdict or after it.
    lf_verdict_t *verdict;
    void *context;
} lf_deed_t;

// Copies the deed.
void lf_deed_begin(lf_bot_t *bot, const lf_deed_t *deed);

// No verdict goes to this context any more, and its deeds that have not begun never do.
void lf_deeds_forget(lf_bot_t *bot, const void *context);
