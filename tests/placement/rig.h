// The real placement, physics and streaming under the simulated scheduler, in the demo world. The
// rig plays the session and the pilot, and keeps every message that leaves placement.
//
// Each landblock takes half a second to load. Unless a test says otherwise, the player stands on
// flat ground at HOME (10, 10) facing east, with the stamps instance 1, position 5, teleport 2 and
// force 0. The teardown requires that the ledger has converged, and is empty after a log-off.
#pragma once

#include "support/test.h"

#include "pipeline.h"
#include "scene/scene.h"

#define HOME 0xC95B0001u
#define TOWN 0xA9B40019u    // far from HOME, with its ground at z = 94
#define NOWHERE 0x10100001u // not in the DAT files
#define PLAYER 0x50000001u
#define REMOTE 0x80000001u
#define OTHER 0x80000002u

enum {
    STATE_SOLID = 0x400408,
    STATE_IN_PORTAL_SPACE = 0x404410,
};

typedef LF_ARRAY(lf_message_t) lf_log_t;

typedef struct lf_rig {
    lf_dat_t *dat;
    lf_pipeline_t pipeline;
    lf_metrics_t *metrics;
    lf_arena_t arena;
    lf_scene_t scene;
    lf_log_t server, viewer, physics, trace; // what each has been sent
    lf_log_t reports;                        // what physics has sent placement
    const Lf__DebugStats *debug_stats;       // the last that render has been sent
    uint32_t state_stamp;
} lf_rig_t;

int lf_rig_setup(void **state);         // with the player at home, and the logs empty
int lf_rig_setup_outside(void **state); // before the player has entered
int lf_rig_teardown(void **state);
#define lf_rig_test(test) cmocka_unit_test_setup_teardown(test, lf_rig_setup, lf_rig_teardown)
#define lf_rig_test_outside(test)                                                                  \
    cmocka_unit_test_setup_teardown(test, lf_rig_setup_outside, lf_rig_teardown)

// The arguments of a typed send to placement.
#define LF_FROM(sender, rig)                                                                       \
    (rig)->pipeline.shards[0].sender, lf_actor_address((rig)->pipeline.shards[0].placement), 1

// ---- Time

void lf_rig_run(lf_rig_t *rig, double seconds); // with 0, until every actor is idle
void lf_rig_load(lf_rig_t *rig);                // long enough for what has been asked for
void lf_rig_forget_logs(lf_rig_t *rig);

// ---- The server. These only send.

// On the ground, facing east. The origin may lie in another cell, which it is then moved to.
lf_position_t lf_rig_at(uint32_t cell, float x, float y);

static inline lf_position_t lf_rig_town(void)
{
    return lf_rig_at(TOWN, 84, 7);
}

// It names a cell of the dungeon, but no cell holds the point.
static inline lf_position_t lf_rig_solid_rock(void)
{
    return (lf_position_t){0x00070100, {150, -150, -40}, LF_QUAT_IDENTITY};
}

// A human with the usual stamps, for a test to change before it sends it. It lasts as the rig does.
Lf__Spawn *lf_rig_human(lf_rig_t *rig, uint32_t id, lf_position_t position);
void lf_rig_spawn(lf_rig_t *rig, uint32_t id, lf_position_t position);
void lf_rig_enter(lf_rig_t *rig, lf_position_t position);

// With contact, and with instance 1 unless the update has one.
void lf_rig_position(lf_rig_t *rig, Lf__PositionUpdate update, lf_position_t position);
void lf_rig_move(lf_rig_t *rig, uint32_t id, uint32_t position_stamp, lf_position_t position);
void lf_rig_force(lf_rig_t *rig, uint32_t force_stamp, lf_position_t position);

// PlayerTeleport and the position, whose own stamp is ten times the teleport's.
void lf_rig_teleport(lf_rig_t *rig, uint32_t teleport_stamp, lf_position_t position);

void lf_rig_player_state(lf_rig_t *rig, uint32_t state);

// ---- The pilot

void lf_rig_keys(lf_rig_t *rig, uint32_t down);

// ---- What came of it

// The object's trace without reports, such as "force: begin superseded; force: begin commit ack".
const char *lf_rig_trace(lf_rig_t *rig, uint32_t id);

// The types of the messages in a log, such as "LoginComplete MotionReport".
const char *lf_rig_names(lf_rig_t *rig, const lf_log_t *log);

size_t lf_log_count(const lf_log_t *log, const char *name);
const void *lf_log_last(const lf_log_t *log, const char *name); // fails the test if there is none
#define LF_LAST(log, Type) ((const Lf__##Type *)lf_log_last(log, #Type))

static inline lf_position_t lf_rig_reported(const Lf__Whereabouts *whereabouts)
{
    return lf_position_from(whereabouts->position);
}

static inline lf_ledger_t lf_rig_ledger(const lf_rig_t *rig)
{
    return lf_pipeline_ledger(&rig->pipeline);
}

// As the viewer has it. Fails the test unless it is shown.
lf_position_t lf_rig_where(const lf_rig_t *rig, uint32_t id);
bool lf_rig_shows(const lf_rig_t *rig, uint32_t id);
bool lf_rig_holds(const lf_rig_t *rig, uint32_t cell);
