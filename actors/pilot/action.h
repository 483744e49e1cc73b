// The action queue. An action is something that the player asks of the server, and that the server
// gives a verdict on. The server takes one at a time, so each waits for those before it. In its
// turn an action goes round these steps, until it fails or has made its last request:
//
//     check -> stop the player -> check -> send a request -> judge the server's messages
//
// The queue knows no particular action: a feature describes each with an lf_action_type_t.
#pragma once

#include "pilot/action_result.h"
#include "pilot/arguments.h"
#include "pilot/feature.h"

enum {
    LF_ACTION_SECONDS = 30, // for each step and each answer; ACE gives a walk to the object 15
};

// Why an action fails. Scripts compare these.
#define LF_WHY_CANCELLED "the action was cancelled"
#define LF_WHY_NO_ANSWER "the server did not answer"
#define LF_WHY_NO_OBJECT "there is no such object"
#define LF_WHY_NOT_CARRIED "you do not have that item"
#define LF_WHY_NO_TARGET "there is no such target"

typedef struct lf_action lf_action_t;

// Sees each of the server's messages while a request is out, and notes any failure in
// `action->result`. True if the message is the server's last word on the request.
typedef bool lf_action_judge_t(lf_action_t *action, const lf_msg_t *message);

typedef struct lf_action_request {
    lf_msg_t message;
    lf_request_kind_t kind; // which of the server's complaints can be about it; 0 for none
    lf_action_judge_t *judge;
    bool prepares;      // more requests follow, as a cast follows the wielding of a wand
    bool starts_a_walk; // that the server never calls off, so the player is halted afterwards
    // Optional. The server grants a request before it describes or moves an object, and a ping's
    // answer can overtake that too. Once it is granted, true holds back whatever comes next.
    bool (*awaits_objects)(const lf_action_t *action);
} lf_action_request_t;

typedef struct lf_action_type {
    // Why the server should not be asked, or NULL. It may complete the action's arguments.
    const char *(*check)(lf_action_t *action);
    // The next request to send.
    lf_action_request_t (*request)(lf_action_t *action);

    // The rest is optional.
    size_t state_size;
    uint32_t seconds;     // in place of LF_ACTION_SECONDS
    bool stoops;          // the player bends down, and is busy until it has risen
    bool may_begin_again; // to call it off and begin anew does the same as to go on

    bool (*is_ready)(lf_action_t *action);         // false delays the first check
    bool (*is_done)(const lf_action_t *action);    // true after a check is success, with no request
    uint32_t (*stance)(const lf_action_t *action); // the LF_STYLE_* to stop in, or 0
    void (*watch)(lf_action_t *action);            // after each message, while a request is out

    // After the server has granted the request: true holds the verdict back.
    bool (*awaits_effect)(const lf_action_t *action);
    // What a success gives in place of `true`, from the model or the action's state.
    lf_value_t (*answer)(const lf_action_t *action, lf_arena_t *arena);
    // After each success: true sends it to the back of the queue, in place of its verdict.
    bool (*repeats)(lf_action_t *action);
    // It has been cancelled while its last request is out: this may tell the server.
    void (*cancel)(lf_action_t *action);
    // For a last request that the server goes on with until it is told to stop.
    void (*make_way)(lf_action_t *action); // another action has begun to wait
    const char *why_late;                  // it is abandoned with this when its time is up
} lf_action_type_t;

struct lf_action {
    const lf_action_type_t *type;
    lf_bot_t *bot;
    lf_argument_t arguments[LF_MAX_PARAMETERS];
    void *state; // the type's own, zeroed at first

    // Of the request that is out, or was last.
    lf_action_request_t request;
    lf_action_result_t result;

    // Private.
    lf_listener_t listener;
    bool is_cancelled;
    const char *why_abandoned;
    bool has_asked;
    bool is_marked; // for lf_actions_cancel_all()
};

// Queues an action. It copies the arguments with their `text`, but drops their `name`.
//
// The listener is called once, and never from inside this call; but not after the player has left
// the world. The result is valid until then. A portal's teleport can come before the verdict.
lf_action_t *lf_action_begin(lf_bot_t *bot, const lf_action_type_t *type,
                             const lf_argument_t arguments[LF_MAX_PARAMETERS],
                             lf_listener_t listener);

// Ends the action now, with LF_WHY_CANCELLED. But once its last request is out, the queue still
// waits for the server's verdict on that, and the action only does not repeat.
void lf_action_cancel(lf_action_t *action);

// Cancels every action that is queued now, but none that their listeners then begin.
void lf_actions_cancel_all(lf_bot_t *bot);

// The same with a reason, which must be a string literal. But the listener is never called from
// inside this call, so a verb may make it. It does nothing to an action that is cancelled already.
void lf_action_abandon(lf_action_t *action, const char *why);

// Starts the time limit afresh, for a request that is making progress.
void lf_action_renew(lf_action_t *action);

// The same with more time than its type has, for once.
void lf_action_extend(lf_action_t *action, uint32_t extra_seconds);

// The queue, in its order.
typedef struct lf_action_list {
    lf_action_t **items;
    size_t count;
} lf_action_list_t;

lf_action_list_t lf_actions_list(const lf_bot_t *bot);

// Cancels the actions of the listener with this context, and gives it no verdict.
void lf_actions_forget(lf_bot_t *bot, const void *context);

// Whether the listener with this context has an action, and none of them has sent a request.
bool lf_actions_are_unsent(const lf_bot_t *bot, const void *context);

// Whether an action of this type is under way, or waits its turn.
bool lf_actions_include(const lf_bot_t *bot, const lf_action_type_t *type);

// The server holds the player busy for a moment more, and will not say when that is over.
void lf_actions_expect_busy(lf_bot_t *bot);

// Whether a request that the server refuses as too busy will be sent again.
bool lf_actions_retry_if_busy(const lf_bot_t *bot);

// ---- For the actor

void lf_actions_notice(lf_bot_t *bot, const lf_msg_t *message);
void lf_actions_steer_ended(lf_bot_t *bot, const Lf__SteerEnd *end);
void lf_actions_update(lf_bot_t *bot); // after each message

extern const lf_feature_t lf_actions_feature;
