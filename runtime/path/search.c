#include "path/search.h"

#define PITCH_METRES 0.5f

// Above 1 a search tries far fewer spots, for a way that is a little longer until it is smoothed.
#define GREED 1.6f

// Half of a human's height, so that no two floors share a spot.
#define LAYER_METRES 0.9f

// From how far off a walk straight at the goal is tried: from the start, and from any other spot.
#define DASH_METRES 60.0f
#define FINISH_METRES 3.0f

// A way ends this far inside the goal's radius, which leaves a runner room to stop.
#define MARGIN_METRES 0.25f
#define LEAST_RADIUS_METRES 0.15f

// A far goal is reached in stages, so that no search needs many landblocks.
#define STAGE_METRES 300.0f
#define LAST_STAGE_METRES 100.0f

// How far a body's sweep may reach past its origin.
#define REACH_METRES 1.0f

enum {
    LONG_PITCHES = 4,
    PATIENCE_SPOTS = 200, // that come no nearer, after which the guide is doubted
};

// The detail of a stride is the lattice point that it aims at, or this.
#define AT_THE_GOAL UINT32_C(0x80008000)

typedef struct point {
    int16_t x, y; // in pitches from the start
} point_t;

typedef struct lf_search_spot spot_t;

struct lf_search_spot {
    lf_footing_t footing;
    const spot_t *parent;
    const spot_t *below; // another on the same lattice point
    float metres;        // walked from the start
    point_t point;
    bool refined; // its short strides have been offered
};

static uint32_t key_of(point_t point)
{
    return (uint32_t)(uint16_t)point.x << 16 | (uint16_t)point.y;
}

static point_t point_of(uint32_t key)
{
    return (point_t){(int16_t)(key >> 16), (int16_t)key};
}

// In the cell of `spot`, and at its height.
static lf_position_t aim_at(const lf_search_t *search, const spot_t *spot, point_t point)
{
    const lf_position_t *here = &spot->footing.position;
    const lf_vec3_t from_start = lf_vec3(PITCH_METRES * point.x, PITCH_METRES * point.y, 0);
    return lf_position_moved(
        here, lf_vec3_add(lf_level_delta(here, &search->start.position), from_start));
}

static bool is_reached(const lf_search_t *search, point_t point, const lf_position_t *level)
{
    const spot_t *spot = lf_map_get(&search->columns, key_of(point));
    while (spot && fabsf(spot->footing.position.origin.z - level->origin.z) >= LAYER_METRES)
        spot = spot->below;
    return spot != NULL;
}

// ---- Offering strides

static void offer(lf_search_t *search, spot_t *spot, int x, int y)
{
    const point_t point = {(int16_t)x, (int16_t)y};
    if (is_reached(search, point, &spot->footing.position))
        return;
    const lf_position_t aim = aim_at(search, spot, point);
    const float cost = spot->metres + lf_level_distance(&spot->footing.position, &aim) +
                       GREED * lf_guide_metres(&search->guide, &aim);
    if (isfinite(cost))
        lf_queue_push(&search->strides, (lf_queued_t){cost, key_of(point), spot});
}

// To the nine nearest of the lattice points that lie `pitches` apart.
static void offer_round(lf_search_t *search, spot_t *spot, int pitches)
{
    const int x = pitches * (int)lroundf((float)spot->point.x / (float)pitches);
    const int y = pitches * (int)lroundf((float)spot->point.y / (float)pitches);
    for (int east = -pitches; east <= pitches; east += pitches) {
        for (int north = -pitches; north <= pitches; north += pitches)
            offer(search, spot, x + east, y + north);
    }
}

static void refine(lf_search_t *search, spot_t *spot)
{
    if (!spot->refined)
        offer_round(search, spot, 1);
    spot->refined = true;
}

static spot_t *new_spot(lf_search_t *search, const spot_t *parent, const lf_footing_t *footing)
{
    spot_t *spot = LF_ARENA_NEW(&search->arena, spot_t, 1);
    *spot = (spot_t){.footing = *footing, .parent = parent};
    if (parent)
        spot->metres =
            parent->metres + lf_position_distance(&parent->footing.position, &footing->position);
    search->spot_count++;
    search->last = spot;
    return spot;
}

static bool is_indoors(const spot_t *spot)
{
    return lf_cell_is_indoors(spot->footing.position.cell);
}

static void add_spot(lf_search_t *search, const spot_t *parent, const lf_footing_t *footing,
                     point_t point)
{
    spot_t *spot = new_spot(search, parent, footing);
    spot->point = point;
    spot->below = lf_map_get(&search->columns, key_of(point));
    lf_map_put(&search->columns, key_of(point), spot);

    const float metres = lf_guide_metres(&search->guide, &footing->position);
    if (!parent || metres < search->nearest_metres) {
        search->nearest = spot;
        search->nearest_metres = metres;
        search->futile_spots = 0;
    } else if (is_indoors(spot) || !is_indoors(search->nearest)) {
        search->futile_spots++; // A spot in the street casts no doubt on a stairwell.
    }

    offer_round(search, spot, LONG_PITCHES);
    const float left = lf_position_distance(&footing->position, &search->goal.position);
    if (left <= search->goal.metres + (parent ? FINISH_METRES : DASH_METRES))
        lf_queue_push(&search->strides, (lf_queued_t){0, AT_THE_GOAL, spot});
}

void lf_search_begin(lf_search_t *search, const lf_footing_t *start)
{
    search->start = *start;
    search->guide = lf_guide_make(search->scout->body->world, &search->goal.position);
    search->stage_metres =
        lf_level_distance(&start->position, &search->goal.position) - STAGE_METRES;
    add_spot(search, NULL, start, (point_t){0, 0});
}

void lf_search_free(lf_search_t *search)
{
    lf_guide_free(&search->guide);
    LF_ARRAY_FREE(&search->strides);
    lf_map_free(&search->columns);
    lf_arena_free(&search->arena);
}

// ---- Trying them

// Every stride on offer was priced by the old guide.
static void start_over(lf_search_t *search)
{
    search->strides.count = 0;
    lf_map_free(&search->columns);
    lf_arena_reset(&search->arena);
    add_spot(search, NULL, &search->start, (point_t){0, 0});
}

static bool share_a_room(const lf_position_t *a, const lf_position_t *b)
{
    return a->cell == b->cell || (!lf_cell_is_indoors(a->cell) && !lf_cell_is_indoors(b->cell));
}

// Near is not enough with a wall between.
static bool finish(lf_search_t *search, spot_t *spot)
{
    const lf_position_t *goal = &search->goal.position;
    const float radius = fmaxf(search->goal.metres, LEAST_RADIUS_METRES);
    const lf_manner_t short_of = {.short_metres = fmaxf(radius - MARGIN_METRES, 0)};
    lf_stride_t stride = lf_scout_walk(search->scout, &spot->footing, goal, short_of);
    bool there = lf_is_near(&stride.end.position, goal, radius);
    if (!there || !share_a_room(&stride.end.position, goal)) {
        const lf_stride_t rest = lf_scout_walk(search->scout, &stride.end, goal, (lf_manner_t){0});
        if (!there)
            stride = rest;
        there = rest.arrived && lf_is_near(&rest.end.position, goal, radius);
    }
    if (there)
        new_spot(search, spot, &stride.end);
    else
        refine(search, spot);
    return there;
}

static bool lacks_landblock(lf_search_t *search, const lf_position_t *aim)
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

// A short stride may slide, and end beside its point. So it finds a gap that no point lies in.
static bool stride_to(lf_search_t *search, spot_t *spot, point_t point, const lf_position_t *aim)
{
    const bool is_short = abs(point.x - spot->point.x) <= 1 && abs(point.y - spot->point.y) <= 1;
    const lf_stride_t stride =
        lf_scout_walk(search->scout, &spot->footing, aim, (lf_manner_t){.slides = is_short});
    const lf_vec3_t miss = lf_level_delta(&stride.end.position, aim);
    if (!stride.arrived)
        refine(search, spot);
    if (!stride.arrived && (!is_short || fmaxf(fabsf(miss.x), fabsf(miss.y)) > PITCH_METRES / 2))
        return false;
    if (is_reached(search, point, &stride.end.position))
        return false;
    add_spot(search, spot, &stride.end, point);
    return true;
}

static bool ends_a_stage(const lf_search_t *search, const lf_position_t *position)
{
    return search->stage_metres >= LAST_STAGE_METRES && !lf_cell_is_indoors(position->cell) &&
           lf_level_distance(position, &search->goal.position) <= search->stage_metres;
}

lf_search_state_t lf_search_step(lf_search_t *search)
{
    if (!search->strides.count)
        return LF_SEARCH_EXHAUSTED;
    if (search->spot_count >= search->max_spots)
        return LF_SEARCH_GAVE_UP;
    if (search->futile_spots == PATIENCE_SPOTS) {
        search->futile_spots++;
        if (lf_guide_doubt(&search->guide, &search->nearest->footing.position))
            start_over(search);
        return LF_SEARCH_GOING;
    }
    const lf_queued_t next = lf_queue_pop(&search->strides);
    spot_t *spot = next.item;
    if (next.detail == AT_THE_GOAL)
        return finish(search, spot) ? LF_SEARCH_ARRIVED : LF_SEARCH_GOING;

    const point_t point = point_of(next.detail);
    if (is_reached(search, point, &spot->footing.position))
        return LF_SEARCH_GOING;
    const lf_position_t aim = aim_at(search, spot, point);
    if (lacks_landblock(search, &aim)) {
        lf_queue_push(&search->strides, next);
        return LF_SEARCH_NEEDS_LANDBLOCK;
    }
    return stride_to(search, spot, point, &aim) &&
                   ends_a_stage(search, &search->last->footing.position)
               ? LF_SEARCH_STAGED
               : LF_SEARCH_GOING;
}

lf_trail_t lf_search_trail(const lf_search_t *search)
{
    size_t count = 0;
    for (const spot_t *spot = search->last; spot; spot = spot->parent)
        count++;
    lf_trail_t trail = {lf_alloc_array(count, sizeof *trail.items), count, count};
    for (const spot_t *spot = search->last; spot; spot = spot->parent)
        trail.items[--count] = spot->footing;
    return trail;
}
