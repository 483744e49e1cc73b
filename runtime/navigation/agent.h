// What navigation needs from the client whose player it moves. The pilot fills this in for a bot.
#pragma once

#include "model/model.h"
#include "navigation/atlas.h"

// Why a movement fails. Scripts compare these.
#define LF_WHY_BLOCKED "the way is blocked"
#define LF_WHY_CUT_OFF "the connection was lost"
#define LF_WHY_DEAD "you are dead"
#define LF_WHY_DISPLACED "the server moved the player"
#define LF_WHY_GROUNDLESS "the player finds no ground to stand on"
#define LF_WHY_OUT_OF_REACH "the object is out of reach"
#define LF_WHY_STOPPED "the movement was stopped"
#define LF_WHY_STRANDED "the player is stranded"
#define LF_WHY_TAKEN_OVER "another movement took over"

// Called when a movement or an action has ended. `failure` is NULL for success, or else the reason.
typedef void lf_navigation_done_t(void *listener, const char *failure);

typedef struct lf_agent_action {
    enum {
        LF_AGENT_USE,  // `object`
        LF_AGENT_GIVE, // the whole stack `object`, to `target`
        LF_AGENT_CAST, // `spell`, on the player
        LF_AGENT_WAIT, // for the actions that are queued already
    } kind;
    uint32_t object, target, spell;
} lf_agent_action_t;

typedef enum lf_typed_line {
    LF_TYPED_CHAT,       // or anything else that leaves the player where it is
    LF_TYPED_MAY_MOVE,   // a recall, or a command of the server's
    LF_TYPED_TAKES_TIME, // an action, which may move it too
} lf_typed_line_t;

// Each is given the agent's `context`.
typedef struct lf_agent_calls {
    // False while the client logs in, is cut off or logs off. Navigation then waits.
    bool (*is_in_world)(const void *context);

    // Sends a movement order, and returns the number that its SteerEnd will have.
    uint32_t (*steer)(void *context, Lf__Steer steer);
    // The number of the latest order, whoever gave it. A key press counts as one.
    uint32_t (*last_order)(const void *context);
    // NULL if the order was carried out.
    const char *(*steer_failure)(const void *context, const Lf__SteerEnd *end);

    // Queues an action. `done` is called once, and never from inside this call.
    void (*act)(void *context, lf_agent_action_t action, lf_navigation_done_t *done,
                void *listener);
    // Drops the listener's queued actions, and calls it for none that has begun.
    void (*forget_actions)(void *context, const void *listener);
    // Whether the server has heard of none of the listener's actions.
    bool (*are_actions_unsent)(const void *context, const void *listener);
    // The player's item of that name, else the nearest such object, else an id that `act` refuses.
    uint32_t (*find_item)(const void *context, const char *name);

    // Once a ping is answered, the server has replied to everything that was sent before it.
    uint32_t (*ping)(void *context);
    bool (*is_ping_answered)(const void *context, uint32_t ping);

    // A route's chat line, which may be a command.
    lf_typed_line_t (*type_line)(void *context, const char *line);
    void (*broadcast)(void *context, const char *line); // if it is a /ub bc, for the other clients
    void (*warn)(void *context, const char *text);

    // The ways that the character may know of. Taking them is false until they have been read,
    // which brings an update; a failure is true, with words in `error`.
    void (*ask_for_atlas)(void *context);
    bool (*take_atlas)(void *context, lf_atlas_t *atlas, lf_error_t *error);
    // Keeps an entry for later journeys, or takes it out.
    void (*amend_atlas)(void *context, const lf_way_t *way, bool is_so);
} lf_agent_calls_t;

typedef struct lf_agent {
    const lf_agent_calls_t *calls;
    void *context;
    lf_actor_t *actor;
    uint32_t client;
    lf_address_t streaming; // loads landblocks and shapes for plans
    const lf_scene_t *scene;
    const lf_game_model_t *model;
} lf_agent_t;

// ---- Shorthand for the calls that are made often

static inline uint32_t lf_agent_steer(const lf_agent_t *agent, Lf__Steer steer)
{
    return agent->calls->steer(agent->context, steer);
}

static inline uint32_t lf_agent_halt(const lf_agent_t *agent)
{
    return lf_agent_steer(agent, (Lf__Steer){.kind = LF__STEER__KIND__HALT});
}

static inline uint32_t lf_agent_last_order(const lf_agent_t *agent)
{
    return agent->calls->last_order(agent->context);
}

static inline const char *lf_agent_steer_failure(const lf_agent_t *agent, const Lf__SteerEnd *end)
{
    return agent->calls->steer_failure(agent->context, end);
}

static inline void lf_agent_act(const lf_agent_t *agent, lf_agent_action_t action,
                                lf_navigation_done_t *done, void *listener)
{
    agent->calls->act(agent->context, action, done, listener);
}

static inline void lf_agent_forget_actions(const lf_agent_t *agent, const void *listener)
{
    agent->calls->forget_actions(agent->context, listener);
}

static inline uint32_t lf_agent_find_item(const lf_agent_t *agent, const char *name)
{
    return agent->calls->find_item(agent->context, name);
}
