#include "physics/controls.h"

#include "physics/client_world.h"

#define FULL_CHARGE_SECONDS 1.0
#define TURN_REPORT_PERIOD_NS (LF_SECOND / 2)

static lf_animated_body_t *animated_of(const lf_controls_t *controls)
{
    return &controls->player->animated;
}

// The time of the current tick or message: whatever changes the player wakes it first, which sets
// this.
static uint64_t now_ns(const lf_controls_t *controls)
{
    return controls->player->time_ns;
}

static bool is_dead(const lf_controls_t *controls)
{
    return animated_of(controls)->gait.forward.command == LF_COMMAND_DEAD;
}

static lf_keys_t wanted_keys(const lf_controls_t *controls)
{
    return controls->steering.phase == LF_STEERING_IDLE ? lf_keyboard_keys(&controls->keyboard)
                                                        : controls->steering.keys;
}

// ---- Reporting

static uint32_t command_of(float axis, uint32_t positive, uint32_t negative)
{
    if (axis == 0)
        return 0;
    return axis > 0 ? positive : negative;
}

static void report_motion(lf_controls_t *controls)
{
    const lf_animated_body_t *animated = animated_of(controls);
    const lf_keys_t *keys = &controls->keys;
    const uint32_t forward =
        command_of(keys->forward, LF_COMMAND_WALK_FORWARD, LF_COMMAND_WALK_BACKWARDS);
    Lf__RawMotion motion = {
        .style = animated->gait.style ? animated->gait.style : LF_STYLE_NON_COMBAT,
        .run = keys->run,
        .forward = forward ? forward : keys->posture,
        .sidestep = command_of(keys->sidestep, LF_COMMAND_SIDESTEP_RIGHT, LF_COMMAND_SIDESTEP_LEFT),
        .turn = command_of(keys->turn, LF_COMMAND_TURN_RIGHT, LF_COMMAND_TURN_LEFT),
        .standing_long_jump = animated->standing_long_jump,
    };
    if (controls->gesture) {
        motion.has_gesture = motion.has_gesture_stamp = true;
        motion.gesture = controls->gesture;
        motion.gesture_stamp = ++controls->gesture_stamp;
        controls->gesture = 0;
    }
    const lf_pose_t pose = lf_physics_object_pose(controls->player);
    lf_send_motion_changed(
        LF_TO_PLACEMENT(controls->player->world),
        &(Lf__MotionChanged){.pose = LF_POSE_OF(controls->player, &pose), .motion = &motion});
    controls->turn_unreported = false;
}

static void report_turn_if_due(lf_controls_t *controls)
{
    if (!controls->turn_unreported || now_ns(controls) < controls->next_turn_report_ns)
        return;
    controls->next_turn_report_ns = now_ns(controls) + TURN_REPORT_PERIOD_NS;
    report_motion(controls);
}

void lf_controls_answer_steer(lf_controls_t *controls)
{
    lf_steering_t *steering = &controls->steering;
    if (!steering->answer_owed)
        return;
    steering->answer_owed = false;
    lf_send_steer_end(LF_TO_PLACEMENT(controls->player->world),
                      &(Lf__SteerEnd){.order = steering->order, .outcome = steering->outcome});
}

// ---- Acting

// Applies the wanted keys, if they have changed or the server was moving the player. True if it
// did.
static bool take_keys(lf_controls_t *controls)
{
    const lf_keys_t keys = wanted_keys(controls);
    if (is_dead(controls) || (!controls->server_leads && lf_keys_equal(&keys, &controls->keys)))
        return false;
    controls->server_leads = false;
    controls->keys = keys;
    lf_animated_body_hold(animated_of(controls), &keys);
    return true;
}

static bool begin_charge(lf_controls_t *controls)
{
    controls->charging = !is_dead(controls) && //
                         lf_animated_body_may_jump(animated_of(controls), &controls->skills);
    controls->charging_since_ns = now_ns(controls);
    if (controls->charging)
        lf_animated_body_charge_jump(animated_of(controls));
    return controls->charging;
}

static void abandon_charge(lf_controls_t *controls)
{
    controls->charging = false;
    lf_animated_body_abandon_jump(animated_of(controls));
}

static bool jump(lf_controls_t *controls, float extent)
{
    lf_vec3_t velocity;
    controls->charging = false;
    if (!lf_animated_body_jump(animated_of(controls), &controls->skills, extent, &velocity))
        return false;
    const lf_pose_t pose = lf_physics_object_pose(controls->player);
    lf_send_jumped(LF_TO_PLACEMENT(controls->player->world),
                   &(Lf__Jumped){.pose = LF_POSE_OF(controls->player, &pose),
                                 .extent = extent,
                                 .velocity = LF_VECTOR(velocity)});
    // At a jump ACE tells everyone else that the player has stopped, whatever keys it still holds.
    if (lf_keys_any(&controls->keys))
        report_motion(controls);
    return true;
}

static void face(lf_controls_t *controls, float heading)
{
    lf_body_set_rotation(animated_of(controls)->body, lf_quat_from_heading(heading));
    controls->turn_unreported = true;
}

static void end_steering(lf_controls_t *controls, Lf__SteerEnd__Outcome outcome)
{
    if (controls->steering.phase == LF_STEERING_CHARGING)
        abandon_charge(controls);
    lf_steering_end(&controls->steering, outcome);
    lf_controls_answer_steer(controls);
}

// One that lasts is a posture, as sitting is. Others see it even if the player's table lacks it.
static void begin_pose(lf_controls_t *controls, uint32_t command)
{
    if (command & LF_CLASS_SUBSTATE) {
        lf_steering_end(&controls->steering, LF__STEER_END__OUTCOME__DONE);
        controls->keyboard.posture = command;
        take_keys(controls);
    } else {
        lf_animated_body_act(animated_of(controls), (lf_request_t){command, 1});
        controls->gesture = command;
    }
}

static void step_steering(lf_controls_t *controls)
{
    lf_steering_t *steering = &controls->steering;
    const lf_steering_act_t act = lf_steering_step(steering, animated_of(controls));
    if (act.faces)
        face(controls, act.heading);
    const bool changed = take_keys(controls);
    const bool charges = act.charges && begin_charge(controls);
    if (act.pose)
        begin_pose(controls, act.pose);
    if (changed || charges || act.pose)
        report_motion(controls);
    if (act.charges != charges || (act.jumps && !jump(controls, steering->amount)))
        lf_steering_end(steering, LF__STEER_END__OUTCOME__REFUSED);
}

static void press(lf_controls_t *controls, uint32_t pressed)
{
    if (pressed)
        end_steering(controls, LF__STEER_END__OUTCOME__REPLACED);
    lf_keyboard_press(&controls->keyboard, pressed);

    // Releasing a key that a move-to has already overruled does not cancel the move-to.
    const lf_keys_t keys = wanted_keys(controls);
    const bool let_go = !lf_keys_equal(&keys, &controls->keys) &&
                        !lf_animated_body_has_order(animated_of(controls));
    const bool changed = (pressed || let_go) && take_keys(controls);
    const bool charges = pressed & LF__KEYS__KEY__JUMP && begin_charge(controls);
    if (changed || charges)
        report_motion(controls);
}

// ---- Events

void lf_controls_attach(lf_controls_t *controls, lf_physics_object_t *player)
{
    LF_ASSERT(!controls->player);
    *controls = (lf_controls_t){.player = player, .keys = {.run = true}};
    lf_controls_hold(controls);
}

void lf_controls_detach(lf_controls_t *controls)
{
    end_steering(controls, LF__STEER_END__OUTCOME__DISPLACED);
    *controls = (lf_controls_t){0};
}

void lf_controls_hold(lf_controls_t *controls)
{
    lf_animated_body_t *animated = lf_physics_object_wake(controls->player);
    end_steering(controls, LF__STEER_END__OUTCOME__DISPLACED);
    abandon_charge(controls);
    lf_keyboard_clear_toggles(&controls->keyboard);
    controls->keys = (lf_keys_t){.run = controls->keys.run};
    controls->held = true;
    controls->server_leads = controls->turn_unreported = false;

    lf_animated_body_stop(animated);
    lf_animated_body_hold(animated, &controls->keys);
    lf_animated_body_skip_links(animated);
}

void lf_controls_release(lf_controls_t *controls)
{
    lf_physics_object_wake(controls->player);
    controls->held = false;
    press(controls, controls->keyboard.down);
}

// A server takes a turn to be over when its next motion is due, and a slow link can bring that
// motion before the turn is.
static void finish_turn(lf_controls_t *controls)
{
    lf_animated_body_t *animated = animated_of(controls);
    const lf_physics_object_t *target =
        lf_client_world_find(controls->player->world, lf_animated_body_target(animated));
    lf_animated_body_finish_turn(animated, target ? target->animated.body : NULL);
}

// A request stops the player first, so a turn that meets a script's movement is for one that is
// over: ACE sends its last word ahead of a turn that took no time.
static bool is_late_turn(const lf_controls_t *controls, const Lf__Movement *movement)
{
    return movement->kind == LF__MOVEMENT__KIND__TURN_TO_OBJECT &&
           lf_steering_has_order(&controls->steering) &&
           !controls->player->world->physics->old_rules;
}

bool lf_controls_admit(lf_controls_t *controls, const Lf__Movement *movement)
{
    if (movement->kind == LF__MOVEMENT__KIND__INTERPRETED) {
        if (!controls->player->world->physics->old_rules)
            finish_turn(controls);
        return true;
    }
    if (!controls->steering.overrules && !is_late_turn(controls, movement))
        return true;
    lf_physics_object_wake(controls->player);
    report_motion(controls); // At that the server calls its move-to off.
    return false;
}

void lf_controls_yield(lf_controls_t *controls)
{
    controls->server_leads = true;
    controls->keyboard.posture = 0;
    if (lf_animated_body_has_order(animated_of(controls)) || is_dead(controls)) {
        end_steering(controls, LF__STEER_END__OUTCOME__REPLACED);
        abandon_charge(controls);
        lf_keyboard_clear_toggles(&controls->keyboard);
        controls->turn_unreported = false; // A report would make the server cancel its move-to.
    }
}

void lf_controls_displaced(lf_controls_t *controls)
{
    const lf_steering_t *steering = &controls->steering;
    if (steering->phase == LF_STEERING_IDLE || steering->kind != LF__STEER__KIND__GO)
        return;
    lf_physics_object_wake(controls->player);
    end_steering(controls, LF__STEER_END__OUTCOME__DISPLACED);
    press(controls, 0);
}

void lf_controls_set_keys(lf_controls_t *controls, uint32_t down)
{
    const uint32_t pressed = down & ~controls->keyboard.down;
    const uint32_t released = controls->keyboard.down & ~down;
    controls->keyboard.down = down;
    if (controls->held)
        return;

    lf_physics_object_wake(controls->player);
    if (controls->steering.phase == LF_STEERING_PASSING)
        controls->steering.phase = LF_STEERING_IDLE;
    press(controls, pressed);
    if (released & LF__KEYS__KEY__JUMP && controls->charging) {
        const double seconds = lf_seconds(now_ns(controls) - controls->charging_since_ns);
        jump(controls, (float)fmin(seconds / FULL_CHARGE_SECONDS, 1));
    }
}

void lf_controls_turn(lf_controls_t *controls, float degrees)
{
    if (controls->held || is_dead(controls))
        return;
    const lf_animated_body_t *animated = lf_physics_object_wake(controls->player);
    if (lf_animated_body_has_order(animated))
        take_keys(controls);
    face(controls, lf_quat_heading(animated->body->position.rotation) + lf_heading_wrap(degrees));
    report_turn_if_due(controls);
}

void lf_controls_steer(lf_controls_t *controls, const Lf__Steer *steer)
{
    lf_animated_body_t *animated = lf_physics_object_wake(controls->player);
    end_steering(controls, LF__STEER_END__OUTCOME__REPLACED);
    abandon_charge(controls);
    lf_keyboard_clear_toggles(&controls->keyboard);
    if (steer->has_style && !controls->held) {
        animated->gait.style = steer->style;
        controls->server_leads = true; // Taking control back applies the keys, and reports them.
    }

    const bool running = !controls->server_leads && controls->keys.forward > 0;
    lf_steering_begin(&controls->steering, steer, running);
    controls->steering.has_endless_flight = controls->player->world->physics->old_rules;
    if (controls->held)
        lf_steering_end(&controls->steering, LF__STEER_END__OUTCOME__DISPLACED);
    else if (is_dead(controls))
        lf_steering_end(&controls->steering, LF__STEER_END__OUTCOME__REFUSED);
    else if (lf_steering_has_order(&controls->steering) && !lf_animated_body_is_inert(animated))
        step_steering(controls);
    lf_controls_answer_steer(controls);
}

void lf_controls_set_run_rate(lf_controls_t *controls, float rate)
{
    lf_animated_body_t *animated = animated_of(controls);
    if (rate == animated->run_rate || !(rate > 0))
        return;
    animated->run_rate = rate;
    if (!controls->server_leads && lf_keys_any(&controls->keys))
        lf_animated_body_hold(animated, &controls->keys);
}

// ---- Ticks

static bool wants_the_lead(const lf_controls_t *controls)
{
    const lf_keys_t keys = wanted_keys(controls);
    return !is_dead(controls) && (lf_keys_any(&keys) || lf_steering_has_order(&controls->steering));
}

// A move-to ends any order, so one that is there beside a move-to came later, while the player was
// hidden. It must not wait for that move-to, which may never arrive.
static bool is_order_due(const lf_controls_t *controls)
{
    return lf_steering_has_order(&controls->steering) &&
           lf_animated_body_has_order(animated_of(controls)) &&
           !controls->player->world->physics->old_rules;
}

void lf_controls_tick(lf_controls_t *controls)
{
    const lf_animated_body_t *animated = animated_of(controls);
    if (lf_animated_body_is_inert(animated))
        return;
    if (!controls->server_leads || is_order_due(controls) ||
        (!lf_animated_body_is_busy(animated) && wants_the_lead(controls))) {
        if (lf_steering_has_order(&controls->steering))
            step_steering(controls);
        else if (take_keys(controls))
            report_motion(controls);
    }
    report_turn_if_due(controls);
}

bool lf_controls_need_ticks(const lf_controls_t *controls)
{
    if (controls->held || lf_animated_body_is_inert(animated_of(controls)))
        return false;
    return controls->turn_unreported || lf_steering_has_order(&controls->steering) ||
           (controls->server_leads && wants_the_lead(controls));
}
