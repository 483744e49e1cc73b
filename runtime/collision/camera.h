// Keeping a camera out of walls. It needs no body.
#pragma once

#include "collision/world.h"

// Sweeps a sphere from `pivot` by `offset`, through creatures, until it first hits something, and
// gives where its centre ends and the cell that holds that. The pivot's cell may be a neighbour of
// the true one, such as that of the feet below it. From indoors, only terrain that the sphere
// crosses stops it. False, leaving `eye` alone, if no loaded cell holds the pivot.
bool lf_camera_sweep(const lf_world_t *world, const lf_position_t *pivot, lf_vec3_t offset,
                     float radius, lf_position_t *eye);

#define LF_CAMERA_SIGHT_RADIUS 0.2f

// Whether a sphere of that radius gets from the eye to `offset` from it, with only walls and
// terrain in its way: a tree or a lamp post hides nothing.
bool lf_camera_sees(const lf_world_t *world, const lf_position_t *eye, lf_vec3_t offset);
