#include "pilot/ways/trip.h"

#include <stdio.h>

#include "pilot/deeds.h"

// How near to run to a corner, and to the trail's end.
#define CORNER_METRES 0.25f
#define END_METRES 0.15f

// Doors shut and creatures move, so a long leg is looked over a stretch at a time.
#define LOOK_METRES 24.0f
#define STRETCH_METRES 16.0f

// From where the player would touch a door, and from the player to what holds it up.
#define DOOR_METRES 0.6f
#define SNAG_AHEAD_METRES 0.6f
#define SNAG_MEMORY_METRES 5.0f

enum {
    BLIND_SLICES = 20, // of planning, through which the last leg may run on

    // A search that fails is tried again as the leader moves, so it must be cheap.
    HURRIED_SPOTS = LF_PLAN_MAX_SPOTS / 10,
};

static const lf_pose_t *pose_of(const lf_trip_t *trip)
{
    return &lf_scene_player(&trip->bot->scene)->pose;
}

static const lf_position_t *corner_ahead(const lf_trip_t *trip)
{
    return &trip->plan->trail.items[trip->corner].position;
}

static void drop_plan(lf_trip_t *trip)
{
    lf_plan_free(trip->plan);
    trip->plan = NULL;
}

lf_trip_t lf_trip_make(lf_bot_t *bot, lf_timer_t *turn)
{
    return (lf_trip_t){
        .chart = lf_chart_make(bot), .bot = bot, .turn = turn, .steer = bot->last_order};
}

void lf_trip_free(lf_trip_t *trip)
{
    lf_trip_cancel(trip);
    lf_chart_free(&trip->chart);
    LF_ARRAY_FREE(&trip->doors);
}

static void halt(lf_trip_t *trip)
{
    trip->steer = lf_bot_halt(trip->bot);
}

static void end(lf_trip_t *trip, lf_trip_state_t state, const char *failure)
{
    lf_deeds_forget(trip->bot, trip);
    if (state == LF_TRIP_FAILED || state == LF_TRIP_DISPLACED)
        halt(trip);
    drop_plan(trip);
    trip->state = state;
    trip->failure = failure;
}

void lf_trip_cancel(lf_trip_t *trip)
{
    end(trip, LF_TRIP_IDLE, NULL);
}

static void plan_again(lf_trip_t *trip)
{
    drop_plan(trip);
    trip->state = LF_TRIP_STARTING;
    lf_timer_after(trip->turn, 0);
}

static void begin_stage(lf_trip_t *trip)
{
    trip->setbacks = 0;
    trip->hopeful = false;
    trip->chart.scout.snags.count = 0;
    plan_again(trip);
}

void lf_trip_begin(lf_trip_t *trip, const lf_trip_order_t *order)
{
    lf_deeds_forget(trip->bot, trip);
    trip->order = *order;
    trip->steer = trip->bot->last_order;
    trip->doors.count = 0;
    trip->door_failure[0] = '\0';
    begin_stage(trip);
}

void lf_trip_aim(lf_trip_t *trip, const lf_position_t *goal)
{
    const lf_position_t *here = &pose_of(trip)->position;
    trip->order.goal.position = *goal;
    if (trip->state != LF_TRIP_RUNNING || !lf_trip_is_stale(trip, goal) ||
        !lf_leg_makes_headway(&trip->leg, here))
        return;

    lf_scout_t *scout = &trip->chart.scout;
    for (size_t i = scout->snags.count; i-- > 0;) {
        if (!lf_is_near(here, &scout->snags.items[i], SNAG_MEMORY_METRES))
            LF_ARRAY_REMOVE(&scout->snags, i, 1);
    }
    LF_ARRAY_EACH (lf_door_note_t, note, &trip->doors)
        note->uses = 0;
    trip->setbacks = 0;
    trip->hopeful = false;
    plan_again(trip);
}

static void suffer_setback(lf_trip_t *trip, bool hopeful)
{
    trip->hopeful = hopeful;
    if (++trip->setbacks > LF_TRIP_MAX_SETBACKS)
        end(trip, LF_TRIP_FAILED, LF_WHY_BLOCKED);
    else
        plan_again(trip);
}

static void furnish(lf_trip_t *trip)
{
    const lf_goal_t *goal = trip->plan ? &trip->plan->goal : &trip->order.goal;
    lf_chart_furnish(&trip->chart, &goal->position, &trip->doors, trip->hopeful);
}

// ---- Running

static void run_at(lf_trip_t *trip, const lf_position_t *goal, float metres, bool passing)
{
    trip->state = LF_TRIP_RUNNING;
    trip->leg = (lf_leg_t){pose_of(trip)->position, *goal};
    trip->steer = lf_bot_steer(trip->bot, (Lf__Steer){.kind = LF__STEER__KIND__GO,
                                                      .amount = metres,
                                                      .goal = LF_POSITION(goal),
                                                      .passing = passing,
                                                      .has_hurried = trip->order.hurried,
                                                      .hurried = trip->order.hurried});
}

static lf_stride_t look_ahead(lf_trip_t *trip)
{
    const lf_position_t *here = &pose_of(trip)->position;
    lf_footing_t footing;
    furnish(trip);
    if (!lf_scout_settle(&trip->chart.scout, here, &footing))
        return (lf_stride_t){.arrived = true}; // In mid-air nothing can be told.
    const lf_manner_t manner = {
        .slides = true,
        .stops_at_doors = true,
        .short_metres = fmaxf(lf_level_distance(here, corner_ahead(trip)) - LOOK_METRES, 0)};
    return lf_scout_walk(&trip->chart.scout, &footing, corner_ahead(trip), manner);
}

static bool is_a_shut_door(const lf_body_t *body)
{
    return (body->state & (LF_STATE_ETHEREAL | LF_STATE_REPORT_COLLISIONS)) == LF_STATE_ETHEREAL;
}

// A plan that is `fresh` has reckoned with whatever is ahead.
static void run_leg(lf_trip_t *trip, bool fresh)
{
    const lf_stride_t ahead = look_ahead(trip);
    const float metres = lf_level_distance(&pose_of(trip)->position, corner_ahead(trip));
    const bool last = trip->corner + 1 == trip->plan->trail.count;
    trip->door = ahead.met && is_a_shut_door(ahead.met) ? ahead.met->id : 0;
    trip->leg_is_partial = metres > LOOK_METRES;
    trip->leg_runs_on = trip->goal_is_running;
    trip->goal_is_running = false;
    if (trip->door)
        run_at(trip, &ahead.end.position, DOOR_METRES, false);
    else if (!ahead.arrived && !fresh)
        suffer_setback(trip, false);
    else if (trip->leg_is_partial)
        run_at(trip, corner_ahead(trip), metres - STRETCH_METRES, true);
    else if (!last || trip->plan->partial)
        run_at(trip, corner_ahead(trip), CORNER_METRES, true);
    else
        run_at(trip, corner_ahead(trip), END_METRES, trip->order.passing || trip->leg_runs_on);
}

static void on_door_used(void *context, const char *failure)
{
    lf_trip_t *trip = context;
    lf_door_note_t *note = lf_door_note(&trip->doors, trip->door);
    trip->steer = trip->bot->last_order;
    note->opening = !failure;
    note->locked = failure != NULL;
    if (failure)
        snprintf(trip->door_failure, sizeof trip->door_failure, "a door is in the way: %s",
                 failure);
    // The server may have walked the player to the door.
    plan_again(trip);
}

static void open_door(lf_trip_t *trip)
{
    // Someone else may have opened it, and a use would shut it.
    const lf_scene_object_t *door = lf_scene_find(&trip->bot->scene, trip->door);
    if (!door || door->traits.state & LF_STATE_ETHEREAL) {
        run_leg(trip, true);
        return;
    }
    if (!lf_door_note(&trip->doors, trip->door))
        LF_ARRAY_PUSH(&trip->doors, (lf_door_note_t){.id = trip->door});
    if (++lf_door_note(&trip->doors, trip->door)->uses > LF_TRIP_MAX_DOOR_USES) {
        on_door_used(trip, "it stays shut");
        return;
    }
    trip->state = LF_TRIP_OPENING;
    lf_deed_begin(trip->bot, &(lf_deed_t){.kind = LF_DEED_USE,
                                          .object = trip->door,
                                          .verdict = on_door_used,
                                          .context = trip});
}

// A runner that is passing may be a tick's run beyond the goal.
static bool has_arrived(const lf_trip_t *trip)
{
    const lf_goal_t *goal = &trip->plan->goal;
    return lf_is_near(&pose_of(trip)->position, &goal->position,
                      goal->metres + (trip->order.passing ? LF_FLOOR_METRES : CORNER_METRES));
}

static void on_leg_done(lf_trip_t *trip)
{
    const bool last = trip->corner + 1 == trip->plan->trail.count;
    const float drop = corner_ahead(trip)->origin.z - pose_of(trip)->position.origin.z;
    if (trip->door) {
        open_door(trip);
    } else if (trip->leg_is_partial) {
        run_leg(trip, false);
    } else if (!last && fabsf(drop) <= LF_FLOOR_METRES) {
        trip->corner++;
        run_leg(trip, false);
    } else if (last && trip->plan->partial) {
        begin_stage(trip);
    } else if (last && trip->leg_runs_on) {
        plan_again(trip);
    } else if (last && has_arrived(trip)) {
        end(trip, LF_TRIP_ARRIVED, NULL);
    } else {
        suffer_setback(trip, false);
    }
}

static lf_position_t just_ahead(const lf_trip_t *trip, float metres)
{
    const lf_position_t *here = &pose_of(trip)->position;
    const lf_vec3_t forward = lf_quat_rotate(here->rotation, lf_vec3(0, metres, 0));
    return lf_position_moved(here, forward);
}

static bool land_is_coming(const lf_trip_t *trip)
{
    lf_position_t ahead = just_ahead(trip, DOOR_METRES + SNAG_AHEAD_METRES);
    if (lf_cell_is_indoors(ahead.cell) || !lf_position_normalize(&ahead))
        return false;
    LF_ARRAY_EACH (const lf_scene_landblock_t, held, &trip->bot->scene.landblocks) {
        if (held->id == lf_cell_landblock(ahead.cell))
            return false;
    }
    return lf_world_landblock(trip->chart.world, lf_cell_landblock(ahead.cell)) != NULL;
}

static void on_blocked(lf_trip_t *trip)
{
    if (!trip->plan->partial && !trip->door && trip->corner + 1 == trip->plan->trail.count &&
        has_arrived(trip)) {
        end(trip, LF_TRIP_ARRIVED, NULL);
        return;
    }
    if (land_is_coming(trip)) {
        trip->state = LF_TRIP_AWAITING_LAND;
        return;
    }
    LF_ARRAY_EACH (lf_door_note_t, note, &trip->doors)
        note->opening = false;
    trip->hopeful = false;
    if (!look_ahead(trip).met)
        LF_ARRAY_PUSH(&trip->chart.scout.snags, just_ahead(trip, SNAG_AHEAD_METRES));
    suffer_setback(trip, false);
}

static void on_steer_end(lf_trip_t *trip, const Lf__SteerEnd *steer_end)
{
    switch (steer_end->outcome) {
    case LF__STEER_END__OUTCOME__DONE:
        on_leg_done(trip);
        break;
    case LF__STEER_END__OUTCOME__BLOCKED:
        on_blocked(trip);
        break;
    case LF__STEER_END__OUTCOME__DISPLACED:
        end(trip, LF_TRIP_DISPLACED, LF_WHY_DISPLACED);
        break;
    default:
        end(trip, LF_TRIP_OVERRULED, lf_steer_failure(trip->bot, steer_end));
        break;
    }
}

// ---- Planning

static bool can_start(const lf_trip_t *trip)
{
    return lf_scene_is_playing(&trip->bot->scene) && !trip->chart.loads_pending &&
           pose_of(trip)->flags & (LF__POSE__FLAG__ON_WALKABLE | LF__POSE__FLAG__AT_REST);
}

static void start(lf_trip_t *trip)
{
    lf_chart_t *chart = &trip->chart;
    lf_chart_trim(chart);
    lf_chart_ask_for(chart, lf_cell_landblock(pose_of(trip)->position.cell));
    furnish(trip);
    if (chart->loads_pending)
        return;
    if (!chart->scout.body) {
        end(trip, LF_TRIP_FAILED, "the DAT files lack the player's model");
        return;
    }
    chart->scout.hindered = false;
    chart->scout.daring = trip->hopeful;
    trip->plan = lf_plan_begin(&chart->scout, &pose_of(trip)->position, &trip->order.goal,
                               trip->order.hurried ? HURRIED_SPOTS : LF_PLAN_MAX_SPOTS);
    trip->planned_for = trip->order.goal.position;
    trip->state = LF_TRIP_PLANNING;
    trip->slices = 0;
}

static void on_no_way(lf_trip_t *trip)
{
    lf_scout_t *scout = &trip->chart.scout;
    if (scout->hindered && !trip->hopeful) {
        scout->snags.count = 0;
        suffer_setback(trip, true);
    } else {
        end(trip, LF_TRIP_FAILED, trip->door_failure[0] ? trip->door_failure : trip->plan->failure);
    }
}

static void plan(lf_trip_t *trip)
{
    switch (lf_plan_work(trip->plan)) {
    case LF_PLAN_WORKING:
        if (++trip->slices == BLIND_SLICES)
            halt(trip);
        lf_timer_after(trip->turn, 0);
        break;
    case LF_PLAN_NEEDS_LANDBLOCK:
        lf_chart_ask_for(&trip->chart, trip->plan->needed);
        break;
    case LF_PLAN_FOUND:
        trip->corner = 1;
        run_leg(trip, true);
        break;
    case LF_PLAN_FAILED:
        on_no_way(trip);
        break;
    }
}

void lf_trip_work(lf_trip_t *trip)
{
    if (lf_trip_is_under_way(trip) && lf_trip_is_overruled(trip))
        end(trip, LF_TRIP_OVERRULED, LF_WHY_TAKEN_OVER);
    if (trip->state == LF_TRIP_STARTING && can_start(trip))
        start(trip);
    if (trip->state == LF_TRIP_PLANNING && !trip->chart.loads_pending)
        plan(trip);
}

// ---- Messages

bool lf_trip_is_overruled(const lf_trip_t *trip)
{
    return trip->state != LF_TRIP_OPENING && trip->steer != trip->bot->last_order;
}

bool lf_trip_displaces(const lf_bot_t *bot, const lf_message_t *message)
{
    const Lf__Shown *shown = lf_as_shown(message);
    return shown && shown->pose->object == bot->scene.player_id && shown->committed;
}

// What stands in a landblock can have a body only once that has come.
static void resume_planning(lf_trip_t *trip)
{
    furnish(trip);
    if (!trip->chart.loads_pending)
        lf_timer_after(trip->turn, 0);
}

void lf_trip_receive(lf_trip_t *trip, const lf_message_t *message)
{
    if (!lf_trip_is_under_way(trip))
        return;
    const Lf__SteerEnd *steer_end = lf_as_steer_end(message);
    const bool starting = trip->state == LF_TRIP_STARTING;
    if (lf_trip_is_overruled(trip))
        end(trip, LF_TRIP_OVERRULED, LF_WHY_TAKEN_OVER);
    else if (lf_trip_displaces(trip->bot, message) ||
             (!starting && !lf_scene_is_playing(&trip->bot->scene)))
        end(trip, LF_TRIP_DISPLACED, LF_WHY_DISPLACED);
    else if (trip->state == LF_TRIP_RUNNING && steer_end && steer_end->order == trip->steer)
        on_steer_end(trip, steer_end);
    else if (trip->state == LF_TRIP_AWAITING_LAND && !land_is_coming(trip))
        run_leg(trip, true);
    else if (trip->state == LF_TRIP_PLANNING && lf_as_loaded(message))
        resume_planning(trip);
    else if (starting && can_start(trip))
        lf_timer_after(trip->turn, 0);
}
