// Turns an emitter's particles into the instances of a draw list.
#pragma once

#include "render/gpu/draw_list.h"
#include "render/world/effects.h"

// Each is `pattern` with its own place, scale, rotation and opacity. Gives their number.
uint32_t lf_cloud_add(lf_draw_list_t *list, const lf_cloud_t *cloud,
                      const lf_gpu_instance_t *pattern);
