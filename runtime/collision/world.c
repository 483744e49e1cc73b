#include "collision/world.h"

#include "base/assert.h"
#include "collision/land/lookup.h"
#include "collision/move/presence.h"

lf_world_t *lf_world_create(void)
{
    lf_world_t *world = lf_alloc(sizeof *world);
    lf_shadows_init(&world->shadows);
    return world;
}

static void free_slot(lf_world_t *world, lf_slot_t *slot)
{
    for (size_t i = 0; i < slot->shadow_count; i++)
        lf_shadows_remove(&world->shadows, &slot->shadows[i]);
    lf_shadows_expect(&world->shadows, -(int32_t)slot->shadow_count);
    free(slot);
}

void lf_world_use_old_rules(lf_world_t *world)
{
    world->old_rules = true;
}

void lf_world_destroy(lf_world_t *world)
{
    if (!world)
        return;
    LF_MAP_EACH (lf_slot_t, slot, &world->slots)
        free_slot(world, slot);
    LF_ASSERT(!world->shadows.caster_count);
    LF_MAP_EACH (lf_barrier_t, barrier, &world->barriers)
        free(barrier);
    lf_map_free(&world->slots);
    lf_map_free(&world->barriers);
    lf_shadows_free(&world->shadows);
    free(world);
}

// A body casts shadows in land cells whether they are loaded or not. What it cannot know before the
// landblock comes is whether it reaches through a building's entrance.
static void register_at_buildings(lf_world_t *world, const lf_landblock_t *landblock)
{
    LF_ARRAY(lf_body_t *) bodies = {0};
    for (int i = 0; i < LF_LAST_LAND_CELL; i++) {
        if (!landblock->land[i].building)
            continue;
        const lf_shadow_t *shadow = lf_shadows_first(&world->shadows, landblock->land[i].cell.id);
        for (; shadow; shadow = lf_shadows_next(shadow)) {
            if (shadow->obstacle->body)
                LF_ARRAY_PUSH(&bodies, shadow->obstacle->body);
        }
    }
    LF_ARRAY_EACH (lf_body_t *, body, &bodies)
        lf_presence_refresh(*body);
    LF_ARRAY_FREE(&bodies);
}

void lf_world_install(lf_world_t *world, const lf_landblock_t *landblock)
{
    lf_world_remove(world, landblock->terrain.landblock);

    const size_t count = landblock->outside_reaches.count;
    lf_slot_t *slot = lf_alloc(sizeof *slot + count * sizeof *slot->shadows);
    slot->landblock = landblock;
    slot->shadow_count = count;
    lf_shadows_expect(&world->shadows, (int32_t)count);
    for (size_t i = count; i-- > 0;) {
        const lf_reach_t *reach = &landblock->outside_reaches.items[i];
        slot->shadows[i] = (lf_shadow_t){.obstacle = reach->obstacle, .cell = reach->cell};
        lf_shadows_add(&world->shadows, &slot->shadows[i]);
    }
    lf_map_put(&world->slots, landblock->terrain.landblock, slot);
    register_at_buildings(world, landblock);
}

void lf_world_mark_absent(lf_world_t *world, uint16_t landblock)
{
    lf_world_remove(world, landblock);
    lf_map_put(&world->slots, landblock, lf_alloc(sizeof(lf_slot_t)));
}

void lf_world_remove(lf_world_t *world, uint16_t landblock)
{
    lf_slot_t *slot = lf_map_remove(&world->slots, landblock);
    if (slot)
        free_slot(world, slot);
}

void lf_world_prefetch(const lf_world_t *world)
{
    lf_map_prefetch(&world->slots);
    lf_prefetch_table(world->shadows.buckets, world->shadows.bucket_count * sizeof(void *));
}

bool lf_world_knows(const lf_world_t *world, uint16_t landblock)
{
    return lf_map_get(&world->slots, landblock) != NULL;
}

const lf_landblock_t *lf_world_landblock(const lf_world_t *world, uint16_t landblock)
{
    const lf_slot_t *slot = lf_map_get(&world->slots, landblock);
    return slot ? slot->landblock : NULL;
}

const lf_cell_t *lf_world_named_cell(const lf_world_t *world, lf_position_t *position,
                                     lf_place_result_t *failure)
{
    *failure = (lf_place_result_t){.outcome = LF_PLACE_NO_SUCH_CELL, .lost = true};
    if (!lf_position_is_valid(position) ||
        (!lf_cell_is_indoors(position->cell) && !lf_position_normalize(position)))
        return NULL;

    const uint16_t landblock = lf_cell_landblock(position->cell);
    const lf_cell_t *cell = lf_world_cell(world, position->cell);
    if (!cell && !lf_map_get(&world->slots, landblock)) {
        failure->outcome = LF_PLACE_NOT_LOADED;
        failure->landblock = landblock;
    }
    return cell;
}

static const lf_room_cell_t *room_holding(const lf_world_t *world, const lf_room_cell_t *room,
                                          lf_vec3_t point)
{
    if (lf_room_holds(room, point))
        return room;
    const lf_landblock_t *landblock = lf_world_landblock(world, lf_cell_landblock(room->cell.id));
    for (uint32_t i = 0; i < room->visible_count; i++) {
        const lf_room_cell_t *seen = lf_landblock_room(landblock, room->visible[i]);
        if (seen && lf_room_holds(seen, point))
            return seen;
    }
    return NULL;
}

const lf_cell_t *lf_world_holding_cell(const lf_world_t *world, lf_position_t *position,
                                       lf_vec3_t offset, lf_place_result_t *failure)
{
    const lf_cell_t *named = lf_world_named_cell(world, position, failure);
    if (!named || lf_cell_is_land(named->id))
        return named;

    const lf_room_cell_t *room = lf_cell_as_room(named);
    const lf_room_cell_t *holder = room_holding(world, room, lf_vec3_add(position->origin, offset));
    if (holder) {
        position->cell = holder->cell.id;
        return &holder->cell;
    }
    if (room->seen_outside && lf_position_normalize(position))
        return lf_world_named_cell(world, position, failure);
    failure->outcome = LF_PLACE_NO_ROOM;
    return NULL;
}

bool lf_world_find_cell(const lf_world_t *world, lf_position_t *position)
{
    lf_position_t found = *position;
    lf_place_result_t failure;
    if (!lf_world_holding_cell(world, &found, lf_vec3(0, 0, 0), &failure))
        return false;
    *position = found;
    return true;
}

void lf_world_set_barrier(lf_world_t *world, uint32_t object, const lf_barrier_t *barrier)
{
    free(lf_map_remove(&world->barriers, object));
    if (!barrier)
        return;
    lf_barrier_t *copy = lf_alloc(sizeof *copy + barrier->guest_count * sizeof *barrier->guests);
    uint32_t *guests = (uint32_t *)(copy + 1);
    for (size_t i = 0; i < barrier->guest_count; i++)
        guests[i] = barrier->guests[i];
    *copy = *barrier;
    copy->guests = guests;
    lf_map_put(&world->barriers, object, copy);
}

bool lf_world_admits(const lf_world_t *world, uint32_t restriction, const lf_body_t *body)
{
    if (!(body->traits & LF_TRAIT_PLAYER) || body->traits & LF_TRAIT_ADMITTED)
        return true;
    const lf_barrier_t *barrier = lf_map_get(&world->barriers, restriction);
    if (!barrier)
        return false;
    if (barrier->open || !barrier->owner || barrier->owner == body->id ||
        (barrier->monarch && barrier->monarch == body->monarch))
        return true;
    for (size_t i = 0; i < barrier->guest_count; i++) {
        if (barrier->guests[i] == body->id)
            return true;
    }
    return false;
}
