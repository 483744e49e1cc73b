// A seeded storm of every message that moves a body, with numbers as wild as a server may send.
#include <float.h>

#include "motion/animated_body.h"
#include "short_names.h"
#include "support/test.h"
#include "yard.h"

enum {
    BODIES = 4,
    SEEDS = 8,
    EVENTS = 600
};

typedef struct storm {
    lf_yard_t *yard;
    lf_random_t random;
    uint32_t orders;
} storm_t;

static uint32_t below(storm_t *storm, uint32_t bound)
{
    return lf_random_below(&storm->random, bound);
}

static float number(storm_t *storm)
{
    static const float wild[] = {0, FLT_MIN, 1e-9f, 1e4f, 1e20f, FLT_MAX};
    const float size = below(storm, 4) ? lf_random_between(&storm->random, 0, 3)
                                       : wild[below(storm, LF_COUNT(wild))];
    return below(storm, 4) ? size : -size;
}

static lf_vec3_t vector(storm_t *storm)
{
    const float x = number(storm);
    const float y = number(storm);
    return lf_vec3(x, y, number(storm));
}

static lf_position_t somewhere(storm_t *storm)
{
    const float east = lf_random_between(&storm->random, -20, 20);
    const float north = lf_random_between(&storm->random, -20, 110); // past what is loaded
    return lf_yard_at(east, north, (float)below(storm, 360));
}

static Lf__Movement movement(storm_t *storm)
{
    static const uint32_t kinds[] = {0, 0, 0, 6, 7, 8, 9};
    static const uint32_t commands[] = {0, 3, 5, 7, 0xD, 0xF, 0x11, 0x15, 0x3C, 0x87, 0xFFFF};
    Lf__Movement made = {.cell = somewhere(storm).cell};
    made.kind = kinds[below(storm, LF_COUNT(kinds))];
    made.style = 0x3C + below(storm, 3);
    made.target = PLAYER + below(storm, BODIES + 1);
    made.params = lf_random_u32(&storm->random);
    uint32_t *const chosen[] = {&made.forward, &made.sidestep, &made.turn};
    for (size_t i = 0; i < LF_COUNT(chosen); i++)
        *chosen[i] = commands[below(storm, LF_COUNT(commands))];
    float *const numbers[] = {
        &made.forward_speed,
        &made.sidestep_speed,
        &made.turn_speed,
        &made.x,
        &made.y,
        &made.z,
        &made.distance_to_object,
        &made.min_distance,
        &made.fail_distance,
        &made.speed,
        &made.walk_run_threshold,
        &made.heading,
        &made.target_heading,
        &made.run_rate,
    };
    for (size_t i = 0; i < LF_COUNT(numbers); i++)
        *numbers[i] = number(storm);
    return made;
}

static void send_as_server(storm_t *storm)
{
    lf_yard_t *yard = storm->yard;
    const uint32_t object = PLAYER + below(storm, BODIES);
    const lf_position_t position = somewhere(storm);
    const lf_vec3_t velocity = vector(storm);
    const lf_vec3_t spin = vector(storm);
    const uint32_t bits = lf_random_u32(&storm->random);
    switch (below(storm, 7)) {
    case 0:
        lf_yard_place(yard, object, position, bits & 0xF);
        break;
    case 1:
        lf_send_follow(LF_TO_PHYSICS(yard), &(Lf__Follow){.object = object,
                                                          .position = LF_POSITION(&position),
                                                          .contact = bits & 3});
        break;
    case 2:
        lf_send_vector_update(LF_TO_PHYSICS(yard),
                              &(Lf__VectorUpdate){.object = object,
                                                  .velocity = LF_VECTOR(velocity),
                                                  .spin = LF_VECTOR(spin)});
        break;
    case 3:
        lf_send_state_update(
            LF_TO_PHYSICS(yard),
            &(Lf__StateUpdate){.object = object,
                               .state = below(storm, 3) ? LF_YARD_WALKER_STATE : bits});
        break;
    case 4:
        lf_send_stop_body(LF_TO_PHYSICS(yard), &(Lf__StopBody){.object = object});
        break;
    default:
        lf_yard_move(yard, object, movement(storm));
        break;
    }
}

static void send_as_player(storm_t *storm)
{
    lf_yard_t *yard = storm->yard;
    const lf_position_t goal = somewhere(storm);
    const float amount = number(storm);
    const uint32_t bits = lf_random_u32(&storm->random);
    switch (below(storm, 8)) {
    case 0:
        lf_send_turn(LF_TO_PHYSICS(yard), &(Lf__Turn){.degrees = amount});
        break;
    case 1:
        lf_send_run_rate(LF_TO_PHYSICS(yard), &(Lf__RunRate){.rate = amount});
        break;
    case 2:
        lf_send_movement_skills(
            LF_TO_PHYSICS(yard),
            &(Lf__MovementSkills){.run_skill = bits, .jump_skill = bits, .burden = amount});
        break;
    case 3:
        lf_send_hold_player(LF_TO_PHYSICS(yard), &(Lf__HoldPlayer){0});
        lf_send_release_player(LF_TO_PHYSICS(yard), &(Lf__ReleasePlayer){0});
        break;
    case 4:
    case 5:
        lf_send_keys(LF_TO_PHYSICS(yard), &(Lf__Keys){.down = bits & bits >> 16});
        break;
    default:
        lf_send_steer(LF_TO_PHYSICS(yard), &(Lf__Steer){.order = ++storm->orders,
                                                        .kind = bits % 5,
                                                        .amount = amount,
                                                        .goal = LF_POSITION(&goal),
                                                        .passing = bits >> 31});
        break;
    }
}

// Stands every body on the ground with nothing to do.
static void calm_down(lf_yard_t *yard)
{
    for (uint32_t i = 0; i < BODIES; i++) {
        lf_send_state_update(
            LF_TO_PHYSICS(yard),
            &(Lf__StateUpdate){.object = PLAYER + i, .state = LF_YARD_WALKER_STATE});
        lf_yard_move(yard, PLAYER + i, lf_yard_standing());
        lf_yard_place(yard, PLAYER + i, lf_yard_at(30 + 5 * (float)i, 0, 0),
                      LF__SET_POSITION__OPTION__ZERO_VELOCITY);
    }
    lf_send_keys(LF_TO_PHYSICS(yard), &(Lf__Keys){.down = 0});
    lf_send_keys(LF_TO_PHYSICS(yard), &(Lf__Keys){.down = LF__KEYS__KEY__STOP});
}

static void check_all_that_was_heard(const storm_t *storm)
{
    uint32_t answered = 0;
    LF_ARRAY_EACH (const lf_message_t, message, &storm->yard->heard) {
        if (lf_as_steer_end(message))
            assert_int_equal(lf_as_steer_end(message)->order, ++answered);
        if (!lf_as_pose(message))
            continue;
        const lf_pose_t pose = lf_pose_from(lf_as_pose(message));
        assert_true(lf_position_is_valid(&pose.position));
        assert_true(pose.frame >= (float)pose.low_frame && pose.frame < (float)pose.high_frame + 1);
        assert_true(fabsf(pose.frames_per_second) <= LF_SEQUENCE_MAX_RATE);
    }
    assert_int_equal(answered, storm->orders);
}

static void poses_stay_valid_orders_are_answered_and_all_comes_to_rest(void **state)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        print_message("seed %u\n", (unsigned)seed);
        lf_yard_setup(state);
        storm_t storm = {.yard = *state, .random = {seed}};
        for (uint32_t i = 1; i < BODIES; i++)
            lf_yard_enter(storm.yard, PLAYER + i, lf_yard_at(3 * (float)i, 0, 0));
        for (int event = 0; event < EVENTS; event++) {
            (below(&storm, 3) ? send_as_server : send_as_player)(&storm);
            lf_yard_run(storm.yard, 0.05 * below(&storm, 4));
        }
        calm_down(storm.yard);
        lf_yard_run(storm.yard, 60);
        check_all_that_was_heard(&storm);
        for (uint32_t i = 0; i < BODIES; i++)
            assert_true(lf_yard_pose(storm.yard, PLAYER + i).flags & LF__POSE__FLAG__AT_REST);
        lf_yard_teardown(state);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poses_stay_valid_orders_are_answered_and_all_comes_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
