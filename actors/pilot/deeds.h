// Deeds: what the player asks of the server, and the server passes a verdict on. The server takes
// one at a time, so each waits for those before it. A deed stops the player's movement as it
// begins.
#pragma once

#include "pilot/bot.h"

enum {
    LF_DEED_SECONDS = 30, // from its turn to its verdict; ACE gives a walk to the object 15
    LF_DEED_MAX_SPELL_NAME_BYTES = 127,
};

// In place of an object or a target.
#define LF_DEED_NOT_FOUND UINT32_MAX        // a name that nothing has
#define LF_DEED_UNTARGETED (UINT32_MAX - 1) // a spell that is cast at nothing

typedef enum lf_deed_kind {
    LF_DEED_USE,     // `object`; with a `target`, on that
    LF_DEED_CAST,    // `spell`, at `target`; 0 is the player. It takes up a wand and the stance.
    LF_DEED_WIELD,   // `object`. It first puts away what is in the way.
    LF_DEED_PICK_UP, // `object`, from the ground or from the player's own hands
    LF_DEED_DROP,    // `object`
    LF_DEED_GIVE,    // `amount` of `object`, to `target`; 0 is the whole stack
    LF_DEED_CHANGE_MODE, // to `combat_mode`
} lf_deed_kind_t;

typedef struct lf_deed {
    lf_deed_kind_t kind;
    uint32_t object, target, spell, amount;
    lf_combat_mode_t combat_mode;
    char spell_name[LF_DEED_MAX_SPELL_NAME_BYTES + 1]; // in place of `spell`

    // Called once, and never from inside lf_deed_begin(); but not after the player has left the
    // world. A portal's or a recall's teleport can come before the verdict or after it.
    lf_verdict_t *verdict;
    void *context;
} lf_deed_t;

// Copies the deed.
void lf_deed_begin(lf_bot_t *bot, const lf_deed_t *deed);

// No verdict goes to this context any more, and its deeds that have not begun never do.
void lf_deeds_forget(lf_bot_t *bot, const void *context);

// The id of the nearest object of that name, else of an item that the player has, else
// LF_DEED_NOT_FOUND. With `own_first`, the player's items come first.
uint32_t lf_deed_object_named(const lf_bot_t *bot, const char *name, bool own_first);

// ---- For the actor

// Whether a deed that is refused as too busy will be asked for again.
bool lf_deeds_await_rise(const lf_bot_t *bot);

void lf_deeds_hear(lf_bot_t *bot, const lf_msg_t *message);
void lf_deeds_steer_ended(lf_bot_t *bot, const Lf__SteerEnd *end);

// Call after each message.
void lf_deeds_look(lf_bot_t *bot);

void lf_deeds_clear(lf_bot_t *bot);
