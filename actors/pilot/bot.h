// One client, as the pilot has it: from its first login to its last log-off.
#pragma once

#include <stdatomic.h>

#include "model/character_roster.h"
#include "model/model.h"
#include "navigation/agent.h"
#include "pilot/config.h"
#include "pilot/login_throttle.h"
#include "pilot/value.h"
#include "proto_values/tables.h"

enum {
    LF_BOT_MAX_UNSENT = 100, // messages that wait for the next login
};

#define LF_WHY_NO_CHARACTER "no character is in the world"

typedef enum lf_bot_stage {
    LF_BOT_QUEUED, // for its turn to log in, or to log in again
    LF_BOT_ENTERING,
    LF_BOT_GOING_TO_LIST, // from the world, which it still sees
    LF_BOT_AT_LIST,       // until a character stands in the world
    LF_BOT_PLAYING,
    LF_BOT_LEAVING,
    LF_BOT_GONE,
} lf_bot_stage_t;

typedef struct lf_feature lf_feature_t; // see feature.h

typedef struct lf_feature_slot {
    const lf_feature_t *feature;
    void *state;
} lf_feature_slot_t;

// The scene and the model as they were when the player left the world.
typedef struct lf_last_seen {
    lf_scene_t scene;
    lf_game_model_t model;
} lf_last_seen_t;

typedef struct lf_bot {
    lf_pilot_t *pilot;
    uint32_t client;
    lf_bot_stage_t stage;
    lf_script_source_t script;
    char *reloaded_text;  // the script's, once it has been read again
    bool restarts;        // as soon as it has gone
    lf_address_t starter; // of a client that runs on demand
    lf_timer_t login_timer, log_off_timer, update_timer;
    bool has_begun;   // it has been in the world or at the character list
    bool wants_list;  // from a log-off to the list, or a start there, until the next entry
    bool has_turn;    // the login timer is set for the turn that the throttle gave it
    uint32_t logins;  // that have reached the world
    uint32_t retries; // since it was last in the world for long
    uint64_t entered_ns;
    char *failure;         // why it has failed, or NULL
    uint32_t account_hash; // decides the tapers in its spells' formulas
    lf_character_roster_t roster;
    uint16_t watchers; // windows in other processes
    bool is_held;      // one of them has the controls

    lf_scene_t scene;
    lf_game_model_t model;
    uint64_t requests;                     // messages and movement orders that it has sent
    uint32_t last_order;                   // a change of keys counts as one too
    uint32_t last_stop;                    // the order with which a script or the user last stopped
    uint32_t plain_order;                  // the face, run or jump that is under way, or 0
    bool has_request_out;                  // an action's, which may bring a move-to
    uint32_t pings_wanted, pings_answered; // one is on its way while they differ

    // Of the messages that get no verdict, such as chat: how many were sent, how many of them
    // before `checking_ping`, and how many the server is known to have.
    uint64_t told, told_before_ping, told_for_sure;
    uint32_t checking_ping;
    uint64_t next_check_ns;

    // While it is cut off.
    lf_last_seen_t *last_seen;
    uint32_t lookers; // see lf_bot_begin_looking()
    LF_ARRAY(Lf__Action) unsent;
    uint32_t refused_sends; // for want of room in that, or of a character

    LF_ARRAY(lf_feature_slot_t) feature_states; // see lf_feature_state()
} lf_bot_t;

struct lf_pilot {
    lf_actor_t *actor;
    lf_pilot_config_t config;
    lf_pilot_post_t post;
    const lf_feature_t *const *features; // the last is NULL
    lf_map_t bots;
    bool is_quitting; // all its clients have been told to, and none starts again
    _Atomic uint32_t failures;
    lf_login_throttle_t throttle;
    lf_tables_t tables;
    LF_ARRAY(const struct lf_event_type *) watched_events; // for the control socket

    lf_wardrobe_t wardrobe; // its scenes', if there is a relay

    // Scratch, for one message at a time.
    lf_arena_t arena;
    lf_writer_t writer;
};

// Hears how something that took time has ended: NULL for success, or else why not, in words.
typedef void lf_verdict_t(void *context, const char *failure);

typedef struct lf_listener {
    lf_verdict_t *verdict;
    void *context;
    // Optional. It takes the place of `verdict` for a success that has a value.
    void (*answer)(void *context, lf_value_t value);
} lf_listener_t;

// `value` may be absent.
static inline void lf_listener_succeed(lf_listener_t listener, lf_value_t value)
{
    if (listener.answer && value.type != LF_VALUE_ABSENT)
        listener.answer(listener.context, value);
    else if (listener.verdict)
        listener.verdict(listener.context, NULL);
}

// The arguments with which a typed send addresses placement, or render, for a bot.
#define LF_TO_PLACEMENT(bot) (bot)->pilot->actor, (bot)->pilot->post.placement, (bot)->client
#define LF_TO_RENDER(bot) (bot)->pilot->actor, (bot)->pilot->post.render, (bot)->client

#define LF_TO_RELAY(bot) (bot)->pilot->actor, (bot)->pilot->post.relay, (bot)->client

static inline bool lf_bot_has_window(const lf_bot_t *bot)
{
    return bot->pilot->post.render.id && bot->client == 1;
}

// Its name in the roster; NULL if there is none.
static inline const char *lf_pilot_name_of(const lf_pilot_t *pilot, uint32_t client)
{
    return pilot->config.members ? pilot->config.members[client - 1].name : NULL;
}

// From a lost connection, or a log-off to the list, until a player stands in the world again.
static inline bool lf_bot_is_cut_off(const lf_bot_t *bot)
{
    return bot->has_begun && bot->stage < LF_BOT_PLAYING;
}

// Whether the session takes requests about characters.
static inline bool lf_bot_is_at_list(const lf_bot_t *bot)
{
    return bot->stage == LF_BOT_AT_LIST && bot->roster.is_open;
}

// Has the features and the console updated, as after a message.
static inline void lf_bot_update_soon(lf_bot_t *bot)
{
    lf_timer_after(&bot->update_timer, 0);
}

// Exchanges the bot's scene and model with `last_seen`, if it has that.
void lf_bot_swap_last_seen(lf_bot_t *bot);

// A login builds them anew over seconds. So a script's turn, or a call from the control socket, is
// put between these, and never reads half a world. They nest.
static inline void lf_bot_begin_looking(lf_bot_t *bot)
{
    if (bot->lookers++ == 0)
        lf_bot_swap_last_seen(bot);
}

static inline void lf_bot_end_looking(lf_bot_t *bot)
{
    if (--bot->lookers == 0)
        lf_bot_swap_last_seen(bot);
}

// Sends a line to each window that shows the bot.
void lf_bot_show_line(const lf_bot_t *bot, const Lf__ChatLine *line);

// Whether the player is free to move, or else why not.
typedef struct lf_status_text {
    char text[64];
} lf_status_text_t;
lf_status_text_t lf_bot_status(const lf_bot_t *bot);

// Sends a message to the server. A `bodily` one is cancelled by movement, so it waits until earlier
// movement has been reported. While the bot is cut off, each waits for the next login;
// but none waits for another character.
void lf_bot_send(lf_bot_t *bot, const lf_msg_t *message, bool bodily);

// The same for an action's or a query's request, whose verdict says whether it has arrived.
void lf_bot_request(lf_bot_t *bot, const lf_msg_t *message, bool bodily);

// Call after each message. Now and then it pings, to learn that what was sent has arrived.
void lf_bot_check_delivery(lf_bot_t *bot);

// Sends what has waited; or drops it, if the bot is not playing.
void lf_bot_flush_unsent(lf_bot_t *bot);

// Once `pings_answered` has reached the result, the server's immediate replies to all that was sent
// before have come.
uint32_t lf_bot_ping(lf_bot_t *bot);
void lf_bot_ping_answered(lf_bot_t *bot);

// Sends the order, and gives the number that its SteerEnd will have.
uint32_t lf_bot_steer(lf_bot_t *bot, Lf__Steer steer);

static inline uint32_t lf_bot_halt(lf_bot_t *bot)
{
    return lf_bot_steer(bot, (Lf__Steer){.kind = LF__STEER__KIND__HALT});
}

// NULL if the order was carried out.
const char *lf_steer_failure(const lf_bot_t *bot, const Lf__SteerEnd *end);
