// A sandbox under the simulated scheduler, and clients that do only what a test tells them.
#pragma once

#include "actor/system.h"
#include "collision/catalog.h"
#include "sandbox/sandbox.h"
#include "support/test.h"
#include "wire/transport/client_end.h"

typedef struct lf_stage lf_stage_t;

typedef struct lf_puppet {
    lf_stage_t *stage;
    lf_udp_t *sockets[2]; // for each of the server's ports
    lf_client_end_t *end;
    lf_timer_t timer;
    LF_ARRAY(lf_msg_t) inbox; // in delivery order
    size_t read;              // how many of them the test is done with
    uint32_t id;              // of its character
} lf_puppet_t;

struct lf_stage {
    lf_dat_t *dat;
    lf_catalog_t *catalog;
    lf_system_t *system;
    lf_actor_t *clients;
    bool behind_nat; // a new puppet has two sockets, and not one
    lf_sandbox_t *sandbox;
    LF_ARRAY(lf_puppet_t *) puppets;
    lf_arena_t arena;
};

// Starts on the test world, or with `demo_world` on that. The teardown frees it.
lf_stage_t *lf_stage_open(void **state, lf_sandbox_options_t options);
int lf_stage_teardown(void **state);
#define lf_stage_test(test) cmocka_unit_test_teardown(test, lf_stage_teardown)

void lf_stage_run(lf_stage_t *stage, double seconds);
lf_sandbox_view_t lf_stage_view(const lf_stage_t *stage, uint32_t id);
lf_sandbox_view_t lf_stage_view_named(const lf_stage_t *stage, const char *name);

// Each goes one step further than the last: it connects; it creates a character named as its
// account and enters portal space; it says LoginComplete and has an empty inbox.
lf_puppet_t *lf_stage_connect(lf_stage_t *stage, const char *account, const char *password);
lf_puppet_t *lf_stage_enter(lf_stage_t *stage, const char *name);
lf_puppet_t *lf_stage_play(lf_stage_t *stage, const char *name);

// Sends without letting time pass.
void lf_puppet_post(lf_puppet_t *puppet, lf_msg_t message);
void lf_puppet_post_bytes(lf_puppet_t *puppet, const uint8_t *bytes, size_t size);

// These let 50 ms pass, which is enough for the answer.
void lf_puppet_send(lf_puppet_t *puppet, lf_msg_t message);
void lf_puppet_say(lf_puppet_t *puppet, const char *text);
void lf_puppet_report(lf_puppet_t *puppet, lf_position_t position);
void lf_puppet_press(lf_puppet_t *puppet, lf_wire_keys_t keys);

// Teleports by a command, completes the login, and leaves what arrived meanwhile in the inbox.
void lf_puppet_travel(lf_puppet_t *puppet, const char *loc);

// The next unread message of a type, passing over others. The test fails if there is none.
lf_msg_t lf_puppet_expect(lf_puppet_t *puppet, lf_msg_type_t type);

// Of the unread messages.
size_t lf_puppet_count(const lf_puppet_t *puppet, lf_msg_type_t type);
void lf_puppet_clear(lf_puppet_t *puppet);

// Facing north, in the land cell that holds the point.
lf_position_t lf_outdoors(uint16_t landblock, float x, float y, float z);
