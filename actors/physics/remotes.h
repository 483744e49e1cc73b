// Moves a body as the server says. This is for remotes (every object but the player), and for the
// player while the server moves it.
#pragma once

#include "physics/client_world.h"

void lf_remote_take_movement(lf_physics_object_t *object, const Lf__Movement *movement);
void lf_remote_take_motion(lf_physics_object_t *object, const Lf__MotionUpdate *update);
void lf_remote_follow(lf_physics_object_t *object, const Lf__Follow *follow);
