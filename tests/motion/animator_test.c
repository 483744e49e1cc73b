// Choosing and playing clips, on a small table made here.
#include <stdio.h>

#include "base/array.h"
#include "motion/animator.h"
#include "support/test.h"

#define PEACE LF_STYLE_NON_COMBAT
#define FISTS LF_STYLE_HAND_COMBAT
#define SWORD 0x8000003Eu

enum {
    READY = LF_COMMAND_READY,
    WALK = LF_COMMAND_WALK_FORWARD,
    RUN = LF_COMMAND_RUN_FORWARD,
    TURN = LF_COMMAND_TURN_RIGHT,
    SIDESTEP = LF_COMMAND_SIDESTEP_RIGHT,
    SIT = LF_COMMAND_SITTING,
    WAVE = LF_COMMAND_WAVE,
    FLINCH = 0x10000051,
    AIM = 0x4000001E,
};

typedef enum kind {
    CYCLE,
    MODIFIER,
    LINK
} kind_t;

// Each row is one clip of ten frames that lasts a second. Its animation id is its row's index.
static const struct row {
    const char *name;
    kind_t kind;
    uint32_t style, command, target;
    lf_motion_t motion;
} rows[] = {
    {"ready", CYCLE, PEACE, READY, 0, {0}},
    {"walk", CYCLE, PEACE, WALK, 0, {.velocity = {0, 2, 0}}},
    {"run", CYCLE, PEACE, RUN, 0, {0}},
    {"aim", CYCLE, PEACE, AIM, 0, {0}},
    {"turn", CYCLE, PEACE, TURN, 0, {.starts_from_default = true, .omega = {0, 0, -1}}},
    {"sidestep", CYCLE, PEACE, SIDESTEP, 0, {.starts_from_default = true}},
    {"sit", CYCLE, PEACE, SIT, 0, {.forbids_modifiers = true}},
    {"guard", CYCLE, FISTS, READY, 0, {0}},
    {"fence", CYCLE, SWORD, READY, 0, {0}},
    {"", MODIFIER, 0, TURN, 0, {.omega = {0, 0, -1.5f}}},
    {"", MODIFIER, 0, SIDESTEP, 0, {.velocity = {1.25f, 0, 0}}},
    {"start_walk", LINK, PEACE, READY, WALK, {0}},
    {"stop_walk", LINK, PEACE, WALK, READY, {0}},
    {"speed_up", LINK, PEACE, WALK, RUN, {0}},
    {"sit_down", LINK, PEACE, READY, SIT, {0}},
    {"wave", LINK, PEACE, READY, WAVE, {0}},
    {"flinch", LINK, PEACE, 0, FLINCH, {0}},
    {"raise_fists", LINK, PEACE, READY, FISTS, {0}},
    {"lower_fists", LINK, FISTS, READY, PEACE, {0}},
    {"draw", LINK, PEACE, READY, SWORD, {0}},
};

typedef struct puppet {
    lf_track_t tracks[LF_COUNT(rows)];
    lf_clip_t clips[LF_COUNT(rows)];
    lf_motion_t motions[LF_COUNT(rows)];
    lf_motion_table_t table;
    lf_animator_t animator;
    char text[512];
} puppet_t;

static int make_puppet(void **state)
{
    static const lf_stance_t stances[] = {{PEACE, READY}, {FISTS, READY}, {SWORD, READY}};
    puppet_t *puppet = *state = lf_alloc(sizeof *puppet);
    lf_motion_table_t *table = &puppet->table;
    *table = (lf_motion_table_t){.default_style = PEACE, .stances = stances, .stance_count = 3};
    lf_motions_t *lists[] = {&table->cycles, &table->modifiers, &table->links};
    for (uint32_t i = 0; i < LF_COUNT(rows); i++) {
        puppet->tracks[i] = (lf_track_t){.animation = i, .frame_count = 10};
        puppet->clips[i] = (lf_clip_t){&puppet->tracks[i], 0, 9, 10, true};
        lf_motion_t *motion = &puppet->motions[i];
        *motion = rows[i].motion;
        motion->key = lf_motion_key(rows[i].style, rows[i].command);
        motion->target = rows[i].target;
        motion->clips = &puppet->clips[i];
        motion->clip_count = 1;
        if (lists[rows[i].kind]->count++ == 0)
            lists[rows[i].kind]->items = motion;
    }
    for (size_t i = 0; i < LF_COUNT(lists); i++)
        qsort(lf_unconst(lists[i]->items), lists[i]->count, sizeof(lf_motion_t), lf_motion_compare);
    lf_animator_init(&puppet->animator, table);
    return 0;
}

static int free_puppet(void **state)
{
    free(*state);
    return 0;
}

static bool ask(puppet_t *puppet, uint32_t command, float speed)
{
    return lf_animator_do(&puppet->animator, (lf_request_t){command, speed});
}

// Asks, and lets the links end.
static void reach(puppet_t *puppet, uint32_t command, float speed)
{
    assert_true(ask(puppet, command, speed));
    lf_sequence_skip_links(&puppet->animator.sequence);
}

// The queued clips, each with its speed unless that is 1: "stop_walk*2 ready".
static const char *queue(puppet_t *puppet)
{
    const lf_sequence_t *sequence = &puppet->animator.sequence;
    char *at = puppet->text;
    for (size_t i = 0; i < sequence->count; i++) {
        const lf_queued_clip_t *queued = &sequence->clips[i];
        at += sprintf(at, "%s%s", i ? " " : "", rows[queued->clip->track->animation].name);
        if (queued->rate != 10)
            at += sprintf(at, "*%g", queued->rate / 10);
    }
    return puppet->text;
}

#define assert_queue(puppet, text) assert_string_equal(queue(puppet), text)

static void substate_is_entered_by_its_link(void **state)
{
    assert_queue(*state, "ready");
    ask(*state, WALK, 2);
    assert_queue(*state, "start_walk*2 walk*2");
}

static void substates_with_no_link_between_them_go_through_the_default(void **state)
{
    reach(*state, WALK, 2);
    ask(*state, SIT, 3);
    assert_queue(*state, "stop_walk*2 sit_down*3 sit*3");
}

static void same_substate_changes_only_its_pace(void **state)
{
    puppet_t *puppet = *state;
    reach(puppet, WALK, 1);
    lf_sequence_advance(&puppet->animator.sequence, 0.45f);
    ask(puppet, WALK, 3);
    assert_queue(puppet, "walk*3");
    assert_near(puppet->animator.sequence.frame, 4.5, 1e-4);
    assert_vec3_near(puppet->animator.sequence.velocity, 0, 6, 0, 1e-5);
}

static void walking_backward_plays_the_opposite_links_in_reverse(void **state)
{
    reach(*state, WALK, 1);
    ask(*state, WALK, -0.5f);
    assert_queue(*state, "stop_walk stop_walk*-0.5 walk*-0.5");
    lf_sequence_skip_links(&((puppet_t *)*state)->animator.sequence);
    ask(*state, READY, 1);
    assert_queue(*state, "start_walk*-1 ready");
}

static void style_is_changed_from_the_default_substate(void **state)
{
    reach(*state, WALK, 1);
    ask(*state, PEACE, 1);
    assert_queue(*state, "walk");
    ask(*state, FISTS, 1);
    assert_queue(*state, "stop_walk raise_fists guard");
}

static void styles_with_no_link_between_them_go_through_the_default_style(void **state)
{
    reach(*state, FISTS, 1);
    ask(*state, SWORD, 1);
    assert_queue(*state, "lower_fists draw fence");
    assert_false(ask(*state, 0x8000003Fu, 1));
}

static void style_without_a_cycle_borrows_the_default_styles(void **state)
{
    reach(*state, FISTS, 1);
    ask(*state, RUN, 1);
    assert_queue(*state, "run");
}

static void action_plays_once_and_returns_to_the_cycle(void **state)
{
    reach(*state, WALK, 2);
    ask(*state, FLINCH, 3);
    assert_queue(*state, "flinch*3 walk*2");
    ask(*state, WAVE, 3);
    assert_queue(*state, "flinch*3 stop_walk wave*3 start_walk walk*2");
}

static void action_with_no_way_to_it_changes_nothing(void **state)
{
    reach(*state, RUN, 1);
    assert_false(ask(*state, WAVE, 1));
    assert_queue(*state, "run");
}

static void at_most_six_actions_are_pending(void **state)
{
    puppet_t *puppet = *state;
    for (int i = 0; i < 6; i++)
        assert_true(ask(puppet, WAVE, 1));
    assert_false(ask(puppet, WAVE, 1));
    lf_sequence_advance(&puppet->animator.sequence, 1.05f);
    assert_true(ask(puppet, WAVE, 1));
}

static void modifier_adds_to_the_cycle_without_clips(void **state)
{
    puppet_t *puppet = *state;
    reach(puppet, WALK, 1);
    ask(puppet, TURN, 0.3f);
    ask(puppet, TURN, 2);
    assert_queue(puppet, "walk");
    assert_vec3_near(puppet->animator.sequence.omega, 0, 0, -3, 1e-5);
    ask(puppet, RUN, 1);
    assert_vec3_near(puppet->animator.sequence.omega, 0, 0, -3, 1e-5);
    lf_animator_stop(&puppet->animator, TURN);
    assert_true(lf_vec3_is_zero(puppet->animator.sequence.omega));
}

static void turn_passes_between_substate_and_modifier(void **state)
{
    puppet_t *puppet = *state;
    ask(puppet, TURN, 2);
    ask(puppet, READY, 1);
    assert_queue(puppet, "turn*2");
    reach(puppet, WALK, 1);
    assert_vec3_near(puppet->animator.sequence.omega, 0, 0, -3, 1e-5);
    reach(puppet, READY, 1);
    assert_queue(puppet, "turn*2");
    assert_vec3_near(puppet->animator.sequence.omega, 0, 0, -2, 1e-5);
}

static void cycle_that_forbids_modifiers_clears_them(void **state)
{
    puppet_t *puppet = *state;
    reach(puppet, WALK, 1);
    ask(puppet, TURN, 1);
    reach(puppet, SIT, 1);
    assert_false(ask(puppet, TURN, 1));
    assert_true(lf_sequence_is_idle(&puppet->animator.sequence));
}

static void stopping_completely_ends_modifiers_and_substate(void **state)
{
    puppet_t *puppet = *state;
    reach(puppet, SIDESTEP, 1);
    ask(puppet, TURN, 1);
    reach(puppet, WALK, 1);
    assert_int_equal(puppet->animator.modifier_count, 2);
    lf_animator_stop_completely(&puppet->animator);
    assert_queue(puppet, "stop_walk ready");
    assert_false(lf_sequence_is_idle(&puppet->animator.sequence));
    lf_sequence_advance(&puppet->animator.sequence, 1.05f);
    assert_true(lf_sequence_is_idle(&puppet->animator.sequence));
}

static void tapping_keys_builds_no_backlog(void **state)
{
    for (int i = 0; i < 50; i++) {
        ask(*state, WALK, 1);
        ask(*state, READY, 1);
    }
    assert_queue(*state, "start_walk stop_walk ready");
}

static void tapping_styles_builds_no_backlog(void **state)
{
    for (int i = 0; i < 50; i++) {
        ask(*state, PEACE, 1);
        ask(*state, FISTS, 1);
    }
    assert_queue(*state, "raise_fists guard");
}

static void pending_action_is_never_dropped_as_a_detour(void **state)
{
    ask(*state, WALK, 1);
    ask(*state, READY, 1);
    ask(*state, WAVE, 1);
    ask(*state, WALK, 1);
    assert_queue(*state, "start_walk stop_walk wave start_walk walk");
}

static void flood_of_requests_keeps_the_newest_links(void **state)
{
    puppet_t *puppet = *state;
    for (int i = 0; i < 100; i++) {
        ask(puppet, WALK, 1);
        ask(puppet, FISTS, 1);
        ask(puppet, PEACE, 1);
    }
    assert_int_equal(puppet->animator.sequence.count, LF_SEQUENCE_MAX_CLIPS);
    assert_string_equal(strstr(queue(puppet), "lower_fists ready"), "lower_fists ready");
}

static void wire_commands_are_widened(void **state)
{
    const lf_motion_table_t *table = &((puppet_t *)*state)->table;
    assert_int_equal(lf_motion_table_widen(table, 0x0007), RUN);
    assert_int_equal(lf_motion_table_widen(table, 0x0087), WAVE);
    assert_int_equal(lf_motion_table_widen(table, 0x001E), AIM);
    assert_int_equal(lf_motion_table_widen(table, 0x0099), 0);
}

// ---- Playback

static const lf_vec3_t steps[] = {{0, 1, 0}, {0, 10, 0}, {0, 100, 0}, {0, 1000, 0}};
static const lf_physics_hook_t hooks[] = {
    {LF_PHYSICS_HOOK_ETHEREAL, 1, 1, .ethereal = true},
    {LF_PHYSICS_HOOK_ETHEREAL, 2, -1, .ethereal = false},
    {LF_PHYSICS_HOOK_SPIN, 3, 0, .spin = {0, 0, 1}},
};
static const lf_track_t track = {7, 4, .steps = steps, .hooks = hooks,
                                 .hook_count = LF_COUNT(hooks)};
static const lf_clip_t clip = {&track, 0, 3, 1, false};

static void movement_comes_in_whole_frames(void **state LF_UNUSED)
{
    lf_sequence_t sequence = {0};
    lf_sequence_append(&sequence, &clip, 1);
    assert_near(lf_sequence_advance(&sequence, 0.75f).offset.origin.y, 0, 0);
    assert_near(lf_sequence_advance(&sequence, 0.5f).offset.origin.y, 1, 0);
    assert_near(lf_sequence_advance(&sequence, 2).offset.origin.y, 110, 0);
    // Looping steps the low frame again, never the high one.
    assert_near(lf_sequence_advance(&sequence, 1).offset.origin.y, 1, 0);
    assert_near(sequence.frame, 0.25, 1e-5);
}

static void backward_play_undoes_the_frames(void **state LF_UNUSED)
{
    lf_sequence_t sequence = {0};
    lf_sequence_append(&sequence, &clip, -1);
    assert_near(lf_sequence_advance(&sequence, 1.5f).offset.origin.y, -1000, 0);
    assert_near(lf_sequence_advance(&sequence, 3).offset.origin.y, -111, 0);
}

static void turning_frames_bend_the_steps_after_them(void **state LF_UNUSED)
{
    const lf_quat_t right = lf_quat_from_heading(90);
    const lf_quat_t turns[] = {right, right, right, right};
    const lf_track_t spiral = {.frame_count = 4, .steps = steps, .turns = turns};
    const lf_clip_t whole = {&spiral, 0, 3, 1, false};
    lf_sequence_t sequence = {0};
    lf_sequence_append(&sequence, &whole, 1);
    const lf_frame_t offset = lf_sequence_advance(&sequence, 2.5f).offset;
    assert_vec3_near(offset.origin, 10, 1, 0, 1e-4);
    assert_near(lf_quat_heading(offset.rotation), 180, 1e-3);
}

static void cues_fire_only_in_their_direction_and_never_on_the_last_frame(void **state LF_UNUSED)
{
    lf_sequence_t forward = {0};
    lf_sequence_append(&forward, &clip, 1);
    assert_null(lf_sequence_advance(&forward, 1.5f).ethereal);
    lf_root_motion_t stride = lf_sequence_advance(&forward, 3);
    assert_ptr_equal(stride.ethereal, &hooks[0]);
    assert_null(stride.spin);

    lf_sequence_t backward = {0};
    lf_sequence_append(&backward, &clip, -1);
    stride = lf_sequence_advance(&backward, 3.5f);
    assert_ptr_equal(stride.ethereal, &hooks[1]);
    assert_ptr_equal(stride.spin, &hooks[2]);
}

static void without_a_moving_clip_velocity_applies_directly(void **state LF_UNUSED)
{
    lf_sequence_t sequence = {.velocity = {2, 0, 0}};
    assert_vec3_near(lf_sequence_advance(&sequence, 0.25f).offset.origin, 0.5f, 0, 0, 0);
    lf_sequence_append(&sequence, &clip, 0);
    assert_vec3_near(lf_sequence_advance(&sequence, 0.25f).offset.origin, 0.5f, 0, 0, 0);
}

static void extreme_speeds_neither_hang_nor_block_the_queue(void **state LF_UNUSED)
{
    lf_sequence_t sequence = {0};
    lf_sequence_append(&sequence, &clip, 0);
    lf_sequence_append(&sequence, &clip, 3e38f);
    lf_sequence_advance(&sequence, 1);
    assert_int_equal(sequence.count, 1);
    assert_near(lf_sequence_playhead(&sequence).rate, LF_SEQUENCE_MAX_RATE, 0);
}

static void viewer_plays_a_loop_on_as_the_sequence_does(void **state LF_UNUSED)
{
    const lf_clip_t middle = {&track, 1, 3, 7, false};
    for (int speed = -1; speed <= 1; speed += 2) {
        lf_sequence_t sequence = {0};
        lf_sequence_append(&sequence, &middle, (float)speed);
        const lf_playhead_t playhead = lf_sequence_playhead(&sequence);
        assert_int_equal(playhead.animation, 7);
        for (int tick = 0; tick < 100; tick++)
            lf_sequence_advance(&sequence, 1.0f / 32);
        assert_near(lf_playhead_frame_after(&playhead, 100.0 / 32), sequence.frame, 0.01);
    }
}

#define puppet_test(test) cmocka_unit_test_setup_teardown(test, make_puppet, free_puppet)

int main(void)
{
    const struct CMUnitTest tests[] = {
        puppet_test(substate_is_entered_by_its_link),
        puppet_test(substates_with_no_link_between_them_go_through_the_default),
        puppet_test(same_substate_changes_only_its_pace),
        puppet_test(walking_backward_plays_the_opposite_links_in_reverse),
        puppet_test(style_is_changed_from_the_default_substate),
        puppet_test(styles_with_no_link_between_them_go_through_the_default_style),
        puppet_test(style_without_a_cycle_borrows_the_default_styles),
        puppet_test(action_plays_once_and_returns_to_the_cycle),
        puppet_test(action_with_no_way_to_it_changes_nothing),
        puppet_test(at_most_six_actions_are_pending),
        puppet_test(modifier_adds_to_the_cycle_without_clips),
        puppet_test(turn_passes_between_substate_and_modifier),
        puppet_test(cycle_that_forbids_modifiers_clears_them),
        puppet_test(stopping_completely_ends_modifiers_and_substate),
        puppet_test(tapping_keys_builds_no_backlog),
        puppet_test(tapping_styles_builds_no_backlog),
        puppet_test(pending_action_is_never_dropped_as_a_detour),
        puppet_test(flood_of_requests_keeps_the_newest_links),
        puppet_test(wire_commands_are_widened),
        cmocka_unit_test(movement_comes_in_whole_frames),
        cmocka_unit_test(backward_play_undoes_the_frames),
        cmocka_unit_test(turning_frames_bend_the_steps_after_them),
        cmocka_unit_test(cues_fire_only_in_their_direction_and_never_on_the_last_frame),
        cmocka_unit_test(without_a_moving_clip_velocity_applies_directly),
        cmocka_unit_test(extreme_speeds_neither_hang_nor_block_the_queue),
        cmocka_unit_test(viewer_plays_a_loop_on_as_the_sequence_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
