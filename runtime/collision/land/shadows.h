// The game's shadow lists: a hash from cell ids to the obstacles that can be hit there. Each entry,
// a shadow, is stored in its obstacle, so adding or removing one takes constant time and no memory.
#pragma once

#include "collision/shape/obstacle.h"

typedef struct lf_shadow {
    struct lf_shadow *next;     // in its bucket; NULL after the last
    struct lf_shadow *previous; // that of the first is the last
    const lf_obstacle_t *obstacle;
    uint32_t cell;
} lf_shadow_t;

typedef struct lf_shadows {
    lf_shadow_t **buckets;
    uint32_t bucket_count; // a power of two
    uint32_t caster_count;
} lf_shadows_t;

void lf_shadows_init(lf_shadows_t *shadows);
void lf_shadows_free(lf_shadows_t *shadows);

// Adjusts the number of obstacles that will have shadows. Only this call grows the table.
void lf_shadows_expect(lf_shadows_t *shadows, int32_t change);

// A cell lists statics before bodies, and bodies in the order in which they came.
void lf_shadows_add(lf_shadows_t *shadows, lf_shadow_t *shadow);
void lf_shadows_remove(lf_shadows_t *shadows, lf_shadow_t *shadow);

static inline lf_shadow_t **lf_shadows_bucket(const lf_shadows_t *shadows, uint32_t cell)
{
    const uint32_t hash = (uint32_t)(cell * UINT64_C(0x9E3779B97F4A7C15) >> 32);
    return &shadows->buckets[hash & (shadows->bucket_count - 1)];
}

// The first shadow in `cell` from `shadow` on, or NULL.
static inline const lf_shadow_t *lf_shadow_in(const lf_shadow_t *shadow, uint32_t cell)
{
    while (shadow && shadow->cell != cell)
        shadow = shadow->next;
    return shadow;
}

static inline const lf_shadow_t *lf_shadows_first(const lf_shadows_t *shadows, uint32_t cell)
{
    return lf_shadow_in(*lf_shadows_bucket(shadows, cell), cell);
}

static inline const lf_shadow_t *lf_shadows_next(const lf_shadow_t *shadow)
{
    return lf_shadow_in(shadow->next, shadow->cell);
}
