// Two humans on level ground in the test world: one at home, facing north, and another 10 m to the
// east for it to aim at. Only the first is ticked.
#pragma once

#include "stage.h"
#include "support/test.h"

typedef struct lf_duet {
    lf_stage_t stage;
    lf_animated_body_t self, other;
    lf_tick_report_t report; // of the last tick
} lf_duet_t;

extern const lf_position_t lf_duet_home;

int lf_duet_open(void **state);
int lf_duet_close(void **state);
#define lf_duet_test(test) cmocka_unit_test_setup_teardown(test, lf_duet_open, lf_duet_close)

// So many metres from home.
lf_position_t lf_duet_at(float east, float north, float heading);

// With a new body, at home.
void lf_duet_start_again(lf_duet_t *duet, float facing);

void lf_duet_tick(lf_duet_t *duet, int count);
void lf_duet_tick_by(lf_duet_t *duet, int count, float seconds);
void lf_duet_tick_until_rest(lf_duet_t *duet);

lf_vec3_t lf_duet_travelled(const lf_duet_t *duet); // from home
float lf_duet_heading(const lf_duet_t *duet);
uint32_t lf_duet_substate(const lf_duet_t *duet);
