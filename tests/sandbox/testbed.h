// A sandbox under the simulated scheduler, and clients that do only what a test tells them.
#pragma once

#include "actor/system.h"
#include "collision/catalog.h"
#include "sandbox/inspect.h"
#include "sandbox/sandbox.h"
#include "support/test.h"
#include "wire/transport/client_end.h"

typedef struct lf_testbed lf_testbed_t;

typedef struct lf_test_client {
    lf_testbed_t *testbed;
    lf_udp_t *sockets[2]; // for each of the server's ports
    lf_client_end_t *end;
    lf_timer_t timer;
    LF_ARRAY(lf_msg_t) inbox; // in delivery order
    size_t read;              // how many of them the test is done with
    uint32_t id;              // of its character
} lf_test_client_t;

struct lf_testbed {
    lf_dat_t *dat;
    lf_catalog_t *catalog;
    lf_system_t *system;
    lf_actor_t *clients;
    bool behind_nat; // a new client has two sockets, and not one
    lf_sandbox_t *sandbox;
    LF_ARRAY(lf_test_client_t *) test_clients;
    lf_arena_t arena;
};

// Starts on the test world, or with `demo_world` on that. The teardown frees it.
lf_testbed_t *lf_testbed_open(void **state, lf_sandbox_options_t options);
int lf_testbed_teardown(void **state);
#define lf_testbed_test(test) cmocka_unit_test_teardown(test, lf_testbed_teardown)

void lf_testbed_run(lf_testbed_t *testbed, double seconds);
lf_sandbox_view_t lf_testbed_view(const lf_testbed_t *testbed, uint32_t id);
lf_sandbox_view_t lf_testbed_view_named(const lf_testbed_t *testbed, const char *name);

// Each goes one step further than the last: it connects; it creates a character named as its
// account and enters portal space; it says LoginComplete and has an empty inbox.
lf_test_client_t *lf_testbed_connect(lf_testbed_t *testbed, const char *account,
                                     const char *password);
lf_test_client_t *lf_testbed_enter(lf_testbed_t *testbed, const char *name);
lf_test_client_t *lf_testbed_play(lf_testbed_t *testbed, const char *name);

// Sends without letting time pass.
void lf_test_client_post(lf_test_client_t *client, lf_msg_t message);
void lf_test_client_post_bytes(lf_test_client_t *client, const uint8_t *bytes, size_t size);

// These let 50 ms pass, which is enough for the answer.
void lf_test_client_send(lf_test_client_t *client, lf_msg_t message);
void lf_test_client_say(lf_test_client_t *client, const char *text);
void lf_test_client_report(lf_test_client_t *client, lf_position_t position);
void lf_test_client_press(lf_test_client_t *client, lf_wire_keys_t keys);

// Teleports by a command, completes the login, and leaves what arrived meanwhile in the inbox.
void lf_test_client_travel(lf_test_client_t *client, const char *loc);

// The next unread message of a type, passing over others. The test fails if there is none.
lf_msg_t lf_test_client_expect(lf_test_client_t *client, lf_msg_type_t type);

// Of the unread messages.
size_t lf_test_client_count(const lf_test_client_t *client, lf_msg_type_t type);
void lf_test_client_clear(lf_test_client_t *client);

// Facing north, in the land cell that holds the point.
lf_position_t lf_outdoors(uint16_t landblock, float x, float y, float z);
