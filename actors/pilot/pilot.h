// The pilot steers players: by a Lua script, by typed commands, or by what render sends. It logs
// each of its clients in and off, and ends the run when the last has gone.
//
// This folder is the core, which knows no subject of the game. Those are in features/.
//
//     bot        one client, and what it sends    verb       what can be asked of a bot
//     login      logging in, off and in again     arguments  reading what a verb is given
//     feature    what a feature can declare       action     the queue of requests to the server
//     events     what is printed and shown        commands   typed lines, and the window's requests
//     value      the data of verbs and events     console    typed lines that wait their turn
//     query      requests that need no halt       patience   a time limit that outages do not use
//     calls_under_way   calling a verb, and its verdict when the connection is lost
//     control_calls     those of the control socket, with `json_arguments` and the `catalogue`
//     peers      messages to the run's other clients, which `directory` lists
#pragma once

#include "pilot/config.h"

// Fails, with the file and line, if the script does not compile.
lf_status_t lf_pilot_check(const lf_pilot_config_t *config, lf_error_t *error);

// The result lasts until the system is destroyed.
lf_pilot_t *lf_pilot_install(lf_actor_t *actor, const lf_pilot_config_t *config,
                             const lf_pilot_post_t *post);

// How many of its clients have ended in an error, which it has printed. Safe on any thread.
uint32_t lf_pilot_failures(const lf_pilot_t *pilot);
