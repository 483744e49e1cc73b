// The actor itself: which part of placement each message goes to.
#include "placement/placement.h"
#include "placement/access.h"

#include "game/state.h"
#include "placement/debug_stats.h"
#include "placement/objects.h"
#include "placement/operations.h"
#include "placement/positions.h"
#include "placement/reports.h"
#include "placement/server_clock.h"
#include "placement/tier.h"
#include "placement/viewers.h"

// ---- From the session

// Only an earlier release's recording has one, and then a CharacterChoice.
static void on_character_offer(LF_UNUSED lf_client_t *client,
                               LF_UNUSED const Lf__CharacterOffer *offer)
{
}

static void on_creating(lf_client_t *client, const Lf__Creating *creating)
{
    lf_send_creating(LF_TO(pilot, client), creating);
}

static void on_roster(lf_client_t *client, const Lf__Roster *roster)
{
    LF_PUBLISH(lf_send_roster, client, roster);
}

static void on_character_verdict(lf_client_t *client, const Lf__CharacterVerdict *verdict)
{
    lf_send_character_verdict(LF_TO(pilot, client), verdict);
}

static void on_entering(lf_client_t *client, const Lf__Entering *entering)
{
    if (client->leaving)
        return;
    lf_client_leave_world(client);
    client->player_id = entering->player;
    client->settling = true;
    LF_PUBLISH(lf_send_entering, client, entering);
}

static void on_disconnected(lf_client_t *client, const Lf__Disconnected *disconnected)
{
    lf_client_leave_world(client);
    const Lf__Disconnected failed = {.cause = LF__DISCONNECTED__CAUSE__REFUSED,
                                     .reason = client->failure};
    LF_PUBLISH(lf_send_disconnected, client, client->failure ? &failed : disconnected);
    free(client->failure);
    client->failure = NULL;
}

static void on_server_time(lf_client_t *client, const Lf__ServerTime *time)
{
    LF_PUBLISH(lf_send_server_time, client, time);
}

static void on_notice(lf_client_t *client, const Lf__Notice *notice)
{
    LF_PUBLISH(lf_send_notice, client, notice);
}

// ---- From streaming and physics

static void on_loaded(lf_client_t *client, const Lf__Loaded *loaded)
{
    if (loaded->load->kind == LF__LOAD__KIND__LANDBLOCK)
        lf_tier_loaded(client, loaded);
    else
        lf_op_shape_loaded(client, loaded);
}

static void on_pose(lf_client_t *client, const Lf__Pose *pose)
{
    lf_prefetch_hints_note(&client->movers, lf_objects_find(client, pose->object));
    lf_op_take_pose(client, pose);
}

static void on_tick_end(lf_client_t *client, LF_UNUSED const Lf__TickEnd *end)
{
    lf_prefetch_hints_end_batch(&client->movers);
    lf_reports_send_due(client);
    lf_publish_flush(client);
}

static void on_fence(lf_client_t *client, LF_UNUSED const Lf__Fence *fence)
{
    lf_reports_fence_back(client);
}

static void on_steer_end(lf_client_t *client, const Lf__SteerEnd *end)
{
    lf_publish_flush(client); // The script that wakes will ask where the player is.
    lf_send_steer_end(LF_TO(pilot, client), end);
}

// ---- From the pilot and render

static void on_log_in(lf_client_t *client, const Lf__LogIn *log_in)
{
    client->leaving = false;
    lf_send_log_in(LF_TO(session, client), log_in);
}

static void on_character_choice(lf_client_t *client, const Lf__CharacterChoice *choice)
{
    lf_send_character_choice(LF_TO(session, client), choice);
}

static void on_character_request(lf_client_t *client, const Lf__CharacterRequest *request)
{
    lf_send_character_request(LF_TO(session, client), request);
}

static void on_leave_world(lf_client_t *client, LF_UNUSED const Lf__LeaveWorld *leave)
{
    lf_reports_go_to_list(client);
}

static void on_log_off(lf_client_t *client, LF_UNUSED const Lf__LogOff *log_off)
{
    lf_reports_log_off(client);
}

static bool has_body(const lf_client_t *client)
{
    return client->player && client->player->body == LF_BODY_CREATED;
}

// Whether the pilot's input can go to physics now. If so, later actions must wait until it has been
// reported to the server.
static bool takes_control(lf_client_t *client)
{
    const bool takes = has_body(client) && lf_client_steers(client, client->player);
    client->outbound.controls_unfenced |= takes;
    return takes;
}

static void on_unconfirmed(lf_client_t *client, const Lf__Unconfirmed *request)
{
    if (client->viewer_count > 1)
        lf_send_unconfirmed(LF_TO(render, client), request);
}

static void on_keys(lf_client_t *client, const Lf__Keys *keys)
{
    client->keys = *keys;
    if (takes_control(client))
        lf_send_keys(LF_TO(physics, client), keys);
}

static void on_turn(lf_client_t *client, const Lf__Turn *turn)
{
    if (takes_control(client))
        lf_send_turn(LF_TO(physics, client), turn);
}

static void on_steer(lf_client_t *client, const Lf__Steer *steer)
{
    if (takes_control(client))
        lf_send_steer(LF_TO(physics, client), steer);
    else
        lf_send_steer_end(
            LF_TO(pilot, client),
            &(Lf__SteerEnd){.order = steer->order, .outcome = LF__STEER_END__OUTCOME__DISPLACED});
}

static void on_movement_skills(lf_client_t *client, const Lf__MovementSkills *movement_skills)
{
    client->movement_skills = *movement_skills;
    if (has_body(client))
        lf_send_movement_skills(LF_TO(physics, client), movement_skills);
}

static void on_pose_credit(lf_client_t *client, LF_UNUSED const Lf__PoseCredit *credit)
{
    lf_publish_credit(client, lf_actor_sender(client->placement->actor));
}

LF_HANDLERS(dispatch, lf_client_t, {
    LF_ON_CLIENT(character_offer, on_character_offer);
    LF_ON_CLIENT(creating, on_creating);
    LF_ON_CLIENT(roster, on_roster);
    LF_ON_CLIENT(character_verdict, on_character_verdict);
    LF_ON_CLIENT(entering, on_entering);
    LF_ON_CLIENT(disconnected, on_disconnected);
    LF_ON_CLIENT(server_time, on_server_time);
    LF_ON_CLIENT(server_tick, lf_server_clock_tick);
    LF_ON_CLIENT(notice, on_notice);
    LF_ON_CLIENT(spawn, lf_objects_spawn);
    LF_ON_CLIENT(despawn, lf_objects_despawn);
    LF_ON_CLIENT(discard, lf_objects_discard);
    LF_ON_CLIENT(containment, lf_objects_contain);
    LF_ON_CLIENT(closure, lf_objects_close);
    LF_ON_CLIENT(pick_up, lf_objects_pick_up);
    LF_ON_CLIENT(parent_update, lf_objects_update_parent);
    LF_ON_CLIENT(motion_update, lf_objects_update_motion);
    LF_ON_CLIENT(vector_update, lf_objects_update_vector);
    LF_ON_CLIENT(state_update, lf_objects_update_state);
    LF_ON_CLIENT(appearance_update, lf_objects_update_appearance);
    LF_ON_CLIENT(killer_status, lf_objects_update_killer_status);
    LF_ON_CLIENT(access_update, lf_access_update);
    LF_ON_CLIENT(position_update, lf_objects_update_position);
    LF_ON_CLIENT(teleport_start, lf_positions_start_teleport);

    LF_ON_CLIENT(loaded, on_loaded);
    LF_ON_CLIENT(landblock_ready, lf_op_landblock_ready);
    LF_ON_CLIENT(placed, lf_op_placed);
    LF_ON_CLIENT(pose, on_pose);
    LF_ON_CLIENT(tick_end, on_tick_end);
    LF_ON_CLIENT(needs_placing, lf_positions_needs_placing);
    LF_ON_CLIENT(motion_changed, lf_reports_motion_changed);
    LF_ON_CLIENT(jumped, lf_reports_jumped);
    LF_ON_CLIENT(fence, on_fence);
    LF_ON_CLIENT(steer_end, on_steer_end);

    LF_ON_CLIENT(log_in, on_log_in);
    LF_ON_CLIENT(character_choice, on_character_choice);
    LF_ON_CLIENT(character_request, on_character_request);
    LF_ON_CLIENT(leave_world, on_leave_world);
    LF_ON_CLIENT(log_off, on_log_off);
    LF_ON_CLIENT(action, lf_reports_action);
    LF_ON_CLIENT(unconfirmed, on_unconfirmed);
    LF_ON_CLIENT(keys, on_keys);
    LF_ON_CLIENT(turn, on_turn);
    LF_ON_CLIENT(steer, on_steer);
    LF_ON_CLIENT(movement_skills, on_movement_skills);
    LF_ON_CLIENT(pose_credit, on_pose_credit);
    LF_ON_CLIENT(inspect, lf_debug_stats_publish);
})

// A server sends the objects around the player before it unhides the player.
static bool has_settled(const lf_client_t *client)
{
    const lf_object_t *player = client->player;
    return player && player->shown && !(player->traits.state & LF_STATE_HIDDEN) &&
           lf_tier_is_complete(client);
}

// A client's messages come in runs, such as a tick's poses or a datagram's positions.
static void prefetch_for(const lf_client_t *client, const lf_message_t *first)
{
    const bool poses = lf_as_pose(first) != NULL;
    if (!poses && !lf_as_position_update(first))
        return;
    lf_prefetch(client, sizeof *client);
    lf_map_prefetch(&client->objects);
    lf_prefetch(client->viewers[0].changed.items, LF_CACHE_LINE_BYTES);
    lf_prefetch_hints_prefetch(&client->movers, poses ? offsetof(lf_object_t, op) : 0,
                               sizeof(lf_object_t));
}

static bool receive(void *state, const lf_message_t *message)
{
    lf_placement_t *placement = state;
    if (!placement->latest || placement->latest->id != message->client) {
        placement->latest = lf_client_of(placement, message->client);
        prefetch_for(placement->latest, message);
    }
    lf_client_t *client = placement->latest;
    const bool handled = dispatch(client, message);
    if (client->settling && has_settled(client)) {
        client->settling = false;
        lf_publish_waiting(client);
    }
    return handled;
}

static void stop(void *state)
{
    lf_placement_t *placement = state;
    lf_placement_count(placement, placement->final_ledger);
    LF_MAP_EACH (lf_client_t, client, &placement->clients)
        lf_client_free(client);
    lf_map_free(&placement->clients);
    lf_map_free(&placement->missing_setups);
    free(placement);
}

lf_placement_t *lf_placement_install(lf_actor_t *actor, const lf_placement_config_t *config,
                                     lf_ledger_t *final_ledger)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    lf_placement_t *placement = lf_alloc(sizeof *placement);
    *placement = (lf_placement_t){.actor = actor,
                                  .config = *config,
                                  .final_ledger = final_ledger,
                                  .viewers = {config->pilot, config->render}};
    lf_actor_become(actor, &behaviour, placement);
    return placement;
}

void lf_placement_count(const lf_placement_t *placement, lf_ledger_t *ledger)
{
    LF_MAP_EACH (const lf_client_t, client, &placement->clients)
        lf_debug_stats_count(client, ledger);
}
