#include "physics/lookahead.h"

static const lf_realm_t *after(const lf_realm_t *realm)
{
    return realm ? TAILQ_NEXT(realm, among_busy) : NULL;
}

static const lf_resident_t *awake_at(const lf_realm_t *realm, size_t index)
{
    return realm && index < realm->awake.count ? realm->awake.items[index] : NULL;
}

static void prefetch_figure(const lf_resident_t *resident)
{
    if (!resident)
        return;
    lf_prefetch(resident, offsetof(lf_resident_t, figure));
    lf_figure_prefetch(&resident->figure);
}

static void prefetch_body(const lf_resident_t *resident)
{
    if (resident)
        lf_body_prefetch(resident->figure.body);
}

lf_lookahead_t lf_lookahead_from(const lf_realm_t *realm)
{
    const lf_realm_t *first = after(realm), *second = after(first), *third = after(second);
    if (first)
        lf_world_prefetch(first->world);
    if (third) {
        lf_prefetch(third->world, LF_CACHE_LINE_BYTES);
        lf_prefetch(third->awake.items, 2 * LF_CACHE_LINE_BYTES);
        lf_prefetch(after(third), sizeof *third);
    }
    return (lf_lookahead_t){first, second};
}

void lf_lookahead_step(const lf_lookahead_t *ahead, size_t turn)
{
    prefetch_figure(awake_at(ahead->for_figures, turn));
    prefetch_body(awake_at(ahead->for_bodies, turn));
}

void lf_lookahead_now(const lf_realm_t *realm)
{
    lf_map_prefetch(&realm->residents);
    for (size_t i = 0; i < LF_PREFETCH_MAX_ITEMS; i++)
        prefetch_figure(awake_at(realm, i));
    for (size_t i = 0; i < LF_PREFETCH_MAX_ITEMS; i++)
        prefetch_body(awake_at(realm, i));
}
