#include "placement/reports.h"

#include "game/command.h"
#include "game/state.h"
#include "placement/operations.h"
#include "placement/viewers.h"

// Within this time of the last report, only a new cell or contact plane makes another due.
#define REPORT_PERIOD_NS LF_SECOND

// Every report is built here, so every report is traced.
static Lf__Whereabouts whereabouts(lf_client_t *client, Lf__Position *position)
{
    const lf_object_t *player = client->player;
    lf_publish_trace(client, player, LF__TRACE_EVENT__KIND__REPORT, &player->pose.position);
    *position = lf_position_message(&player->pose.position);
    return (Lf__Whereabouts){.position = position,
                             .contact = (player->pose.flags & LF__POSE__FLAG__ON_WALKABLE) != 0,
                             .instance_stamp = player->stamps.instance,
                             .server_control_stamp = player->stamps.server_control,
                             .teleport_stamp = player->stamps.teleport,
                             .force_stamp = player->stamps.force};
}
#define WHEREABOUTS(client) ((Lf__Whereabouts[]){whereabouts(client, &(Lf__Position){.cell = 0})})

static bool frames_differ(const lf_position_t *a, const lf_position_t *b)
{
    const lf_quat_t p = a->rotation;
    const lf_quat_t q = b->rotation;
    return !lf_vec3_near(a->origin, b->origin) || fabsf(p.w - q.w) > LF_EPSILON ||
           !lf_vec3_near(lf_vec3(p.x, p.y, p.z), lf_vec3(q.x, q.y, q.z));
}

static void send_position(lf_client_t *client)
{
    client->outbound.reported = client->player->pose;
    client->outbound.told_since = false;
    client->outbound.quiet_since_ns = lf_client_now(client);
    lf_send_position_report(LF_TO(session, client),
                            &(Lf__PositionReport){.whereabouts = WHEREABOUTS(client)});
}

static void send_motion(lf_client_t *client)
{
    lf_outbound_t *outbound = &client->outbound;
    const lf_pose_t *pose = &client->player->pose;
    outbound->told_since = !client->placement->config.old_rules &&
                           (!(pose->flags & LF__POSE__FLAG__ON_WALKABLE) ||
                            frames_differ(&pose->position, &outbound->reported.position));
    outbound->motion_owed = false;
    outbound->quiet_since_ns = lf_client_now(client);
    lf_send_motion_report(
        LF_TO(session, client),
        &(Lf__MotionReport){.whereabouts = WHEREABOUTS(client), .motion = &outbound->motion});
    outbound->motion.has_gesture = outbound->motion.has_gesture_stamp = false;
}

static bool may_report(const lf_client_t *client)
{
    const lf_object_t *player = client->player;
    return player && player->shown && !lf_object_has_op(player) && !client->portal_space &&
           !client->stranded && !(player->traits.state & LF_STATE_HIDDEN);
}

static bool planes_differ(const lf_plane_t *a, const lf_plane_t *b)
{
    return !lf_vec3_near(a->normal, b->normal) || fabsf(a->d - b->d) > LF_EPSILON;
}

static void send_position_if_due(lf_client_t *client)
{
    lf_outbound_t *outbound = &client->outbound;
    const lf_pose_t *pose = &client->player->pose;
    if (!(pose->flags & LF__POSE__FLAG__ON_WALKABLE))
        return;

    const uint64_t period_end_ns = outbound->quiet_since_ns + REPORT_PERIOD_NS;
    const bool moved =
        outbound->told_since || frames_differ(&pose->position, &outbound->reported.position);
    const bool changed = lf_client_now(client) > period_end_ns
                             ? moved
                             : planes_differ(&pose->ground, &outbound->reported.ground);
    if (changed || pose->position.cell != outbound->reported.position.cell)
        send_position(client);
    else if (moved && pose->flags & LF__POSE__FLAG__AT_REST)
        lf_timer_at(&outbound->timer, period_end_ns + 1); // No tick will come to ask again.
}

// Chat may overtake a use that waits for a MoveToState, since portal space can last for ever.
static void send_held_actions(lf_client_t *client)
{
    lf_outbound_t *outbound = &client->outbound;
    size_t kept = 0;
    LF_ARRAY_EACH (lf_held_action_t, action, &outbound->actions) {
        if (action->fence > outbound->fences_back || (action->bodily && outbound->motion_owed)) {
            outbound->actions.items[kept++] = *action;
            continue;
        }
        lf_send_action(LF_TO(session, client),
                       &(Lf__Action){.message = {action->size, action->message}});
        free(action->message);
    }
    outbound->actions.count = kept;
}

void lf_reports_send_due(lf_client_t *client)
{
    lf_outbound_t *outbound = &client->outbound;
    if (may_report(client)) {
        if (outbound->motion_owed)
            send_motion(client);
        send_position_if_due(client);
    }
    send_held_actions(client);
}

static void on_timer(void *client, LF_UNUSED uint32_t id)
{
    lf_reports_send_due(client);
}

void lf_reports_init(lf_client_t *client)
{
    client->outbound.timer = lf_timer(client->placement->actor, on_timer, client, client->id);
    lf_reports_clear(client);
}

void lf_reports_clear(lf_client_t *client)
{
    lf_outbound_t *outbound = &client->outbound;
    lf_timer_cancel(&outbound->timer);
    LF_ARRAY_EACH (lf_held_action_t, action, &outbound->actions)
        free(action->message);
    LF_ARRAY_FREE(&outbound->actions);
    outbound->reported = (lf_pose_t){0};
    outbound->motion = (Lf__RawMotion){.style = LF_STYLE_NON_COMBAT, .run = true};
    outbound->told_since = outbound->motion_owed = outbound->log_off_owed = outbound->list_owed =
        false;
}

void lf_reports_ack(lf_client_t *client)
{
    const lf_object_t *player = client->player;
    lf_publish_trace(client, player, LF__TRACE_EVENT__KIND__ACK, &player->pose.position);
    send_position(client);
}

void lf_reports_owe_standing(lf_client_t *client)
{
    Lf__RawMotion *motion = &client->outbound.motion;
    *motion = (Lf__RawMotion){.style = motion->style, .run = motion->run};
    client->outbound.motion_owed = true;
}

void lf_reports_owe_position(lf_client_t *client)
{
    client->outbound.reported.position.cell = 0;
}

void lf_reports_arrival(lf_client_t *client, bool by_portal)
{
    lf_send_login_complete(LF_TO(session, client), &(Lf__LoginComplete){0});
    if (!by_portal)
        return;
    lf_reports_owe_standing(client);
    send_motion(client);
}

void lf_reports_motion_changed(lf_client_t *client, const Lf__MotionChanged *change)
{
    if (!client->player)
        return;
    // A stale pose is dropped, but the change of input that came with it is not.
    lf_op_take_pose(client, change->pose);
    client->outbound.motion = *change->motion;
    client->outbound.motion_owed = true;
    lf_reports_send_due(client);
}

void lf_reports_jumped(lf_client_t *client, const Lf__Jumped *jump)
{
    if (lf_op_take_pose(client, jump->pose) && may_report(client))
        lf_send_jump_report(LF_TO(session, client),
                            &(Lf__JumpReport){.whereabouts = WHEREABOUTS(client),
                                              .extent = jump->extent,
                                              .velocity = jump->velocity});
}

// A fence is a message that physics echoes once it has handled all earlier input. Gives the number
// of the fence that follows all input so far.
static uint32_t fence_controls(lf_client_t *client)
{
    lf_outbound_t *outbound = &client->outbound;
    if (outbound->controls_unfenced) {
        outbound->controls_unfenced = false;
        outbound->fences_sent++;
        lf_send_fence(LF_TO(physics, client), &(Lf__Fence){0});
    }
    return outbound->fences_sent;
}

static void go_to_list(lf_client_t *client)
{
    lf_client_leave_world(client);
    lf_send_leave_world(LF_TO(session, client), &(Lf__LeaveWorld){0});
}

void lf_reports_fence_back(lf_client_t *client)
{
    lf_outbound_t *outbound = &client->outbound;
    outbound->fences_back++;
    send_held_actions(client);
    if (outbound->fences_back != outbound->fences_sent)
        return;
    if (outbound->log_off_owed)
        lf_client_log_off(client);
    else if (outbound->list_owed)
        go_to_list(client);
}

void lf_reports_action(lf_client_t *client, const Lf__Action *action)
{
    if (!client->player_id)
        return;
    if (client->outbound.actions.count == LF_PLACEMENT_MAX_HELD_ACTIONS) {
        lf_client_fail(client,
                       "more than %d actions are waiting for the player's movement to be reported",
                       LF_PLACEMENT_MAX_HELD_ACTIONS);
        return;
    }
    const lf_held_action_t held = {.message = lf_copy(action->message.data, action->message.len),
                                   .size = action->message.len,
                                   .bodily = action->bodily,
                                   .fence = fence_controls(client)};
    LF_ARRAY_PUSH(&client->outbound.actions, held);
    send_held_actions(client);
}

void lf_reports_log_off(lf_client_t *client)
{
    if (client->player_id && fence_controls(client) > client->outbound.fences_back)
        client->outbound.log_off_owed = true;
    else
        lf_client_log_off(client);
}

void lf_reports_go_to_list(lf_client_t *client)
{
    if (!client->player_id)
        return; // The connection has ended, and the Disconnected is on its way.
    if (fence_controls(client) > client->outbound.fences_back)
        client->outbound.list_owed = true;
    else
        go_to_list(client);
}
