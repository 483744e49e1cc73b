// What the demo town has for a player to visit: a lifestone, and a warden who talks and takes
// coins.
#pragma once

#include "sandbox/avatar.h"

lf_entity_t *lf_lifestone_add(lf_sandbox_t *sandbox, const lf_position_t *position);
void lf_townsperson_add(lf_sandbox_t *sandbox, const lf_position_t *position);

// Ends in UseDone. From then on the player recalls to where it stood.
void lf_lifestone_use(lf_avatar_t *avatar);

void lf_townsperson_greet(const lf_entity_t *townsperson, const lf_avatar_t *avatar);
void lf_townsperson_thank(const lf_entity_t *townsperson, const lf_avatar_t *avatar);
