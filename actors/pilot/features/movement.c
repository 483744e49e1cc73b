#include "pilot/features/movement.h"

#include "model/stats.h"
#include "navigation/agent.h"
#include "pilot/events.h"
#include "pilot/features/attack.h"
#include "pilot/features/navigation.h"

#define MAX_SECONDS 1e9

typedef struct awaited_order {
    uint32_t order;
    lf_listener_t listener;
    bool is_due;   // at the next login; `order` is then a halt's, which ends any earlier movement
    bool is_aside; // until a window hands the controls back
    uint64_t since_ns;
    Lf__Steer steer;
} awaited_order_t;

typedef struct state {
    LF_ARRAY(awaited_order_t) awaited;
    Lf__MovementSkills skills; // as last sent to physics
} state_t;

// ---- Orders

lf_result_t lf_movement_order(const lf_call_t *call, Lf__Steer order)
{
    state_t *state = lf_feature_state(call->bot, &lf_movement_feature);
    lf_bot_end_navigation(call->bot);
    lf_bot_end_attack(call->bot, LF_WHY_TAKEN_OVER);
    awaited_order_t awaited = {
        .listener = call->listener, .is_due = lf_bot_is_cut_off(call->bot), .steer = order};
    awaited.order =
        awaited.is_due ? lf_bot_halt(call->bot) : lf_bot_steer(call->bot, awaited.steer);
    awaited.since_ns = lf_actor_now(call->bot->pilot->actor);
    LF_ARRAY_PUSH(&state->awaited, awaited);
    call->bot->plain_order = awaited.order;
    return LF_PENDING;
}

static lf_result_t steer(const lf_call_t *call, Lf__Steer__Kind kind, float amount)
{
    return lf_movement_order(call, (Lf__Steer){.kind = kind, .amount = amount});
}

static void conclude(lf_bot_t *bot, state_t *state, size_t index, const Lf__SteerEnd *end)
{
    const lf_listener_t listener = state->awaited.items[index].listener;
    if (end->order == bot->plain_order)
        bot->plain_order = 0;
    LF_ARRAY_REMOVE(&state->awaited, index, 1);
    listener.verdict(listener.context, lf_steer_failure(bot, end));
}

// Physics has not had an order that is due, so a later order ends it here.
static void on_steer_end(lf_bot_t *bot, const Lf__SteerEnd *end)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_movement_feature);
    for (size_t i = 0; state && i < state->awaited.count;) {
        const awaited_order_t *awaited = &state->awaited.items[i];
        if (!awaited->is_aside && awaited->is_due && awaited->order != bot->last_order)
            conclude(bot, state, i,
                     &(Lf__SteerEnd){.order = awaited->order,
                                     .outcome = LF__STEER_END__OUTCOME__REPLACED});
        else if (!awaited->is_aside && !awaited->is_due && awaited->order == end->order)
            conclude(bot, state, i, end);
        else
            i++;
    }
}

static void come_back(lf_bot_t *bot, LF_UNUSED const lf_last_seen_t *last_seen)
{
    state_t *state = lf_feature_state(bot, &lf_movement_feature);
    LF_ARRAY_EACH (awaited_order_t, awaited, &state->awaited) {
        if (awaited->is_due && !awaited->is_aside && awaited->order == bot->last_order) {
            awaited->is_due = false;
            awaited->since_ns = lf_actor_now(bot->pilot->actor);
            awaited->order = bot->plain_order = lf_bot_steer(bot, awaited->steer);
        }
    }
}

// A run keeps the time that it has left. A jump or a pose is made afresh.
static void set_aside(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_movement_feature);
    LF_ARRAY_EACH (awaited_order_t, awaited, &state->awaited) {
        awaited->is_aside = awaited->order == bot->plain_order;
        const double spent = lf_seconds(lf_actor_now(bot->pilot->actor) - awaited->since_ns);
        if (awaited->is_aside && !awaited->is_due && awaited->steer.kind == LF__STEER__KIND__RUN)
            awaited->steer.amount = fmaxf(0, awaited->steer.amount - (float)spent);
    }
    bot->plain_order = 0;
}

void lf_movement_cancel_aside(lf_bot_t *bot)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_movement_feature);
    for (size_t i = 0; state && i < state->awaited.count; i++) {
        if (!state->awaited.items[i].is_aside)
            continue;
        const lf_listener_t listener = state->awaited.items[i].listener;
        LF_ARRAY_REMOVE(&state->awaited, i, 1);
        listener.verdict(listener.context, LF_WHY_STOPPED);
        return;
    }
}

static void take_up(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_movement_feature);
    LF_ARRAY_EACH (awaited_order_t, awaited, &state->awaited) {
        if (!awaited->is_aside)
            continue;
        awaited->is_aside = false;
        awaited->is_due = lf_bot_is_cut_off(bot);
        awaited->since_ns = lf_actor_now(bot->pilot->actor);
        awaited->order = bot->plain_order =
            awaited->is_due ? lf_bot_halt(bot) : lf_bot_steer(bot, awaited->steer);
    }
}

static lf_result_t face(lf_call_t *call)
{
    return steer(call, LF__STEER__KIND__FACE, lf_heading_wrap((float)call->arguments[0].number));
}

static lf_result_t run(lf_call_t *call)
{
    return steer(call, LF__STEER__KIND__RUN, (float)call->arguments[0].number);
}

static lf_result_t jump(lf_call_t *call)
{
    const lf_argument_t *extent = &call->arguments[0];
    return steer(call, LF__STEER__KIND__JUMP, extent->given ? (float)extent->number : 1);
}

static const lf_verb_t verbs[] = {
    {.name = "face",
     .parameters = {{"degrees", LF_PARAMETER_NUMBER, .least = -LF_MAX_DEGREES,
                     .most = LF_MAX_DEGREES}},
     .run = face,
     .takes_time = true,
     .outlives_connection = true},
    {.name = "run",
     .parameters = {{"seconds", LF_PARAMETER_NUMBER, .most = MAX_SECONDS}},
     .run = run,
     .takes_time = true,
     .outlives_connection = true},
    {.name = "jump",
     .parameters = {{"extent", LF_PARAMETER_NUMBER, .optional = true, .may_be_nil = true,
                     .most = 1}},
     .run = jump,
     .takes_time = true,
     .outlives_connection = true},
};

// Tells physics how the character runs and jumps now.
static void send_skills(lf_bot_t *bot)
{
    state_t *state = lf_feature_state(bot, &lf_movement_feature);
    const Lf__MovementSkills now =
        lf_stats_movement_skills(&bot->model.character, &bot->pilot->tables);
    if (now.run_skill == state->skills.run_skill && now.jump_skill == state->skills.jump_skill &&
        now.burden == state->skills.burden)
        return;
    state->skills = now;
    lf_send_movement_skills(LF_TO_PLACEMENT(bot), &now);
}

// ---- Being moved

enum {
    TELEPORTED,
    FORCED,
    UNPLACEABLE,
};

static const lf_event_type_t events[] = {
    [TELEPORTED] = {"teleported",
                    {"position"},
                    LF_LEVEL_PROGRESS,
                    "teleported at {position}",
                    .for_scripts = true,
                    .unwrapped = true,
                    .if_missed = "position"},
    [FORCED] = {"forced",
                {"position"},
                LF_LEVEL_PROGRESS,
                "forced at {position}",
                .for_scripts = true,
                .unwrapped = true},
    [UNPLACEABLE] = {"unplaceable", {"text"}, LF_LEVEL_WARNING, "{text}", .for_scripts = true},
};

static void on_shown(lf_bot_t *bot, const Lf__Shown *shown)
{
    if (shown->pose->object != bot->scene.player_id || !shown->committed ||
        shown->route == LF__ROUTE__FIRST_ENTRY)
        return;
    const lf_position_t position = lf_position_from(shown->pose->position);
    LF_RAISE(bot, &events[shown->route == LF__ROUTE__FORCE ? FORCED : TELEPORTED],
             lf_position(&position));
}

static void on_unplaceable(lf_bot_t *bot, const Lf__Unplaceable *unplaceable)
{
    LF_RAISE(bot, &events[UNPLACEABLE], lf_text(unplaceable->reason));
}

LF_HANDLERS(receive, lf_bot_t, {
    LF_ON_CLIENT(steer_end, on_steer_end);
    LF_ON_CLIENT(shown, on_shown);
    LF_ON_CLIENT(unplaceable, on_unplaceable);
})

static void leave(void *context)
{
    state_t *state = context;
    state->skills = (Lf__MovementSkills){0};
}

static void end(void *context)
{
    state_t *state = context;
    LF_ARRAY_FREE(&state->awaited);
}

const lf_feature_t lf_movement_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .state_size = sizeof(state_t),
    .leave = leave,
    .end = end,
    .come_back = come_back,
    .set_aside = set_aside,
    .take_up = take_up,
    .receive = receive,
    .on_character_change = send_skills,
};
