#include "path/search.h"

#define GRID_METRES 0.5f

// Above 1 the search visits far fewer nodes. The path is a little longer until it is smoothed.
#define HEURISTIC_WEIGHT 1.6f

// Half of a human's height, so that no two floors share a node.
#define LAYER_METRES 0.9f

// A straight walk to the goal is tried within these distances: from the start; from other nodes.
#define DIRECT_METRES 60.0f
#define FINISH_METRES 3.0f

// A path ends this far inside the goal's radius, which leaves a runner room to stop.
#define MARGIN_METRES 0.25f
#define LEAST_RADIUS_METRES 0.15f

// A far goal is reached in stages, so that no search needs many landblocks.
#define STAGE_METRES 300.0f
#define LAST_STAGE_METRES 100.0f

// How far a body's sweep may reach past its origin.
#define REACH_METRES 1.0f

enum {
    LONG_MOVE_STEPS = 4,
    PATIENCE_NODES = 200, // without progress, after which the next opening is penalised
};

// A queued move's `detail` is the grid point that it aims at, or this.
#define AT_THE_GOAL UINT32_C(0x80008000)

typedef struct point {
    int16_t x, y; // in grid steps from the start
} point_t;

typedef struct lf_search_node node_t;

struct lf_search_node {
    lf_foothold_t foothold;
    const node_t *parent;
    const node_t *below; // another on the same grid point
    float metres;        // walked from the start
    point_t point;
    bool refined; // its short moves have been queued
};

static uint32_t key_of(point_t point)
{
    return (uint32_t)(uint16_t)point.x << 16 | (uint16_t)point.y;
}

static point_t point_of(uint32_t key)
{
    return (point_t){(int16_t)(key >> 16), (int16_t)key};
}

// In the cell of `node`, and at its height.
static lf_position_t aim_at(const lf_search_t *search, const node_t *node, point_t point)
{
    const lf_position_t *here = &node->foothold.position;
    const lf_vec3_t from_start = lf_vec3(GRID_METRES * point.x, GRID_METRES * point.y, 0);
    return lf_position_moved(
        here, lf_vec3_add(lf_level_delta(here, &search->start.position), from_start));
}

static bool is_reached(const lf_search_t *search, point_t point, const lf_position_t *level)
{
    const node_t *node = lf_map_get(&search->columns, key_of(point));
    while (node && fabsf(node->foothold.position.origin.z - level->origin.z) >= LAYER_METRES)
        node = node->below;
    return node != NULL;
}

// ---- Queueing moves

static void queue_move(lf_search_t *search, node_t *node, int x, int y)
{
    const point_t point = {(int16_t)x, (int16_t)y};
    if (is_reached(search, point, &node->foothold.position))
        return;
    const lf_position_t aim = aim_at(search, node, point);
    const float cost = node->metres + lf_level_distance(&node->foothold.position, &aim) +
                       HEURISTIC_WEIGHT * lf_heuristic_metres(&search->heuristic, &aim);
    if (isfinite(cost))
        lf_queue_push(&search->moves, (lf_queued_t){cost, key_of(point), node});
}

// Queues moves to the nine nearest points of a grid whose lines are `spacing` steps apart.
static void queue_neighbours(lf_search_t *search, node_t *node, int spacing)
{
    const int x = spacing * (int)lroundf((float)node->point.x / (float)spacing);
    const int y = spacing * (int)lroundf((float)node->point.y / (float)spacing);
    for (int east = -spacing; east <= spacing; east += spacing) {
        for (int north = -spacing; north <= spacing; north += spacing)
            queue_move(search, node, x + east, y + north);
    }
}

static void refine(lf_search_t *search, node_t *node)
{
    if (!node->refined)
        queue_neighbours(search, node, 1);
    node->refined = true;
}

static node_t *new_node(lf_search_t *search, const node_t *parent, const lf_foothold_t *foothold)
{
    node_t *node = LF_ARENA_NEW(&search->arena, node_t, 1);
    *node = (node_t){.foothold = *foothold, .parent = parent};
    if (parent)
        node->metres =
            parent->metres + lf_position_distance(&parent->foothold.position, &foothold->position);
    search->node_count++;
    search->last = node;
    return node;
}

static bool is_indoors(const node_t *node)
{
    return lf_cell_is_indoors(node->foothold.position.cell);
}

static void add_node(lf_search_t *search, const node_t *parent, const lf_foothold_t *foothold,
                     point_t point)
{
    node_t *node = new_node(search, parent, foothold);
    node->point = point;
    node->below = lf_map_get(&search->columns, key_of(point));
    lf_map_put(&search->columns, key_of(point), node);

    const float metres = lf_heuristic_metres(&search->heuristic, &foothold->position);
    if (!parent || metres < search->nearest_metres) {
        search->nearest = node;
        search->nearest_metres = metres;
        search->nodes_without_progress = 0;
    } else if (is_indoors(node) || !is_indoors(search->nearest)) {
        search->nodes_without_progress++; // Nodes outdoors say nothing about an opening indoors.
    }

    queue_neighbours(search, node, LONG_MOVE_STEPS);
    const float left = lf_position_distance(&foothold->position, &search->goal.position);
    if (left <= search->goal.metres + (parent ? FINISH_METRES : DIRECT_METRES))
        lf_queue_push(&search->moves, (lf_queued_t){0, AT_THE_GOAL, node});
}

void lf_search_begin(lf_search_t *search, const lf_foothold_t *start)
{
    search->start = *start;
    search->heuristic = lf_heuristic_make(search->scout->body->world, &search->goal.position);
    search->stage_metres =
        lf_level_distance(&start->position, &search->goal.position) - STAGE_METRES;
    add_node(search, NULL, start, (point_t){0, 0});
}

void lf_search_free(lf_search_t *search)
{
    lf_heuristic_free(&search->heuristic);
    LF_ARRAY_FREE(&search->moves);
    lf_map_free(&search->columns);
    lf_arena_free(&search->arena);
}

// ---- Trying moves

// Needed when the heuristic changes, since every queued cost came from the old one.
static void start_over(lf_search_t *search)
{
    search->moves.count = 0;
    lf_map_free(&search->columns);
    lf_arena_reset(&search->arena);
    add_node(search, NULL, &search->start, (point_t){0, 0});
}

static bool share_a_room(const lf_position_t *a, const lf_position_t *b)
{
    return a->cell == b->cell || (!lf_cell_is_indoors(a->cell) && !lf_cell_is_indoors(b->cell));
}

// Tries to walk to the goal. Being near it does not count if a wall is between.
static bool finish(lf_search_t *search, node_t *node)
{
    const lf_position_t *goal = &search->goal.position;
    const float radius = fmaxf(search->goal.metres, LEAST_RADIUS_METRES);
    const lf_walk_options_t short_of = {.short_metres = fmaxf(radius - MARGIN_METRES, 0)};
    lf_walk_result_t walk = lf_scout_walk(search->scout, &node->foothold, goal, short_of);
    bool there = lf_is_near(&walk.end.position, goal, radius);
    if (!there || !share_a_room(&walk.end.position, goal)) {
        const lf_walk_result_t rest =
            lf_scout_walk(search->scout, &walk.end, goal, (lf_walk_options_t){0});
        if (!there)
            walk = rest;
        there = rest.arrived && lf_is_near(&rest.end.position, goal, radius);
    }
    if (there)
        new_node(search, node, &walk.end);
    else
        refine(search, node);
    return there;
}

static bool needs_landblock(lf_search_t *search, const lf_position_t *aim)
{
    const lf_world_t *world = search->scout->body->world;
    if (lf_landblock_is_dungeon_cell(lf_world_landblock(world, lf_cell_landblock(aim->cell)),
                                     aim->cell))
        return false;
    for (int corner = 0; corner < 4; corner++) {
        lf_position_t reach =
            lf_position_moved(aim, lf_vec3(corner & 1 ? REACH_METRES : -REACH_METRES,
                                           corner & 2 ? REACH_METRES : -REACH_METRES, 0));
        if (lf_position_normalize(&reach) &&
            !lf_world_knows(world, lf_cell_landblock(reach.cell))) {
            search->needed = lf_cell_landblock(reach.cell);
            return true;
        }
    }
    return false;
}

// A short move may slide, and end beside its point, so it finds gaps between grid points.
static bool try_move(lf_search_t *search, node_t *node, point_t point, const lf_position_t *aim)
{
    const bool is_short = abs(point.x - node->point.x) <= 1 && abs(point.y - node->point.y) <= 1;
    const lf_walk_result_t walk =
        lf_scout_walk(search->scout, &node->foothold, aim, (lf_walk_options_t){.slides = is_short});
    const lf_vec3_t miss = lf_level_delta(&walk.end.position, aim);
    if (!walk.arrived)
        refine(search, node);
    if (!walk.arrived && (!is_short || fmaxf(fabsf(miss.x), fabsf(miss.y)) > GRID_METRES / 2))
        return false;
    if (is_reached(search, point, &walk.end.position))
        return false;
    add_node(search, node, &walk.end, point);
    return true;
}

static bool ends_a_stage(const lf_search_t *search, const lf_position_t *position)
{
    return search->stage_metres >= LAST_STAGE_METRES && !lf_cell_is_indoors(position->cell) &&
           lf_level_distance(position, &search->goal.position) <= search->stage_metres;
}

lf_search_state_t lf_search_step(lf_search_t *search)
{
    if (!search->moves.count)
        return LF_SEARCH_EXHAUSTED;
    if (search->node_count >= search->max_nodes)
        return LF_SEARCH_GAVE_UP;
    if (search->nodes_without_progress == PATIENCE_NODES) {
        search->nodes_without_progress++;
        if (lf_heuristic_penalise(&search->heuristic, &search->nearest->foothold.position))
            start_over(search);
        return LF_SEARCH_GOING;
    }
    const lf_queued_t next = lf_queue_pop(&search->moves);
    node_t *node = next.item;
    if (next.detail == AT_THE_GOAL)
        return finish(search, node) ? LF_SEARCH_ARRIVED : LF_SEARCH_GOING;

    const point_t point = point_of(next.detail);
    if (is_reached(search, point, &node->foothold.position))
        return LF_SEARCH_GOING;
    const lf_position_t aim = aim_at(search, node, point);
    if (needs_landblock(search, &aim)) {
        lf_queue_push(&search->moves, next);
        return LF_SEARCH_NEEDS_LANDBLOCK;
    }
    return try_move(search, node, point, &aim) &&
                   ends_a_stage(search, &search->last->foothold.position)
               ? LF_SEARCH_STAGED
               : LF_SEARCH_GOING;
}

lf_path_t lf_search_path(const lf_search_t *search)
{
    size_t count = 0;
    for (const node_t *node = search->last; node; node = node->parent)
        count++;
    lf_path_t path = {lf_alloc_array(count, sizeof *path.items), count, count};
    for (const node_t *node = search->last; node; node = node->parent)
        path.items[--count] = node->foothold;
    return path;
}
