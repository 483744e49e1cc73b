// What the hooks of clips and scripts do, with records that the test makes.
#include "render/effects/performer.h"
#include "support/test.h"

enum {
    MESH = 0x01000001,
    CLIP = 0x03000001,
    EMITTER = 0x32000001,
    SCRIPT = 0x33000000, // and a few more
    TABLE = 0x34000001,
    KEY = 6,
    SCRIPTS = 3,
};

typedef struct rig {
    lf_effect_stage_t stage;
    lf_performer_t performer, held;
    lf_sound_hook_listener_t listener;
    lf_art_t scripts[SCRIPTS], table, clip, emitter, mesh;
    bool is_loading;
    char heard[64]; // each sound's type is a letter
} rig_t;

#define SAY(letter)                                                                                \
    {                                                                                              \
        LF_DAT_HOOK_TABLE_SOUND, .sound_type = (letter)                                            \
    }
#define PARTICLES(type, number)                                                                    \
    {                                                                                              \
        LF_DAT_HOOK_##type, .part = LF_DAT_WHOLE_OBJECT, .particles = { EMITTER, number }          \
    }

#define SET_SCRIPT(rig, index, ...)                                                                \
    static const lf_dat_script_step_t steps##index[] = {__VA_ARGS__};                              \
    (rig)->scripts[index].script = (lf_dat_script_t)                                               \
    {                                                                                              \
        SCRIPT + (index), LF_COUNT(steps##index), steps##index                                     \
    }

static lf_found_t find(void *context, uint32_t id)
{
    const rig_t *rig = context;
    const lf_art_t *art = id == MESH      ? &rig->mesh
                          : id == CLIP    ? &rig->clip
                          : id == EMITTER ? &rig->emitter
                          : id == TABLE   ? &rig->table
                                          : NULL;
    if (id - SCRIPT < SCRIPTS)
        art = &rig->scripts[id - SCRIPT];
    return rig->is_loading ? (lf_found_t){.is_loading = true} : (lf_found_t){false, art, art, 50};
}

static lf_performer_t *find_held(void *context, LF_UNUSED const lf_performer_t *holder,
                                 uint32_t part, size_t index)
{
    return part == 15 && !index ? &((rig_t *)context)->held : NULL;
}

static void hear(void *context, const lf_sound_hook_t *sound)
{
    rig_t *rig = context;
    assert_int_equal(sound->position.cell, 0xA9B40001);
    const size_t length = strlen(rig->heard);
    if (length + 1 < sizeof rig->heard)
        rig->heard[length] = (char)sound->hook->sound_type;
}

// At ten frames a second. Leaving frame 1 forward fades it out over half a second; leaving frame 7
// either way lights it at once; leaving frame 8 backward stops its drawing.
static lf_dat_animation_t make_clip(void)
{
    static const lf_dat_hook_t fade = {LF_DAT_HOOK_TRANSLUCENCY, 1, .fade = {0, 1, 0.5f}};
    static const lf_dat_hook_t light = {LF_DAT_HOOK_LUMINOSITY, 0, .fade = {0, 3, 0}};
    static const lf_dat_hook_t vanish = {LF_DAT_HOOK_NO_DRAW, -1, .on = true};
    static const lf_dat_hook_t first = SAY('a'), middle = SAY('m'), last = SAY('z');
    static const lf_dat_pose_t frames[10] = {
        [0] = {NULL, 1, &first}, [1] = {NULL, 1, &fade},   [5] = {NULL, 1, &middle},
        [7] = {NULL, 1, &light}, [8] = {NULL, 1, &vanish}, [9] = {NULL, 1, &last}};
    return (lf_dat_animation_t){CLIP, .frame_count = 10, .frames = frames};
}

static int setup(void **state)
{
    static const lf_dat_script_choice_t choices[] = {{0.5f, SCRIPT}, {1, SCRIPT + 1}};
    static const lf_dat_effect_t effect = {KEY, LF_COUNT(choices), choices};
    rig_t *rig = *state = lf_alloc(sizeof *rig);
    const lf_position_t here = {0xA9B40001, {5, 5, 0}, LF_QUAT_IDENTITY};
    rig->listener = (lf_sound_hook_listener_t){hear, rig};
    rig->stage = (lf_effect_stage_t){find, find_held, rig, &rig->listener, .eye = here};
    rig->performer.body = (lf_performer_body_t){1, here, 2, 0, TABLE, KEY, 0.2f};
    rig->held.body = (lf_performer_body_t){2, here, 1, 0, TABLE, KEY, 1};
    rig->table.script_table = (lf_dat_script_table_t){TABLE, 1, &effect};
    rig->clip.animation = make_clip();
    rig->emitter.emitter = (lf_dat_emitter_t){EMITTER,        LF_DAT_EMIT_BY_TIME, .gfxobj = MESH,
                                              .max_live = 99, .initial = 1,        .life = 1};
    return 0;
}

static int teardown(void **state)
{
    rig_t *rig = *state;
    lf_performer_free(&rig->performer, &rig->stage);
    lf_performer_free(&rig->held, &rig->stage);
    const uint32_t leaked = rig->stage.nursery.live;
    free(rig);
    return leaked != 0;
}

static void frame_at(rig_t *rig, double time)
{
    rig->stage.elapsed = time - rig->stage.now;
    rig->stage.now = time;
    lf_performer_run(&rig->performer, &rig->stage);
    lf_performer_emit(&rig->performer, &rig->stage, &(lf_frame_t){{0, 0, 1}, LF_QUAT_IDENTITY}, 1);
}

static lf_surface_look_t clip_at(rig_t *rig, double time, int32_t low, float frame, float rate)
{
    rig->stage.now = time;
    lf_performer_follow_clip(&rig->performer, &rig->stage,
                             &(lf_playhead_t){CLIP, low, 500, frame, rate});
    return lf_guise_at(&rig->performer.guise, LF_DAT_WHOLE_OBJECT, time);
}

static void a_fade_begins_as_its_frame_is_left_and_outlasts_its_clip(void **state)
{
    rig_t *rig = *state;
    assert_near(clip_at(rig, 0.19, 0, 1.9f, 10).opacity, 1, 0);
    assert_near(clip_at(rig, 0.45, 0, 4.5f, 10).opacity, 0.5, 1e-6);
    rig->stage.now = 0.9; // It has gone on to its end, unseen.
    lf_performer_follow_clip(&rig->performer, &rig->stage, &(lf_playhead_t){0});
    const lf_surface_look_t later = lf_guise_at(&rig->performer.guise, 3, 60);
    assert_near(later.opacity, 0, 0);
    assert_near(later.luminosity, 1, 0);
}

static void only_hooks_of_the_clip_and_of_its_direction_fire(void **state)
{
    rig_t *rig = *state;
    assert_near(clip_at(rig, 1, 2, 9.5f, 10).opacity, 1, 0);
    assert_near(clip_at(rig, 1.1, 0, 8.1f, -10).opacity, 1, 0);
    clip_at(rig, 1.86, 0, 0.5f, -10);
    assert_true(rig->performer.guise.undrawn);
    assert_false(rig->performer.guise.whole.translucency.is_set);
}

static void a_loop_fires_once_a_round_though_its_playhead_steps_back(void **state)
{
    rig_t *rig = *state;
    const float frames[] = {0.5f, 3, 6.1f, 5.9f, 6.2f, 9.5f, 0.2f, 1.5f, 4, 6.5f};
    const double times[] = {0.05, 0.3, 0.61, 0.62, 0.65, 0.95, 1.02, 1.15, 1.4, 1.65};
    for (size_t i = 0; i < LF_COUNT(frames); i++)
        clip_at(rig, times[i], 0, frames[i], 10);
    assert_string_equal(rig->heard, "amam");
}

static void scripts_queue_and_an_effect_picks_by_intensity(void **state)
{
    rig_t *rig = *state;
    SET_SCRIPT(rig, 0, {0, SAY('a')}, {1, SAY('b')});
    SET_SCRIPT(rig, 1, {0, SAY('c')}, {0.5, SAY('d')});
    lf_performer_play_effect(&rig->performer, KEY, 0.5f, 0);
    lf_performer_play_effect(&rig->performer, KEY, 2, 0);  // There is none so strong,
    lf_performer_play_script(&rig->performer, EMITTER, 0); // and these are no scripts.
    lf_performer_play_script(&rig->performer, SCRIPT + 99, 0);
    lf_performer_play_effect(&rig->performer, KEY, 0.6f, 0);
    const char *const heard[] = {"a", "a", "a", "abc", "abcd"};
    for (size_t i = 0; i < LF_COUNT(heard); i++) {
        frame_at(rig, 0.4 * (double)i);
        assert_string_equal(rig->heard, heard[i]);
    }
}

static void a_script_that_loads_late_keeps_its_time(void **state)
{
    rig_t *rig = *state;
    SET_SCRIPT(rig, 0, {0, SAY('a')}, {0, {LF_DAT_HOOK_TRANSLUCENCY, .fade = {1, 0, 4}}});
    lf_performer_play_effect(&rig->performer, KEY, 0, 0);
    rig->is_loading = true;
    frame_at(rig, 1);
    rig->is_loading = false;
    frame_at(rig, 3);
    assert_near(lf_guise_at(&rig->performer.guise, 0, 3).opacity, 0.75, 1e-6);
    assert_string_equal(rig->heard, "");
}

static void a_cycle_of_scripts_is_bounded(void **state)
{
    rig_t *rig = *state;
    SET_SCRIPT(rig, 0, {0, SAY('a')}, {0, PARTICLES(PARTICLES, 0)},
               {0, {LF_DAT_HOOK_CALL_SCRIPT, .call = {SCRIPT, 0}}},
               {0, {LF_DAT_HOOK_CALL_SCRIPT, .call = {SCRIPT, 9}}},
               {0, {.type = LF_DAT_HOOK_DEFAULT_SCRIPT}});
    lf_performer_play_script(&rig->performer, SCRIPT, 0);
    frame_at(rig, 0);
    assert_int_equal(strlen(rig->heard), LF_PERFORMER_MAX_STARTS);
    for (int i = 1; i < 50; i++)
        frame_at(rig, 0.01 * i);
    assert_in_range(rig->performer.queue.count, 1, LF_PERFORMER_MAX_QUEUED);
    assert_int_equal(rig->performer.calls.count, LF_PERFORMER_MAX_CALLS);
    assert_int_equal(rig->performer.emitters.count, LF_PERFORMER_MAX_EMITTERS);
}

static void a_call_waits_a_random_part_of_its_pause(void **state)
{
    rig_t *rig = *state;
    SET_SCRIPT(rig, 0, {0, SAY('a')}, {0, {LF_DAT_HOOK_CALL_SCRIPT, .call = {SCRIPT, 1}}});
    lf_performer_play_script(&rig->performer, SCRIPT, 0);
    for (int i = 0; i < 1000; i++)
        frame_at(rig, 0.02 * i);
    assert_in_range(strlen(rig->heard), 30, 50); // about one in half a second
}

static void hooks_start_replace_block_stop_and_destroy_emitters(void **state)
{
    rig_t *rig = *state;
    SET_SCRIPT(rig, 0, {0, PARTICLES(PARTICLES, 1)}, {0.5, PARTICLES(BLOCKING_PARTICLES, 1)},
               {0.5, PARTICLES(DESTROY_PARTICLES, 0)}, {0.7, PARTICLES(PARTICLES, 1)},
               {0.9, PARTICLES(STOP_PARTICLES, 1)}, {3, PARTICLES(BLOCKING_PARTICLES, 1)},
               {3.5, PARTICLES(DESTROY_PARTICLES, 1)});
    lf_performer_play_script(&rig->performer, SCRIPT, 0);
    const struct {
        double time;
        uint32_t emitters, live;
    } expected[] = {{0, 1, 1},    {0.51, 1, 16}, {0.71, 1, 1}, {0.82, 1, 4},
                    {1.21, 1, 4}, {2, 0, 0},     {3.01, 1, 1}, {3.51, 0, 0}};
    for (size_t i = 0; i < LF_COUNT(expected); i++) {
        frame_at(rig, expected[i].time);
        assert_int_equal(rig->performer.emitters.count, expected[i].emitters);
        assert_int_equal(rig->stage.nursery.live, expected[i].live);
    }
}

static void an_emitter_sits_on_its_part_and_pauses_out_of_range(void **state)
{
    rig_t *rig = *state;
    SET_SCRIPT(rig, 0,
               {0, {LF_DAT_HOOK_PARTICLES, .particles = {EMITTER, 0, {{1, 0, 0}, {1, 0, 0, 0}}}}});
    lf_performer_play_script(&rig->performer, SCRIPT, 0);
    frame_at(rig, 0);
    const lf_hooked_emitter_t *hooked = rig->performer.emitters.items;
    assert_non_null(hooked->mesh);
    assert_vec3_near(hooked->emitter.particles.items[0].start, 6, 5, 2, 1e-5);

    rig->stage.eye.origin.x += 51;
    frame_at(rig, 9);
    assert_null(hooked->mesh);
    assert_near(hooked->emitter.clock, 0, 0);
}

static void a_part_keeps_its_own_look_until_the_whole_gets_one(void **state)
{
    rig_t *rig = *state;
    SET_SCRIPT(rig, 0, {0, {LF_DAT_HOOK_PART_DIFFUSION, .part = 2, .fade = {1, 0, 2}}},
               {0, {LF_DAT_HOOK_PART_LUMINOSITY, .part = UINT32_MAX - 1, .fade = {1, 1, 0}}},
               {0, {LF_DAT_HOOK_PART_TEXTURE_VELOCITY, .part = 1, .velocity = {0.25f, 0}}},
               {0, {LF_DAT_HOOK_SCALE, .fade = {0, 4, 2}}}, {0, {LF_DAT_HOOK_LIGHTS, .on = true}},
               {2, {LF_DAT_HOOK_DIFFUSION, .fade = {0, 0.75f, 0}}});
    const lf_guise_t *guise = &rig->performer.guise;
    lf_performer_play_script(&rig->performer, SCRIPT, 0);
    frame_at(rig, 1);
    assert_near(lf_guise_at(guise, 2, 1).diffusion, 0.5, 1e-6);
    assert_near(lf_guise_at(guise, 1, 1).diffusion, 1, 0);
    assert_near(lf_guise_at(guise, 1, 1).scroll.u, 0.25, 1e-6);
    assert_near(lf_guise_at(guise, 2, 1).scroll.u, 0, 0);
    assert_near(lf_guise_scale(guise, 2, 1), 3, 1e-6);
    assert_true(rig->performer.lamps_lit);
    frame_at(rig, 2);
    assert_near(lf_guise_at(guise, 2, 2).diffusion, 0.75, 0);
}

static void a_hook_plays_the_default_effect_of_what_is_held(void **state)
{
    rig_t *rig = *state;
    SET_SCRIPT(rig, 2, {0, {LF_DAT_HOOK_PART_DEFAULT_SCRIPT, .part = 14}},
               {0, {LF_DAT_HOOK_PART_DEFAULT_SCRIPT, .part = 15}});
    SET_SCRIPT(rig, 1, {0, SAY('h')});
    lf_performer_play_script(&rig->performer, SCRIPT + 2, 0);
    frame_at(rig, 0);
    lf_performer_run(&rig->held, &rig->stage);
    assert_string_equal(rig->heard, "h");
}

#define rig_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_fade_begins_as_its_frame_is_left_and_outlasts_its_clip),
        rig_test(only_hooks_of_the_clip_and_of_its_direction_fire),
        rig_test(a_loop_fires_once_a_round_though_its_playhead_steps_back),
        rig_test(scripts_queue_and_an_effect_picks_by_intensity),
        rig_test(a_script_that_loads_late_keeps_its_time),
        rig_test(a_cycle_of_scripts_is_bounded),
        rig_test(a_call_waits_a_random_part_of_its_pause),
        rig_test(hooks_start_replace_block_stop_and_destroy_emitters),
        rig_test(an_emitter_sits_on_its_part_and_pauses_out_of_range),
        rig_test(a_part_keeps_its_own_look_until_the_whole_gets_one),
        rig_test(a_hook_plays_the_default_effect_of_what_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
