// SIMD: four floats that are worked on at once. The compiler maps them to the processor's vectors.
#pragma once

#include <stdint.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

#include "geom/vec.h"

typedef float lf_lanes_t __attribute__((vector_size(16)));

// Whole numbers, or the result of a comparison: -1 where it holds and 0 elsewhere.
typedef int32_t lf_int_lanes_t __attribute__((vector_size(16)));

static inline lf_lanes_t lf_lanes(lf_vec3_t vector)
{
    return (lf_lanes_t){vector.x, vector.y, vector.z, 0};
}

static inline lf_vec3_t lf_lanes_vec3(lf_lanes_t lanes)
{
    return lf_vec3(lanes[0], lanes[1], lanes[2]);
}

static inline lf_lanes_t lf_lanes_all(float value)
{
    return (lf_lanes_t){value, value, value, value};
}

// Of a lane that is not a number, these two give `b`.
static inline lf_lanes_t lf_lanes_min(lf_lanes_t a, lf_lanes_t b)
{
#ifdef __SSE__
    return _mm_min_ps(a, b);
#else
    return (lf_lanes_t)(((lf_int_lanes_t)a & (a < b)) | ((lf_int_lanes_t)b & ~(a < b)));
#endif
}

static inline lf_lanes_t lf_lanes_max(lf_lanes_t a, lf_lanes_t b)
{
#ifdef __SSE__
    return _mm_max_ps(a, b);
#else
    return (lf_lanes_t)(((lf_int_lanes_t)a & (a > b)) | ((lf_int_lanes_t)b & ~(a > b)));
#endif
}

// A bit for each lane in which a comparison holds.
static inline uint32_t lf_lanes_bits(lf_int_lanes_t holds)
{
#ifdef __SSE__
    return (uint32_t)_mm_movemask_ps((__m128)holds);
#else
    return (uint32_t)((holds[0] & 1) | (holds[1] & 2) | (holds[2] & 4) | (holds[3] & 8));
#endif
}

// Four planes. One that is left at zero has every point on it.
typedef struct lf_four_planes {
    lf_lanes_t x, y, z, d;
} lf_four_planes_t;

static inline void lf_four_planes_set(lf_four_planes_t *planes, uint32_t lane, lf_plane_t plane)
{
    planes->x[lane] = plane.normal.x;
    planes->y[lane] = plane.normal.y;
    planes->z[lane] = plane.normal.z;
    planes->d[lane] = plane.d;
}

static inline lf_plane_t lf_four_planes_get(const lf_four_planes_t *planes, uint32_t lane)
{
    return (lf_plane_t){{planes->x[lane], planes->y[lane], planes->z[lane]}, planes->d[lane]};
}

static inline lf_lanes_t lf_four_distances(const lf_four_planes_t *planes, lf_vec3_t point)
{
    return planes->x * point.x + planes->y * point.y + planes->z * point.z + planes->d;
}
