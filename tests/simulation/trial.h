// The lab as a cmocka fixture, for one scenario on the whole client. Every checker watches it, and
// the teardown requires convergence, agreement with the server and a log-off that leaves nothing.
#pragma once

#include "support/test.h"

#include "demo/layout.h"
#include "lab.h"

#define TICK_SECONDS (1.0 / 30)
#define FORWARD LF__KEYS__KEY__FORWARD

typedef struct lf_trial {
    lf_lab_t lab;
    lf_dat_t *dat; // the demo world, unless the test opens another in its place
    lf_layout_t layout;
    lf_pipeline_config_t config; // for the test to change before it begins
} lf_trial_t;

int lf_trial_setup(void **state);
int lf_trial_teardown(void **state);
#define lf_trial_test(test) cmocka_unit_test_setup_teardown(test, lf_trial_setup, lf_trial_teardown)

// Gives the first seat, whose player stands at `start`. The second is still out.
lf_seat_t *lf_trial_begin(lf_trial_t *trial, lf_position_t start);

void lf_trial_run(lf_trial_t *trial, double seconds);

// ---- Places

lf_position_t lf_trial_place(const lf_trial_t *trial, const char *name);

// On the bare, level ground round the far town, counted from its landblock's corner.
lf_position_t lf_plain(float x, float y, float heading);

// ---- A player. Each waits until client and server have converged.

void lf_trial_settle(lf_seat_t *seat);
void lf_trial_enter(lf_seat_t *seat);
void lf_trial_teleport(lf_seat_t *seat, lf_position_t destination);
void lf_trial_hold(lf_seat_t *seat, uint32_t keys, double seconds);

// ---- As the seat's scene has it

bool lf_seat_shows(const lf_seat_t *seat, uint32_t id);
lf_pose_t lf_seat_pose(const lf_seat_t *seat, uint32_t id); // fails the test unless it is shown

static inline lf_position_t lf_seat_where(const lf_seat_t *seat, uint32_t id)
{
    return lf_seat_pose(seat, id).position;
}

static inline lf_position_t lf_seat_here(const lf_seat_t *seat)
{
    return lf_seat_where(seat, seat->player);
}

#define LF_TRACED(seat, route, kind)                                                               \
    ((seat)->traced[LF__ROUTE__##route][LF__TRACE_EVENT__KIND__##kind])

// ---- As the server has it

lf_sandbox_view_t lf_seat_view(const lf_seat_t *seat);
