#include "path/plan.h"

// Free ground is sought along a spiral, out to the edge of the land cell that map coordinates name.
#define SPIRAL_STEP_METRES 0.5f
#define SPIRAL_TURN_RADIANS 2.4f
#define UNMOVED_METRES 0.1f

enum {
    SPIRAL_STEPS = 24,
};

lf_plan_t *lf_plan_begin(lf_scout_t *scout, const lf_position_t *start, const lf_goal_t *goal,
                         uint32_t max_nodes)
{
    lf_plan_t *plan = lf_alloc(sizeof *plan);
    *plan = (lf_plan_t){
        .goal = *goal, .scout = scout, .start = *start, .search = {.max_nodes = max_nodes}};
    return plan;
}

void lf_plan_free(lf_plan_t *plan)
{
    if (!plan)
        return;
    lf_search_free(&plan->search);
    LF_ARRAY_FREE(&plan->path);
    free(plan);
}

static lf_plan_state_t fail(lf_plan_t *plan, const char *failure)
{
    plan->failure = failure;
    return LF_PLAN_FAILED;
}

static bool needs_landblock(lf_plan_t *plan, const lf_position_t *position)
{
    plan->needed = lf_cell_landblock(position->cell);
    return !lf_world_knows(plan->scout->body->world, plan->needed);
}

static float ground_at(const lf_landblock_t *landblock, const lf_position_t *position)
{
    return lf_terrain_height_at(lf_landblock_terrain(landblock), position->origin.x,
                                position->origin.y);
}

// The nearest spot on the ground, or on a ground floor, where a body fits as it is. One that is
// slid out of a wall can end up on the wrong side of it, in no room.
static void find_free_ground(lf_scout_t *scout, const lf_landblock_t *landblock,
                             lf_position_t *position)
{
    for (int step = 0; step <= SPIRAL_STEPS; step++) {
        const float metres = SPIRAL_STEP_METRES * (float)step;
        const float angle = SPIRAL_TURN_RADIANS * (float)step;
        lf_position_t spot =
            lf_position_moved(position, lf_vec3(metres * cosf(angle), metres * sinf(angle), 0));
        if (!lf_position_normalize(&spot) ||
            lf_cell_landblock(spot.cell) != lf_cell_landblock(position->cell))
            continue;
        spot.origin.z = ground_at(landblock, &spot);
        const uint32_t room = lf_room_over(landblock, &spot);
        if (room) {
            spot.cell = room;
            spot.origin.z += LF_KNEE_METRES;
        }
        lf_foothold_t foothold;
        if (lf_scout_settle(scout, &spot, &foothold) &&
            lf_is_near(&foothold.position, &spot, UNMOVED_METRES)) {
            *position = foothold.position;
            return;
        }
    }
}

// Finds the goal's height and cell, which a route's points lack. Returns why it cannot, or NULL.
static const char *locate(lf_scout_t *scout, lf_goal_t *goal)
{
    lf_position_t *position = &goal->position;
    const lf_landblock_t *landblock =
        lf_world_landblock(scout->body->world, lf_cell_landblock(position->cell));
    if (!landblock)
        return "the DAT files have no such place";
    const float ground = ground_at(landblock, position);
    if (!goal->has_height) {
        position->origin.z = ground;
        find_free_ground(scout, landblock, position);
        goal->has_height = true;
        return NULL;
    }

    const uint32_t room = lf_room_over(landblock, position);
    if (room)
        position->cell = room;
    else if (position->origin.z < ground - LF_FLOOR_METRES)
        return "the goal is under the ground, and in no room";
    else if (!lf_position_normalize(position))
        return "the goal is off the map";
    return NULL;
}

static lf_plan_state_t begin_search(lf_plan_t *plan)
{
    if (needs_landblock(plan, &plan->start) || needs_landblock(plan, &plan->goal.position))
        return LF_PLAN_NEEDS_LANDBLOCK;
    const char *failure = locate(plan->scout, &plan->goal);
    if (failure)
        return fail(plan, failure);
    const lf_foothold_t start = lf_scout_start_at(plan->scout, &plan->start);
    plan->search.scout = plan->scout;
    plan->search.goal = plan->goal;
    lf_search_begin(&plan->search, &start);
    return LF_PLAN_WORKING;
}

static lf_plan_state_t search(lf_plan_t *plan)
{
    const lf_search_state_t state = lf_search_step(&plan->search);
    switch (state) {
    case LF_SEARCH_GOING:
        break;
    case LF_SEARCH_NEEDS_LANDBLOCK:
        plan->needed = plan->search.needed;
        return LF_PLAN_NEEDS_LANDBLOCK;
    case LF_SEARCH_ARRIVED:
    case LF_SEARCH_STAGED:
        plan->partial = state == LF_SEARCH_STAGED;
        plan->path = lf_search_path(&plan->search);
        plan->smoother = (lf_smoother_t){.scout = plan->scout, .path = &plan->path};
        lf_search_free(&plan->search);
        break;
    case LF_SEARCH_EXHAUSTED:
        return fail(plan, "there is no way there on foot");
    case LF_SEARCH_GAVE_UP:
        return fail(plan, "there is no way there on foot, short of a very long detour");
    }
    return LF_PLAN_WORKING;
}

static lf_plan_state_t step(lf_plan_t *plan)
{
    if (plan->path.count)
        return lf_smoother_step(&plan->smoother) ? LF_PLAN_WORKING : LF_PLAN_FOUND;
    return plan->search.scout ? search(plan) : begin_search(plan);
}

lf_plan_state_t lf_plan_work(lf_plan_t *plan)
{
    // A stride that is passed over counts as a step, so a slice of nothing else ends too.
    const uint64_t end = plan->scout->steps + LF_PLAN_SLICE_STEPS;
    lf_plan_state_t state = LF_PLAN_WORKING;
    for (uint64_t tries = 0; state == LF_PLAN_WORKING && plan->scout->steps + tries < end; tries++)
        state = step(plan);
    return state;
}
