// The physics actor alone under the simulated scheduler. The test plays placement, and sees all
// that physics sends.
#pragma once

#include "actor/system.h"
#include "base/array.h"
#include "collision/catalog.h"
#include "game/state.h"
#include "proto_values/values.h"

enum {
    LF_YARD_PLAYER = 0x50000001,
    LF_YARD_REMOTE = 0x70000001,
    LF_YARD_LANDBLOCK = 0xC95B, // level at z = 12, in the test world and the demo world
    LF_YARD_WALKER_STATE = LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS | LF_STATE_EDGE_SLIDE,
};

typedef struct lf_yard {
    lf_dat_t *dat;
    lf_catalog_t *catalog;
    lf_system_t *system;
    lf_actor_t *physics;
    uint32_t client; // whom the next messages concern
    uint32_t last_op;
    lf_arena_t arena;
    LF_ARRAY(lf_message_t) heard; // set its count to 0 to forget them
} lf_yard_t;

// The first three arguments of a send.
#define LF_TO_PHYSICS(yard)                                                                        \
    lf_system_host((yard)->system), lf_actor_address((yard)->physics), (yard)->client

// With no landblock and no body.
lf_yard_t *lf_yard_open(const char *dat_folder);
void lf_yard_close(lf_yard_t *yard);

// cmocka fixtures: the test world, with the player at lf_yard_at(0, 0, 0) and nothing heard yet.
int lf_yard_setup(void **state);
int lf_yard_teardown(void **state);
#define lf_yard_test(test) cmocka_unit_test_setup_teardown(test, lf_yard_setup, lf_yard_teardown)

// On open ground, so many metres from the middle of the yard's landblock.
lf_position_t lf_yard_at(float east, float north, float heading);

// Each of these lets physics handle what it sends.
void lf_yard_install(lf_yard_t *yard, uint16_t landblock);
Lf__Traits lf_yard_human(void);
void lf_yard_create(lf_yard_t *yard, uint32_t object, Lf__Traits traits, Lf__Movement *movement);
const Lf__Placed *lf_yard_place(lf_yard_t *yard, uint32_t object, lf_position_t position,
                                uint32_t options);

// Creates and places a human; and if it is the player, releases it.
void lf_yard_enter(lf_yard_t *yard, uint32_t object, lf_position_t position);

// An interpreted state in which nothing moves.
Lf__Movement lf_yard_standing(void);
Lf__Movement lf_yard_going(uint32_t forward, float speed);
void lf_yard_move(lf_yard_t *yard, uint32_t object, Lf__Movement movement);

// A position from the server, for LF_YARD_REMOTE.
void lf_yard_follow(lf_yard_t *yard, lf_position_t position, bool contact);

// With 0, no time passes.
void lf_yard_run(lf_yard_t *yard, double seconds);
void lf_yard_tick(lf_yard_t *yard, int ticks);

// These keys are down, and no others.
void lf_yard_press(lf_yard_t *yard, uint32_t keys);

// Among what the present client has heard.
size_t lf_yard_count(const lf_yard_t *yard, uint32_t type);
const void *lf_yard_last(const lf_yard_t *yard, uint32_t type); // fails if there is none

// The object's latest pose, in a Pose or a Placed, and where that is from lf_yard_at(0, 0, 0).
lf_pose_t lf_yard_pose(const lf_yard_t *yard, uint32_t object);
lf_vec3_t lf_yard_where(const lf_yard_t *yard, uint32_t object);
float lf_yard_heading(const lf_yard_t *yard, uint32_t object);
bool lf_yard_rests(const lf_yard_t *yard, uint32_t object);
