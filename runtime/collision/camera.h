// Keeping a camera out of walls. It needs no body.
#pragma once

#include "collision/world.h"

// Sweeps a sphere from `pivot` by `offset`, through creatures, until it first hits something, and
// gives where its centre ends and the cell that holds that. The pivot's cell may be a neighbour of
// the true one, such as that of the feet below it. From indoors, only terrain that the sphere
// crosses stops it. False, leaving `eye` alone, if no loaded cell holds the pivot.
bool lf_camera_sweep(const lf_world_t *world, const lf_position_t *pivot, lf_vec3_t offset,
                     float radius, lf_position_t *eye);
