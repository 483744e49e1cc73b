#include "navigation/go_to.h"

#include <stdio.h>

// How near to run to a corner, and to the path's end.
#define CORNER_METRES 0.25f
#define END_METRES 0.15f

// Doors shut and creatures move, so a long leg is checked and run in parts.
#define LOOK_METRES 24.0f
#define STRETCH_METRES 16.0f

// How far short of a door to stop; how far ahead of a stuck player its obstacle is taken to be; and
// how near a stuck spot must be to be kept when the goal moves.
#define DOOR_METRES 0.6f
#define STUCK_SPOT_AHEAD_METRES 0.6f
#define STUCK_SPOT_MEMORY_METRES 5.0f

#define LONGEST_FALL_NS (30 * LF_SECOND)

enum {
    BLIND_SLICES = 20, // of planning, after which the last leg is halted

    // A search that fails is tried again as the leader moves, so it must be cheap.
    HURRIED_NODES = LF_PLAN_MAX_NODES / 10,
};

static const lf_pose_t *pose_of(const lf_go_to_t *go_to)
{
    return &lf_scene_player(go_to->agent->scene)->pose;
}

static const lf_position_t *corner_ahead(const lf_go_to_t *go_to)
{
    return &go_to->plan->path.items[go_to->corner].position;
}

static void drop_plan(lf_go_to_t *go_to)
{
    lf_plan_free(go_to->plan);
    go_to->plan = NULL;
}

lf_go_to_t lf_go_to_make(const lf_agent_t *agent, lf_timer_t *timer)
{
    return (lf_go_to_t){.plan_world = lf_plan_world_make(agent),
                        .agent = agent,
                        .timer = timer,
                        .steer = lf_agent_last_order(agent)};
}

void lf_go_to_free(lf_go_to_t *go_to)
{
    lf_go_to_cancel(go_to);
    lf_plan_world_free(&go_to->plan_world);
    LF_ARRAY_FREE(&go_to->doors);
}

static void halt(lf_go_to_t *go_to)
{
    go_to->steer = lf_agent_halt(go_to->agent);
}

static void end(lf_go_to_t *go_to, lf_go_to_state_t state, const char *failure)
{
    lf_agent_forget_actions(go_to->agent, go_to);
    if (state == LF_GO_TO_FAILED || state == LF_GO_TO_DISPLACED)
        halt(go_to);
    drop_plan(go_to);
    go_to->state = state;
    go_to->failure = failure;
}

void lf_go_to_cancel(lf_go_to_t *go_to)
{
    end(go_to, LF_GO_TO_IDLE, NULL);
}

void lf_go_to_reset(lf_go_to_t *go_to)
{
    lf_go_to_cancel(go_to);
    go_to->steer = lf_agent_last_order(go_to->agent);
}

static void plan_again(lf_go_to_t *go_to)
{
    drop_plan(go_to);
    go_to->state = LF_GO_TO_STARTING;
    go_to->starting_since_ns = lf_actor_now(go_to->agent->actor);
    lf_timer_after(go_to->timer, 0);
}

static void begin_stage(lf_go_to_t *go_to)
{
    go_to->retries = 0;
    go_to->optimistic = false;
    go_to->plan_world.scout.stuck_spots.count = 0;
    plan_again(go_to);
}

void lf_go_to_begin(lf_go_to_t *go_to, const lf_go_to_order_t *order)
{
    lf_agent_forget_actions(go_to->agent, go_to);
    go_to->order = *order;
    go_to->steer = lf_agent_last_order(go_to->agent);
    go_to->doors.count = 0;
    go_to->door_failure[0] = '\0';
    begin_stage(go_to);
}

void lf_go_to_aim(lf_go_to_t *go_to, const lf_position_t *goal)
{
    const lf_position_t *here = &pose_of(go_to)->position;
    go_to->order.goal.position = *goal;
    if (go_to->state != LF_GO_TO_RUNNING || !lf_go_to_is_stale(go_to, goal) ||
        !lf_leg_has_progressed(&go_to->leg, here))
        return;

    lf_scout_t *scout = &go_to->plan_world.scout;
    for (size_t i = scout->stuck_spots.count; i-- > 0;) {
        if (!lf_is_near(here, &scout->stuck_spots.items[i], STUCK_SPOT_MEMORY_METRES))
            LF_ARRAY_REMOVE(&scout->stuck_spots, i, 1);
    }
    LF_ARRAY_EACH (lf_door_record_t, record, &go_to->doors)
        record->uses = 0;
    go_to->retries = 0;
    go_to->optimistic = false;
    plan_again(go_to);
}

static void retry(lf_go_to_t *go_to, bool optimistic)
{
    go_to->optimistic = optimistic;
    if (++go_to->retries > LF_GO_TO_MAX_RETRIES)
        end(go_to, LF_GO_TO_FAILED, LF_WHY_BLOCKED);
    else
        plan_again(go_to);
}

static void sync_objects(lf_go_to_t *go_to)
{
    const lf_goal_t *goal = go_to->plan ? &go_to->plan->goal : &go_to->order.goal;
    lf_plan_world_sync_objects(&go_to->plan_world, &goal->position, &go_to->doors,
                               go_to->optimistic);
}

// ---- Running

static void run_at(lf_go_to_t *go_to, const lf_position_t *goal, float metres, bool passing)
{
    go_to->state = LF_GO_TO_RUNNING;
    go_to->leg = (lf_leg_t){pose_of(go_to)->position, *goal};
    go_to->steer = lf_agent_steer(go_to->agent, (Lf__Steer){.kind = LF__STEER__KIND__GO,
                                                            .amount = metres,
                                                            .goal = LF_POSITION(goal),
                                                            .passing = passing,
                                                            .has_hurried = go_to->order.hurried,
                                                            .hurried = go_to->order.hurried});
}

static lf_walk_result_t look_ahead(lf_go_to_t *go_to)
{
    const lf_position_t *here = &pose_of(go_to)->position;
    lf_foothold_t foothold;
    sync_objects(go_to);
    if (!lf_scout_settle(&go_to->plan_world.scout, here, &foothold))
        return (lf_walk_result_t){.arrived = true}; // In mid-air nothing can be checked.
    const lf_walk_options_t options = {
        .slides = true,
        .stops_at_doors = true,
        .short_metres = fmaxf(lf_level_distance(here, corner_ahead(go_to)) - LOOK_METRES, 0)};
    return lf_scout_walk(&go_to->plan_world.scout, &foothold, corner_ahead(go_to), options);
}

static bool is_a_shut_door(const lf_body_t *body)
{
    return (body->state & (LF_STATE_ETHEREAL | LF_STATE_REPORT_COLLISIONS)) == LF_STATE_ETHEREAL;
}

// `fresh`: the plan has just been made, so it already allows for whatever is ahead.
static void run_leg(lf_go_to_t *go_to, bool fresh)
{
    const lf_walk_result_t ahead = look_ahead(go_to);
    const float metres = lf_level_distance(&pose_of(go_to)->position, corner_ahead(go_to));
    const bool last = go_to->corner + 1 == go_to->plan->path.count;
    go_to->door = ahead.met && is_a_shut_door(ahead.met) ? ahead.met->id : 0;
    go_to->leg_is_partial = metres > LOOK_METRES;
    go_to->leg_runs_on = go_to->goal_is_running;
    go_to->goal_is_running = false;
    if (go_to->door)
        run_at(go_to, &ahead.end.position, DOOR_METRES, false);
    else if (!ahead.arrived && !fresh)
        retry(go_to, false);
    else if (go_to->leg_is_partial)
        run_at(go_to, corner_ahead(go_to), metres - STRETCH_METRES, true);
    else if (!last || go_to->plan->partial)
        run_at(go_to, corner_ahead(go_to), CORNER_METRES, true);
    else
        run_at(go_to, corner_ahead(go_to), END_METRES, go_to->order.passing || go_to->leg_runs_on);
}

static void on_door_used(void *context, const char *failure)
{
    lf_go_to_t *go_to = context;
    lf_door_record_t *record = lf_door_record(&go_to->doors, go_to->door);
    go_to->steer = lf_agent_last_order(go_to->agent);
    record->opening = !failure;
    record->locked = failure != NULL;
    if (failure)
        snprintf(go_to->door_failure, sizeof go_to->door_failure, "a door is in the way: %s",
                 failure);
    // The server may have walked the player to the door.
    plan_again(go_to);
}

static void open_door(lf_go_to_t *go_to)
{
    // Someone else may have opened it, and a use would shut it.
    const lf_scene_object_t *door = lf_scene_find(go_to->agent->scene, go_to->door);
    if (!door || door->traits.state & LF_STATE_ETHEREAL) {
        run_leg(go_to, true);
        return;
    }
    if (!lf_door_record(&go_to->doors, go_to->door))
        LF_ARRAY_PUSH(&go_to->doors, (lf_door_record_t){.id = go_to->door});
    if (++lf_door_record(&go_to->doors, go_to->door)->uses > LF_GO_TO_MAX_DOOR_USES) {
        on_door_used(go_to, "it stays shut");
        return;
    }
    go_to->state = LF_GO_TO_OPENING;
    lf_agent_act(go_to->agent, (lf_agent_action_t){.kind = LF_AGENT_USE, .object = go_to->door},
                 on_door_used, go_to);
}

// A runner that is passing may be a tick's run beyond the goal.
static bool has_arrived(const lf_go_to_t *go_to)
{
    const lf_goal_t *goal = &go_to->plan->goal;
    return lf_is_near(&pose_of(go_to)->position, &goal->position,
                      goal->metres + (go_to->order.passing ? LF_FLOOR_METRES : CORNER_METRES));
}

static void on_leg_done(lf_go_to_t *go_to)
{
    const bool last = go_to->corner + 1 == go_to->plan->path.count;
    const float drop = corner_ahead(go_to)->origin.z - pose_of(go_to)->position.origin.z;
    if (go_to->door) {
        open_door(go_to);
    } else if (go_to->leg_is_partial) {
        run_leg(go_to, false);
    } else if (!last && fabsf(drop) <= LF_FLOOR_METRES) {
        go_to->corner++;
        run_leg(go_to, false);
    } else if (last && go_to->plan->partial) {
        begin_stage(go_to);
    } else if (last && go_to->leg_runs_on) {
        plan_again(go_to);
    } else if (last && has_arrived(go_to)) {
        end(go_to, LF_GO_TO_ARRIVED, NULL);
    } else {
        retry(go_to, false);
    }
}

static lf_position_t just_ahead(const lf_go_to_t *go_to, float metres)
{
    const lf_position_t *here = &pose_of(go_to)->position;
    const lf_vec3_t forward = lf_quat_rotate(here->rotation, lf_vec3(0, metres, 0));
    return lf_position_moved(here, forward);
}

static bool land_is_coming(const lf_go_to_t *go_to)
{
    lf_position_t ahead = just_ahead(go_to, DOOR_METRES + STUCK_SPOT_AHEAD_METRES);
    if (lf_cell_is_indoors(ahead.cell) || !lf_position_normalize(&ahead))
        return false;
    LF_ARRAY_EACH (const lf_scene_landblock_t, held, &go_to->agent->scene->landblocks) {
        if (held->id == lf_cell_landblock(ahead.cell))
            return false;
    }
    return lf_world_landblock(go_to->plan_world.collision, lf_cell_landblock(ahead.cell)) != NULL;
}

static void on_blocked(lf_go_to_t *go_to)
{
    if (!go_to->plan->partial && !go_to->door && go_to->corner + 1 == go_to->plan->path.count &&
        has_arrived(go_to)) {
        end(go_to, LF_GO_TO_ARRIVED, NULL);
        return;
    }
    if (land_is_coming(go_to)) {
        go_to->state = LF_GO_TO_AWAITING_LAND;
        return;
    }
    LF_ARRAY_EACH (lf_door_record_t, record, &go_to->doors)
        record->opening = false;
    go_to->optimistic = false;
    if (!look_ahead(go_to).met)
        LF_ARRAY_PUSH(&go_to->plan_world.scout.stuck_spots,
                      just_ahead(go_to, STUCK_SPOT_AHEAD_METRES));
    retry(go_to, false);
}

static void on_steer_end(lf_go_to_t *go_to, const Lf__SteerEnd *steer_end)
{
    switch (steer_end->outcome) {
    case LF__STEER_END__OUTCOME__DONE:
        on_leg_done(go_to);
        break;
    case LF__STEER_END__OUTCOME__BLOCKED:
        on_blocked(go_to);
        break;
    case LF__STEER_END__OUTCOME__DISPLACED:
        end(go_to, LF_GO_TO_DISPLACED, LF_WHY_DISPLACED);
        break;
    case LF__STEER_END__OUTCOME__REPLACED:
    case LF__STEER_END__OUTCOME__REFUSED:
        end(go_to, LF_GO_TO_REPLACED, lf_agent_steer_failure(go_to->agent, steer_end));
        break;
    default:
        LF_UNREACHABLE();
    }
}

// ---- Planning

static bool can_start(const lf_go_to_t *go_to)
{
    return lf_scene_is_playing(go_to->agent->scene) && !go_to->plan_world.loads_pending &&
           pose_of(go_to)->flags & (LF__POSE__FLAG__ON_WALKABLE | LF__POSE__FLAG__AT_REST);
}

static void start(lf_go_to_t *go_to)
{
    lf_plan_world_t *plan_world = &go_to->plan_world;
    lf_plan_world_trim(plan_world);
    lf_plan_world_load(plan_world, lf_cell_landblock(pose_of(go_to)->position.cell));
    sync_objects(go_to);
    if (plan_world->loads_pending)
        return;
    if (!plan_world->scout.body) {
        end(go_to, LF_GO_TO_FAILED, "the DAT files lack the player's model");
        return;
    }
    plan_world->scout.was_blocked = false;
    plan_world->scout.crosses_edges = go_to->optimistic;
    go_to->plan = lf_plan_begin(&plan_world->scout, &pose_of(go_to)->position, &go_to->order.goal,
                                go_to->order.hurried ? HURRIED_NODES : LF_PLAN_MAX_NODES);
    go_to->planned_for = go_to->order.goal.position;
    go_to->state = LF_GO_TO_PLANNING;
    go_to->slices = 0;
}

static void on_no_path(lf_go_to_t *go_to)
{
    lf_scout_t *scout = &go_to->plan_world.scout;
    if (scout->was_blocked && !go_to->optimistic) {
        scout->stuck_spots.count = 0;
        retry(go_to, true);
    } else {
        end(go_to, LF_GO_TO_FAILED,
            go_to->door_failure[0] ? go_to->door_failure : go_to->plan->failure);
    }
}

static void plan(lf_go_to_t *go_to)
{
    switch (lf_plan_work(go_to->plan)) {
    case LF_PLAN_WORKING:
        if (++go_to->slices == BLIND_SLICES)
            halt(go_to);
        lf_timer_after(go_to->timer, 0);
        break;
    case LF_PLAN_NEEDS_LANDBLOCK:
        lf_plan_world_load(&go_to->plan_world, go_to->plan->needed);
        break;
    case LF_PLAN_FOUND:
        go_to->corner = 1;
        run_leg(go_to, true);
        break;
    case LF_PLAN_FAILED:
        on_no_path(go_to);
        break;
    }
}

void lf_go_to_work(lf_go_to_t *go_to)
{
    if (lf_go_to_is_under_way(go_to) && lf_go_to_is_replaced(go_to))
        end(go_to, LF_GO_TO_REPLACED, LF_WHY_TAKEN_OVER);
    if (go_to->state == LF_GO_TO_STARTING && can_start(go_to))
        start(go_to);
    if (go_to->state == LF_GO_TO_PLANNING && !go_to->plan_world.loads_pending)
        plan(go_to);
}

// ---- Messages

bool lf_go_to_is_replaced(const lf_go_to_t *go_to)
{
    return go_to->state != LF_GO_TO_OPENING && go_to->steer != lf_agent_last_order(go_to->agent);
}

bool lf_displaces_player(const lf_scene_t *scene, const lf_message_t *message)
{
    const Lf__Shown *shown = lf_as_shown(message);
    return shown && shown->pose->object == scene->player_id && shown->committed;
}

// A landblock's objects can be given bodies only after it has loaded.
static void resume_planning(lf_go_to_t *go_to)
{
    sync_objects(go_to);
    if (!go_to->plan_world.loads_pending)
        lf_timer_after(go_to->timer, 0);
}

// A player who falls brings a message with each tick.
static void wait_to_start(lf_go_to_t *go_to)
{
    const uint64_t now_ns = lf_actor_now(go_to->agent->actor);
    if (can_start(go_to))
        lf_timer_after(go_to->timer, 0);
    else if (!lf_scene_is_playing(go_to->agent->scene) || go_to->plan_world.loads_pending)
        go_to->starting_since_ns = now_ns;
    else if (now_ns - go_to->starting_since_ns > LONGEST_FALL_NS)
        end(go_to, LF_GO_TO_FAILED, LF_WHY_GROUNDLESS);
}

void lf_go_to_receive(lf_go_to_t *go_to, const lf_message_t *message)
{
    if (!lf_go_to_is_under_way(go_to))
        return;
    const Lf__SteerEnd *steer_end = lf_as_steer_end(message);
    const bool starting = go_to->state == LF_GO_TO_STARTING;
    if (lf_go_to_is_replaced(go_to))
        end(go_to, LF_GO_TO_REPLACED, LF_WHY_TAKEN_OVER);
    else if (lf_displaces_player(go_to->agent->scene, message) ||
             (!starting && !lf_scene_is_playing(go_to->agent->scene)))
        end(go_to, LF_GO_TO_DISPLACED, LF_WHY_DISPLACED);
    else if (go_to->state == LF_GO_TO_RUNNING && steer_end && steer_end->order == go_to->steer)
        on_steer_end(go_to, steer_end);
    else if (go_to->state == LF_GO_TO_AWAITING_LAND && !land_is_coming(go_to))
        run_leg(go_to, true);
    else if (go_to->state == LF_GO_TO_PLANNING && lf_as_loaded(message))
        resume_planning(go_to);
    else if (starting)
        wait_to_start(go_to);
}
