// Where the eye is, which rooms it sees and what light it finds, in the test world.
#include "art/art.h"
#include "render/camera.h"
#include "render/world/culling.h"
#include "render/world/daylight.h"
#include "support/test.h"

#define FRAME_SECONDS (1.0f / 60)

typedef struct outing {
    lf_dat_t *dat;
    lf_art_source_t source;
    lf_landblock_t *town;
    lf_world_t *world;
    lf_camera_t camera;
    lf_view_t view;
    lf_culling_t culling;
    lf_arena_t arena;
} outing_t;

static const lf_art_room_t *load_room(void *context, uint32_t cell)
{
    outing_t *outing = context;
    lf_art_room_t *room = LF_ARENA_NEW(&outing->arena, lf_art_room_t, 1);
    lf_error_t error;
    assert_ok(lf_art_make_room(outing->dat, cell, &outing->arena, room, &error), &error);
    return room;
}

static int setup(void **state)
{
    outing_t *outing = *state = lf_alloc(sizeof *outing);
    lf_error_t error;
    assert_ok(lf_dat_open(LF_TEST_WORLD, &outing->dat, &error), &error);
    outing->source.dat = outing->dat;
    assert_ok(lf_art_source_open(&outing->source, &error), &error);
    assert_ok(lf_landblock_load(outing->source.catalog, 0xA9B4, &outing->town, &error), &error);
    outing->world = lf_world_create();
    lf_world_install(outing->world, outing->town);
    lf_camera_reset(&outing->camera);
    outing->culling = (lf_culling_t){.view = &outing->view, .find = load_room, .context = outing};
    return 0;
}

static int teardown(void **state)
{
    outing_t *outing = *state;
    LF_ARRAY_FREE(&outing->culling.rooms);
    lf_arena_free(&outing->arena);
    lf_world_destroy(outing->world);
    lf_landblock_free(outing->town);
    lf_art_source_close(&outing->source);
    lf_dat_close(outing->dat);
    free(outing);
    return 0;
}

#define eye_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static const lf_culling_t *look(outing_t *outing, uint32_t cell, lf_vec3_t at, float heading,
                                float pitch)
{
    outing->view =
        lf_view_make(&(lf_position_t){cell, at, lf_camera_rotation(heading, pitch)}, 640, 360);
    lf_culling_from_inside(&outing->culling, load_room(outing, cell));
    return &outing->culling;
}

static void a_dungeon_shows_only_the_rooms_in_view(void **state)
{
    const lf_culling_t *culling = look(*state, 0x00070108, lf_vec3(32, -44.5f, 2.5f), 335, -22);
    assert_int_equal(culling->rooms.count, 3);
    assert_true(lf_culling_find(culling, 0x00070109) && lf_culling_find(culling, 0x0007010A));
    assert_false(lf_window_is_open(culling->outdoors));
}

static void the_outdoors_shows_from_a_hall_but_not_from_its_cellar(void **state)
{
    const lf_window_t window =
        look(*state, 0xA9B40100, lf_vec3(135, 129.6f, 96), 240, -5)->outdoors;
    assert_true(lf_window_is_open(window) && window.right - window.left < 0.8f);
    assert_false(lf_window_is_open(
        look(*state, 0xA9B40106, lf_vec3(136.2f, 131, 92.8f), 270, -5)->outdoors));
}

static void the_next_room_does_not_blink_as_the_eye_crosses_a_portal(void **state)
{
    const lf_art_portal_t *portal = &load_room(*state, 0xA9B40100)->portal_set.portals[1];
    const float heading = lf_heading_of(lf_vec3_negate(portal->plane.normal));
    const float gaps[] = {1, 0.21f, 0.05f, 0.0001f, 0, -0.0001f};
    for (size_t i = 0; i < LF_COUNT(gaps); i++) {
        const lf_vec3_t eye =
            lf_vec3_add_scaled(portal->bounds.centre, portal->plane.normal, gaps[i]);
        assert_non_null(
            lf_culling_find(look(*state, 0xA9B40100, eye, heading, 0), portal->leads_to));
    }
}

static const lf_position_t *follow(outing_t *outing, uint32_t cell, lf_vec3_t feet, float heading,
                                   int frames)
{
    const lf_pose_t pose = {.position = {cell, feet, lf_quat_from_heading(heading)}};
    for (int i = 0; i < frames; i++)
        lf_camera_follow(&outing->camera, outing->world, &pose, FRAME_SECONDS);
    return &outing->camera.eye;
}

static void the_camera_trails_the_player_and_comes_to_rest(void **state)
{
    const lf_vec3_t start = {100, 100, 94.005f};
    const lf_position_t *eye = follow(*state, 0xA9B40025, start, 45, 1);
    assert_vec3_near(eye->origin, 98.055f, 98.055f, 96.33f, 0.01);
    assert_near(lf_degrees(asinf(lf_quat_rotate(eye->rotation, lf_vec3(0, 1, 0)).z)), -16.7, 0.1);

    assert_true(follow(*state, 0xA9B40025, start, 90, 1)->origin.y < 98.5f);
    const lf_vec3_t rest = follow(*state, 0xA9B40025, start, 90, 240)->origin;
    assert_vec3_near(rest, 97.25f, 100, 96.33f, 0.01);
    assert_vec3_near(follow(*state, 0xA9B40025, start, 90, 60)->origin, rest.x, rest.y, rest.z,
                     0.00002);
}

static void the_camera_jumps_after_a_teleport(void **state)
{
    outing_t *outing = *state;
    follow(outing, 0xA9B40025, lf_vec3(100, 100, 94), 0, 1);
    lf_camera_cut(&outing->camera);
    assert_vec3_near(follow(outing, 0xA9B40019, lf_vec3(84, 12, 94), 0, 1)->origin, 84, 9.25f,
                     96.325f, 0.01);
}

static void the_camera_stays_inside_a_cellar_whichever_way_it_swings(void **state)
{
    outing_t *outing = *state;
    lf_camera_nudge(&outing->camera, (lf_camera_nudge_t){.away = 20});
    for (int heading = 0; heading < 360; heading += 30) {
        lf_position_t eye =
            *follow(outing, 0xA9B40106, lf_vec3(136.2f, 131, 91.3f), (float)heading, 60);
        const uint32_t cell = eye.cell;
        assert_true(lf_cell_is_indoors(cell) && lf_world_find_cell(outing->world, &eye));
        assert_int_equal(eye.cell, cell);
    }
}

static void the_cameras_cell_changes_exactly_at_a_doorway(void **state)
{
    const float doorway_y = 126.3f;
    outing_t *outing = *state;
    lf_camera_nudge(&outing->camera, (lf_camera_nudge_t){.up = -2});
    for (int step = 0; step < 100; step++) {
        lf_camera_cut(&outing->camera);
        const lf_vec3_t feet = {131.4f, 128.555f + 0.01f * (float)step, 94.2f};
        const lf_position_t *eye = follow(*state, 0xA9B40100, feet, 0, 1);
        assert_true(eye->origin.y < feet.y - 2.8f);
        assert_int_equal(lf_cell_is_indoors(eye->cell), eye->origin.y > doorway_y);
    }
}

static void in_first_person_the_player_is_not_drawn(void **state)
{
    outing_t *outing = *state;
    outing->camera.first_person = true;
    assert_vec3_near(follow(outing, 0xA9B40025, lf_vec3(100, 100, 94), 0, 1)->origin, 100, 100.18f,
                     95.5f, 0.001);
    assert_near(outing->camera.player_opacity, 0, 0);
}

static void the_sun_rises_in_the_east_and_sets_in_the_west(void **state)
{
    const lf_dat_region_t *region = &((outing_t *)*state)->source.region;
    assert_near(lf_daylight_at(region, 0).time, 0.472, 0.001);
    assert_string_equal(lf_daylight_at(region, 0).weather->name, "Fair");
    const lf_daylight_t morning = lf_daylight_at(region, lf_daylight_seconds_at(region, 7));
    const lf_daylight_t night = lf_daylight_at(region, lf_daylight_seconds_at(region, 0));
    assert_true(morning.to_sun.x > 0 && lf_daylight_at(region, 2750).to_sun.x < 0);
    assert_true(night.ground_ambient.y < morning.ground_ambient.y);
    assert_true(isfinite(lf_daylight_at(region, NAN).time));
}

static void an_override_replaces_a_sky_mesh_and_an_unset_value_stays(LF_UNUSED void **state)
{
    const lf_dat_sky_object_t objects[] = {{.begin = 0.1f, .end = 0.2f, .model = 1},
                                           {.model = 2, .properties = 4}};
    const lf_dat_sky_override_t changes[] = {
        {.translucency = 0, .luminosity = 20},
        {.translucency = 50, .luminosity = 60, .gfxobj = 3, .heading = 90},
        {.translucency = -1, .luminosity = 0}};
    lf_dat_sky_keyframe_t keyframes[3];
    for (int i = 0; i < 3; i++)
        keyframes[i] = (lf_dat_sky_keyframe_t){
            .begin = 0.3f * (float)i, .override_count = 1, .overrides = &changes[i]};
    const lf_dat_day_group_t weather = {"", 2, objects, 3, keyframes};
    const lf_dat_region_t region = {
        .day_length_s = 100, .day_group_count = 1, .day_groups = &weather};

    lf_daylight_t light = lf_daylight_at(&region, 15);
    assert_near(lf_daylight_sky_layer(&light, 0).luminosity, 0.4, 1e-6);
    assert_int_equal(lf_daylight_sky_layer(&light, 1).model, 0);
    light = lf_daylight_at(&region, 25);
    assert_int_equal(lf_daylight_sky_layer(&light, 0).model, 0);
    light = lf_daylight_at(&region, 45);
    const lf_sky_object_t layer = lf_daylight_sky_layer(&light, 0);
    assert_int_equal(layer.model, 3);
    assert_near(lf_quat_heading(layer.rotation), 90, 0.001);
    assert_near(layer.opacity, 0.5, 1e-6);
    assert_near(layer.luminosity, 0.6, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        eye_test(a_dungeon_shows_only_the_rooms_in_view),
        eye_test(the_outdoors_shows_from_a_hall_but_not_from_its_cellar),
        eye_test(the_next_room_does_not_blink_as_the_eye_crosses_a_portal),
        eye_test(the_camera_trails_the_player_and_comes_to_rest),
        eye_test(the_camera_jumps_after_a_teleport),
        eye_test(the_camera_stays_inside_a_cellar_whichever_way_it_swings),
        eye_test(the_cameras_cell_changes_exactly_at_a_doorway),
        eye_test(in_first_person_the_player_is_not_drawn),
        eye_test(the_sun_rises_in_the_east_and_sets_in_the_west),
        cmocka_unit_test(an_override_replaces_a_sky_mesh_and_an_unset_value_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
