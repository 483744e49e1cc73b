#include "trial.h"

#include "demo/land/terrain.h"
#include "demo/open.h"

#define PATIENCE_SECONDS 30.0
#define LOGIN_PAUSE_SECONDS 3.0
#define LOGIN_ATTEMPTS 4

static void fail_on_breach(const lf_lab_t *lab)
{
    if (lab->breached)
        fail_msg("%s", lab->breach.text);
}

int lf_trial_setup(void **state)
{
    lf_trial_t *trial = *state = lf_alloc(sizeof *trial);
    lf_error_t error;
    assert_ok(lf_demo_open_unless(NULL, &trial->dat, &error), &error);
    trial->layout = lf_layout_make();
    const char *seed = getenv("LF_SEED");
    trial->config.seed = seed ? strtoull(seed, NULL, 10) : 1;
    return 0;
}

int lf_trial_teardown(void **state)
{
    lf_trial_t *trial = *state;
    lf_trial_settle(trial->lab.seats);
    lf_lab_close(&trial->lab);
    fail_on_breach(&trial->lab);
    lf_layout_free(&trial->layout);
    lf_dat_close(trial->dat);
    free(trial);
    return 0;
}

lf_seat_t *lf_trial_begin(lf_trial_t *trial, lf_position_t start)
{
    const lf_loc_t loc = {start, .has_height = true, .has_rotation = true};
    lf_pipeline_config_t config = trial->config;
    config.dat = trial->dat;
    config.sandbox.start = &loc;
    lf_lab_open(&trial->lab, config, 2);
    lf_trial_run(trial, TICK_SECONDS / 2); // Each step of one tick then holds exactly one.
    lf_trial_enter(trial->lab.seats);
    return trial->lab.seats;
}

void lf_trial_run(lf_trial_t *trial, double seconds)
{
    lf_lab_run(&trial->lab, seconds);
    fail_on_breach(&trial->lab);
}

lf_position_t lf_trial_place(const lf_trial_t *trial, const char *name)
{
    const lf_place_t *place = lf_layout_place(&trial->layout, name);
    assert_non_null(place);
    return place->position;
}

lf_position_t lf_plain(float x, float y, float heading)
{
    lf_position_t position = {lf_cell_id(LF_TERRAIN_FAR_TOWN, 1),
                              {x, y, LF_TERRAIN_FAR_TOWN_Z + 0.005f},
                              lf_quat_from_heading(heading)};
    assert_true(lf_position_normalize(&position));
    return position;
}

void lf_trial_settle(lf_seat_t *seat)
{
    lf_error_t lack;
    if (!lf_lab_converges(seat->lab, PATIENCE_SECONDS, &lack))
        fail_msg("%s", lack.text);
    // A scenario settles many times, and each time counts as a run.
    lf_lab_check_excuses(seat->lab);
    memset(seat->lab->counts.excused, 0, sizeof seat->lab->counts.excused);
    fail_on_breach(seat->lab);
}

void lf_trial_enter(lf_seat_t *seat)
{
    // The server refuses a login for as long as it holds the account's last one.
    for (int attempt = 0; attempt < LOGIN_ATTEMPTS && seat->stage == LF_SEAT_OUT; attempt++) {
        lf_lab_run(seat->lab, attempt ? LOGIN_PAUSE_SECONDS : 0);
        lf_seat_log_in(seat);
        lf_trial_settle(seat);
    }
    assert_true(lf_scene_is_playing(&seat->scene));
}

void lf_trial_teleport(lf_seat_t *seat, lf_position_t destination)
{
    lf_seat_command(seat, "@teleloc", &destination);
    lf_trial_settle(seat);
}

void lf_trial_hold(lf_seat_t *seat, uint32_t keys, double seconds)
{
    lf_seat_keys(seat, keys);
    lf_lab_run(seat->lab, seconds);
    lf_seat_keys(seat, 0);
    lf_trial_settle(seat);
}

bool lf_seat_shows(const lf_seat_t *seat, uint32_t id)
{
    const lf_scene_object_t *object = lf_scene_find(&seat->scene, id);
    return object && object->shown;
}

lf_pose_t lf_seat_pose(const lf_seat_t *seat, uint32_t id)
{
    const lf_scene_object_t *object = lf_scene_find(&seat->scene, id);
    assert_true(object && object->shown);
    return object->pose;
}

lf_sandbox_view_t lf_seat_view(const lf_seat_t *seat)
{
    lf_sandbox_view_t view;
    assert_true(lf_sandbox_view(seat->lab->sandbox, seat->player, &view));
    return view;
}
