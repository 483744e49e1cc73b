#include "duet.h"

const lf_position_t lf_duet_home = {0xC95B0025, {100, 100, 12.005f}, {1, 0, 0, 0}};

lf_position_t lf_duet_at(float east, float north, float heading)
{
    lf_position_t position = {lf_duet_home.cell,
                              lf_vec3_add(lf_duet_home.origin, lf_vec3(east, north, 0)),
                              lf_quat_from_heading(heading)};
    assert_true(lf_position_normalize(&position));
    return position;
}

int lf_duet_open(void **state)
{
    lf_duet_t *duet = *state = lf_alloc(sizeof *duet);
    duet->stage = lf_stage_open(LF_TEST_WORLD);
    duet->self = lf_stage_human(&duet->stage, &lf_duet_home);
    const lf_position_t east = lf_duet_at(10, 0, 0);
    duet->other = lf_stage_human(&duet->stage, &east);
    return 0;
}

int lf_duet_close(void **state)
{
    lf_duet_t *duet = *state;
    lf_animated_body_free(&duet->self);
    lf_animated_body_free(&duet->other);
    lf_stage_close(&duet->stage);
    free(duet);
    return 0;
}

void lf_duet_tick_by(lf_duet_t *duet, int count, float seconds)
{
    for (int i = 0; i < count; i++) {
        const lf_body_t *target = lf_animated_body_target(&duet->self) ? duet->other.body : NULL;
        lf_animated_body_tick(&duet->self, seconds, target, &duet->report);
    }
}

void lf_duet_tick(lf_duet_t *duet, int count)
{
    lf_duet_tick_by(duet, count, LF_TICK_SECONDS);
}

void lf_duet_tick_until_rest(lf_duet_t *duet)
{
    for (int i = 0; !lf_animated_body_at_rest(&duet->self); i++) {
        assert_true(i < 30 * LF_TICKS_PER_SECOND);
        lf_duet_tick(duet, 1);
    }
}

lf_vec3_t lf_duet_travelled(const lf_duet_t *duet)
{
    return lf_position_delta(&lf_duet_home, &duet->self.body->position);
}

float lf_duet_heading(const lf_duet_t *duet)
{
    return lf_quat_heading(duet->self.body->position.rotation);
}

uint32_t lf_duet_substate(const lf_duet_t *duet)
{
    return duet->self.animator.substate.command;
}

void lf_duet_start_again(lf_duet_t *duet, float facing)
{
    const lf_position_t start = lf_duet_at(0, 0, facing);
    lf_animated_body_free(&duet->self);
    duet->self = lf_stage_human(&duet->stage, &start);
}
