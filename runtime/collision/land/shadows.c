#include "collision/land/shadows.h"

enum {
    FIRST_BUCKET_COUNT = 16,
    BUCKETS_A_CASTER = 2,
};

void lf_shadows_init(lf_shadows_t *shadows)
{
    *shadows = (lf_shadows_t){
        .buckets = lf_alloc_array(FIRST_BUCKET_COUNT, sizeof *shadows->buckets),
        .bucket_count = FIRST_BUCKET_COUNT,
    };
}

void lf_shadows_free(lf_shadows_t *shadows)
{
    free(shadows->buckets);
}

static void append(lf_shadow_t **first, lf_shadow_t *shadow)
{
    shadow->next = NULL;
    if (*first) {
        shadow->previous = (*first)->previous;
        shadow->previous->next = shadow;
    } else {
        *first = shadow;
    }
    (*first)->previous = shadow;
}

static void prepend(lf_shadow_t **first, lf_shadow_t *shadow)
{
    shadow->next = *first;
    shadow->previous = *first ? (*first)->previous : shadow;
    if (*first)
        (*first)->previous = shadow;
    *first = shadow;
}

void lf_shadows_expect(lf_shadows_t *shadows, int32_t change)
{
    shadows->caster_count += (uint32_t)change;
    const lf_shadows_t old = *shadows;
    while (shadows->bucket_count < BUCKETS_A_CASTER * shadows->caster_count)
        shadows->bucket_count *= 2;
    if (shadows->bucket_count == old.bucket_count)
        return;

    shadows->buckets = lf_alloc_array(shadows->bucket_count, sizeof *shadows->buckets);
    for (uint32_t i = 0; i < old.bucket_count; i++) {
        for (lf_shadow_t *shadow = old.buckets[i], *next; shadow; shadow = next) {
            next = shadow->next;
            append(lf_shadows_bucket(shadows, shadow->cell), shadow);
        }
    }
    free(old.buckets);
}

void lf_shadows_add(lf_shadows_t *shadows, lf_shadow_t *shadow)
{
    lf_shadow_t **first = lf_shadows_bucket(shadows, shadow->cell);
    if (shadow->obstacle->body)
        append(first, shadow);
    else
        prepend(first, shadow);
}

void lf_shadows_remove(lf_shadows_t *shadows, lf_shadow_t *shadow)
{
    lf_shadow_t **first = lf_shadows_bucket(shadows, shadow->cell);
    (shadow->next ? shadow->next : *first)->previous = shadow->previous;
    if (shadow == *first)
        *first = shadow->next;
    else
        shadow->previous->next = shadow->next;
}
