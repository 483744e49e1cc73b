// Combat modes and spells, with ACE's messages in ACE's order. Every character knows every
// spell here, by the retail game's numbers, and needs no components.
#pragma once

#include "sandbox/avatar.h"

enum {
    LF_MAGIC_SPELLS = 10
};

void lf_magic_list_spells(uint32_t ids[LF_MAGIC_SPELLS]);

// A mode that does not suit what the player holds gives peace.
void lf_magic_change_mode(lf_avatar_t *avatar, uint32_t mode);

// `target` is 0 for an untargeted spell. It ends in UseDone, often with no error after a failure.
void lf_magic_cast(lf_avatar_t *avatar, uint32_t spell, uint32_t target);
