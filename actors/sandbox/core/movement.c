#include "sandbox/core/movement.h"

#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/relay.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/world.h"

#define LONGEST_LEAP_METRES 50.0f
#define HIGHEST_RISE_METRES 10.0f
#define ARRIVAL_LIFT_METRES 0.005f
#define JUMP_NS LF_SECOND
#define SHOWN_INTERVAL_NS LF_SECOND

enum {
    SERVER_TICKS_PER_SECOND = 60,
};

// A position from the client, which waits for the server's next tick.
typedef struct report {
    lf_position_t position;
    bool contact;
    bool autonomous; // it came by AutonomousPosition
    bool flying;     // too high, too long after a jump, with nothing under it
} report_t;

typedef struct player_state {
    report_t report;
    lf_timer_t tick_timer;
    lf_position_t last_ground;
    uint64_t jump_ends_ns;  // until when it may be rising
    uint64_t next_shown_ns; // when others next get a position that came with keys
    lf_sb_position_counts_t counts;
} player_state_t;

extern const lf_sb_feature_t lf_sb_movement_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_movement_feature);
}

lf_sb_position_counts_t lf_sb_movement_counts(const lf_sb_player_t *player)
{
    return state_of(player)->counts;
}

// ---- Reports from the client

static bool is_sane(const lf_position_t *position)
{
    return lf_position_is_valid(position) && lf_vec3_length(position->origin) <= LF_LOC_MAX_METRES;
}

static int landblocks_apart(const lf_position_t *a, const lf_position_t *b)
{
    return lf_landblock_distance(lf_cell_landblock(a->cell), lf_cell_landblock(b->cell));
}

static bool is_dropped(const lf_position_t *from, const lf_position_t *to)
{
    const int apart = landblocks_apart(from, to);
    return (apart > 0 && lf_cell_is_indoors(from->cell) && lf_cell_is_indoors(to->cell)) ||
           (apart > 1 && lf_position_distance(from, to) > LONGEST_LEAP_METRES);
}

static bool rose_too_high(const lf_sb_player_t *player, const lf_position_t *position)
{
    const player_state_t *state = state_of(player);
    return landblocks_apart(&state->last_ground, position) == 0 &&
           position->origin.z - state->last_ground.origin.z > HIGHEST_RISE_METRES &&
           lf_sb_now(player->entity.sandbox) >= state->jump_ends_ns;
}

// Stores a position for the next tick. False if geometry is needed to judge it.
static bool store(lf_sb_player_t *player, report_t report)
{
    lf_sandbox_t *sandbox = player->entity.sandbox;
    player_state_t *state = state_of(player);
    if (lf_sb_player_in_portal_space(player) || !is_sane(&report.position)) {
        state->counts.refused++;
        return true;
    }
    if (report.autonomous && report.contact) {
        state->last_ground = report.position;
    } else if (rose_too_high(player, &report.position)) {
        const lf_sb_ground_t ground = lf_sb_geometry_support(&sandbox->geometry, &report.position);
        if (ground == LF_SB_GROUND_LOADING)
            return false;
        report.flying = ground == LF_SB_GROUND_NONE;
    }
    state->report = report;
    if (!lf_timer_is_set(&state->tick_timer))
        lf_timer_at(&state->tick_timer, lf_sb_next_tick(sandbox, SERVER_TICKS_PER_SECOND));
    return true;
}

static lf_sb_result_t on_position(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_autonomous_position_t *sent = &message->autonomous_position;
    return store(player, (report_t){sent->report.position, sent->contact, .autonomous = true})
               ? LF_SB_DONE
               : LF_SB_WAIT;
}

static lf_sb_result_t on_keys(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_move_to_state_t *sent = &message->move_to_state;
    if (!store(player, (report_t){sent->report.position, .contact = sent->contact}))
        return LF_SB_WAIT;
    lf_sb_approach_cancel(player);
    lf_sb_relay_keys(player, sent);
    return LF_SB_DONE;
}

static lf_sb_result_t on_jump(lf_sb_player_t *player, const lf_msg_t *message)
{
    state_of(player)->jump_ends_ns = lf_sb_now(player->entity.sandbox) + JUMP_NS;
    lf_sb_approach_cancel(player);
    lf_sb_relay_jump(player, &message->jump);
    return LF_SB_DONE;
}

// ---- The server's tick

// What collides is narrower than the Setup's radius, by which reach is measured.
static lf_extent_t solid_extent(const lf_sb_entity_t *entity)
{
    lf_extent_t extent = lf_sb_entity_extent(entity);
    const lf_shape_t *shape = lf_sb_entity_model(entity)->shape;
    if (shape && shape->model->cylinder_count)
        extent.radius = shape->model->cylinders[0].radius;
    else if (shape && shape->model->sphere_count)
        extent.radius = shape->model->spheres[0].radius;
    return extent;
}

// Positions come a second apart, so a runner is seldom inside a portal when it sends one.
static bool passes_through(const lf_sb_entity_t *player, const lf_position_t *before,
                           const lf_sb_entity_t *trigger)
{
    const lf_vec3_t way = lf_position_delta(&player->position, before);
    const lf_vec3_t to_trigger = lf_position_delta(&player->position, &trigger->position);
    const float length_squared = lf_vec3_length_squared(way);
    const float share = length_squared > 0 ? lf_vec3_dot(to_trigger, way) / length_squared : 0;
    lf_position_t nearest = player->position;
    nearest.origin = lf_vec3_add_scaled(nearest.origin, way, LF_CLAMP(share, 0.0f, 1.0f));

    lf_extent_t passer = solid_extent(player);
    passer.position = &nearest;
    const lf_extent_t target = solid_extent(trigger);
    return lf_extent_distance(&passer, &target) <= 0;
}

// Only the first trigger on the player's straight way from `before` acts.
static void touch_triggers(lf_sb_player_t *player, const lf_position_t *before)
{
    LF_ARRAY_EACH (lf_sb_entity_t *, trigger, &player->entity.sandbox->triggers) {
        if (passes_through(&player->entity, before, *trigger)) {
            (*trigger)->kind->touch(*trigger, player);
            return;
        }
    }
}

static void accept(lf_sb_player_t *player, const report_t *report)
{
    lf_sb_entity_t *entity = &player->entity;
    player_state_t *state = state_of(player);
    const lf_position_t before = entity->position;
    entity->position = report->position;
    entity->airborne = !report->contact;
    lf_sb_world_obstruct(entity);
    state->counts.taken++;
    lf_sb_visibility_update(entity); // ACE sends what has come into view ahead of the echo.

    const uint64_t now_ns = lf_sb_now(entity->sandbox);
    if (report->autonomous || now_ns >= state->next_shown_ns) {
        state->next_shown_ns = now_ns + SHOWN_INTERVAL_NS;
        lf_sb_broadcast_position(entity);
    } else {
        lf_sb_send(player->connection, lf_sb_entity_next_position(entity));
    }

    touch_triggers(player, &before);
}

static void on_tick(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *player = context;
    player_state_t *state = state_of(player);
    if (lf_sb_player_in_portal_space(player) ||
        is_dropped(&player->entity.position, &state->report.position)) {
        state->counts.refused++;
    } else if (state->report.flying) {
        state->counts.refused++;
        lf_sb_movement_force(player, &state->last_ground);
    } else {
        accept(player, &state->report);
    }
}

// ---- Moves by the server

// As on ACE, a teleport leaves the client's last report waiting. If LoginComplete comes before the
// next tick, and no newer position with it, the report undoes a short teleport.
static void put(lf_sb_player_t *player, lf_position_t position)
{
    player->entity.position = state_of(player)->last_ground = position;
    player->entity.airborne = false;
    lf_sb_world_obstruct(&player->entity);
}

void lf_sb_movement_force(lf_sb_player_t *player, const lf_position_t *position)
{
    lf_timer_cancel(&state_of(player)->tick_timer);
    put(player, *position);
    player->entity.stamps.force_position_seq++;
    lf_sb_broadcast_position(&player->entity);
    lf_sb_visibility_update(&player->entity);
}

static void announce_teleport(lf_sb_player_t *player)
{
    const lf_msg_player_teleport_t notice = {++player->entity.stamps.teleport_seq};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_PLAYER_TELEPORT, .player_teleport = notice});
}

// Hides it until its client says LoginComplete.
static void enter_portal_space(lf_sb_player_t *player)
{
    lf_timer_after(&player->portal_space_timer, LF_SB_PORTAL_SPACE_NS);
    lf_sb_broadcast_state(&player->entity, LF_SB_PLAYER_HIDDEN);
}

void lf_sb_movement_strand(lf_sb_player_t *player)
{
    lf_sb_approach_cancel(player);
    put(player, player->entity.position);
    announce_teleport(player);
    enter_portal_space(player);
}

void lf_sb_movement_teleport(lf_sb_player_t *player, const lf_position_t *destination)
{
    lf_sb_entity_t *entity = &player->entity;
    lf_position_t arrival = *destination;
    arrival.origin.z += ARRIVAL_LIFT_METRES;
    lf_sb_approach_cancel(player);
    put(player, arrival);
    entity->movement = lf_sb_player_movement(player, LF_COMMAND_READY);

    announce_teleport(player);
    lf_sb_broadcast_position(entity);
    enter_portal_space(player);
    lf_sb_broadcast_position(entity); // ACE sends it twice
    lf_sb_visibility_teleported(player);
}

static void on_enter(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    state->last_ground = player->entity.position;
    state->tick_timer = lf_timer(player->entity.sandbox->actor, on_tick, player, 0);
}

static void free_state(void *state)
{
    lf_timer_cancel(&((player_state_t *)state)->tick_timer);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_AUTONOMOUS_POSITION, .in_world = on_position},
    {LF_MSG_MOVE_TO_STATE, .in_world = on_keys},
    {LF_MSG_JUMP, .in_world = on_jump},
};

const lf_sb_feature_t lf_sb_movement_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
    .on_enter = on_enter,
};
