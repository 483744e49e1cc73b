#include "sandbox/core/visibility.h"

#include "sandbox/core/describe.h"

#define FIRST_SIGHT_METRES 112.5f
#define REVEAL_NS LF_SECOND
#define MEMORY_NS (25 * LF_SECOND)
#define HEARTBEAT_NS (5 * LF_SECOND)

// One landblock's entities, by id. In a solo world no player is in `visible`.
typedef struct region {
    lf_map_t visible, viewers;
} region_t;

static bool can_be_seen(const lf_sb_entity_t *entity)
{
    return !entity->kind->is_player || !entity->sandbox->options.solo;
}

// ---- What is in view

static bool are_neighbours(uint32_t cell, uint32_t other)
{
    return lf_landblock_distance(lf_cell_landblock(cell), lf_cell_landblock(other)) <= 1;
}

static bool shows_from_outside(lf_sb_cells_t *cells, uint32_t cell)
{
    return !lf_cell_is_indoors(cell) || lf_sb_cell_is_seen_outside(cells, cell);
}

// Whether `other` is among what `entity` finds when it looks round from a new cell.
static bool finds(const lf_sb_entity_t *entity, const lf_sb_entity_t *other)
{
    lf_sb_cells_t *cells = &entity->sandbox->cells;
    const uint32_t here = entity->indexed_cell, there = other->indexed_cell;
    if (lf_cell_is_indoors(here) && (there == here || lf_sb_cell_lists(cells, here, there)))
        return true;
    return are_neighbours(here, there) && shows_from_outside(cells, here) &&
           shows_from_outside(cells, there);
}

// Whether a player has in view an entity that has just changed its cell. ACE's test for this is
// looser: from a room that is seen from outside, it passes closed rooms too.
static bool keeps_in_view(const lf_sb_player_t *viewer, const lf_sb_entity_t *entity)
{
    const uint32_t here = viewer->entity.indexed_cell;
    if (lf_cell_is_indoors(here) && lf_sb_cell_is_seen_outside(&entity->sandbox->cells, here))
        return are_neighbours(here, entity->indexed_cell);
    return finds(&viewer->entity, entity);
}

// ---- The index by landblock

static void add_to_region(lf_sb_entity_t *entity)
{
    lf_map_t *regions = &entity->sandbox->regions;
    const uint16_t landblock = lf_cell_landblock(entity->position.cell);
    region_t *region = lf_map_get(regions, landblock);
    if (!region) {
        region = lf_alloc(sizeof *region);
        lf_map_put(regions, landblock, region);
    }
    if (can_be_seen(entity))
        lf_map_put(&region->visible, entity->id, entity);
    if (entity->kind->is_player)
        lf_map_put(&region->viewers, entity->id, entity);
}

static void remove_from_region(lf_sb_entity_t *entity)
{
    if (!entity->indexed_cell)
        return;
    lf_map_t *regions = &entity->sandbox->regions;
    const uint16_t landblock = lf_cell_landblock(entity->indexed_cell);
    region_t *region = lf_map_get(regions, landblock);
    lf_map_remove(&region->visible, entity->id);
    lf_map_remove(&region->viewers, entity->id);
    if (region->visible.count || region->viewers.count)
        return;
    lf_map_free(&region->visible);
    lf_map_free(&region->viewers);
    free(lf_map_remove(regions, landblock));
}

// ---- Learning of entities, and forgetting them

static void record(lf_sb_player_t *viewer, lf_sb_entity_t *entity, bool withheld)
{
    lf_sb_interest_t *interest =
        lf_copy(&(lf_sb_interest_t){viewer, entity, LF_NEVER, withheld}, sizeof *interest);
    lf_map_put(&viewer->interests, entity->id, interest);
    lf_map_put(&entity->watchers, viewer->entity.id, interest);
}

// Whether the viewer does not know of the entity yet, and is near enough to be told.
static bool may_introduce(const lf_sb_player_t *viewer, const lf_sb_entity_t *entity)
{
    const lf_vec3_t apart = lf_position_delta(&viewer->entity.position, &entity->position);
    return entity != &viewer->entity &&
           apart.x * apart.x + apart.y * apart.y <= FIRST_SIGHT_METRES * FIRST_SIGHT_METRES &&
           !lf_map_get(&viewer->interests, entity->id);
}

static void introduce(lf_sb_player_t *viewer, lf_sb_entity_t *entity, bool withheld)
{
    record(viewer, entity, withheld);
    if (!withheld)
        lf_sb_send_create(entity, viewer->connection);
    if (entity->kind->seen)
        entity->kind->seen(entity);
}

// The entity that moved does the search. If it is new to the world, every player that it finds is
// told of it, even one who does not have it in view.
static void introduce_in_region(lf_sb_entity_t *entity, const region_t *region, bool is_new)
{
    if (entity->kind->is_player) {
        lf_sb_player_t *player = lf_sb_as_player(entity);
        LF_MAP_EACH (lf_sb_entity_t, other, &region->visible) {
            if (may_introduce(player, other) && finds(entity, other))
                introduce(player, other, lf_timer_is_set(&player->reveal_timer));
        }
    }
    if (!can_be_seen(entity))
        return;
    LF_MAP_EACH (lf_sb_player_t, viewer, &region->viewers) {
        if (may_introduce(viewer, entity) && finds(entity, &viewer->entity) &&
            (is_new || keeps_in_view(viewer, entity)))
            introduce(viewer, entity, false);
    }
}

static void introduce_nearby(lf_sb_entity_t *entity, bool is_new)
{
    const uint16_t home = lf_cell_landblock(entity->position.cell);
    for (int x = lf_landblock_x(home) - 1; x <= lf_landblock_x(home) + 1; x++) {
        for (int y = lf_landblock_y(home) - 1; y <= lf_landblock_y(home) + 1; y++) {
            const region_t *region =
                lf_landblock_on_map(x, y)
                    ? lf_map_get(&entity->sandbox->regions, lf_landblock_id(x, y))
                    : NULL;
            if (region)
                introduce_in_region(entity, region, is_new);
        }
    }
}

static uint64_t heartbeat_after(uint64_t time_ns)
{
    return (time_ns / HEARTBEAT_NS + 1) * HEARTBEAT_NS;
}

// Starts the 25 s after which the entity is forgotten, or cancels them if they have not run out.
static void review(lf_sb_interest_t *interest, bool in_view)
{
    lf_sb_player_t *viewer = interest->viewer;
    const uint64_t now_ns = lf_sb_now(viewer->entity.sandbox);
    if (in_view && interest->forget_ns > now_ns) {
        interest->forget_ns = LF_NEVER;
    } else if (!in_view && interest->forget_ns == LF_NEVER) {
        interest->forget_ns = now_ns + MEMORY_NS;
        if (!lf_timer_is_set(&viewer->forget_timer))
            lf_timer_at(&viewer->forget_timer, heartbeat_after(interest->forget_ns));
    }
}

// Ends those of the interests that are due by then, and gives when the next of the rest is.
static uint64_t forget(const lf_map_t *interests, uint64_t by_ns)
{
    uint64_t next_ns = LF_NEVER;
    const size_t count = interests->count;
    void **all = lf_map_values(interests);
    for (size_t i = 0; i < count; i++) {
        lf_sb_interest_t *interest = all[i];
        if (interest->forget_ns > by_ns) {
            next_ns = LF_MIN(next_ns, interest->forget_ns);
            continue;
        }
        lf_map_remove(&interest->viewer->interests, interest->entity->id);
        lf_map_remove(&interest->entity->watchers, interest->viewer->entity.id);
        free(interest);
    }
    free(all);
    return next_ns;
}

static void on_forget_due(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *viewer = context;
    const uint64_t next_ns = forget(&viewer->interests, lf_sb_now(viewer->entity.sandbox));
    if (next_ns != LF_NEVER)
        lf_timer_at(&viewer->forget_timer, heartbeat_after(next_ns));
}

// ACE skips this in a cell that the DAT files lack, and the player's view stays as it was.
static void review_interests(lf_sb_player_t *viewer)
{
    const uint32_t cell = viewer->entity.indexed_cell;
    if (lf_cell_is_indoors(cell) && !lf_sb_cell_exists(&viewer->entity.sandbox->cells, cell))
        return;
    if (lf_timer_is_set(&viewer->forget_timer))
        forget(&viewer->interests, lf_sb_now(viewer->entity.sandbox));
    LF_MAP_EACH (lf_sb_interest_t, interest, &viewer->interests)
        review(interest, finds(&viewer->entity, interest->entity));
}

void lf_sb_visibility_update(lf_sb_entity_t *entity)
{
    const uint32_t before = entity->indexed_cell, cell = entity->position.cell;
    if (cell == before)
        return;
    if (!before || lf_cell_landblock(cell) != lf_cell_landblock(before)) {
        remove_from_region(entity);
        add_to_region(entity);
    }
    entity->indexed_cell = cell;

    if (entity->kind->is_player)
        review_interests(lf_sb_as_player(entity));
    LF_MAP_EACH (lf_sb_interest_t, interest, &entity->watchers)
        review(interest, keeps_in_view(interest->viewer, entity));
    introduce_nearby(entity, !before);
}

void lf_sb_visibility_teleported(lf_sb_player_t *player)
{
    lf_timer_after(&player->reveal_timer, REVEAL_NS);
    lf_sb_visibility_update(&player->entity);
}

void lf_sb_visibility_deleted(const lf_sb_entity_t *entity)
{
    LF_MAP_EACH (const lf_sb_interest_t, interest, &entity->watchers) {
        if (!interest->withheld)
            continue;
        lf_writer_t create = {0};
        lf_sb_write_create(entity, &create);
        LF_ARRAY_PUSH(&interest->viewer->late_creates, create);
    }
}

static void drop_late_creates(lf_sb_player_t *viewer)
{
    LF_ARRAY_EACH (lf_writer_t, create, &viewer->late_creates)
        lf_writer_free(create);
    LF_ARRAY_FREE(&viewer->late_creates);
}

static void on_reveal_due(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *viewer = context;
    LF_MAP_EACH (lf_sb_interest_t, interest, &viewer->interests) {
        if (interest->withheld)
            lf_sb_send_create(interest->entity, viewer->connection);
        interest->withheld = false;
    }
    LF_ARRAY_EACH (const lf_writer_t, create, &viewer->late_creates)
        lf_sb_send_bytes(viewer->connection, LF_MSG_QUEUE_OBJECTS, create);
    drop_late_creates(viewer);
}

void lf_sb_visibility_remove(lf_sb_entity_t *entity)
{
    remove_from_region(entity);
    entity->indexed_cell = 0;
    forget(&entity->watchers, LF_NEVER);
    lf_map_free(&entity->watchers);
    if (entity->kind->is_player) {
        lf_sb_player_t *player = lf_sb_as_player(entity);
        forget(&player->interests, LF_NEVER);
        lf_map_free(&player->interests);
        drop_late_creates(player);
        lf_timer_cancel(&player->forget_timer);
        lf_timer_cancel(&player->reveal_timer);
    }
}

bool lf_sb_visibility_sees(const lf_sb_player_t *player, uint32_t id)
{
    const lf_sb_interest_t *interest = lf_map_get(&player->interests, id);
    return interest && are_neighbours(player->entity.indexed_cell, interest->entity->indexed_cell);
}

bool lf_sb_visibility_withholds(const lf_sb_player_t *player, uint32_t id)
{
    const lf_sb_interest_t *interest = lf_map_get(&player->interests, id);
    return interest && interest->withheld;
}

uint64_t lf_sb_visibility_expiry_ns(const lf_sb_player_t *player, uint32_t id)
{
    const lf_sb_interest_t *interest = lf_map_get(&player->interests, id);
    return interest ? interest->forget_ns : 0;
}

void lf_sb_visibility_init_player(lf_sb_player_t *player)
{
    lf_actor_t *actor = player->entity.sandbox->actor;
    player->forget_timer = lf_timer(actor, on_forget_due, player, 0);
    player->reveal_timer = lf_timer(actor, on_reveal_due, player, 0);
}
