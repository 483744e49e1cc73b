// Going to a place, following someone and walking a route. runtime/navigation does the work.
#include "pilot/features/navigation.h"

#include <sys/stat.h>

#include "model/stats.h"
#include "motion/gait.h"
#include "navigation/navigation.h"
#include "pilot/calls_under_way.h"
#include "pilot/commands.h"
#include "pilot/events.h"
#include "pilot/features/acceptance.h"
#include "pilot/features/attack.h"
#include "pilot/features/navigation_agent.h"
#include "pilot/features/passages.h"
#include "pilot/features/route_leave.h"
#include "pilot/login.h"
#include "pilot/verb.h"

#define RUN_METRES_A_SECOND 4.0f // at a rate of 1

typedef struct state {
    lf_navigation_t *navigation;
    lf_position_t set_aside_at;
} state_t;

extern const lf_feature_t lf_navigation_feature;

static lf_navigation_t *navigation_of(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_navigation_feature);
    if (!state->navigation) {
        const lf_agent_t agent = lf_navigation_agent_of(bot);
        state->navigation = lf_navigation_new(&agent);
    }
    return state->navigation;
}

void lf_bot_end_navigation(lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_navigation_feature);
    if (state)
        lf_navigation_give_way(state->navigation);
}

// ---- Verbs

// A face, run or jump would otherwise go on through the new movement's first wait.
static lf_navigation_t *take_over(lf_bot_t *bot)
{
    lf_bot_end_attack(bot, LF_WHY_TAKEN_OVER);
    if (bot->plain_order)
        lf_bot_halt(bot);
    return navigation_of(bot);
}

static lf_goal_t goal_of(const lf_call_t *call)
{
    const lf_argument_t *where = &call->arguments[0], *metres = &call->arguments[1];
    lf_goal_t goal = {where->place.position, where->place.has_height,
                      where->id ? LF_OBJECT_METRES : LF_PLACE_METRES};
    if (metres->given)
        goal.metres = (float)metres->number;
    return goal;
}

static lf_result_t approach(const lf_call_t *call, lf_navigation_approach_t *begin)
{
    const lf_goal_t goal = goal_of(call);
    begin(take_over(call->bot), &goal, call->arguments[0].id, call->listener.verdict,
          call->listener.context);
    return LF_PENDING;
}

static lf_result_t travel(const lf_call_t *call, bool takes_portals, bool takes_recall)
{
    lf_bot_t *bot = call->bot;
    const Lf__MovementSkills now =
        lf_stats_movement_skills(&bot->model.character, &bot->pilot->tables);
    const lf_movement_skills_t skills = {.run_skill = now.run_skill, .burden = now.burden};
    const lf_journey_order_t order = {.goal = goal_of(call),
                                      .object = call->arguments[0].id,
                                      .takes_portals = takes_portals,
                                      .takes_recall = takes_recall,
                                      .metres_a_second = RUN_METRES_A_SECOND * lf_run_rate(&skills),
                                      .arrived_ns = lf_passages_arrived_ns(bot)};
    lf_navigation_travel(take_over(bot), &order, call->listener.verdict, call->listener.context);
    return LF_PENDING;
}

static lf_result_t walk_to(lf_call_t *call)
{
    return approach(call, lf_navigation_walk_to);
}

static lf_result_t go_to(lf_call_t *call)
{
    const bool portals = call->arguments[2].boolean, recall = call->arguments[3].boolean;
    return portals || recall ? travel(call, portals, recall) : approach(call, lf_navigation_go_to);
}

// A place may hold commas, so a typed line has no room for options. The row's `detail` is `recall`.
static lf_result_t go_to_by_portals(lf_call_t *call)
{
    return travel(call, true, call->verb->detail);
}

static lf_result_t follow(lf_call_t *call)
{
    const lf_argument_t *metres = &call->arguments[1];
    lf_navigation_follow(take_over(call->bot), call->arguments[0].id,
                         metres->given ? (float)metres->number : LF_FOLLOW_METRES,
                         call->listener.verdict, call->listener.context);
    return LF_ENDLESS;
}

static lf_status_t read_route(const char *path, lf_route_t **route, lf_error_t *error)
{
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode))
        return lf_fail(error, LF_INVALID, "%s is not a regular file", path); // A pipe could block.
    return lf_route_read(path, route, error);
}

static lf_result_t walk_route(lf_call_t *call)
{
    lf_route_t *route;
    lf_error_t error;
    if (read_route(call->arguments[0].text, &route, &error) != LF_OK)
        return lf_verb_fail(call, &error);
    if (lf_route_check_leave(route, call->bot->pilot->features, call->bot->pilot->config.allowed,
                             &error) != LF_OK) {
        lf_route_free(route);
        return lf_verb_fail(call, &error);
    }
    const bool has_end = route->kind == LF_ROUTE_ONCE;
    lf_navigation_route(take_over(call->bot), route, call->listener.verdict,
                        call->listener.context);
    return has_end ? LF_PENDING : LF_ENDLESS;
}

static void stop_moving(lf_bot_t *bot)
{
    lf_bot_end_attack(bot, LF_WHY_ATTACK_STOPPED);
    lf_acceptance_withdraw(bot);
    bot->last_stop = lf_navigation_stop(navigation_of(bot));
}

static lf_result_t stop(lf_call_t *call)
{
    stop_moving(call->bot);
    return lf_result_value(LF_ABSENT);
}

void lf_bot_stop_everything(lf_bot_t *bot)
{
    lf_commands_stop(bot);
    stop_moving(bot);
    lf_calls_under_way_cancel_waiting(bot);
    lf_actions_cancel_all(bot);
}

static lf_result_t stop_everything(lf_call_t *call)
{
    lf_bot_stop_everything(call->bot);
    return lf_result_value(LF_ABSENT);
}

#define METRES(nearest)                                                                            \
    {                                                                                              \
        "metres", LF_PARAMETER_NUMBER, .optional = true, .may_be_nil = true, .least = (nearest),   \
                                       .most = LF_LOC_MAX_METRES                                   \
    }

static const lf_verb_t verbs[] = {
    {.name = "walk_to",
     .parameters = {{"place", LF_PARAMETER_PLACE}, METRES(0.1)},
     .run = walk_to,
     .takes_time = true,
     .outlives_connection = true},
    // These two come before /goto, which would take "via" for a part of the place.
    {.parameters = {{"place", LF_PARAMETER_PLACE}},
     .command = {"goto via portals", "PLACE", "go there by known portals",
                 .report = {"You have arrived."}, .users_only = true},
     .run = go_to_by_portals,
     .takes_time = true,
     .outlives_connection = true},
    {.parameters = {{"place", LF_PARAMETER_PLACE}},
     .command = {"goto via recall", "PLACE", "go there by those and a recall",
                 .report = {"You have arrived."}, .users_only = true},
     .run = go_to_by_portals,
     .takes_time = true,
     .outlives_connection = true,
     .detail = true},
    {.name = "go_to",
     .parameters = {{"place", LF_PARAMETER_PLACE},
                    METRES(0.1),
                    {"portals", LF_PARAMETER_BOOLEAN, .optional = true, .is_option = true},
                    {"recall", LF_PARAMETER_BOOLEAN, .optional = true, .is_option = true}},
     .command = {"goto", "PLACE", "go to a name, /loc or coordinates",
                 .report = {"You have arrived."}, .users_only = true},
     .run = go_to,
     .takes_time = true,
     .outlives_connection = true},
    {.name = "follow",
     .parameters = {{"object", LF_PARAMETER_OBJECT}, METRES(1)},
     .command = {"follow", "NAME", "keep up with someone", .users_only = true},
     .run = follow,
     .takes_time = true,
     .outlives_connection = true},
    {.name = "route",
     .parameters = {{"file", LF_PARAMETER_FILE}},
     .command = {"route", "FILE", "walk a Virindi Tank route", .users_only = true},
     .run = walk_route,
     .takes_time = true,
     .outlives_connection = true},
    {.name = "stop", .run = stop},
    {.command = {"stop", "", "end any movement or action", .users_only = true, .stops = true},
     .run = stop_everything},
};

// ---- A line of another client's route

static void on_line_ended(void *bot, const char *failure)
{
    if (failure)
        lf_bot_warn(bot, "%s", failure);
}

void lf_bot_type_route_line(lf_bot_t *bot, const char *line)
{
    const lf_plugin_command_kind_t kind = lf_plugin_command(line).kind;
    if (kind == LF_PLUGIN_NONE || kind == LF_PLUGIN_UNKNOWN) {
        lf_commands_enter(bot, line, LF_TYPIST_FILE, NULL);
        return;
    }
    // Only a route can carry these out. The sender's has had the leave, which is the whole run's.
    lf_route_t *route = lf_alloc(sizeof *route);
    *route = (lf_route_t){lf_strdup("/ub bc"), LF_ROUTE_ONCE, .text = lf_strdup(line)};
    LF_ARRAY_PUSH(&route->waypoints, (lf_waypoint_t){LF_WAYPOINT_CHAT, 1, .text = route->text});
    lf_navigation_route(take_over(bot), route, on_line_ended, bot);
}

// ---- While a window has the controls

static void set_aside(lf_bot_t *bot)
{
    lf_navigation_set_aside(navigation_of(bot));
    state_t *state = lf_feature_state(bot, &lf_navigation_feature);
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    state->set_aside_at = player ? player->pose.position : (lf_position_t){0};
}

void lf_bot_stop_what_is_aside(lf_bot_t *bot)
{
    if (!bot->is_held)
        return;
    lf_navigation_take_up(navigation_of(bot));
    stop_moving(bot);
    lf_calls_under_way_cancel_aside(bot);
}

// While the bot is cut off, come_back() resumes it.
static void take_up(lf_bot_t *bot)
{
    const state_t *state = lf_feature_state(bot, &lf_navigation_feature);
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    lf_navigation_take_up(state->navigation);
    if (bot->stage == LF_BOT_PLAYING && player)
        lf_navigation_resume(state->navigation, state->set_aside_at.cell ? &state->set_aside_at
                                                                         : &player->pose.position);
}

// ---- The route that the run was started with

static void on_route_ended(void *context, const char *failure)
{
    lf_bot_t *bot = context;
    if (bot->pilot->config.console || lf_bot_has_window(bot)) // A user may have taken over.
        lf_bot_print(bot, "%s", failure ? failure : "The route has ended.");
    else if (failure)
        lf_bot_fail(bot, failure);
    else
        lf_bot_log_off(bot);
}

static void enter(lf_bot_t *bot)
{
    const lf_route_t *route = bot->pilot->config.route;
    if (!route || bot->logins != 1)
        return;
    lf_navigation_borrow_route(navigation_of(bot), route, on_route_ended, bot);
    if (bot->is_held)
        set_aside(bot);
}

// ---- The feature

static bool receive(void *bot, const lf_message_t *message)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_navigation_feature);
    return state && lf_navigation_receive(state->navigation, message);
}

static void update(lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_navigation_feature);
    if (state)
        lf_navigation_update(state->navigation);
}

static void leave(void *context)
{
    const state_t *state = context;
    lf_navigation_suspend(state->navigation);
}

static void come_back(lf_bot_t *bot, const lf_last_seen_t *last_seen)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_navigation_feature);
    const lf_scene_object_t *player = lf_scene_player(&last_seen->scene);
    if (state)
        lf_navigation_resume(state->navigation,
                             &(player ? player : lf_scene_player(&bot->scene))->pose.position);
}

static void end(void *context)
{
    const state_t *state = context;
    lf_navigation_clear(state->navigation);
}

static void destroy(void *context)
{
    const state_t *state = context;
    lf_navigation_free(state->navigation);
}

const lf_feature_t lf_navigation_feature = {
    .verbs = LF_ROWS(verbs),
    .state_size = sizeof(state_t),
    .leave = leave,
    .end = end,
    .destroy = destroy,
    .come_back = come_back,
    .enter = enter,
    .set_aside = set_aside,
    .take_up = take_up,
    .receive = receive,
    .update = update,
};
