#include "sandbox/core/approach.h"

#include <float.h>

#include "sandbox/core/broadcast.h"
#include "sandbox/core/stats.h"

#define CHECK_INTERVAL_NS (100 * LF_MILLISECOND)
#define TIMEOUT_NS (15 * LF_SECOND)
#define TURN_RADIANS_PER_SECOND 2.25f // at a run
#define RUN_BEYOND_METRES 15.0f
#define LONGEST_CHARGE_METRES 15.0f
#define CHARGE_SPEED 1.5f
// ACE runs a charge itself. Here the client's report must do, by which a creature has moved on.
#define CHARGE_ENDS_METRES 2.0f

typedef struct player_state {
    lf_sb_approach_t approach;
    lf_position_t start;
    uint64_t deadline_ns;
    lf_timer_t timer;
} player_state_t;

extern const lf_sb_feature_t lf_sb_approach_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_approach_feature);
}

// Gives the approach that has ended.
static lf_sb_approach_t end(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    const lf_sb_approach_t approach = state->approach;
    state->approach.target = 0;
    lf_timer_cancel(&state->timer);
    player->entity.movement = lf_sb_player_movement(player, LF_COMMAND_READY);
    return approach;
}

void lf_sb_approach_cancel(lf_sb_player_t *player)
{
    if (state_of(player)->approach.target)
        end(player).cancelled(player);
}

static float reach(const lf_sb_player_t *player, const lf_sb_entity_t *target)
{
    const lf_sb_approach_t *approach = &state_of(player)->approach;
    return approach->target == target->id && approach->metres > 0 ? approach->metres
                                                                  : target->kind->use_radius;
}

bool lf_sb_approach_in_reach(const lf_sb_player_t *player, const lf_sb_entity_t *target)
{
    const lf_extent_t user = lf_sb_entity_extent(&player->entity);
    const lf_extent_t thing = lf_sb_entity_extent(target);
    return lf_extent_distance(&user, &thing) <= reach(player, target);
}

static void order(lf_sb_player_t *player, lf_wire_movement_type_t type, lf_wire_move_to_t move_to)
{
    const lf_wire_movement_t movement = {
        .movement_type = (uint8_t)type,
        .style = (uint16_t)player->stance,
        .move_to = move_to,
    };
    lf_sb_broadcast_motion(&player->entity, &movement, false);
}

uint64_t lf_sb_approach_face(lf_sb_player_t *player, const lf_sb_entity_t *target)
{
    const lf_position_t *here = &player->entity.position;
    const float degrees = lf_heading_turn(
        lf_quat_heading(here->rotation), lf_heading_of(lf_position_delta(here, &target->position)));
    order(player, LF_WIRE_TURN_TO_OBJECT,
          (lf_wire_move_to_t){.target = target->id, .params = LF_SB_USUAL_MOVE_PARAMS, .speed = 1});
    return lf_duration(lf_radians(fabsf(degrees)) / TURN_RADIANS_PER_SECOND);
}

// A player is sent right into what acts on a touch, and up to the edge of anything else.
static void order_walk(lf_sb_player_t *player, const lf_sb_entity_t *target)
{
    const bool goes_in = target->kind->touch;
    const lf_movement_skills_t skills = lf_sb_stats_movement_skills(player);
    lf_wire_move_to_t walk = {
        .target = target->id,
        .cell = target->position.cell,
        .origin = target->position.origin,
        .params = LF_SB_USUAL_MOVE_PARAMS | LF_MOVE_CHARGE,
        .distance_to_object = goes_in ? 0 : reach(player, target),
        .fail_distance = FLT_MAX,
        .speed = 1,
        .walk_run_threshold = RUN_BEYOND_METRES,
        .run_rate = lf_run_rate(&skills),
    };
    if (state_of(player)->approach.charges) {
        walk.params |= LF_MOVE_FINAL_HEADING | LF_MOVE_STICKY | LF_MOVE_AWAY;
        walk.fail_distance = LONGEST_CHARGE_METRES;
        walk.speed = CHARGE_SPEED;
    }
    order(player, goes_in ? LF_WIRE_MOVE_TO_POSITION : LF_WIRE_MOVE_TO_OBJECT, walk);
}

void lf_sb_approach_begin(lf_sb_player_t *player, lf_sb_approach_t approach)
{
    player_state_t *state = state_of(player);
    const lf_sb_entity_t *target = lf_sb_entity_find(player->entity.sandbox, approach.target);
    state->approach = approach;
    state->start = player->entity.position;
    state->deadline_ns = lf_sb_now(player->entity.sandbox) + TIMEOUT_NS;
    if (lf_sb_approach_in_reach(player, target)) {
        lf_timer_after(&state->timer,
                       approach.needs_no_turn ? 0 : lf_sb_approach_face(player, target));
    } else {
        order_walk(player, target);
        lf_timer_after(&state->timer, CHECK_INTERVAL_NS);
    }
}

static void on_check_due(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *player = context;
    player_state_t *state = state_of(player);
    lf_sb_entity_t *target = lf_sb_entity_find(player->entity.sandbox, state->approach.target);
    const bool charges = state->approach.charges;
    if (charges &&
        lf_position_distance(&state->start, &player->entity.position) > LONGEST_CHARGE_METRES) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_CHARGED_TOO_FAR);
        lf_sb_approach_cancel(player);
    } else if (target && (charges ? lf_sb_entity_gap(&player->entity, target) <= CHARGE_ENDS_METRES
                                  : lf_sb_approach_in_reach(player, target))) {
        end(player).arrive(player, target);
    } else if (target && lf_sb_now(player->entity.sandbox) < state->deadline_ns) {
        lf_timer_after(&state->timer, CHECK_INTERVAL_NS);
    } else {
        lf_sb_approach_cancel(player);
    }
}

static void on_enter(lf_sb_player_t *player)
{
    state_of(player)->timer = lf_timer(player->entity.sandbox->actor, on_check_due, player, 0);
}

static void free_state(void *state)
{
    lf_timer_cancel(&((player_state_t *)state)->timer);
}

const lf_sb_feature_t lf_sb_approach_feature = {
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
    .on_enter = on_enter,
    .on_leave = lf_sb_approach_cancel,
};
