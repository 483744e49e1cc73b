#include "pilot/action.h"

#include "pilot/patience.h"
#include "pilot/told.h"

// ACE confirms a pick-up or a drop at the bottom of the stoop, and holds the player busy until it
// has risen, of which it says nothing. Only asking shows whether that time is over.
#define LONGEST_RISE_NS (3 * LF_SECOND)
#define ASK_AGAIN_NS (200 * LF_MILLISECOND)

typedef enum step {
    STEP_DUE,     // it starts when the timer fires
    STEP_WAITING, // for the player to be in the world, and the action to be ready
    STEP_STOPPING,
    STEP_ASKED,
    STEP_TAKING_EFFECT,
} step_t;

typedef struct queue {
    LF_ARRAY(lf_action_t *) actions;
    lf_timer_t timer;       // set while there is any action, and for a moment after the last
    uint64_t upright_by_ns; // after the player has stooped

    // Of the first action.
    step_t step;
    uint32_t stop_order;
    lf_patience_t patience; // while it is STEP_ASKED
} queue_t;

static queue_t *queue_of(const lf_bot_t *bot)
{
    return lf_feature_state_if_any(bot, &lf_actions_feature);
}

// The first action, if it is at that step.
static lf_action_t *action_at(const queue_t *queue, step_t step)
{
    return queue && queue->actions.count && queue->step == step ? queue->actions.items[0] : NULL;
}

// ---- Ending

static void free_action(lf_action_t *action)
{
    lf_arguments_free(action->arguments);
    free(action->state);
    free(action);
}

static void dequeue(queue_t *queue, const lf_action_t *action)
{
    size_t index = 0;
    while (queue->actions.items[index] != action)
        index++;
    LF_ARRAY_REMOVE(&queue->actions, index, 1);
    if (index == 0) {
        action->bot->has_request_out = false;
        lf_patience_end(&queue->patience);
        queue->step = STEP_DUE;
        lf_timer_after(&queue->timer, 0);
    }
}

static void conclude(queue_t *queue, lf_action_t *action, const char *failure)
{
    dequeue(queue, action);
    if (!failure)
        LF_FEATURES_CALL(action->bot, on_action_success, action->bot, action);
    if (!failure && !action->is_cancelled && action->type->repeats &&
        action->type->repeats(action)) {
        LF_ARRAY_PUSH(&queue->actions, action);
        return;
    }
    if (!failure && action->type->answer) {
        lf_arena_t arena = {0};
        lf_listener_succeed(action->listener, action->type->answer(action, &arena));
        lf_arena_free(&arena);
    } else if (action->listener.verdict) {
        action->listener.verdict(action->listener.context, failure);
    }
    free_action(action);
}

void lf_action_cancel(lf_action_t *action)
{
    queue_t *queue = queue_of(action->bot);
    if (action != action_at(queue, STEP_ASKED) || action->request.prepares) {
        conclude(queue, action, LF_WHY_CANCELLED);
    } else if (!action->is_cancelled) {
        action->is_cancelled = true;
        if (action->type->cancel)
            action->type->cancel(action);
    }
}

// A listener may begin or cancel other actions, so the search starts afresh after each.
static lf_action_t *first_marked(const queue_t *queue)
{
    for (size_t i = 0; queue && i < queue->actions.count; i++) {
        if (queue->actions.items[i]->is_marked)
            return queue->actions.items[i];
    }
    return NULL;
}

void lf_actions_cancel_all(lf_bot_t *bot)
{
    const queue_t *queue = queue_of(bot);
    for (size_t i = 0; queue && i < queue->actions.count; i++)
        queue->actions.items[i]->is_marked = true;
    for (lf_action_t *action; (action = first_marked(queue));) {
        action->is_marked = false;
        lf_action_cancel(action);
    }
}

void lf_action_abandon(lf_action_t *action, const char *why)
{
    if (action->is_cancelled)
        return;
    action->why_abandoned = why;
    action->is_cancelled = true;
    if (action == action_at(queue_of(action->bot), STEP_ASKED) && !action->request.prepares) {
        lf_action_result_fail(&action->result, why);
        if (action->type->cancel)
            action->type->cancel(action);
    }
}

void lf_action_extend(lf_action_t *action, uint32_t extra_seconds)
{
    const uint32_t seconds = action->type->seconds ? action->type->seconds : LF_ACTION_SECONDS;
    lf_patience_begin(&queue_of(action->bot)->patience, action->bot,
                      (seconds + extra_seconds) * LF_SECOND);
}

void lf_action_renew(lf_action_t *action)
{
    lf_action_extend(action, 0);
}

lf_action_list_t lf_actions_list(const lf_bot_t *bot)
{
    const queue_t *queue = queue_of(bot);
    return queue ? (lf_action_list_t){queue->actions.items, queue->actions.count}
                 : (lf_action_list_t){0};
}

void lf_actions_forget(lf_bot_t *bot, const void *context)
{
    const queue_t *queue = queue_of(bot);
    for (size_t i = queue ? queue->actions.count : 0; i-- > 0;) {
        lf_action_t *action = queue->actions.items[i];
        if (action->listener.context == context) {
            action->listener = (lf_listener_t){0};
            lf_action_cancel(action);
        }
    }
}

bool lf_actions_are_unsent(const lf_bot_t *bot, const void *context)
{
    const queue_t *queue = queue_of(bot);
    bool has_any = false;
    for (size_t i = 0; queue && i < queue->actions.count; i++) {
        const lf_action_t *action = queue->actions.items[i];
        if (action->listener.context == context && action->has_asked)
            return false;
        has_any |= action->listener.context == context;
    }
    return has_any;
}

bool lf_actions_include(const lf_bot_t *bot, const lf_action_type_t *type)
{
    const queue_t *queue = queue_of(bot);
    for (size_t i = 0; queue && i < queue->actions.count; i++) {
        if (queue->actions.items[i]->type == type)
            return true;
    }
    return false;
}

static void clear(void *state)
{
    queue_t *queue = state;
    lf_timer_cancel(&queue->timer);
    lf_patience_end(&queue->patience);
    for (size_t i = 0; i < queue->actions.count; i++)
        free_action(queue->actions.items[i]);
    LF_ARRAY_FREE(&queue->actions);
    queue->step = STEP_DUE;
}

// ---- The steps

// False if the action has ended without the server.
static bool check(queue_t *queue, lf_action_t *action)
{
    const char *failure =
        action->why_abandoned ? action->why_abandoned : action->type->check(action);
    if (!failure && !(action->type->is_done && action->type->is_done(action)))
        return true;
    conclude(queue, action, failure);
    return false;
}

// A later change of motion would call the request off.
static void stop_player(queue_t *queue, const lf_action_t *action)
{
    const uint32_t style = action->type->stance ? action->type->stance(action) : 0;
    queue->step = STEP_STOPPING;
    queue->stop_order = lf_bot_steer(
        action->bot,
        (Lf__Steer){.kind = LF__STEER__KIND__HALT, .has_style = style != 0, .style = style});
}

static void ask(queue_t *queue, lf_action_t *action)
{
    queue->step = STEP_ASKED;
    action->has_asked = action->bot->has_request_out = true;
    action->request = action->type->request(action);
    action->result = (lf_action_result_t){.kind = action->request.kind};
    lf_bot_request(action->bot, &action->request.message, true);
    lf_action_renew(action);
}

static bool awaits_effect(const lf_action_t *action)
{
    return action->type->awaits_effect && action->type->awaits_effect(action);
}

static bool awaits_objects(const lf_action_t *action)
{
    return action->request.awaits_objects && action->request.awaits_objects(action);
}

// After a request that was granted.
static void go_on(queue_t *queue, lf_action_t *action)
{
    if (awaits_objects(action) || awaits_effect(action))
        queue->step = STEP_TAKING_EFFECT;
    else if (action->request.prepares)
        stop_player(queue, action);
    else
        conclude(queue, action, NULL);
}

static void on_last_word(queue_t *queue, lf_action_t *action)
{
    lf_bot_t *bot = action->bot;
    const char *failure = action->result.failure[0] ? action->result.failure : NULL;
    bot->has_request_out = false;
    lf_patience_end(&queue->patience);
    lf_timer_after(&queue->timer, LF_ACTION_SECONDS * LF_SECOND);
    if (failure && action->result.too_busy && !action->is_cancelled &&
        lf_actions_retry_if_busy(bot)) {
        queue->step = STEP_DUE;
        lf_timer_after(&queue->timer, ASK_AGAIN_NS);
        return;
    }
    if (!failure && action->type->stoops)
        lf_actions_expect_busy(bot);

    // The server never calls off a walk that it has ordered, and one into a portal never arrives.
    // Its last word can overtake that order, which must then not be obeyed.
    if ((failure || action->request.starts_a_walk) && bot->last_order == queue->stop_order)
        lf_bot_steer(bot, (Lf__Steer){.kind = LF__STEER__KIND__HALT,
                                      .overrules = action->request.starts_a_walk});
    if (failure)
        conclude(queue, action, failure);
    else if (action->why_abandoned)
        conclude(queue, action, action->why_abandoned);
    else
        go_on(queue, action);
}

// ---- What moves an action on

void lf_actions_update(lf_bot_t *bot)
{
    queue_t *queue = queue_of(bot);
    if (!queue || !queue->actions.count)
        return;
    lf_action_t *action = queue->actions.items[0];
    switch (queue->step) {
    case STEP_DUE:
    case STEP_STOPPING:
        break;
    case STEP_WAITING:
        if (lf_scene_is_stranded(&bot->scene))
            conclude(queue, action, LF_WHY_STRANDED);
        else if (lf_scene_is_playing(&bot->scene) &&
                 (!action->type->is_ready || action->type->is_ready(action)) &&
                 check(queue, action))
            stop_player(queue, action);
        break;
    case STEP_ASKED:
        if (action->type->watch)
            action->type->watch(action);
        break;
    case STEP_TAKING_EFFECT:
        go_on(queue, action);
        break;
    }
}

void lf_actions_steer_ended(lf_bot_t *bot, const Lf__SteerEnd *end)
{
    queue_t *queue = queue_of(bot);
    lf_action_t *action = action_at(queue, STEP_STOPPING);
    if (!action || end->order != queue->stop_order)
        return;
    if (end->outcome != LF__STEER_END__OUTCOME__DONE)
        conclude(queue, action, lf_steer_failure(bot, end));
    else if (check(queue, action))
        ask(queue, action);
}

static void on_silence(queue_t *queue, lf_action_t *action)
{
    if (action->type->why_late && !action->request.prepares && !action->is_cancelled) {
        lf_action_abandon(action, action->type->why_late);
        lf_action_renew(action);
    } else {
        conclude(queue, action, LF_WHY_NO_ANSWER);
    }
}

void lf_actions_notice(lf_bot_t *bot, const lf_msg_t *message)
{
    queue_t *queue = queue_of(bot);
    lf_action_t *action = action_at(queue, STEP_ASKED);
    if (!action)
        return;
    const bool had_failed = action->result.failure[0];
    lf_action_result_hear(&action->result, message);
    // A server says "done" of a spell or a use that death has cut short.
    if (message->type == LF_MSG_USE_DONE && lf_character_is_dead(&bot->model.character))
        lf_action_result_fail(&action->result, LF_WHY_DEAD);
    const bool is_last_word = action->request.judge(action, message);
    if (!had_failed && action->result.failure[0])
        lf_told_note_reason(bot, message, action->result.failure);
    if (is_last_word)
        on_last_word(queue, action);
    else if (lf_patience_is_over(&queue->patience))
        on_silence(queue, action);
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    queue_t *queue = context;
    if (!queue->actions.count)
        return;
    lf_action_t *action = queue->actions.items[0];
    switch (queue->step) {
    case STEP_DUE:
        queue->step = STEP_WAITING;
        lf_timer_await(&queue->timer, LF_ACTION_SECONDS * LF_SECOND);
        lf_actions_update(action->bot);
        break;
    case STEP_WAITING:
    case STEP_STOPPING:
        conclude(queue, action, "the player is not free to act");
        break;
    case STEP_ASKED: // Its patience decides.
        lf_timer_after(&queue->timer, LF_ACTION_SECONDS * LF_SECOND);
        break;
    case STEP_TAKING_EFFECT:
        conclude(queue, action, awaits_objects(action) ? LF_WHY_NO_ANSWER : NULL);
        break;
    }
}

void lf_actions_expect_busy(lf_bot_t *bot)
{
    queue_t *queue = lf_feature_state(bot, &lf_actions_feature);
    queue->upright_by_ns = lf_actor_now(bot->pilot->actor) + LONGEST_RISE_NS;
}

bool lf_actions_retry_if_busy(const lf_bot_t *bot)
{
    const queue_t *queue = queue_of(bot);
    return queue && lf_timer_is_set(&queue->timer) &&
           lf_actor_now(bot->pilot->actor) < queue->upright_by_ns;
}

lf_action_t *lf_action_begin(lf_bot_t *bot, const lf_action_type_t *type,
                             const lf_argument_t arguments[LF_MAX_PARAMETERS],
                             lf_listener_t listener)
{
    lf_action_t *action = lf_alloc(sizeof *action);
    action->type = type;
    action->bot = bot;
    action->listener = listener;
    action->state = type->state_size ? lf_alloc(type->state_size) : NULL;
    lf_arguments_copy(action->arguments, arguments);

    queue_t *queue = lf_feature_state(bot, &lf_actions_feature);
    if (!lf_timer_is_set(&queue->timer)) {
        queue->timer = lf_timer(bot->pilot->actor, on_timer, queue, bot->client);
        lf_timer_after(&queue->timer, 0);
    }
    LF_ARRAY_PUSH(&queue->actions, action);
    lf_action_t *first = action_at(queue, STEP_ASKED);
    if (first && first->type->make_way && !first->request.prepares)
        first->type->make_way(first);
    return action;
}

const lf_feature_t lf_actions_feature = {.state_size = sizeof(queue_t), .leave = clear};
