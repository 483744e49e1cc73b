#include "path/heuristic.h"

#include "path/goal.h"
#include "path/queue.h"

// A doorway's middle is about this high.
#define CHEST_METRES 1.0f
#define SILL_METRES 0.3f // and a hole in the floor has its middle lower than this

// A narrower opening is most likely a window. It may be a piece of a wider one, so it is allowed.
#define NARROW_RADIUS 0.45f
#define NARROW_METRES 1000.0f

// What a metre of height costs: indoors, by stairs and the way round to their foot; and up to an
// opening in an outer wall, which most likely has no stairs at all.
#define STAIRS_METRES 4.0f
#define WALL_METRES 10.0f

// The cost of a penalised opening. It is finite, since that may be the only way.
#define PENALTY_METRES 200.0f
#define SAME_MIDDLE_METRES 0.5f

typedef struct passage {
    lf_opening_t opening;
    float extra_metres;
    float metres; // from it to the goal, going out of its room
} passage_t;

typedef struct room {
    uint32_t cell;
    uint32_t count;
    passage_t passages[];
} room_t;

typedef LF_ARRAY(room_t *) rooms_t;

static lf_position_t chest_of(const lf_position_t *position)
{
    return lf_position_moved(position, lf_vec3(0, 0, CHEST_METRES));
}

static lf_position_t middle_of(const room_t *room, const passage_t *passage)
{
    return (lf_position_t){room->cell, passage->opening.disc.centre, LF_QUAT_IDENTITY};
}

static bool is_penalised(const lf_heuristic_t *heuristic, const lf_position_t *middle)
{
    LF_ARRAY_EACH (const lf_position_t, opening, &heuristic->penalised) {
        if (lf_position_distance(opening, middle) < SAME_MIDDLE_METRES)
            return true;
    }
    return false;
}

static float indoor_metres(lf_vec3_t from, lf_vec3_t to)
{
    return lf_vec3_length(lf_vec3(to.x - from.x, to.y - from.y, STAIRS_METRES * (to.z - from.z)));
}

// How far the lower edge of an opening to the outdoors is above the ground.
static float sill_height(const lf_heuristic_t *heuristic, const room_t *room,
                         const lf_sphere_t *disc)
{
    const lf_landblock_t *landblock =
        lf_world_landblock(heuristic->world, lf_cell_landblock(room->cell));
    const float ground =
        lf_terrain_height_at(lf_landblock_terrain(landblock), disc->centre.x, disc->centre.y);
    return fmaxf(disc->centre.z - disc->radius - ground, 0);
}

static float extra_cost(const lf_heuristic_t *heuristic, const room_t *room,
                        const passage_t *passage)
{
    const lf_position_t middle = middle_of(room, passage);
    const lf_opening_t *opening = &passage->opening;
    const float climb =
        opening->beyond ? 0 : WALL_METRES * sill_height(heuristic, room, &opening->disc);
    if (is_penalised(heuristic, &middle))
        return climb + PENALTY_METRES;
    return climb + (opening->disc.radius < NARROW_RADIUS ? NARROW_METRES : 0);
}

static float from_outdoors(const lf_heuristic_t *heuristic, const lf_position_t *point)
{
    float least = INFINITY;
    LF_ARRAY_EACH (const lf_heuristic_opening_t, way, &heuristic->entrances)
        least = fminf(least, lf_position_distance(point, &way->position) + way->metres);
    return least;
}

static float metres_by(const passage_t *passage, lf_vec3_t point)
{
    return indoor_metres(point, passage->opening.disc.centre) + passage->metres;
}

static float from_room(const lf_heuristic_t *heuristic, const room_t *room, lf_vec3_t point)
{
    if (room->cell == heuristic->goal.cell)
        return indoor_metres(point, heuristic->goal.origin);
    float least = INFINITY;
    for (const passage_t *way = room->passages; way < room->passages + room->count; way++)
        least = fminf(least, metres_by(way, point));
    return least;
}

static room_t *add_room(lf_heuristic_t *heuristic, uint32_t cell)
{
    const lf_landblock_t *landblock = lf_world_landblock(heuristic->world, lf_cell_landblock(cell));
    const uint32_t count = lf_landblock_opening_count(landblock, cell);
    room_t *room = lf_arena_alloc(&heuristic->arena, 1, sizeof *room + count * sizeof(passage_t));
    room->cell = cell;
    room->count = count;
    for (uint32_t i = 0; i < count; i++) {
        passage_t *passage = &room->passages[i];
        *passage = (passage_t){lf_landblock_opening(landblock, cell, i), .metres = INFINITY};
        passage->extra_metres = extra_cost(heuristic, room, passage);
    }
    lf_map_put(&heuristic->rooms, cell, room);
    return room;
}

// Adds the rooms of one house or dungeon.
static rooms_t add_connected_rooms(lf_heuristic_t *heuristic, uint32_t cell)
{
    rooms_t rooms = {0};
    LF_ARRAY_PUSH(&rooms, add_room(heuristic, cell));
    for (size_t next = 0; next < rooms.count; next++) {
        const room_t *room = rooms.items[next];
        for (uint32_t i = 0; i < room->count; i++) {
            const uint32_t beyond = room->passages[i].opening.beyond;
            if (beyond && !lf_map_get(&heuristic->rooms, beyond))
                LF_ARRAY_PUSH(&rooms, add_room(heuristic, beyond));
        }
    }
    return rooms;
}

static void relax(lf_queue_t *queue, room_t *room, uint32_t index, float metres)
{
    passage_t *passage = &room->passages[index];
    metres += passage->extra_metres;
    if (metres >= passage->metres)
        return;
    passage->metres = metres;
    lf_queue_push(queue, (lf_queued_t){metres, index, room});
}

// Updates the passages that lead into a room, given that the goal is `metres` from `point` in it.
static void relax_entrances(lf_heuristic_t *heuristic, lf_queue_t *queue, const room_t *room,
                            lf_vec3_t point, float metres)
{
    for (uint32_t i = 0; i < room->count; i++) {
        room_t *neighbour = lf_map_get(&heuristic->rooms, room->passages[i].opening.beyond);
        for (uint32_t j = 0; neighbour && neighbour != room && j < neighbour->count; j++) {
            const lf_opening_t *back = &neighbour->passages[j].opening;
            if (back->beyond == room->cell)
                relax(queue, neighbour, j, metres + indoor_metres(point, back->disc.centre));
        }
    }
}

// Dijkstra's algorithm, over passages.
static void run_dijkstra(lf_heuristic_t *heuristic, lf_queue_t *queue)
{
    while (queue->count) {
        const lf_queued_t next = lf_queue_pop(queue);
        const room_t *room = next.item;
        const passage_t *passage = &room->passages[next.detail];
        if (next.cost == passage->metres)
            relax_entrances(heuristic, queue, room, passage->opening.disc.centre, next.cost);
    }
    LF_ARRAY_FREE(queue);
}

static void measure_goal_building(lf_heuristic_t *heuristic)
{
    rooms_t rooms = add_connected_rooms(heuristic, heuristic->goal.cell);
    lf_queue_t queue = {0};
    relax_entrances(heuristic, &queue, rooms.items[0], heuristic->goal.origin, 0);
    run_dijkstra(heuristic, &queue);
    for (size_t i = 0; i < rooms.count; i++) {
        const room_t *room = rooms.items[i];
        for (const passage_t *way = room->passages; way < room->passages + room->count; way++) {
            if (way->opening.beyond)
                continue;
            const float metres =
                way->extra_metres + from_room(heuristic, room, way->opening.disc.centre);
            LF_ARRAY_PUSH(
                &heuristic->entrances,
                (lf_heuristic_opening_t){middle_of(room, way), metres, way->opening.disc.radius});
        }
    }
    LF_ARRAY_FREE(&rooms);
}

// From a house that the goal is not in, every way leads outdoors.
static void measure_other_building(lf_heuristic_t *heuristic, uint32_t cell)
{
    rooms_t rooms = add_connected_rooms(heuristic, cell);
    lf_queue_t queue = {0};
    for (size_t i = 0; i < rooms.count; i++) {
        room_t *room = rooms.items[i];
        for (uint32_t j = 0; j < room->count; j++) {
            const lf_position_t middle = middle_of(room, &room->passages[j]);
            if (!room->passages[j].opening.beyond)
                relax(&queue, room, j, from_outdoors(heuristic, &middle));
        }
    }
    run_dijkstra(heuristic, &queue);
    LF_ARRAY_FREE(&rooms);
}

static void begin(lf_heuristic_t *heuristic)
{
    heuristic->entrances.count = 0;
    lf_map_free(&heuristic->rooms);
    lf_arena_reset(&heuristic->arena);
    if (lf_cell_is_indoors(heuristic->goal.cell))
        measure_goal_building(heuristic);
    else
        LF_ARRAY_PUSH(&heuristic->entrances, (lf_heuristic_opening_t){.position = heuristic->goal});
}

lf_heuristic_t lf_heuristic_make(const lf_world_t *world, const lf_position_t *goal)
{
    lf_heuristic_t heuristic = {.world = world, .goal = chest_of(goal)};
    begin(&heuristic);
    return heuristic;
}

void lf_heuristic_free(lf_heuristic_t *heuristic)
{
    LF_ARRAY_FREE(&heuristic->penalised);
    LF_ARRAY_FREE(&heuristic->entrances);
    lf_map_free(&heuristic->rooms);
    lf_arena_free(&heuristic->arena);
}

float lf_heuristic_metres(lf_heuristic_t *heuristic, const lf_position_t *from)
{
    const lf_position_t chest = chest_of(from);
    if (!lf_cell_is_indoors(from->cell))
        return from_outdoors(heuristic, &chest);
    if (!lf_map_get(&heuristic->rooms, from->cell))
        measure_other_building(heuristic, from->cell);
    return from_room(heuristic, lf_map_get(&heuristic->rooms, from->cell), chest.origin);
}

// The opening that the heuristic leads to from a point. Its cell is 0 if there is none.
static lf_heuristic_opening_t next_opening(const lf_heuristic_t *heuristic,
                                           const lf_position_t *point)
{
    lf_heuristic_opening_t best = {.metres = INFINITY};
    const room_t *room = lf_map_get(&heuristic->rooms, point->cell);
    if (room && room->cell != heuristic->goal.cell) {
        for (const passage_t *way = room->passages; way < room->passages + room->count; way++) {
            if (metres_by(way, point->origin) < best.metres)
                best = (lf_heuristic_opening_t){middle_of(room, way), metres_by(way, point->origin),
                                                way->opening.disc.radius};
        }
    } else if (!room && lf_cell_is_indoors(heuristic->goal.cell)) {
        const float least = from_outdoors(heuristic, point);
        LF_ARRAY_EACH (const lf_heuristic_opening_t, way, &heuristic->entrances) {
            if (lf_position_distance(point, &way->position) + way->metres <= least)
                best = *way;
        }
    }
    return best;
}

bool lf_heuristic_penalise(lf_heuristic_t *heuristic, const lf_position_t *from)
{
    const lf_position_t chest = chest_of(from);
    const lf_heuristic_opening_t opening = next_opening(heuristic, &chest);
    const float rise = opening.position.origin.z - from->origin.z;
    const bool is_level = rise > SILL_METRES && rise - opening.radius < CHEST_METRES;
    if (!opening.position.cell || is_level || is_penalised(heuristic, &opening.position))
        return false;
    LF_ARRAY_PUSH(&heuristic->penalised, opening.position);
    begin(heuristic);
    return true;
}
