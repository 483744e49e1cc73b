// One client, as the pilot has it: from its login to its log-off.
#pragma once

#include <stdatomic.h>

#include "pilot/character.h"
#include "pilot/pilot.h"
#include "scene/scene.h"

typedef enum lf_bot_stage {
    LF_BOT_QUEUED, // for its turn to log in
    LF_BOT_ENTERING,
    LF_BOT_PLAYING,
    LF_BOT_LEAVING,
    LF_BOT_GONE,
} lf_bot_stage_t;

typedef struct lf_bot {
    lf_pilot_t *pilot;
    uint32_t client;
    lf_bot_stage_t stage;
    lf_timer_t timer; // to log in, and then to log off
    bool failed;

    lf_scene_t scene;
    lf_character_t character;
    Lf__Prowess prowess; // as last sent
    uint32_t last_order;
    struct lf_script *script; // NULL unless one has been started
} lf_bot_t;

struct lf_pilot {
    lf_actor_t *actor;
    lf_pilot_config_t config;
    lf_pilot_post_t post;
    lf_map_t bots;
    uint32_t bots_left;
    _Atomic uint32_t failures;

    // Scratch, for one message at a time.
    lf_arena_t arena;
    lf_writer_t writer;
};

// Hears how something that took time has ended: NULL for success, or else why not, in words.
typedef void lf_verdict_t(void *context, const char *failure);

// The arguments with which a typed send addresses placement for a bot.
#define LF_TO_PLACEMENT(bot) (bot)->pilot->actor, (bot)->pilot->post.placement, (bot)->client

lf_bot_t *lf_bot_new(lf_pilot_t *pilot, uint32_t client);
void lf_bot_free(lf_bot_t *bot);

// Starts the script and the clock, if the player has just come to stand in the world.
void lf_bot_begin_if_ready(lf_bot_t *bot);

void lf_bot_log_off(lf_bot_t *bot);

// Prints the reason, unless the bot has failed already, and logs off.
void lf_bot_fail(lf_bot_t *bot, const char *reason);

void lf_bot_disconnected(lf_bot_t *bot, const Lf__Disconnected *disconnected);

// Sends a game action. A bodily one is cancelled by movement, so it waits for earlier controls.
void lf_bot_act(lf_bot_t *bot, const lf_msg_t *action, bool bodily);

// Sends the order, and gives the number that its SteerEnd will have.
uint32_t lf_bot_steer(lf_bot_t *bot, Lf__Steer steer);
