// Vectors, rotations and frames. Metres; x is east, y north and a body's forward, z up.
#pragma once

#include <math.h>
#include <stdbool.h>

#define LF_PI 3.14159265358979323846f

// The game's own tolerance, for lengths and for components alike.
#define LF_EPSILON 0.0002f

typedef struct lf_vec3 {
    float x, y, z;
} lf_vec3_t;

typedef struct lf_quat {
    float w, x, y, z;
} lf_quat_t;

// A local point p lies at origin + rotate(rotation, p).
typedef struct lf_frame {
    lf_vec3_t origin;
    lf_quat_t rotation;
} lf_frame_t;

// The front is where dot(normal, p) + d > 0.
typedef struct lf_plane {
    lf_vec3_t normal;
    float d;
} lf_plane_t;

typedef struct lf_sphere {
    lf_vec3_t centre;
    float radius;
} lf_sphere_t;

#define LF_QUAT_IDENTITY ((lf_quat_t){1, 0, 0, 0})
#define LF_FRAME_IDENTITY ((lf_frame_t){{0, 0, 0}, {1, 0, 0, 0}})

static inline float lf_radians(float degrees)
{
    return degrees * (LF_PI / 180);
}

static inline float lf_degrees(float radians)
{
    return radians * (180 / LF_PI);
}

static inline lf_vec3_t lf_vec3(float x, float y, float z)
{
    return (lf_vec3_t){x, y, z};
}

static inline lf_vec3_t lf_vec3_add(lf_vec3_t a, lf_vec3_t b)
{
    return lf_vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline lf_vec3_t lf_vec3_sub(lf_vec3_t a, lf_vec3_t b)
{
    return lf_vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline lf_vec3_t lf_vec3_scale(lf_vec3_t v, float factor)
{
    return lf_vec3(v.x * factor, v.y * factor, v.z * factor);
}

static inline lf_vec3_t lf_vec3_negate(lf_vec3_t v)
{
    return lf_vec3(-v.x, -v.y, -v.z);
}

// a + b * factor
static inline lf_vec3_t lf_vec3_add_scaled(lf_vec3_t a, lf_vec3_t b, float factor)
{
    return lf_vec3_add(a, lf_vec3_scale(b, factor));
}

static inline lf_vec3_t lf_vec3_lerp(lf_vec3_t a, lf_vec3_t b, float share)
{
    return lf_vec3_add_scaled(a, lf_vec3_sub(b, a), share);
}

static inline float lf_vec3_dot(lf_vec3_t a, lf_vec3_t b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline lf_vec3_t lf_vec3_cross(lf_vec3_t a, lf_vec3_t b)
{
    return lf_vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float lf_vec3_length_squared(lf_vec3_t v)
{
    return lf_vec3_dot(v, v);
}

static inline float lf_vec3_length(lf_vec3_t v)
{
    return sqrtf(lf_vec3_dot(v, v));
}

// Brings `v` to length 1. Returns false, leaving it unchanged, if it is shorter than LF_EPSILON.
static inline bool lf_vec3_normalize(lf_vec3_t *v)
{
    const float length = lf_vec3_length(*v);
    if (length < LF_EPSILON)
        return false;
    *v = lf_vec3_scale(*v, 1 / length);
    return true;
}

static inline bool lf_vec3_is_zero(lf_vec3_t v)
{
    return v.x == 0 && v.y == 0 && v.z == 0;
}

static inline bool lf_vec3_is_finite(lf_vec3_t v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

// Whether no component differs by more than LF_EPSILON.
static inline bool lf_vec3_near(lf_vec3_t a, lf_vec3_t b)
{
    return fabsf(a.x - b.x) <= LF_EPSILON && fabsf(a.y - b.y) <= LF_EPSILON &&
           fabsf(a.z - b.z) <= LF_EPSILON;
}

// The rotation b, then a.
static inline lf_quat_t lf_quat_multiply(lf_quat_t a, lf_quat_t b)
{
    return (lf_quat_t){
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    };
}

static inline lf_quat_t lf_quat_inverse(lf_quat_t q)
{
    return (lf_quat_t){q.w, -q.x, -q.y, -q.z};
}

static inline float lf_quat_dot(lf_quat_t a, lf_quat_t b)
{
    return a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z;
}

// The identity for a quaternion of length zero.
static inline lf_quat_t lf_quat_normalized(lf_quat_t q)
{
    const float squared = lf_quat_dot(q, q);
    if (!isnormal(squared)) // One that has all but underflowed is too coarse to divide by.
        return LF_QUAT_IDENTITY;
    const float length = sqrtf(squared);
    return (lf_quat_t){q.w / length, q.x / length, q.y / length, q.z / length};
}

// A share of the shorter way from a to b. Its pace is even enough for small turns.
static inline lf_quat_t lf_quat_blend(lf_quat_t a, lf_quat_t b, float share)
{
    const float of_a = 1 - share;
    const float of_b = lf_quat_dot(a, b) < 0 ? -share : share;
    return lf_quat_normalized((lf_quat_t){of_a * a.w + of_b * b.w, of_a * a.x + of_b * b.x,
                                          of_a * a.y + of_b * b.y, of_a * a.z + of_b * b.z});
}

static inline lf_vec3_t lf_quat_rotate(lf_quat_t q, lf_vec3_t v)
{
    const lf_vec3_t axis = {q.x, q.y, q.z};
    const lf_vec3_t twice = lf_vec3_scale(lf_vec3_cross(axis, v), 2);
    return lf_vec3_add(lf_vec3_add_scaled(v, twice, q.w), lf_vec3_cross(axis, twice));
}

// A turn about `turn`, by its length in radians.
static inline lf_quat_t lf_quat_from_turn(lf_vec3_t turn)
{
    const float angle = lf_vec3_length(turn);
    if (!(angle > 0))
        return LF_QUAT_IDENTITY;
    const lf_vec3_t axis = lf_vec3_scale(turn, sinf(angle / 2) / angle);
    return (lf_quat_t){cosf(angle / 2), axis.x, axis.y, axis.z};
}

// Headings are degrees clockwise from north. This brings any angle into [0, 360).
static inline float lf_heading_wrap(float degrees)
{
    const float wrapped = degrees - 360 * floorf(degrees / 360);
    return wrapped > 0 && wrapped < 360 ? wrapped : 0;
}

// The shorter turn between two headings, in (-180, 180]; positive is to the right.
static inline float lf_heading_turn(float from, float to)
{
    const float turn = lf_heading_wrap(to - from);
    return turn > 180 ? turn - 360 : turn;
}

static inline float lf_heading_of(lf_vec3_t direction)
{
    return lf_heading_wrap(lf_degrees(atan2f(direction.x, direction.y)));
}

static inline float lf_quat_heading(lf_quat_t q)
{
    return lf_heading_of(lf_vec3(2 * (q.x * q.y - q.w * q.z), 1 - 2 * (q.x * q.x + q.z * q.z), 0));
}

static inline lf_quat_t lf_quat_from_heading(float degrees)
{
    const float half = lf_radians(degrees) / 2;
    return (lf_quat_t){cosf(half), 0, 0, 0 - sinf(half)};
}

// A local point, in the space that the frame stands in.
static inline lf_vec3_t lf_frame_from_local(const lf_frame_t *frame, lf_vec3_t point)
{
    return lf_vec3_add(frame->origin, lf_quat_rotate(frame->rotation, point));
}

static inline lf_vec3_t lf_frame_to_local(const lf_frame_t *frame, lf_vec3_t point)
{
    return lf_quat_rotate(lf_quat_inverse(frame->rotation), lf_vec3_sub(point, frame->origin));
}

// `inner`, given inside `outer`, in the space that `outer` stands in.
static inline lf_frame_t lf_frame_compose(const lf_frame_t *outer, const lf_frame_t *inner)
{
    return (lf_frame_t){lf_frame_from_local(outer, inner->origin),
                        lf_quat_multiply(outer->rotation, inner->rotation)};
}

static inline lf_frame_t lf_frame_blend(const lf_frame_t *a, const lf_frame_t *b, float share)
{
    return (lf_frame_t){lf_vec3_lerp(a->origin, b->origin, share),
                        lf_quat_blend(a->rotation, b->rotation, share)};
}

static inline float lf_plane_distance(const lf_plane_t *plane, lf_vec3_t point)
{
    return lf_vec3_dot(plane->normal, point) + plane->d;
}
