// How particles move, and when emitters give birth to them.
#include "render/effects/emitter.h"
#include "support/test.h"

#define FIXED(x, y, z)                                                                             \
    {                                                                                              \
        {x, y, z}, 1, 1                                                                            \
    }

// It faces east, so its +y is the world's +x.
static lf_position_t owner_at(uint32_t cell, float x)
{
    return (lf_position_t){cell, {x, 20, 30}, lf_quat_from_heading(90)};
}

static lf_particle_t born_of(lf_dat_emitter_t record, lf_vec3_t offset, lf_random_t *random)
{
    const lf_position_t owner = owner_at(0xA9B40001, 10);
    return lf_particle_make(&record, &(lf_frame_t){owner.origin, owner.rotation}, offset, random);
}

static void each_motion_takes_its_own_path(LF_UNUSED void **state)
{
    // From the owner, after two seconds. The offset, turned, is (1, 0, 0).
    const lf_vec3_t expected[] = {
        [0] = {1, 0, 0},
        [1] = {1, 0, 0},
        [2] = {5, 0, 2},
        [12] = {1, 4, 2},
        [3] = {5, 2, -2},
        [8] = {7, 0, -2},
        [10] = {1, 6, -2},
        [4] = {5, 2, -2},
        [9] = {7, 0, -2},
        [11] = {1, 6, -2},
        [5] = {5 + 3 * cosf(0), 0.5f * sinf(2), 2 + 2 * cosf(-4)},
        [6] = {1, 4, 2 - 8},
        [7] = {3 + 3 * cosf(0), 4, -8},
    };
    for (uint32_t motion = 0; motion < LF_COUNT(expected); motion++) {
        const lf_particle_t particle = born_of((lf_dat_emitter_t){.motion = motion,
                                                                  .life = 2,
                                                                  .a = FIXED(0, 2, 1),
                                                                  .b = FIXED(0, 1, -2),
                                                                  .c = FIXED(3, 0.5f, 2)},
                                               lf_vec3(0, 1, 0), &(lf_random_t){1});
        const lf_vec3_t at = lf_particle_place(&particle, motion, 2), want = expected[motion];
        assert_vec3_near(at, 10 + want.x, 20 + want.y, 30 + want.z, 1e-4);
        assert_true(lf_vec3_length(lf_vec3_sub(at, particle.start)) <= particle.travel + 1e-4);
    }
}

static void an_implosion_ends_on_its_owner_and_a_blast_has_one_speed(LF_UNUSED void **state)
{
    lf_random_t random = {1};
    lf_vec3_t sum = {0};
    for (int i = 0; i < 200; i++) {
        lf_dat_emitter_t record = {.motion = LF_DAT_PARTICLE_IMPLODE,
                                   .axis = {0, 0, 1},
                                   .min_offset = 1,
                                   .max_offset = 2,
                                   .a = FIXED(2, 0, 0),
                                   .c = FIXED(1, 1, 1)};
        const lf_particle_t inward = born_of(record, (lf_vec3_t){0}, &random);
        const lf_vec3_t out = lf_vec3_sub(inward.start, lf_vec3(10, 20, 30));
        assert_near(out.z, 0, 1e-5);
        assert_near(lf_vec3_length(out), 1.5, 0.5001);
        assert_vec3_near(lf_particle_place(&inward, record.motion, LF_PI / 2), 10, 20, 30, 1e-4);

        record.motion = LF_DAT_PARTICLE_EXPLODE;
        const lf_vec3_t velocity = born_of(record, (lf_vec3_t){0}, &random).velocity;
        assert_near(lf_vec3_length(velocity), 2, 1e-4);
        sum = lf_vec3_add(sum, velocity);
    }
    assert_true(lf_vec3_length(sum) < 0.2f * 200 * 2); // They go every way.
}

static void a_spin_is_about_the_owners_axes(LF_UNUSED void **state)
{
    const lf_particle_t particle =
        born_of((lf_dat_emitter_t){.motion = LF_DAT_PARTICLE_SPUN, .c = FIXED(0, LF_PI / 4, 0)},
                (lf_vec3_t){0}, &(lf_random_t){1});
    const lf_quat_t rotation = lf_particle_rotation(&particle, particle.rotation, 2);
    assert_vec3_near(lf_quat_rotate(rotation, lf_vec3(0, 1, 0)), 1, 0, 0, 1e-5);
    assert_vec3_near(lf_quat_rotate(rotation, lf_vec3(1, 0, 0)), 0, 0, -1, 1e-5);
}

static void scale_and_opacity_go_from_start_to_end_within_their_range(LF_UNUSED void **state)
{
    const lf_particle_t particle =
        born_of((lf_dat_emitter_t){.life = 4, .scale = {0, 50, 0}, .translucency = {0.25f, 3, 0}},
                (lf_vec3_t){0}, &(lf_random_t){1});
    assert_near(particle.scale, 0.1, 1e-6);
    assert_near(particle.scale + 4 * particle.scale_rate, 10, 1e-5);
    assert_near(particle.opacity, 0.75, 1e-6);
    assert_near(particle.opacity + 4 * particle.opacity_rate, 0, 1e-6);
}

// The particles that live after a second, in which the owner goes so far east.
static size_t live_after_a_second(lf_dat_emitter_t record, int frames, float metres)
{
    lf_nursery_t nursery = {0};
    lf_emitter_t emitter = {.record = record};
    for (int i = 0; i <= frames; i++) {
        const lf_position_t owner = owner_at(0xA9B40001, metres * (float)i / (float)frames);
        lf_emitter_advance(&emitter, &owner, i ? 1.001 / frames : 0, &nursery);
    }
    const size_t count = emitter.particles.count;
    assert_int_equal(nursery.live, count);
    lf_emitter_free(&emitter, &nursery);
    assert_int_equal(nursery.live, 0);
    return count;
}

static void births_keep_the_games_tick_at_any_frame_rate(LF_UNUSED void **state)
{
    static const struct {
        lf_dat_emitter_t record;
        size_t live;
    } cases[] = {
        {{.trigger = 1, .max_live = 99, .life = 9}, 30},
        {{.trigger = 1, .max_live = 99, .life = 9, .initial = 5, .interval = 0.09}, 15},
        {{.trigger = 3, .max_live = 99, .life = 9, .interval = 0.49}, 2},
        {{.trigger = 2, .max_live = 99, .life = 9, .interval = 1.9}, 3},
        {{.trigger = 1, .max_live = 7, .life = 9, .initial = 9}, 7},
        {{.trigger = 1, .max_live = 99, .life = 9, .initial = 2, .total = 4}, 4},
        {{.trigger = 1, .max_live = 99, .life = 9, .seconds = 0.51}, 15},
        {{.trigger = 1, .max_live = 99, .life = 0.31}, 10},
        {{.trigger = 1, .max_live = -1, .life = 9, .initial = 9}, 0},
        {{.max_live = INT32_MAX, .life = 9, .initial = INT32_MAX}, LF_EMITTER_MAX_PARTICLES},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        for (int frames = 2; frames <= 250; frames *= 5)
            assert_int_equal(live_after_a_second(cases[i].record, frames, 6), cases[i].live);
    }
}

static void particles_stay_behind_or_follow_across_landblocks(LF_UNUSED void **state)
{
    for (uint32_t follows = 0; follows <= 1; follows++) {
        lf_nursery_t nursery = {0};
        lf_emitter_t emitter = {
            .record = {.max_live = 1, .initial = 1, .life = 1, .follows = follows}};
        const lf_position_t west = owner_at(0xA9B40039, 191), east = owner_at(0xAAB40001, 2);
        lf_emitter_advance(&emitter, &west, 0, &nursery);
        lf_emitter_advance(&emitter, &east, 0.5, &nursery);
        const lf_vec3_t start = emitter.particles.items[0].start;
        assert_near(lf_emitter_base(&emitter).x + start.x, follows ? 2 : -1, 1e-4);
        assert_true(lf_vec3_length(lf_vec3_sub(start, emitter.bounds.centre)) <=
                    emitter.bounds.radius);

        assert_false(lf_emitter_is_spent(&emitter));
        lf_emitter_advance(&emitter, &east, 0.6, &nursery);
        assert_true(lf_emitter_is_spent(&emitter));
        lf_emitter_free(&emitter, &nursery);
    }
}

static void all_emitters_together_have_a_limit(LF_UNUSED void **state)
{
    lf_nursery_t nursery = {.live = LF_MAX_PARTICLES - 3};
    lf_emitter_t emitter = {.record = {.trigger = 1, .max_live = 99, .initial = 9, .life = 1e6}};
    const lf_position_t owner = owner_at(0xA9B40001, 0);
    lf_emitter_advance(&emitter, &owner, 1e5, &nursery);
    assert_int_equal(emitter.particles.count, 3);
    lf_emitter_free(&emitter, &nursery);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_motion_takes_its_own_path),
        cmocka_unit_test(an_implosion_ends_on_its_owner_and_a_blast_has_one_speed),
        cmocka_unit_test(a_spin_is_about_the_owners_axes),
        cmocka_unit_test(scale_and_opacity_go_from_start_to_end_within_their_range),
        cmocka_unit_test(births_keep_the_games_tick_at_any_frame_rate),
        cmocka_unit_test(particles_stay_behind_or_follow_across_landblocks),
        cmocka_unit_test(all_emitters_together_have_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
