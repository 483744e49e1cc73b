#include "sandbox/visibility.h"

#include "sandbox/avatar.h"
#include "sandbox/creatures.h"

#define FIRST_SIGHT_METRES 112.5f
#define REVEAL_NS LF_SECOND
#define MEMORY_NS (25 * LF_SECOND)

// One landblock's entities, by id. In a solo world no player is among the sights.
typedef struct region {
    lf_map_t sights, viewers;
} region_t;

// That one player knows one entity. It is in the player's `sightings` and the entity's `watchers`.
typedef struct sighting {
    lf_avatar_t *viewer;
    lf_entity_t *entity;
    uint64_t forget_ns; // LF_NEVER while the entity is within the viewer's landblocks
    bool withheld;      // its CreateObject waits for the viewer's `reveal_timer`
} sighting_t;

static bool can_be_seen(const lf_entity_t *entity)
{
    return entity->kind != LF_ENTITY_PLAYER || !entity->sandbox->options.solo;
}

// ---- Filing

static void file(lf_entity_t *entity)
{
    lf_map_t *regions = &entity->sandbox->regions;
    const uint16_t landblock = lf_cell_landblock(entity->position.cell);
    region_t *region = lf_map_get(regions, landblock);
    if (!region) {
        region = lf_alloc(sizeof *region);
        lf_map_put(regions, landblock, region);
    }
    if (can_be_seen(entity))
        lf_map_put(&region->sights, entity->id, entity);
    if (entity->kind == LF_ENTITY_PLAYER)
        lf_map_put(&region->viewers, entity->id, entity);
}

static void unfile(lf_entity_t *entity)
{
    if (!entity->filed_cell)
        return;
    lf_map_t *regions = &entity->sandbox->regions;
    const uint16_t landblock = lf_cell_landblock(entity->filed_cell);
    region_t *region = lf_map_get(regions, landblock);
    lf_map_remove(&region->sights, entity->id);
    lf_map_remove(&region->viewers, entity->id);
    if (region->sights.count || region->viewers.count)
        return;
    lf_map_free(&region->sights);
    lf_map_free(&region->viewers);
    free(lf_map_remove(regions, landblock));
}

// ---- Meeting and parting

static void record(lf_avatar_t *viewer, lf_entity_t *entity, bool withheld)
{
    sighting_t *sighting =
        lf_copy(&(sighting_t){viewer, entity, LF_NEVER, withheld}, sizeof *sighting);
    lf_map_put(&viewer->sightings, entity->id, sighting);
    lf_map_put(&entity->watchers, viewer->entity.id, sighting);
}

void lf_visibility_acquaint(lf_avatar_t *avatar, lf_entity_t *entity)
{
    record(avatar, entity, false);
}

static void introduce(lf_avatar_t *viewer, lf_entity_t *entity, bool withheld)
{
    const lf_vec3_t apart = lf_position_delta(&viewer->entity.position, &entity->position);
    if (entity == &viewer->entity ||
        apart.x * apart.x + apart.y * apart.y > FIRST_SIGHT_METRES * FIRST_SIGHT_METRES ||
        lf_map_get(&viewer->sightings, entity->id))
        return;

    record(viewer, entity, withheld);
    if (!withheld)
        lf_entity_send_create(entity, viewer->peer);
    if (entity->kind == LF_ENTITY_CREATURE)
        lf_creatures_wake(entity->sandbox);
}

static void meet_region(lf_entity_t *entity, const region_t *region)
{
    if (entity->kind == LF_ENTITY_PLAYER) {
        lf_avatar_t *avatar = lf_as_avatar(entity);
        LF_MAP_EACH (lf_entity_t, sight, &region->sights)
            introduce(avatar, sight, lf_timer_is_set(&avatar->reveal_timer));
    }
    if (can_be_seen(entity)) {
        LF_MAP_EACH (lf_avatar_t, viewer, &region->viewers)
            introduce(viewer, entity, false);
    }
}

static void meet_neighbours(lf_entity_t *entity)
{
    const uint16_t home = lf_cell_landblock(entity->position.cell);
    for (int x = lf_landblock_x(home) - 1; x <= lf_landblock_x(home) + 1; x++) {
        for (int y = lf_landblock_y(home) - 1; y <= lf_landblock_y(home) + 1; y++) {
            const region_t *region =
                lf_landblock_on_map(x, y)
                    ? lf_map_get(&entity->sandbox->regions, lf_landblock_id(x, y))
                    : NULL;
            if (region)
                meet_region(entity, region);
        }
    }
}

// Starts or stops the count to forgetting.
static void review(sighting_t *sighting)
{
    lf_avatar_t *viewer = sighting->viewer;
    if (lf_landblock_distance(lf_cell_landblock(viewer->entity.position.cell),
                              lf_cell_landblock(sighting->entity->position.cell)) <= 1) {
        sighting->forget_ns = LF_NEVER;
    } else if (sighting->forget_ns == LF_NEVER) {
        sighting->forget_ns = lf_sandbox_now(viewer->entity.sandbox) + MEMORY_NS;
        if (!lf_timer_is_set(&viewer->forget_timer))
            lf_timer_at(&viewer->forget_timer, sighting->forget_ns);
    }
}

static void review_all(lf_entity_t *entity)
{
    LF_MAP_EACH (sighting_t, sighting, &entity->watchers)
        review(sighting);
    if (entity->kind == LF_ENTITY_PLAYER) {
        LF_MAP_EACH (sighting_t, sighting, &lf_as_avatar(entity)->sightings)
            review(sighting);
    }
}

// Ends those of the sightings that are due by then, and gives when the next of the rest is.
static uint64_t forget(const lf_map_t *sightings, uint64_t by_ns)
{
    uint64_t next_ns = LF_NEVER;
    const size_t count = sightings->count;
    void **all = lf_map_values(sightings);
    for (size_t i = 0; i < count; i++) {
        sighting_t *sighting = all[i];
        if (sighting->forget_ns > by_ns) {
            next_ns = LF_MIN(next_ns, sighting->forget_ns);
            continue;
        }
        lf_map_remove(&sighting->viewer->sightings, sighting->entity->id);
        lf_map_remove(&sighting->entity->watchers, sighting->viewer->entity.id);
        free(sighting);
    }
    free(all);
    return next_ns;
}

void lf_visibility_on_forget_due(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *viewer = context;
    const uint64_t next_ns = forget(&viewer->sightings, lf_sandbox_now(viewer->entity.sandbox));
    if (next_ns != LF_NEVER)
        lf_timer_at(&viewer->forget_timer, next_ns);
}

void lf_visibility_update(lf_entity_t *entity)
{
    const uint32_t cell = entity->position.cell;
    if (!entity->filed_cell || lf_cell_landblock(cell) != lf_cell_landblock(entity->filed_cell)) {
        unfile(entity);
        file(entity);
        review_all(entity);
    }
    if (cell != entity->filed_cell)
        meet_neighbours(entity);
    entity->filed_cell = cell;
}

void lf_visibility_teleported(lf_avatar_t *avatar)
{
    lf_timer_after(&avatar->reveal_timer, REVEAL_NS);
    lf_visibility_update(&avatar->entity);
}

void lf_visibility_on_reveal_due(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *viewer = context;
    LF_MAP_EACH (sighting_t, sighting, &viewer->sightings) {
        if (sighting->withheld)
            lf_entity_send_create(sighting->entity, viewer->peer);
        sighting->withheld = false;
    }
}

void lf_visibility_remove(lf_entity_t *entity)
{
    unfile(entity);
    entity->filed_cell = 0;
    forget(&entity->watchers, LF_NEVER);
    lf_map_free(&entity->watchers);
    if (entity->kind == LF_ENTITY_PLAYER) {
        forget(&lf_as_avatar(entity)->sightings, LF_NEVER);
        lf_map_free(&lf_as_avatar(entity)->sightings);
    }
}

bool lf_visibility_sees(const lf_avatar_t *avatar, uint32_t id)
{
    const sighting_t *sighting = lf_map_get(&avatar->sightings, id);
    return sighting && sighting->forget_ns == LF_NEVER;
}

// ---- Telling

static void tell_watchers(const lf_entity_t *entity, float metres, const lf_msg_t *message)
{
    if (!entity->watchers.count)
        return;
    lf_writer_t *bytes = &entity->sandbox->writer;
    bytes->size = 0;
    lf_msg_encode(message, bytes);
    const uint16_t queue = lf_msg_queue(message->type);
    LF_MAP_EACH (const sighting_t, sighting, &entity->watchers) {
        const lf_avatar_t *viewer = sighting->viewer;
        if (isinf(metres) ||
            lf_position_distance(&entity->position, &viewer->entity.position) <= metres)
            lf_peer_send_bytes(viewer->peer, queue, bytes);
    }
}

void lf_visibility_tell_others(const lf_entity_t *entity, const lf_msg_t *message)
{
    tell_watchers(entity, INFINITY, message);
}

void lf_visibility_tell_within(const lf_entity_t *entity, float metres, const lf_msg_t *message)
{
    if (entity->kind == LF_ENTITY_PLAYER)
        lf_peer_send(((const lf_avatar_t *)entity)->peer, *message);
    tell_watchers(entity, metres, message);
}

void lf_visibility_tell(const lf_entity_t *entity, const lf_msg_t *message)
{
    lf_visibility_tell_within(entity, INFINITY, message);
}
