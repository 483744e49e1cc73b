#include "navigation/navigation.h"

#include "navigation/follow.h"
#include "navigation/route_walk.h"
#include "navigation/walk_to.h"

typedef enum kind {
    KIND_WALK_TO,
    KIND_GO_TO,
    KIND_JOURNEY,
    KIND_FOLLOW,
    KIND_ROUTE,
} kind_t;

typedef struct movement {
    kind_t kind;
    bool endless; // so a stop counts as success
    lf_navigation_done_t *done;
    void *listener;
    lf_route_t *owned_route;
    bool is_suspended;

    lf_walk_to_t walk_to;
    lf_go_to_t go_to;
    lf_journey_t journey;
    lf_follow_t follow;
    lf_route_walk_t route_walk;
} movement_t;

// A movement that has ended. It is reported and freed from a timer, because it can be ended from
// inside a script's call or one of its own functions.
typedef struct ended {
    movement_t *movement;
    char *failure;
} ended_t;

struct lf_navigation {
    lf_agent_t agent;
    movement_t *current; // or NULL
    movement_t *aside;   // likewise
    lf_timer_t work_timer;
    LF_ARRAY(ended_t) ended;
    lf_timer_t report_timer;
};

// NULL if there is none, or if it must wait.
static movement_t *active_movement(const lf_navigation_t *navigation)
{
    const lf_agent_t *agent = &navigation->agent;
    movement_t *movement = navigation->current;
    return movement && !movement->is_suspended && agent->calls->is_in_world(agent->context)
               ? movement
               : NULL;
}

// ---- Ending

static void free_movement(movement_t *movement)
{
    lf_go_to_free(&movement->go_to);
    lf_journey_free(&movement->journey);
    lf_route_free(movement->owned_route);
    free(movement);
}

static void end_movement(lf_navigation_t *navigation, const char *failure)
{
    movement_t *movement = navigation->current;
    if (!movement)
        return;
    navigation->current = NULL;
    lf_go_to_cancel(&movement->go_to);
    if (movement->kind == KIND_ROUTE)
        lf_route_walk_cancel(&movement->route_walk);
    if (movement->kind == KIND_JOURNEY)
        lf_journey_cancel(&movement->journey);
    LF_ARRAY_PUSH(&navigation->ended, (ended_t){movement, failure ? lf_strdup(failure) : NULL});
    lf_timer_after(&navigation->report_timer, 0);
}

static void on_report_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_navigation_t *navigation = context;
    const ended_t ended = navigation->ended.items[0];
    lf_navigation_done_t *done = ended.movement->done;
    void *listener = ended.movement->listener;
    LF_ARRAY_REMOVE(&navigation->ended, 0, 1);
    if (navigation->ended.count)
        lf_timer_after(&navigation->report_timer, 0);
    free_movement(ended.movement);
    done(listener, ended.failure);
    free(ended.failure);
}

uint32_t lf_navigation_stop(lf_navigation_t *navigation)
{
    const uint32_t order = lf_agent_halt(&navigation->agent);
    if (navigation->current)
        end_movement(navigation, navigation->current->endless ? NULL : LF_WHY_STOPPED);
    return order;
}

void lf_navigation_clear(lf_navigation_t *navigation)
{
    lf_navigation_take_up(navigation);
    end_movement(navigation, NULL);
    LF_ARRAY_EACH (ended_t, ended, &navigation->ended) {
        free_movement(ended->movement);
        free(ended->failure);
    }
    LF_ARRAY_FREE(&navigation->ended);
    lf_timer_cancel(&navigation->work_timer);
    lf_timer_cancel(&navigation->report_timer);
}

// ---- Running

static void update_follow(lf_navigation_t *navigation, movement_t *movement)
{
    const lf_game_model_t *model = navigation->agent.model;
    const char *failure = lf_follow_failure(&movement->follow, &movement->go_to, model);
    if (!failure) {
        lf_follow_aim(&movement->follow, &movement->go_to, model);
        return;
    }
    if (lf_go_to_is_under_way(&movement->go_to) && !lf_go_to_is_replaced(&movement->go_to))
        lf_agent_halt(&navigation->agent);
    end_movement(navigation, failure);
}

static void update_route(lf_navigation_t *navigation, movement_t *movement)
{
    const char *failure = movement->route_walk.failure.text;
    if (movement->route_walk.step == LF_ROUTE_WALK_ENDED)
        end_movement(navigation, failure[0] ? failure : NULL);
    else
        lf_route_walk_update(&movement->route_walk);
}

static void update_journey(lf_navigation_t *navigation, movement_t *movement)
{
    const char *failure = movement->journey.failure.text;
    if (movement->journey.step == LF_JOURNEY_ENDED)
        end_movement(navigation, failure[0] ? failure : NULL);
    else
        lf_journey_update(&movement->journey);
}

void lf_navigation_give_way(lf_navigation_t *navigation)
{
    movement_t *movement = navigation->current;
    if (movement && movement->kind == KIND_ROUTE) {
        lf_route_walk_fail(&movement->route_walk, LF_WHY_TAKEN_OVER);
        update_route(navigation, movement);
    } else if (movement) {
        end_movement(navigation, LF_WHY_TAKEN_OVER);
    }
}

void lf_navigation_update(lf_navigation_t *navigation)
{
    movement_t *movement = active_movement(navigation);
    if (!movement)
        return;
    if (lf_scene_is_stranded(navigation->agent.scene)) {
        end_movement(navigation, LF_WHY_STRANDED);
        return;
    }
    switch (movement->kind) {
    case KIND_WALK_TO:
        if (movement->walk_to.has_ended)
            end_movement(navigation, movement->walk_to.failure);
        break;
    case KIND_GO_TO:
        lf_follow_aim(&movement->follow, &movement->go_to, navigation->agent.model);
        if (!lf_go_to_is_under_way(&movement->go_to))
            end_movement(navigation, movement->go_to.failure);
        break;
    case KIND_JOURNEY:
        update_journey(navigation, movement);
        break;
    case KIND_FOLLOW:
        update_follow(navigation, movement);
        break;
    case KIND_ROUTE:
        update_route(navigation, movement);
        break;
    }
}

static void on_work_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_navigation_t *navigation = context;
    movement_t *movement = active_movement(navigation);
    if (movement)
        lf_go_to_work(&movement->go_to);
    lf_navigation_update(navigation);
}

bool lf_navigation_receive(lf_navigation_t *navigation, const lf_message_t *message)
{
    if (lf_as_keys(message))
        lf_navigation_give_way(navigation);
    movement_t *movement = active_movement(navigation);
    const Lf__Loaded *loaded = lf_as_loaded(message);
    if (loaded && navigation->aside) {
        lf_handle_retain(navigation->agent.actor, loaded->handle);
        lf_plan_world_loaded(&navigation->aside->go_to.plan_world, navigation->agent.actor, loaded);
    }
    if (loaded)
        lf_plan_world_loaded(navigation->current ? &navigation->current->go_to.plan_world : NULL,
                             navigation->agent.actor, loaded);
    if (movement)
        lf_go_to_receive(&movement->go_to, message);
    if (movement && movement->kind == KIND_WALK_TO)
        lf_walk_to_receive(&movement->walk_to, &navigation->agent, message);
    if (movement && movement->kind == KIND_ROUTE)
        lf_route_walk_receive(&movement->route_walk, message);
    if (movement && movement->kind == KIND_JOURNEY)
        lf_journey_receive(&movement->journey, message);
    return loaded != NULL;
}

// ---- A lost connection

static void suspend(lf_navigation_t *navigation, const char *why)
{
    movement_t *movement = navigation->current;
    if (!movement || movement->is_suspended)
        return;
    movement->is_suspended = true;
    if (movement->kind == KIND_ROUTE)
        lf_route_walk_suspend(&movement->route_walk, why);
    if (movement->kind == KIND_JOURNEY)
        lf_journey_cancel(&movement->journey);
    lf_go_to_cancel(&movement->go_to);
}

void lf_navigation_suspend(lf_navigation_t *navigation)
{
    suspend(navigation, LF_WHY_CUT_OFF);
}

void lf_navigation_resume(lf_navigation_t *navigation, const lf_position_t *left_at)
{
    movement_t *movement = navigation->current;
    if (!movement || !movement->is_suspended)
        return;
    movement->is_suspended = false;
    lf_go_to_reset(&movement->go_to);
    lf_timer_after(&navigation->work_timer, 0);
    if (movement->kind == KIND_WALK_TO)
        lf_walk_to_begin(&movement->walk_to, &navigation->agent);
    else if (movement->kind == KIND_GO_TO)
        lf_go_to_begin(&movement->go_to, &movement->go_to.order);
    else if (movement->kind == KIND_ROUTE)
        lf_route_walk_resume(&movement->route_walk, left_at);
}

void lf_navigation_set_aside(lf_navigation_t *navigation)
{
    if (navigation->aside)
        return;
    suspend(navigation, "a window took the controls");
    navigation->aside = navigation->current;
    navigation->current = NULL;
}

void lf_navigation_take_up(lf_navigation_t *navigation)
{
    end_movement(navigation, LF_WHY_TAKEN_OVER);
    navigation->current = navigation->aside;
    navigation->aside = NULL;
}

// ---- Beginning

lf_navigation_t *lf_navigation_new(const lf_agent_t *agent)
{
    lf_navigation_t *navigation = lf_alloc(sizeof *navigation);
    *navigation = (lf_navigation_t){
        .agent = *agent,
        .work_timer = lf_timer(agent->actor, on_work_timer, navigation, agent->client),
        .report_timer = lf_timer(agent->actor, on_report_timer, navigation, agent->client),
    };
    return navigation;
}

void lf_navigation_free(lf_navigation_t *navigation)
{
    lf_navigation_clear(navigation);
    free(navigation);
}

static movement_t *begin_movement(lf_navigation_t *navigation, kind_t kind,
                                  lf_navigation_done_t *done, void *listener)
{
    // The old movement's last leg would otherwise run on through a pause or a long search.
    if (navigation->current)
        lf_agent_halt(&navigation->agent);
    end_movement(navigation, LF_WHY_TAKEN_OVER);
    const lf_agent_t *agent = &navigation->agent;
    movement_t *movement = lf_alloc(sizeof *movement);
    *movement = (movement_t){.kind = kind,
                             .endless = kind == KIND_FOLLOW,
                             .done = done,
                             .listener = listener,
                             .is_suspended = !agent->calls->is_in_world(agent->context),
                             .go_to = lf_go_to_make(&navigation->agent, &navigation->work_timer)};
    navigation->current = movement;
    lf_timer_after(&navigation->work_timer, 0);
    return movement;
}

void lf_navigation_walk_to(lf_navigation_t *navigation, const lf_goal_t *goal, uint32_t object,
                           lf_navigation_done_t *done, void *listener)
{
    movement_t *movement = begin_movement(navigation, KIND_WALK_TO, done, listener);
    movement->walk_to = (lf_walk_to_t){.goal = *goal, .object = object};
    if (!movement->is_suspended)
        lf_walk_to_begin(&movement->walk_to, &navigation->agent);
}

void lf_navigation_go_to(lf_navigation_t *navigation, const lf_goal_t *goal, uint32_t object,
                         lf_navigation_done_t *done, void *listener)
{
    movement_t *movement = begin_movement(navigation, KIND_GO_TO, done, listener);
    movement->follow = (lf_follow_t){.leader = object, .metres = goal->metres};
    lf_go_to_begin(&movement->go_to, &(lf_go_to_order_t){.goal = *goal});
}

void lf_navigation_travel(lf_navigation_t *navigation, const lf_journey_order_t *order,
                          lf_navigation_done_t *done, void *listener)
{
    movement_t *movement = begin_movement(navigation, KIND_JOURNEY, done, listener);
    lf_journey_begin(&movement->journey, &movement->go_to, order);
}

void lf_navigation_follow(lf_navigation_t *navigation, uint32_t object, float metres,
                          lf_navigation_done_t *done, void *listener)
{
    begin_movement(navigation, KIND_FOLLOW, done, listener)->follow =
        (lf_follow_t){.leader = object, .metres = metres, .is_endless = true};
}

void lf_navigation_borrow_route(lf_navigation_t *navigation, const lf_route_t *route,
                                lf_navigation_done_t *done, void *listener)
{
    if (route->kind == LF_ROUTE_FOLLOW) {
        lf_navigation_follow(navigation, route->leader_id, LF_FOLLOW_METRES, done, listener);
        navigation->current->follow.name = route->leader_name;
        return;
    }
    movement_t *movement = begin_movement(navigation, KIND_ROUTE, done, listener);
    movement->endless = route->kind != LF_ROUTE_ONCE;
    lf_route_walk_begin(&movement->route_walk, &movement->go_to, route);
}

void lf_navigation_route(lf_navigation_t *navigation, lf_route_t *route, lf_navigation_done_t *done,
                         void *listener)
{
    lf_navigation_borrow_route(navigation, route, done, listener);
    navigation->current->owned_route = route;
}
