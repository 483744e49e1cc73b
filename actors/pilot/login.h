// A bot's logins: entering the world, logging off, and logging in again after a lost connection.
#pragma once

#include "pilot/feature.h"

// The run goes on while anything holds it: each bot of any shard, and work that outlasts one.
void lf_pilot_hold_run(lf_pilot_t *pilot);
void lf_pilot_release_run(lf_pilot_t *pilot);

// Queues the first login of a bot that is new or has gone.
void lf_bot_start(lf_bot_t *bot, uint64_t delay_ns);

void lf_bot_creating(lf_bot_t *bot, const Lf__Creating *creating);
void lf_bot_listed(lf_bot_t *bot, const Lf__Roster *roster);

// Starts the bot's features and its clock, if the player has just come to stand in the world. A
// script, a route or a console also waits for the objects that came with the player.
// It notes an arrival at the character list too.
void lf_bot_enter_if_ready(lf_bot_t *bot);

// Takes a bot that is playing to the character list. Its calls end, but not its movement.
void lf_bot_go_to_list(lf_bot_t *bot);

void lf_bot_log_off(lf_bot_t *bot);

// Prints the reason, unless the bot has failed already, and logs off.
void lf_bot_fail(lf_bot_t *bot, const char *reason);

// Logs in again after a pause, or ends the bot.
void lf_bot_disconnected(lf_bot_t *bot, const Lf__Disconnected *disconnected);

// Ends the bot at once and tells nobody, as when the actor stops.
void lf_bot_end(lf_bot_t *bot);

extern const lf_feature_t lf_login_feature;
