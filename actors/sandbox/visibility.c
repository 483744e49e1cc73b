#include "sandbox/visibility.h"

#include "sandbox/avatar.h"
#include "sandbox/creatures.h"

#define FIRST_SIGHT_METRES 112.5f
#define REVEAL_NS LF_SECOND
#define MEMORY_NS (25 * LF_SECOND)
#define HEARTBEAT_NS (5 * LF_SECOND)

// One landblock's entities, by id. In a solo world no player is among the sights.
typedef struct region {
    lf_map_t sights, viewers;
} region_t;

// That one player knows one entity. It is in the player's `sightings` and the entity's `watchers`.
typedef struct sighting {
    lf_avatar_t *viewer;
    lf_entity_t *entity;
    uint64_t forget_ns; // LF_NEVER while the entity is in view
    bool withheld;      // its CreateObject waits for the viewer's `reveal_timer`
} sighting_t;

static bool can_be_seen(const lf_entity_t *entity)
{
    return entity->kind != LF_ENTITY_PLAYER || !entity->sandbox->options.solo;
}

// ---- What is in view

static bool are_neighbours(uint32_t cell, uint32_t other)
{
    return lf_landblock_distance(lf_cell_landblock(cell), lf_cell_landblock(other)) <= 1;
}

static bool shows_from_outside(lf_room_views_t *rooms, uint32_t cell)
{
    return !lf_cell_is_indoors(cell) || lf_room_is_seen_outside(rooms, cell);
}

// Whether `other` is among what `entity` finds when it looks round from a new cell.
static bool finds(const lf_entity_t *entity, const lf_entity_t *other)
{
    lf_room_views_t *rooms = &entity->sandbox->rooms;
    const uint32_t here = entity->filed_cell, there = other->filed_cell;
    if (lf_cell_is_indoors(here) && (there == here || lf_room_lists(rooms, here, there)))
        return true;
    return are_neighbours(here, there) && shows_from_outside(rooms, here) &&
           shows_from_outside(rooms, there);
}

// Whether a player has in view an entity that has just changed its cell. ACE's test for this is
// looser: from a room that is seen from outside, it passes closed rooms too.
static bool follows(const lf_avatar_t *viewer, const lf_entity_t *entity)
{
    const uint32_t here = viewer->entity.filed_cell;
    if (lf_cell_is_indoors(here) && lf_room_is_seen_outside(&entity->sandbox->rooms, here))
        return are_neighbours(here, entity->filed_cell);
    return finds(&viewer->entity, entity);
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

// Whether the two are strangers, and near enough for a first sight.
static bool may_meet(const lf_avatar_t *viewer, const lf_entity_t *entity)
{
    const lf_vec3_t apart = lf_position_delta(&viewer->entity.position, &entity->position);
    return entity != &viewer->entity &&
           apart.x * apart.x + apart.y * apart.y <= FIRST_SIGHT_METRES * FIRST_SIGHT_METRES &&
           !lf_map_get(&viewer->sightings, entity->id);
}

static void introduce(lf_avatar_t *viewer, lf_entity_t *entity, bool withheld)
{
    record(viewer, entity, withheld);
    if (!withheld)
        lf_entity_send_create(entity, viewer->peer);
    if (entity->kind == LF_ENTITY_CREATURE)
        lf_creatures_wake(entity->sandbox);
}

// It is the mover that looks for players. If it is new to the world, all that it finds are told of
// it, even those who do not have it in view.
static void meet_region(lf_entity_t *entity, const region_t *region, bool is_new)
{
    if (entity->kind == LF_ENTITY_PLAYER) {
        lf_avatar_t *avatar = lf_as_avatar(entity);
        LF_MAP_EACH (lf_entity_t, sight, &region->sights) {
            if (may_meet(avatar, sight) && finds(entity, sight))
                introduce(avatar, sight, lf_timer_is_set(&avatar->reveal_timer));
        }
    }
    if (!can_be_seen(entity))
        return;
    LF_MAP_EACH (lf_avatar_t, viewer, &region->viewers) {
        if (may_meet(viewer, entity) && finds(entity, &viewer->entity) &&
            (is_new || follows(viewer, entity)))
            introduce(viewer, entity, false);
    }
}

static void meet_neighbours(lf_entity_t *entity, bool is_new)
{
    const uint16_t home = lf_cell_landblock(entity->position.cell);
    for (int x = lf_landblock_x(home) - 1; x <= lf_landblock_x(home) + 1; x++) {
        for (int y = lf_landblock_y(home) - 1; y <= lf_landblock_y(home) + 1; y++) {
            const region_t *region =
                lf_landblock_on_map(x, y)
                    ? lf_map_get(&entity->sandbox->regions, lf_landblock_id(x, y))
                    : NULL;
            if (region)
                meet_region(entity, region, is_new);
        }
    }
}

static uint64_t heartbeat_after(uint64_t time_ns)
{
    return (time_ns / HEARTBEAT_NS + 1) * HEARTBEAT_NS;
}

// Starts the count to forgetting, or stops it if it has not run out.
static void review(sighting_t *sighting, bool in_view)
{
    lf_avatar_t *viewer = sighting->viewer;
    const uint64_t now_ns = lf_sandbox_now(viewer->entity.sandbox);
    if (in_view && sighting->forget_ns > now_ns) {
        sighting->forget_ns = LF_NEVER;
    } else if (!in_view && sighting->forget_ns == LF_NEVER) {
        sighting->forget_ns = now_ns + MEMORY_NS;
        if (!lf_timer_is_set(&viewer->forget_timer))
            lf_timer_at(&viewer->forget_timer, heartbeat_after(sighting->forget_ns));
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
        lf_timer_at(&viewer->forget_timer, heartbeat_after(next_ns));
}

// From a cell that the files lack ACE does not, and the player's view stays as it was.
static void look_round(lf_avatar_t *viewer)
{
    const uint32_t cell = viewer->entity.filed_cell;
    if (lf_cell_is_indoors(cell) && !lf_room_exists(&viewer->entity.sandbox->rooms, cell))
        return;
    if (lf_timer_is_set(&viewer->forget_timer))
        forget(&viewer->sightings, lf_sandbox_now(viewer->entity.sandbox));
    LF_MAP_EACH (sighting_t, sighting, &viewer->sightings)
        review(sighting, finds(&viewer->entity, sighting->entity));
}

void lf_visibility_update(lf_entity_t *entity)
{
    const uint32_t before = entity->filed_cell, cell = entity->position.cell;
    if (cell == before)
        return;
    if (!before || lf_cell_landblock(cell) != lf_cell_landblock(before)) {
        unfile(entity);
        file(entity);
    }
    entity->filed_cell = cell;

    if (entity->kind == LF_ENTITY_PLAYER)
        look_round(lf_as_avatar(entity));
    LF_MAP_EACH (sighting_t, sighting, &entity->watchers)
        review(sighting, follows(sighting->viewer, entity));
    meet_neighbours(entity, !before);
}

void lf_visibility_teleported(lf_avatar_t *avatar)
{
    lf_timer_after(&avatar->reveal_timer, REVEAL_NS);
    lf_visibility_update(&avatar->entity);
}

void lf_visibility_deleted(const lf_entity_t *entity)
{
    LF_MAP_EACH (const sighting_t, sighting, &entity->watchers) {
        if (!sighting->withheld)
            continue;
        lf_writer_t create = {0};
        lf_entity_write_create(entity, &create);
        LF_ARRAY_PUSH(&sighting->viewer->late_creates, create);
    }
}

static void drop_late_creates(lf_avatar_t *viewer)
{
    LF_ARRAY_EACH (lf_writer_t, create, &viewer->late_creates)
        lf_writer_free(create);
    LF_ARRAY_FREE(&viewer->late_creates);
}

void lf_visibility_on_reveal_due(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *viewer = context;
    LF_MAP_EACH (sighting_t, sighting, &viewer->sightings) {
        if (sighting->withheld)
            lf_entity_send_create(sighting->entity, viewer->peer);
        sighting->withheld = false;
    }
    LF_ARRAY_EACH (const lf_writer_t, create, &viewer->late_creates)
        lf_peer_send_bytes(viewer->peer, LF_MSG_QUEUE_OBJECTS, create);
    drop_late_creates(viewer);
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
        drop_late_creates(lf_as_avatar(entity));
    }
}

bool lf_visibility_sees(const lf_avatar_t *avatar, uint32_t id)
{
    const sighting_t *sighting = lf_map_get(&avatar->sightings, id);
    return sighting && are_neighbours(avatar->entity.filed_cell, sighting->entity->filed_cell);
}

uint64_t lf_visibility_expiry_ns(const lf_avatar_t *avatar, uint32_t id)
{
    const sighting_t *sighting = lf_map_get(&avatar->sightings, id);
    return sighting ? sighting->forget_ns : 0;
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
