// Casting spells, with ACE's messages in ACE's order. Every character knows every spell of
// content/spells.c, and needs no components. A cast ends in UseDone, often with no error after a
// failure.
#pragma once

#include "sandbox/core/server.h"

// Where a new character's summoned portals lead. Without this it has no tie.
void lf_sb_magic_set_first_portal_tie(lf_sandbox_t *sandbox, const lf_position_t *destination);
