#include "art/hooks.h"
#include "support/test.h"

// Ten frames a second. Leaving frame 1 forward fades it out over half a second; leaving frame 7
// either way lights it at once; leaving frame 8 backward stops its drawing.
static lf_art_look_t look_at(int32_t low, float frame, float rate)
{
    static const lf_dat_hook_t fade = {LF_DAT_HOOK_TRANSLUCENCY, 1, .fade = {0, 1, 0.5f}};
    static const lf_dat_hook_t light = {LF_DAT_HOOK_LUMINOSITY, 0, .fade = {0, 3, 0}};
    static const lf_dat_hook_t vanish = {LF_DAT_HOOK_NO_DRAW, -1, .on = true};
    static const lf_dat_pose_t frames[10] = {
        [1] = {NULL, 1, &fade}, [7] = {NULL, 1, &light}, [8] = {NULL, 1, &vanish}};
    return lf_art_look_at(&(lf_dat_animation_t){.frame_count = 10, .frames = frames},
                          &(lf_playhead_t){1, low, 500, frame, rate});
}

static void a_fade_begins_as_its_frame_is_left_and_keeps_its_end(LF_UNUSED void **state)
{
    assert_near(look_at(0, 1.9f, 10).translucency, 0, 0);
    assert_near(look_at(0, 4.5f, 10).translucency, 0.5, 1e-6);
    assert_near(look_at(0, 4.5f, 20).translucency, 0.25, 1e-6);
    assert_near(look_at(0, 9.5f, 10).translucency, 1, 0);
    assert_near(look_at(0, 9.5f, 10).luminosity, 1, 0);
}

static void only_hooks_of_the_clip_and_of_its_direction_fire(LF_UNUSED void **state)
{
    assert_near(look_at(2, 9.5f, 10).translucency, 0, 0);
    assert_false(look_at(0, 9.5f, 10).undrawn);
    assert_false(look_at(0, 8.1f, -10).undrawn);
    const lf_art_look_t backward = look_at(0, 0.5f, -10);
    assert_true(backward.undrawn);
    assert_near(backward.luminosity, 1, 0);
    assert_near(backward.translucency, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fade_begins_as_its_frame_is_left_and_keeps_its_end),
        cmocka_unit_test(only_hooks_of_the_clip_and_of_its_direction_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
