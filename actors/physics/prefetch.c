#include "physics/prefetch.h"

static const lf_client_world_t *after(const lf_client_world_t *world)
{
    return world ? TAILQ_NEXT(world, among_busy) : NULL;
}

static const lf_physics_object_t *awake_at(const lf_client_world_t *world, size_t index)
{
    return world && index < world->awake.count ? world->awake.items[index] : NULL;
}

static void prefetch_animated(const lf_physics_object_t *object)
{
    if (!object)
        return;
    lf_prefetch(object, offsetof(lf_physics_object_t, animated));
    lf_animated_body_prefetch(&object->animated);
}

static void prefetch_body(const lf_physics_object_t *object)
{
    if (object)
        lf_body_prefetch(object->animated.body);
}

lf_tick_prefetch_t lf_tick_prefetch_from(const lf_client_world_t *world)
{
    const lf_client_world_t *first = after(world), *second = after(first), *third = after(second);
    if (first)
        lf_world_prefetch(first->collision);
    if (third) {
        lf_prefetch(third->collision, LF_CACHE_LINE_BYTES);
        lf_prefetch(third->awake.items, 2 * LF_CACHE_LINE_BYTES);
        lf_prefetch(after(third), sizeof *third);
    }
    return (lf_tick_prefetch_t){first, second};
}

void lf_tick_prefetch_step(const lf_tick_prefetch_t *ahead, size_t turn)
{
    prefetch_animated(awake_at(ahead->for_animation, turn));
    prefetch_body(awake_at(ahead->for_bodies, turn));
}

void lf_tick_prefetch_now(const lf_client_world_t *world)
{
    lf_map_prefetch(&world->objects);
    for (size_t i = 0; i < LF_PREFETCH_MAX_ITEMS; i++)
        prefetch_animated(awake_at(world, i));
    for (size_t i = 0; i < LF_PREFETCH_MAX_ITEMS; i++)
        prefetch_body(awake_at(world, i));
}
