// One client, as the pilot has it: from its first login to its last log-off.
#pragma once

#include <stdatomic.h>

#include "model/model.h"
#include "navigation/navigation.h"
#include "pilot/pilot.h"
#include "pilot/tells.h"
#include "pilot/turnstile.h"
#include "proto_values/tables.h"
#include "scene/scene.h"

typedef enum lf_bot_stage {
    LF_BOT_QUEUED, // for its turn to log in, or to log in again
    LF_BOT_ENTERING,
    LF_BOT_PLAYING,
    LF_BOT_LEAVING,
    LF_BOT_GONE,
} lf_bot_stage_t;

typedef struct lf_script lf_script_t;
typedef struct lf_deeds lf_deeds_t;
typedef struct lf_console lf_console_t;

typedef struct lf_bot {
    lf_pilot_t *pilot;
    uint32_t client;
    lf_bot_stage_t stage;
    lf_address_t starter; // of a client that runs on demand
    lf_timer_t login_timer, log_off_timer;
    bool has_turn;     // the login timer is set for its turn at the turnstile
    uint32_t logins;   // that have reached the world
    uint32_t setbacks; // in a row
    uint64_t entered_ns;
    bool failed;

    lf_scene_t scene;
    lf_game_model_t model;
    Lf__MovementSkills movement_skills;    // as last sent
    uint32_t last_order;                   // a change of keys counts as one too
    uint32_t last_stop;                    // the order with which a script or the user last stopped
    uint32_t pings_wanted, pings_answered; // one is on its way while they differ
    lf_navigation_t *navigation;
    lf_tells_t tells;
    uint64_t upright_by_ns; // after it has stooped for an item

    // Each is NULL until it is needed.
    lf_script_t *script;
    lf_deeds_t *deeds;
    lf_console_t *console;
} lf_bot_t;

struct lf_pilot {
    lf_actor_t *actor;
    lf_pilot_config_t config;
    lf_pilot_post_t post;
    lf_map_t bots;
    uint32_t bots_left;
    bool takes_clients; // on demand, until it is told to quit
    _Atomic uint32_t failures;
    lf_turnstile_t turnstile;
    lf_tables_t tables;
    bool script_names_spells; // with bot.spell(), which cannot wait for their table

    // Scratch, for one message at a time.
    lf_arena_t arena;
    lf_writer_t writer;
};

// Hears how something that took time has ended: NULL for success, or else why not, in words.
typedef void lf_verdict_t(void *context, const char *failure);

// The arguments with which a typed send addresses placement, or render, for a bot.
#define LF_TO_PLACEMENT(bot) (bot)->pilot->actor, (bot)->pilot->post.placement, (bot)->client
#define LF_TO_RENDER(bot) (bot)->pilot->actor, (bot)->pilot->post.render, (bot)->client

static inline bool lf_bot_has_window(const lf_bot_t *bot)
{
    return bot->pilot->post.render.id && bot->client == 1;
}

lf_bot_t *lf_bot_new(lf_pilot_t *pilot, uint32_t client);
void lf_bot_free(lf_bot_t *bot);

// Queues the first login of a bot that is new or has gone.
void lf_bot_start(lf_bot_t *bot, uint64_t delay_ns);

// Starts the script and the clock, if the player has just come to stand in the world. A
// script, a route or a console also waits for the objects that came with the player.
void lf_bot_begin_if_ready(lf_bot_t *bot);

void lf_bot_log_off(lf_bot_t *bot);

// Prints the reason, unless the bot has failed already, and logs off.
void lf_bot_fail(lf_bot_t *bot, const char *reason);

// Logs in again after a pause, or ends the bot.
void lf_bot_disconnected(lf_bot_t *bot, const Lf__Disconnected *disconnected);

// Whether the player is free to move, or else why not.
typedef struct lf_status_text {
    char text[64];
} lf_status_text_t;
lf_status_text_t lf_bot_status(const lf_bot_t *bot);

// Sends a game action. A bodily one is cancelled by movement, so it waits for earlier controls.
void lf_bot_act(lf_bot_t *bot, const lf_msg_t *action, bool bodily);

// Once `pings_answered` has reached the result, all that the server had to say at once to earlier
// actions has come.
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
