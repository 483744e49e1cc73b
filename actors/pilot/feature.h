// A feature is one subject of the game, such as chat: its verbs, its events, the messages that it
// reads, and what it keeps for each bot. The core knows a feature only through this struct.
// features/registry.c lists them all, and they are always called in that order.
#pragma once

#include "pilot/bot.h"
#include "pilot/value.h"

struct lf_action;

typedef struct lf_notice_handler {
    lf_msg_type_t type;
    // Called after the model has had the message, and before the running action does. NULL for a
    // message that only the feature's actions read.
    void (*handle)(lf_bot_t *bot, const lf_msg_t *message);
} lf_notice_handler_t;

// Every member is optional.
struct lf_feature {
    struct {
        const struct lf_verb *rows; // see verb.h
        size_t count;
    } verbs;
    struct {
        const struct lf_event_type *rows; // see events.h
        size_t count;
    } events;
    struct {
        const lf_notice_handler_t *rows;
        size_t count;
    } notices;

    // What lf_feature_state() allocates. The three functions are called only if it has.
    size_t state_size;
    // The connection has ended, or the player has left for the list. Forget what belongs to it,
    // listeners included, and call none of them: the core sees to each call's verdict
    // (calls_under_way.h). The feature's actions and queries are dropped in the same way. It may
    // come again before the next `enter`.
    void (*leave)(void *state);
    void (*end)(void *state);     // after the last `leave`, for what outlives a connection
    void (*destroy)(void *state); // after `end`; the core then frees the state itself

    // False holds back the bot's start, as for a rule table that it asks for here.
    bool (*is_ready)(lf_bot_t *bot);
    void (*begin)(lf_bot_t *bot); // once: at the character list, or before the first `enter`
    void (*come_back)(lf_bot_t *bot, const lf_last_seen_t *last_seen); // before a later `enter`
    void (*enter)(lf_bot_t *bot); // the player stands in the world, after each login

    // An attached window has taken the controls: what is under way must wait. It has handed them
    // back: that goes on, and what the user has begun ends. The bot may be at any stage.
    void (*set_aside)(lf_bot_t *bot);
    void (*take_up)(lf_bot_t *bot);

    // Gets the bot, and each of its messages from another actor but a Pose. See LF_HANDLERS.
    lf_receive_t *receive;
    void (*update)(lf_bot_t *bot); // after each of those has been handled

    void (*on_scene_change)(lf_bot_t *bot, const lf_scene_object_t *object,
                            lf_scene_change_t change);
    void (*on_character_change)(lf_bot_t *bot); // or the rule tables for its stats have come
    // Before its listener hears of it. Its `request` is the last that it sent, or zero.
    void (*on_action_success)(lf_bot_t *bot, const struct lf_action *action);
    void (*on_event)(lf_bot_t *bot, const struct lf_event_type *type, const lf_value_t *values);
};

// For `verbs`, `events` and `notices`.
#define LF_ROWS(array)                                                                             \
    {                                                                                              \
        array, LF_COUNT(array)                                                                     \
    }

// Over a list that ends with NULL.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LF_FEATURES_EACH(feature, list)                                                            \
    for (const lf_feature_t *const *feature##_slot = (list), *feature;                             \
         (feature = *feature##_slot); feature##_slot++)
// NOLINTEND(bugprone-macro-parentheses)

// The feature's state for this bot. It is allocated, zeroed, at the first call, and lasts as long
// as the bot.
void *lf_feature_state(lf_bot_t *bot, const lf_feature_t *feature);

// The same, but NULL in place of allocating.
void *lf_feature_state_if_any(const lf_bot_t *bot, const lf_feature_t *feature);

// ---- For the core. Each calls that member of every feature.

bool lf_features_are_ready(lf_bot_t *bot);
void lf_features_leave(lf_bot_t *bot);
void lf_features_end(lf_bot_t *bot); // `leave` too
void lf_features_destroy(lf_bot_t *bot);
void lf_features_notice(lf_bot_t *bot, const lf_msg_t *message);

#define LF_FEATURES_CALL(bot, member, ...)                                                         \
    do {                                                                                           \
        LF_FEATURES_EACH (each, (bot)->pilot->features) {                                          \
            if (each->member)                                                                      \
                each->member(__VA_ARGS__);                                                         \
        }                                                                                          \
    } while (0)
