// A player's attacks, with ACE's messages in ACE's order. One request starts a run of blows or
// shots. AttackDone with no error is a pause in it, and with "cancelled" its end, for any cause.
#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/gestures.h"
#include "sandbox/core/visibility.h"
#include "sandbox/features/combat_mode.h"
#include "sandbox/features/death.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/missiles.h"
#include "sandbox/features/options.h"
#include "sandbox/features/vitals.h"
#include "sandbox/features/wielding.h"

#define HALF_SWING_NS (450 * LF_MILLISECOND)
#define AIM_NS (400 * LF_MILLISECOND)
#define RELOAD_NS (500 * LF_MILLISECOND)
#define NOCK_NS (400 * LF_MILLISECOND)
#define REACH_METRES 4.0f
#define FACING_DEGREES 1.0f
#define FARTHEST_SHOT_METRES 77.7f
#define GRAVITY 9.8f
#define BARE_HANDED_DAMAGE 4.0f

typedef struct player_state {
    uint32_t target; // 0 between runs
    lf_combat_mode_t mode;
    uint32_t height;
    float power;
    bool is_approaching;
    bool is_swinging; // or shooting: then a cancel waits for its end
    bool is_cancelled;
    uint64_t ready_ns; // the end of the last pause
    lf_timer_t timer;
    lf_sb_step_t *next_step;
} player_state_t;

extern const lf_sb_feature_t lf_sb_attacks_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_attacks_feature);
}

static void after(lf_sb_player_t *player, uint64_t delay_ns, lf_sb_step_t *step)
{
    state_of(player)->next_step = step;
    lf_timer_after(&state_of(player)->timer, delay_ns);
}

static void on_timer(void *player, LF_UNUSED uint32_t client)
{
    state_of(player)->next_step(player);
}

// NULL if there is none, or it has gone.
static lf_sb_entity_t *target_of(const lf_sb_player_t *player)
{
    const uint32_t id = state_of(player)->target;
    return id && lf_sb_visibility_sees(player, id) ? lf_sb_entity_find(player->entity.sandbox, id)
                                                   : NULL;
}

static void send_done(const lf_sb_player_t *player, lf_weenie_error_t error)
{
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_ATTACK_DONE, .error = {error}});
}

// As on ACE, a step that is due still comes, finds no target, and ends the run a second time.
static void end_run(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    state->target = 0;
    state->is_cancelled = state->is_approaching = false;
    send_done(player, LF_WEENIE_ERROR_CANCELLED);
}

// The target, if the next blow or shot may begin. Otherwise it ends the run.
static lf_sb_entity_t *target_to_go_on_with(lf_sb_player_t *player)
{
    lf_sb_entity_t *target = target_of(player);
    if (target && lf_sb_damage_is_alive(target) && !lf_sb_player_is_busy(player) &&
        lf_sb_combat_mode(player) == state_of(player)->mode)
        return target;
    end_run(player);
    return NULL;
}

static bool is_in_reach(const lf_sb_player_t *player, const lf_sb_entity_t *target)
{
    return lf_sb_entity_gap(&player->entity, target) <= REACH_METRES &&
           lf_sb_entity_sees(&player->entity, target);
}

static bool is_facing(const lf_sb_player_t *player, const lf_sb_entity_t *target)
{
    const lf_position_t *here = &player->entity.position;
    const float bearing = lf_heading_of(lf_position_delta(here, &target->position));
    return fabsf(lf_heading_turn(lf_quat_heading(here->rotation), bearing)) < FACING_DEGREES;
}

// Anywhere in its range.
static float roll(const lf_sb_player_t *player, const lf_wire_weapon_t *weapon)
{
    return (float)weapon->damage * lf_random_between(lf_actor_random(player->entity.sandbox->actor),
                                                     1 - (float)weapon->variance, 1);
}

static lf_sb_blow_t blow_of(float damage, uint32_t damage_types)
{
    return (lf_sb_blow_t){(uint32_t)fmaxf(1, roundf(damage)), damage_types & -damage_types, NULL};
}

// ---- The steps of a run, last first

static void swing(lf_sb_player_t *player);
static void aim(lf_sb_player_t *player);

static void commence(lf_sb_player_t *player)
{
    if (!target_to_go_on_with(player))
        return;
    lf_sb_send(player->connection, (lf_msg_t){.type = LF_MSG_COMMENCE_ATTACK});
    (state_of(player)->mode == LF_COMBAT_MELEE ? swing : aim)(player);
}

static void pause_or_end(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    const lf_sb_entity_t *target = target_of(player);
    const uint64_t pause_ns = lf_duration(state->power);
    state->is_swinging = false;
    state->ready_ns = lf_sb_now(player->entity.sandbox) + pause_ns;
    if (!target || !lf_sb_damage_is_alive(target) || state->is_cancelled ||
        !lf_sb_options_have(player, LF_CHARACTER_OPTION_REPEAT_ATTACKS) ||
        (state->mode == LF_COMBAT_MELEE && !is_in_reach(player, target))) {
        end_run(player);
        return;
    }
    send_done(player, LF_WEENIE_ERROR_NONE);
    after(player, pause_ns, commence);
}

static void strike(lf_sb_player_t *player)
{
    lf_sb_entity_t *target = target_of(player);
    const lf_sb_item_t *item =
        lf_sb_inventory_wielded(player, LF_LOCATION_MELEE | LF_LOCATION_TWO_HANDED);
    const float strength = 0.5f + state_of(player)->power;
    after(player, HALF_SWING_NS, pause_or_end);
    if (target && lf_sb_damage_is_alive(&player->entity))
        lf_sb_damage_deal(player, target,
                          item ? blow_of(strength * roll(player, &item->template->weapon),
                                         item->template->weapon.damage_type)
                               : blow_of(strength * BARE_HANDED_DAMAGE, LF_DAMAGE_BLUDGEON));
}

static void swing(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    state->is_approaching = false;
    if (!target_to_go_on_with(player))
        return;
    const uint32_t high =
        player->stance == LF_STYLE_HAND_COMBAT ? LF_COMMAND_ATTACK_HIGH : LF_COMMAND_SLASH_HIGH;
    const lf_wire_movement_t movement =
        lf_sb_stance_movement(player->stance, high + state->height - LF_HEIGHT_HIGH, state->target);
    lf_sb_broadcast_motion(&player->entity, &movement, false);
    player->entity.movement = lf_sb_player_movement(player, LF_COMMAND_READY);
    lf_sb_vitals_change(player, LF_VITAL_STAMINA, -1);
    lf_sb_death_end_protection(player);
    state->is_swinging = true;
    after(player, HALF_SWING_NS, strike);
}

static void nock(lf_sb_player_t *player)
{
    lf_sb_item_t *arrows = lf_sb_inventory_wielded(player, LF_LOCATION_AMMUNITION);
    after(player, NOCK_NS, pause_or_end);
    if (!lf_sb_damage_is_alive(&player->entity))
        return;
    lf_sb_gesture(player, LF_COMMAND_READY, 1);
    if (arrows && lf_sb_combat_mode(player) == LF_COMBAT_MISSILE)
        lf_sb_wielding_show_in_hand(player, arrows);
}

static void use_last_arrow(lf_sb_player_t *player, lf_sb_item_t *arrow)
{
    lf_sb_wielding_take_away(player, arrow);
    const lf_msg_delete_object_t deletion = {arrow->entity.id, arrow->entity.stamps.instance_seq};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_DELETE_OBJECT, .delete_object = deletion});
    lf_sb_inventory_send_totals(player, arrow);
    lf_sb_item_destroy(arrow);
    lf_sb_send_warning(player->connection, "You are out of ammunition!");
    lf_sb_combat_mode_change(player, LF_COMBAT_PEACE);
    state_of(player)->is_swinging = false;
    end_run(player);
}

static void shoot(lf_sb_player_t *player)
{
    const lf_sb_entity_t *target = target_of(player);
    const lf_sb_item_t *bow = lf_sb_inventory_wielded(player, LF_LOCATION_MISSILE);
    lf_sb_item_t *arrows = lf_sb_inventory_wielded(player, LF_LOCATION_AMMUNITION);
    if (!target || !bow || !arrows || !lf_sb_damage_is_alive(&player->entity)) {
        state_of(player)->is_swinging = false;
        end_run(player);
        return;
    }
    const lf_wire_weapon_t *head = &arrows->template->weapon;
    lf_sb_broadcast_sound(&player->entity, LF_SOUND_BOW);
    lf_sb_vitals_change(player, LF_VITAL_STAMINA, -1);
    lf_sb_missile_launch(
        player, target, &arrows->template->base,
        blow_of((float)bow->template->weapon.damage_mod * roll(player, head), head->damage_type));
    lf_sb_send(player->connection, lf_sb_item_next_pickup(arrows));
    if (arrows->count == 1) {
        use_last_arrow(player, arrows);
        return;
    }
    lf_sb_inventory_consume(player, arrows, 1);
    lf_sb_gesture(player, LF_COMMAND_RELOAD, 1);
    after(player, RELOAD_NS, nock);
}

static void aim(lf_sb_player_t *player)
{
    const lf_sb_entity_t *target = target_to_go_on_with(player);
    if (!target)
        return;
    const lf_sb_item_t *bow = lf_sb_inventory_wielded(player, LF_LOCATION_MISSILE);
    const float speed = bow ? (float)bow->template->weapon.max_velocity : 0;
    if (lf_position_distance(&player->entity.position, &target->position) >
        fminf(speed * speed / GRAVITY, FARTHEST_SHOT_METRES)) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_OUT_OF_RANGE);
        end_run(player);
        return;
    }
    lf_sb_gesture(player, LF_COMMAND_AIM_LEVEL, 1);
    state_of(player)->is_swinging = true;
    after(player, AIM_NS, shoot);
}

static void on_arrival(lf_sb_player_t *player, LF_UNUSED lf_sb_entity_t *target)
{
    swing(player);
}

static void close_in(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    const lf_sb_entity_t *target = target_to_go_on_with(player);
    if (!target)
        return;
    lf_sb_approach_cancel(player);
    if (state->mode == LF_COMBAT_MISSILE) {
        after(player, lf_sb_approach_face(player, target), aim);
        return;
    }
    if (is_in_reach(player, target)) {
        after(player, is_facing(player, target) ? 0 : lf_sb_approach_face(player, target), swing);
        return;
    }
    state->is_approaching = true;
    lf_sb_approach_begin(
        player,
        (lf_sb_approach_t){target->id, .arrive = on_arrival, .cancelled = end_run,
                           .charges = lf_sb_options_have(player, LF_CHARACTER_OPTION_CHARGE)});
}

// ---- Requests

static void begin_run(lf_sb_player_t *player, lf_combat_mode_t mode, uint32_t id)
{
    player_state_t *state = state_of(player);
    state->mode = mode;
    state->target = id;
    const lf_sb_entity_t *target = target_of(player);
    const uint64_t now_ns = lf_sb_now(player->entity.sandbox);
    if (!target || !lf_sb_entity_is_creature(target)) {
        end_run(player);
    } else if (!lf_sb_damage_allows(target)) {
        char *words = lf_format("You cannot attack %s", target->name);
        lf_sb_send_warning(player->connection, words);
        free(words);
        end_run(player);
    } else {
        after(player, LF_MAX(state->ready_ns, now_ns) - now_ns, close_in);
    }
}

static void cancel(lf_sb_player_t *player)
{
    player_state_t *state = state_of(player);
    if (state->is_swinging)
        state->is_cancelled = true;
    else if (state->is_approaching)
        lf_sb_approach_cancel(player);
    else if (state->target)
        end_run(player);
}

static lf_sb_result_t on_attack(lf_sb_player_t *player, const lf_msg_t *message)
{
    player_state_t *state = state_of(player);
    const lf_msg_attack_t *sent = &message->attack;
    const lf_combat_mode_t mode =
        message->type == LF_MSG_TARGETED_MELEE_ATTACK ? LF_COMBAT_MELEE : LF_COMBAT_MISSILE;
    const bool is_busy = lf_sb_player_is_busy(player) || lf_sb_player_in_portal_space(player);
    if (lf_sb_combat_mode(player) != mode) {
        send_done(player, LF_WEENIE_ERROR_CANCELLED);
    } else if (is_busy || player->entity.airborne) {
        lf_sb_send_error(player->connection,
                         is_busy ? LF_WEENIE_ERROR_TOO_BUSY : LF_WEENIE_ERROR_IN_THE_AIR);
        send_done(player, LF_WEENIE_ERROR_CANCELLED);
    } else {
        state->height = LF_CLAMP(sent->height, (uint32_t)LF_HEIGHT_HIGH, (uint32_t)LF_HEIGHT_LOW);
        state->power = fminf(fmaxf(sent->power, 0), 1);
        const lf_sb_entity_t *old = target_of(player);
        if (!state->is_swinging && !state->is_approaching && !(old && lf_sb_damage_is_alive(old)))
            begin_run(player, mode, sent->target);
    }
    return LF_SB_DONE;
}

static lf_sb_result_t on_cancel(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    cancel(player);
    return LF_SB_DONE;
}

static void on_enter(lf_sb_player_t *player)
{
    state_of(player)->timer = lf_timer(player->entity.sandbox->actor, on_timer, player, 0);
}

static void free_state(void *state)
{
    lf_timer_cancel(&((player_state_t *)state)->timer);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_TARGETED_MELEE_ATTACK, .in_world = on_attack},
    {LF_MSG_TARGETED_MISSILE_ATTACK, .in_world = on_attack},
    {LF_MSG_CANCEL_ATTACK, .in_world = on_cancel},
};

const lf_sb_feature_t lf_sb_attacks_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(player_state_t),
    .free_player_state = free_state,
    .on_enter = on_enter,
    .on_interrupt = cancel,
    .on_leave = cancel,
};
