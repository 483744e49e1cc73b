// Moving a body as the server says: every remote, and the player while the server leads it.
#pragma once

#include "physics/realm.h"

void lf_remote_take_movement(lf_resident_t *resident, const Lf__Movement *movement);
void lf_remote_take_motion(lf_resident_t *resident, const Lf__MotionUpdate *update);
void lf_remote_follow(lf_resident_t *resident, const Lf__Follow *follow);
