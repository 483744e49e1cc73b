#include "navigation/route_walk.h"

#include "model/nearby.h"

#define POINT_METRES 0.5f

// The server walks a player the rest of the way to what it uses, but only in a straight line. If
// something is in the way of that, the route finds a way to right beside it.
#define USE_METRES 2.5f
#define BESIDE_METRES 1.0f

// Few record a longer run between two points, so a teleport is meant, if anything could cause one.
#define FAR_METRES 500.0f
#define PORTAL_METRES 8.0f // from a point that leads into it

// A player this near to a place has not left it.
#define SAME_PLACE_METRES 1.0f

// Without this, an endless route whose waypoints all finish at once would spin.
#define SHORTEST_LAP_NS LF_SECOND

static const lf_waypoint_t *waypoint_of(const lf_route_walk_t *self)
{
    return &self->route->waypoints.items[self->index];
}

static const lf_position_t *here(const lf_route_walk_t *self)
{
    return &lf_scene_player(self->agent->scene)->pose.position;
}

static uint64_t now_ns(const lf_route_walk_t *self)
{
    return lf_actor_now(self->agent->actor);
}

static void wait_until(lf_route_walk_t *self, lf_route_walk_step_t step, uint64_t due_ns)
{
    self->step = step;
    self->due_ns = due_ns;
    self->ping = 0;
    lf_timer_at(self->timer, due_ns);
}

// A client does not know at once that its link is down. So before it gives a wait up, or does what
// it could not repeat, a route asks whether the server is there.
static bool is_due_and_server_answers(lf_route_walk_t *self)
{
    const lf_agent_t *agent = self->agent;
    if (!self->ping && now_ns(self) >= self->due_ns)
        self->ping = agent->calls->ping(agent->context);
    return self->ping && agent->calls->is_ping_answered(agent->context, self->ping);
}

static void warn(const lf_route_walk_t *self, const char *what, const char *detail)
{
    char *text = lf_format("%s:%u: %s%s", self->route->path, waypoint_of(self)->line, what, detail);
    self->agent->calls->warn(self->agent->context, text);
    free(text);
}

static void fail(lf_route_walk_t *self, const char *why)
{
    lf_error_set(&self->failure, "%s:%u: %s", self->route->path, waypoint_of(self)->line, why);
    wait_until(self, LF_ROUTE_WALK_ENDED, now_ns(self));
}

// ---- Places

static bool is_a_place(const lf_waypoint_t *waypoint)
{
    return waypoint &&
           (waypoint->type == LF_WAYPOINT_POINT || waypoint->type == LF_WAYPOINT_CHECKPOINT);
}

static bool names_an_object(const lf_waypoint_t *waypoint)
{
    return waypoint && (waypoint->type == LF_WAYPOINT_USE || waypoint->type == LF_WAYPOINT_TALK);
}

// A waypoint has no cell id, so the result is relative to the player's cell.
static lf_position_t point_of(const lf_route_walk_t *self, const lf_waypoint_t *waypoint)
{
    const uint32_t cell = here(self)->cell;
    return (lf_position_t){cell, lf_route_point_origin(waypoint->point, cell), LF_QUAT_IDENTITY};
}

static bool is_far(const lf_route_walk_t *self, const lf_waypoint_t *waypoint)
{
    if ((!is_a_place(waypoint) && !names_an_object(waypoint)) ||
        !lf_scene_player(self->agent->scene))
        return false;
    const lf_position_t point = point_of(self, waypoint);
    return lf_level_distance(here(self), &point) > FAR_METRES;
}

// A dungeon's rooms lie under the squares of other landblocks.
static bool is_in_a_room_here(const lf_route_walk_t *self, const lf_position_t *point)
{
    LF_ARRAY_EACH (const lf_scene_landblock_t, held, &self->agent->scene->landblocks) {
        if (held->id == lf_cell_landblock(point->cell))
            return lf_room_over(held->landblock, point) != 0;
    }
    return false;
}

// ---- The order of waypoints

typedef struct next {
    const lf_waypoint_t *waypoint; // NULL at the route's end
    bool backward;
} next_t;

static next_t next_waypoint(const lf_route_walk_t *self)
{
    const lf_waypoint_t *first = self->route->waypoints.items, *current = waypoint_of(self);
    const lf_waypoint_t *last = first + self->route->waypoints.count - 1;
    if (self->route->kind != LF_ROUTE_LINEAR || first == last) {
        if (current < last)
            return (next_t){current + 1, false};
        return (next_t){self->route->kind == LF_ROUTE_ONCE ? NULL : first, false};
    }
    const bool backward = self->backward ? current > first : current == last;
    return (next_t){backward ? current - 1 : current + 1, backward};
}

static bool only_moves_or_waits(const lf_route_walk_t *self)
{
    const lf_waypoint_t *waypoint = waypoint_of(self);
    if (waypoint->type != LF_WAYPOINT_CHAT)
        return is_a_place(waypoint) || waypoint->type == LF_WAYPOINT_PAUSE ||
               waypoint->type == LF_WAYPOINT_JUMP;
    const lf_plugin_command_t command = lf_plugin_command(waypoint->text);
    return (command.kind == LF_PLUGIN_JUMP || command.kind == LF_PLUGIN_FACE) &&
           !lf_plugin_broadcast(waypoint->text).is_one;
}

static void advance(lf_route_walk_t *self)
{
    const next_t next = next_waypoint(self);
    if (!next.waypoint) {
        wait_until(self, LF_ROUTE_WALK_ENDED, now_ns(self));
        return;
    }
    self->retraceable =
        only_moves_or_waits(self) && !self->teleported && next.backward == self->backward
            ? LF_MIN(self->retraceable + 1, self->route->waypoints.count - 1)
            : 0;
    self->index = (size_t)(next.waypoint - self->route->waypoints.items);
    self->backward = next.backward;
    self->corrections = 0;
    self->goes_beside = false;
    if (self->index == 0)
        self->lap_ns = LF_MAX(now_ns(self), self->lap_ns + SHORTEST_LAP_NS);
    wait_until(self, LF_ROUTE_WALK_DUE, LF_MAX(now_ns(self), self->lap_ns));
}

static bool is_near_a_portal(const lf_route_walk_t *self)
{
    LF_MAP_EACH (const lf_scene_object_t, object, &self->agent->scene->objects) {
        if (object->shown &&
            lf_game_model_find(self->agent->model, object->id)->kind == LF_OBJECT_PORTAL &&
            lf_position_distance(here(self), &object->pose.position) < PORTAL_METRES)
            return true;
    }
    return false;
}

// Dungeons also have traps that teleport, which the client is not shown.
static bool is_before_a_teleport(const lf_route_walk_t *self)
{
    return self->expects_teleport ||
           (is_far(self, next_waypoint(self).waypoint) &&
            (self->may_teleport || lf_cell_is_indoors(here(self)->cell) || is_near_a_portal(self)));
}

// Goes on to the next waypoint, first waiting for a teleport if this one should cause one.
static void finish_waypoint(lf_route_walk_t *self)
{
    if (!self->teleported && is_before_a_teleport(self))
        wait_until(self, LF_ROUTE_WALK_AWAITING_TELEPORT,
                   now_ns(self) + LF_ROUTE_WALK_TELEPORT_SECONDS * LF_SECOND);
    else
        advance(self);
}

// ---- Doing a waypoint

static void walk(lf_route_walk_t *self, const lf_goal_t *goal, bool passing)
{
    self->step = LF_ROUTE_WALK_WALKING;
    self->may_teleport = false;
    lf_go_to_begin(self->go_to, &(lf_go_to_order_t){.goal = *goal, .passing = passing});
}

static void walk_to_point(lf_route_walk_t *self)
{
    const lf_waypoint_t *waypoint = waypoint_of(self);
    lf_goal_t goal = {point_of(self, waypoint), true, POINT_METRES};
    if (!is_in_a_room_here(self, &goal.position)) {
        goal.has_height = waypoint->point.up != 0; // A route made from a map has no heights.
        if (!lf_position_normalize(&goal.position)) {
            lf_agent_halt(self->agent);
            fail(self, "the point is off the map");
            return;
        }
    }
    const lf_waypoint_t *next = next_waypoint(self).waypoint;
    const bool rests =
        next == self->route->waypoints.items && now_ns(self) < self->lap_ns + SHORTEST_LAP_NS;
    walk(self, &goal,
         waypoint->type == LF_WAYPOINT_POINT && is_a_place(next) && !is_far(self, next) && !rests);
}

static void on_action_done(void *context, const char *failure)
{
    lf_route_walk_t *self = context;
    if (!failure || self->teleported) {
        finish_waypoint(self);
    } else if (strcmp(failure, LF_WHY_OUT_OF_REACH) == 0 && self->object && !self->goes_beside) {
        self->goes_beside = true;
        wait_until(self, LF_ROUTE_WALK_DUE, now_ns(self));
    } else {
        fail(self, failure);
    }
}

static void act(lf_route_walk_t *self, lf_agent_action_t action)
{
    self->step = LF_ROUTE_WALK_ACTING;
    self->may_teleport = true;
    lf_agent_act(self->agent, action, on_action_done, self);
}

static void act_on_object(lf_route_walk_t *self)
{
    if (self->command.kind == LF_PLUGIN_GIVE)
        act(self, (lf_agent_action_t){.kind = LF_AGENT_GIVE,
                                      .object = lf_agent_find_item(self->agent, self->command.name),
                                      .target = self->object});
    else
        act(self, (lf_agent_action_t){.kind = LF_AGENT_USE, .object = self->object});
}

static const lf_scene_object_t *nearest_named(const lf_game_model_t *model, const char *name,
                                              const lf_position_t *point)
{
    const lf_scene_object_t *nearest = NULL;
    LF_MAP_EACH (const lf_scene_object_t, object, &model->scene->objects) {
        if (object->shown && lf_object_is_called(model, object->id, name) &&
            (!nearest || lf_position_distance(point, &object->pose.position) <
                             lf_position_distance(point, &nearest->pose.position)))
            nearest = object;
    }
    return nearest;
}

static const lf_scene_object_t *find_object(const lf_route_walk_t *self)
{
    const lf_scene_t *scene = self->agent->scene;
    const lf_waypoint_t *waypoint = waypoint_of(self);
    if (self->command.kind == LF_PLUGIN_GIVE)
        return lf_nearby_named(self->agent->model, self->command.receiver);
    if (self->command.kind == LF_PLUGIN_USE)
        return lf_scene_find(scene, lf_agent_find_item(self->agent, self->command.name));
    if (names_an_object(waypoint)) {
        const lf_position_t point = point_of(self, waypoint);
        return nearest_named(self->agent->model, waypoint->text, &point);
    }
    // Ids differ from server to server.
    const lf_scene_object_t *object = lf_scene_find(scene, waypoint->id);
    return object || !waypoint->text ? object : lf_nearby_named(self->agent->model, waypoint->text);
}

static void seek(lf_route_walk_t *self)
{
    const lf_scene_object_t *object = find_object(self);
    if (!object) {
        if (is_due_and_server_answers(self))
            fail(self, "the object to use is not in sight");
        return;
    }
    self->object = object->id;
    self->expects_teleport |=
        lf_game_model_find(self->agent->model, object->id)->kind == LF_OBJECT_PORTAL;
    const float metres = self->goes_beside ? BESIDE_METRES : USE_METRES;
    if (object->shown)
        walk(self, &(lf_goal_t){object->pose.position, true, metres}, false);
    else
        act_on_object(self);
}

static void begin_seeking(lf_route_walk_t *self)
{
    wait_until(self, LF_ROUTE_WALK_SEEKING,
               now_ns(self) + LF_ROUTE_WALK_OBJECT_SECONDS * LF_SECOND);
    seek(self);
}

// The player must stand still before a jump.
static void face(lf_route_walk_t *self)
{
    const lf_route_jump_t *jump = &self->command.jump;
    self->step = LF_ROUTE_WALK_FACING;
    self->steer =
        lf_agent_steer(self->agent, (Lf__Steer){.kind = jump->has_heading ? LF__STEER__KIND__FACE
                                                                          : LF__STEER__KIND__HALT,
                                                .amount = jump->heading});
}

static uint32_t key_for(int axis, uint32_t positive, uint32_t negative)
{
    return (axis > 0 ? positive : 0) | (axis < 0 ? negative : 0);
}

static void jump(lf_route_walk_t *self)
{
    const lf_route_jump_t *jump = &self->command.jump;
    const uint32_t keys =
        key_for(jump->forward, LF__KEYS__KEY__FORWARD, LF__KEYS__KEY__BACKWARD) |
        key_for(jump->right, LF__KEYS__KEY__STEP_RIGHT, LF__KEYS__KEY__STEP_LEFT) |
        (jump->walks ? LF__KEYS__KEY__WALK : 0);
    self->step = LF_ROUTE_WALK_JUMPING;
    self->steer =
        lf_agent_steer(self->agent, (Lf__Steer){.kind = LF__STEER__KIND__JUMP,
                                                .amount = jump->charge_milliseconds /
                                                          LF_ROUTE_FULL_CHARGE_MILLISECONDS,
                                                .has_keys = true,
                                                .keys = keys});
}

static void type_line(lf_route_walk_t *self, const char *line)
{
    const lf_typed_line_t typed = self->agent->calls->type_line(self->agent->context, line);
    self->may_teleport |= typed == LF_TYPED_MAY_MOVE;
    // An action halts the player, which would end the walk to the next waypoint.
    self->has_typed_an_action = typed == LF_TYPED_TAKES_TIME;
    if (self->has_typed_an_action)
        act(self, (lf_agent_action_t){.kind = LF_AGENT_WAIT});
    else
        finish_waypoint(self);
}

static void do_chat(lf_route_walk_t *self, const char *line)
{
    self->command = lf_plugin_command(line);
    self->agent->calls->broadcast(self->agent->context, line);
    switch (self->command.kind) {
    case LF_PLUGIN_NONE:
        type_line(self, self->command.line);
        break;
    case LF_PLUGIN_UNKNOWN:
        warn(self, "a command for a plugin is passed over: ", line);
        finish_waypoint(self);
        break;
    case LF_PLUGIN_JUMP:
    case LF_PLUGIN_FACE:
        face(self);
        break;
    case LF_PLUGIN_USE:
    case LF_PLUGIN_GIVE:
        begin_seeking(self);
        break;
    }
}

static void begin_waypoint(lf_route_walk_t *self)
{
    const lf_waypoint_t *waypoint = waypoint_of(self);
    self->command = (lf_plugin_command_t){0};
    self->object = 0;
    self->began_at = *here(self);
    self->teleported = self->has_typed_an_action = false;
    self->expects_teleport = waypoint->type == LF_WAYPOINT_RECALL;
    switch (waypoint->type) {
    case LF_WAYPOINT_POINT:
    case LF_WAYPOINT_CHECKPOINT:
        walk_to_point(self);
        break;
    case LF_WAYPOINT_PORTAL:
    case LF_WAYPOINT_VENDOR:
    case LF_WAYPOINT_USE:
    case LF_WAYPOINT_TALK:
        begin_seeking(self);
        break;
    case LF_WAYPOINT_RECALL:
        act(self, (lf_agent_action_t){.kind = LF_AGENT_CAST, .spell = waypoint->id});
        break;
    case LF_WAYPOINT_PAUSE:
        wait_until(self, LF_ROUTE_WALK_PAUSING,
                   now_ns(self) + lf_duration(waypoint->milliseconds / 1000));
        break;
    case LF_WAYPOINT_CHAT:
        do_chat(self, waypoint->text);
        break;
    case LF_WAYPOINT_JUMP:
        self->command = (lf_plugin_command_t){.kind = LF_PLUGIN_JUMP, .jump = waypoint->jump};
        face(self);
        break;
    }
}

// ---- Advancing

// After the server has moved the player. Routes often walk into portals, so that can be success.
static void recover(lf_route_walk_t *self)
{
    if (self->teleported && !is_far(self, next_waypoint(self).waypoint))
        advance(self);
    else if (self->teleported || ++self->corrections > LF_ROUTE_WALK_MAX_CORRECTIONS)
        fail(self, LF_WHY_DISPLACED);
    else
        begin_waypoint(self);
}

static void on_go_to_ended(lf_route_walk_t *self)
{
    if (self->go_to->state == LF_GO_TO_DISPLACED) {
        recover(self);
    } else if (self->go_to->state != LF_GO_TO_ARRIVED) {
        fail(self, self->go_to->failure);
    } else if (self->object) {
        act_on_object(self);
    } else if (waypoint_of(self)->type == LF_WAYPOINT_CHECKPOINT) {
        // The stop has been reported, so a correction would come before the answer.
        self->step = LF_ROUTE_WALK_CONFIRMING;
        self->ping = self->agent->calls->ping(self->agent->context);
    } else {
        finish_waypoint(self);
    }
}

static void await_teleport(lf_route_walk_t *self)
{
    if (!self->teleported && !is_due_and_server_answers(self))
        return;
    if (self->teleported || !self->expects_teleport)
        advance(self);
    else
        fail(self, "no teleport followed");
}

void lf_route_walk_begin(lf_route_walk_t *route_walk, lf_go_to_t *go_to, const lf_route_t *route)
{
    *route_walk = (lf_route_walk_t){
        .agent = go_to->agent, .go_to = go_to, .timer = go_to->timer, .route = route};
    route_walk->lap_ns = now_ns(route_walk);
    wait_until(route_walk, route->waypoints.count ? LF_ROUTE_WALK_DUE : LF_ROUTE_WALK_ENDED,
               route_walk->lap_ns);
}

void lf_route_walk_cancel(lf_route_walk_t *route_walk)
{
    lf_agent_forget_actions(route_walk->agent, route_walk);
}

// ---- A lost connection

// A client walks on until it notices the loss, so the server may have the player some waypoints
// back. This goes back to the first that is still ahead. False if that is the current one.
static bool retrace(lf_route_walk_t *self, const lf_position_t *left_at)
{
    const lf_waypoint_t *waypoints = self->route->waypoints.items;
    const size_t count = self->route->waypoints.count, back = self->backward ? 1 : count - 1;
    lf_position_t later = *left_at;
    size_t best_steps = 0;
    float best_metres = INFINITY;
    for (size_t steps = 0, later_steps = 0; steps <= self->retraceable; steps++) {
        const lf_waypoint_t *waypoint = &waypoints[(self->index + steps * back) % count];
        if (!is_a_place(waypoint))
            continue;
        const lf_position_t point = point_of(self, waypoint);
        const float metres = lf_position_distance(here(self), &point);
        const bool is_passed = steps && lf_position_distance(here(self), &later) <
                                            lf_position_distance(&point, &later);
        if (metres < best_metres) {
            best_metres = metres;
            best_steps = is_passed ? later_steps : steps;
        }
        later = point;
        later_steps = steps;
    }
    if (!best_steps)
        return false;
    self->index = (self->index + best_steps * back) % count;
    self->retraceable -= best_steps;
    return true;
}

static void begin_again(lf_route_walk_t *self)
{
    wait_until(self, LF_ROUTE_WALK_DUE, now_ns(self));
}

void lf_route_walk_suspend(lf_route_walk_t *route_walk, const char *why)
{
    const lf_agent_t *agent = route_walk->agent;
    route_walk->why_suspended = why;
    if (route_walk->step == LF_ROUTE_WALK_ACTING && !route_walk->has_typed_an_action &&
        agent->calls->are_actions_unsent(agent->context, route_walk))
        begin_again(route_walk);
    lf_route_walk_cancel(route_walk);
}

// The waypoint has asked something of the server, and the answer or the teleport has not come.
static void resume_request(lf_route_walk_t *self, const lf_position_t *left_at)
{
    const bool lacks_teleport = self->expects_teleport && !self->teleported;
    if (lacks_teleport) {
        retrace(self, left_at);
        begin_again(self);
    } else if (!self->teleported && self->step == LF_ROUTE_WALK_ACTING) {
        warn(self, self->why_suspended, ", so the outcome is unknown; the route goes on");
        finish_waypoint(self);
    } else if (self->teleported || !is_far(self, next_waypoint(self).waypoint)) {
        advance(self);
    } else if (self->object || self->has_typed_an_action) {
        char *why = lf_format("%s, and no teleport followed", self->why_suspended);
        fail(self, why);
        free(why);
    } else {
        begin_again(self); // a recall's line, or a point inside a portal
    }
}

void lf_route_walk_resume(lf_route_walk_t *route_walk, const lf_position_t *left_at)
{
    lf_route_walk_t *self = route_walk;
    const bool has_moved = !lf_is_near(here(self), left_at, SAME_PLACE_METRES);
    const bool is_elsewhere =
        lf_level_distance(here(self), left_at) > FAR_METRES ||
        (lf_cell_landblock(here(self)->cell) != lf_cell_landblock(left_at->cell) &&
         lf_cell_is_indoors(here(self)->cell) != lf_cell_is_indoors(left_at->cell));
    switch (self->step) {
    case LF_ROUTE_WALK_ACTING:
    case LF_ROUTE_WALK_AWAITING_TELEPORT:
        self->teleported |= is_elsewhere;
        if (self->step == LF_ROUTE_WALK_ACTING && self->has_typed_an_action)
            act(self, (lf_agent_action_t){.kind = LF_AGENT_WAIT}); // The line has its own fate.
        else
            resume_request(self, left_at);
        break;
    case LF_ROUTE_WALK_DUE:
    case LF_ROUTE_WALK_PAUSING:
        if (has_moved && retrace(self, left_at))
            begin_again(self);
        else
            wait_until(self, self->step, LF_MAX(self->due_ns, now_ns(self)));
        break;
    case LF_ROUTE_WALK_JUMPING:
        if ((has_moved && retrace(self, left_at)) ||
            lf_is_near(here(self), &self->began_at, SAME_PLACE_METRES))
            begin_again(self);
        else
            advance(self);
        break;
    case LF_ROUTE_WALK_SEEKING:
    case LF_ROUTE_WALK_WALKING:
    case LF_ROUTE_WALK_DISPLACED:
    case LF_ROUTE_WALK_CONFIRMING:
    case LF_ROUTE_WALK_FACING:
        if (self->teleported) {
            self->step = LF_ROUTE_WALK_DISPLACED;
            break;
        }
        if (has_moved)
            retrace(self, left_at);
        begin_again(self);
        break;
    case LF_ROUTE_WALK_ENDED:
        break;
    }
}

// ---- From its owner

void lf_route_walk_fail(lf_route_walk_t *route_walk, const char *why)
{
    if (route_walk->step != LF_ROUTE_WALK_ENDED)
        fail(route_walk, why);
}

void lf_route_walk_receive(lf_route_walk_t *route_walk, const lf_message_t *message)
{
    if (lf_displaces_player(route_walk->agent->scene, message)) {
        route_walk->teleported |= lf_as_shown(message)->route != LF__ROUTE__FORCE;
        route_walk->may_teleport &= !route_walk->teleported;
        if (route_walk->step == LF_ROUTE_WALK_CONFIRMING)
            route_walk->step = LF_ROUTE_WALK_DISPLACED;
    }
    const Lf__SteerEnd *end = lf_as_steer_end(message);
    const bool facing = route_walk->step == LF_ROUTE_WALK_FACING;
    if (!end || end->order != route_walk->steer ||
        !(facing || route_walk->step == LF_ROUTE_WALK_JUMPING))
        return;
    if (end->outcome == LF__STEER_END__OUTCOME__DISPLACED)
        route_walk->step = LF_ROUTE_WALK_DISPLACED;
    else if (end->outcome != LF__STEER_END__OUTCOME__DONE)
        fail(route_walk, lf_agent_steer_failure(route_walk->agent, end));
    else if (facing && route_walk->command.kind == LF_PLUGIN_JUMP)
        jump(route_walk);
    else
        finish_waypoint(route_walk);
}

void lf_route_walk_update(lf_route_walk_t *route_walk)
{
    if (!lf_scene_is_playing(route_walk->agent->scene))
        return;
    const bool is_due = now_ns(route_walk) >= route_walk->due_ns;
    switch (route_walk->step) {
    case LF_ROUTE_WALK_DUE:
        if (only_moves_or_waits(route_walk) ? is_due : is_due_and_server_answers(route_walk))
            begin_waypoint(route_walk);
        break;
    case LF_ROUTE_WALK_SEEKING:
        seek(route_walk);
        break;
    case LF_ROUTE_WALK_WALKING:
        if (!lf_go_to_is_under_way(route_walk->go_to))
            on_go_to_ended(route_walk);
        break;
    case LF_ROUTE_WALK_DISPLACED:
        recover(route_walk);
        break;
    case LF_ROUTE_WALK_CONFIRMING:
        if (route_walk->agent->calls->is_ping_answered(route_walk->agent->context,
                                                       route_walk->ping))
            finish_waypoint(route_walk);
        break;
    case LF_ROUTE_WALK_PAUSING:
        if (is_due)
            finish_waypoint(route_walk);
        break;
    case LF_ROUTE_WALK_AWAITING_TELEPORT:
        await_teleport(route_walk);
        break;
    case LF_ROUTE_WALK_FACING: // A SteerEnd or an action's result moves these three on.
    case LF_ROUTE_WALK_JUMPING:
    case LF_ROUTE_WALK_ACTING:
    case LF_ROUTE_WALK_ENDED:
        break;
    }
}
