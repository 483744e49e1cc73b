// Objects as a server may describe them, drawn in this process: the test stands in for placement.
#include "actor/system.h"
#include "game/state.h"
#include "host-gfx/window.h"
#include "render/camera.h"
#include "render/world/painter.h"
#include "screen.h"
#include "streaming/streaming.h"

enum {
    HUMAN = 0x02000001,
    OWNER = 0x50000001,
    HELD = 0x70000001,
    RIGHT_HAND = 1,
    WIDTH = 160,
    HEIGHT = 120,
};

#define LEFT_HALF ((lf_patch_t){0, 0, 44, 100})
#define RIGHT_HALF ((lf_patch_t){56, 0, 100, 100})

typedef struct theatre {
    lf_gfx_window_t window;
    lf_dat_t *dat;
    lf_art_source_t source;
    lf_system_t *system;
    lf_address_t viewer;
    lf_scene_t scene;
    lf_painter_t painter;
    lf_arena_t arena;
} theatre_t;

static bool receive(void *state, const lf_message_t *message)
{
    theatre_t *theatre = state;
    if (!lf_as_loaded(message))
        return lf_scene_receive(&theatre->scene, message);
    lf_store_on_loaded(&theatre->painter.store, lf_as_loaded(message));
    return true;
}

static void stop(void *state)
{
    theatre_t *theatre = state;
    lf_scene_clear(&theatre->scene);
    lf_painter_close(&theatre->painter);
}

static void add_actors(theatre_t *theatre, lf_error_t *error)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    lf_actor_t *streaming =
        lf_system_add(theatre->system, &(lf_actor_options_t){.name = "streaming"});
    lf_actor_t *viewer = lf_system_add(theatre->system, &(lf_actor_options_t){.name = "viewer"});
    theatre->source = (lf_art_source_t){.actor = streaming, .dat = theatre->dat};
    assert_ok(lf_art_source_open(&theatre->source, error), error);
    lf_streaming_config_t config = {.dat = theatre->dat, .catalog = theatre->source.catalog};
    for (int kind = LF__LOAD__KIND__TILE; kind < LF_STORE_KINDS; kind++)
        config.loaders[kind] = (lf_loader_t){&lf_art_kind, lf_art_load, &theatre->source};
    lf_streaming_install(streaming, &config);

    theatre->viewer = lf_actor_address(viewer);
    theatre->scene = (lf_scene_t){.actor = viewer,
                                  .listener = lf_render_objects_on_change,
                                  .context = &theatre->painter.objects};
    theatre->painter =
        (lf_painter_t){.source = &theatre->source,
                       .store = {.actor = viewer, .streaming = lf_actor_address(streaming)},
                       .objects = {.scene = &theatre->scene}};
    lf_render_settings_t settings = lf_render_low_quality();
    settings.radius = 1;
    settings.uploads = LF_SOFTWARE_UPLOADS;
    assert_ok(lf_painter_open(&theatre->painter, &settings, error), error);
    lf_actor_become(viewer, &behaviour, theatre);
}

static int setup(void **state)
{
    lf_screen_setup(state);
    theatre_t *theatre = *state = lf_alloc(sizeof *theatre);
    lf_error_t error;
    assert_ok(lf_gfx_window_open(&theatre->window, WIDTH, HEIGHT, &error), &error);
    assert_ok(lf_dat_open(LF_TEST_WORLD, &theatre->dat, &error), &error);
    theatre->system = lf_system_new_simulated(&lf_schema, 1);
    add_actors(theatre, &error);
    assert_ok(lf_system_start(theatre->system, &error), &error);
    return 0;
}

static int teardown(void **state)
{
    theatre_t *theatre = *state;
    const size_t leaked = lf_system_destroy(theatre->system);
    lf_arena_free(&theatre->arena);
    lf_art_source_close(&theatre->source);
    lf_dat_close(theatre->dat);
    lf_gfx_window_close(&theatre->window);
    free(theatre);
    return lf_screen_teardown(state) || leaked;
}

#define TO_VIEWER(theatre) lf_system_host((theatre)->system), (theatre)->viewer, 1

static void describe(theatre_t *theatre, uint32_t id, Lf__Traits traits, const uint8_t *appearance,
                     size_t size)
{
    traits.setup = HUMAN;
    lf_send_described(TO_VIEWER(theatre),
                      &(Lf__Described){.object = id,
                                       .traits = &traits,
                                       .parent = id == HELD ? OWNER : 0,
                                       .parent_location = RIGHT_HAND,
                                       .has_appearance = true,
                                       .appearance = {size, lf_unconst(appearance)},
                                       .has_description = true});
}

static const uint8_t as_it_is[] = {0x11, 0, 0, 0};

// A red tunic: the palette 0x04000020, with 8 units from unit 40 of 0x04000021.
static const uint8_t dyed[] = {0x11, 1, 0, 0, 0x20, 0, 0x21, 0, 40, 8, 0, 0};

// An empty world, and then one human in it, facing away from the eye.
static int enter(void **state)
{
    theatre_t *theatre = *state;
    const lf_pose_t pose = {.position = {0xA9B40025, {100, 100, 94}, LF_QUAT_IDENTITY}};
    lf_send_entering(TO_VIEWER(theatre), &(Lf__Entering){0});
    describe(theatre, OWNER, (Lf__Traits){.scale = 1}, as_it_is, sizeof as_it_is);
    lf_send_shown(TO_VIEWER(theatre), &(Lf__Shown){.pose = LF_POSE(OWNER, 1, &pose)});
    return 0;
}

static void draw(theatre_t *theatre)
{
    lf_system_run(theatre->system, LF_SECOND);
    lf_painter_draw(
        &theatre->painter,
        &(lf_shot_t){.width = WIDTH,
                     .height = HEIGHT,
                     .eye = {0xA9B40025, {100, 98.6f, 96.5f}, lf_camera_rotation(0, -50)},
                     .now_ns = lf_system_now(theatre->system)});
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static double share(theatre_t *theatre, lf_patch_t patch, lf_pixel_test_t *test)
{
    const lf_image_t image = lf_gpu_read_back(&theatre->painter.gpu, &theatre->arena);
    return lf_share_in(&image, patch, test);
}

static double settled_share(theatre_t *theatre, lf_patch_t patch, lf_pixel_test_t *test)
{
    do
        draw(theatre);
    while (!lf_store_is_settled(&theatre->painter.store));
    return share(theatre, patch, test);
}

static bool is_red(lf_rgba_t pixel)
{
    return pixel.r > 3 * pixel.g && pixel.r > 40;
}

static void new_colours_replace_the_old_without_a_gap_and_come_off_again(void **state)
{
    const double blue = settled_share(*state, LF_EVERYWHERE, lf_is_tunic);
    assert_true(blue > 0.02);

    describe(*state, OWNER, (Lf__Traits){.scale = 1}, dyed, sizeof dyed);
    draw(*state);
    assert_near(share(*state, LF_EVERYWHERE, lf_is_tunic), blue, 0.001);
    assert_true(settled_share(*state, LF_EVERYWHERE, is_red) > blue / 2);
    assert_near(share(*state, LF_EVERYWHERE, lf_is_tunic), 0, 0);

    describe(*state, OWNER, (Lf__Traits){.scale = 1}, as_it_is, sizeof as_it_is);
    assert_near(settled_share(*state, LF_EVERYWHERE, lf_is_tunic), blue, 0.001);
}

static void a_held_object_is_drawn_in_the_hand_and_goes_with_its_holder(void **state)
{
    describe(*state, HELD, (Lf__Traits){.scale = 0.4f}, dyed, sizeof dyed);
    assert_true(settled_share(*state, RIGHT_HALF, is_red) > 0.002);
    assert_near(share(*state, LEFT_HALF, is_red), 0, 0);
    lf_send_withdrawn(TO_VIEWER((theatre_t *)*state), &(Lf__Withdrawn){.object = OWNER});
    assert_near(settled_share(*state, LF_EVERYWHERE, is_red), 0, 0);
}

static bool is_bluish(lf_rgba_t pixel)
{
    return pixel.b > pixel.r + 10;
}

static void the_ground_shows_through_a_translucent_object(void **state)
{
    describe(*state, OWNER, (Lf__Traits){.scale = 1, .translucency = 0.5f}, as_it_is,
             sizeof as_it_is);
    assert_true(settled_share(*state, LF_EVERYWHERE, is_bluish) > 0.01);
    assert_true(share(*state, LF_EVERYWHERE, lf_is_tunic) < 0.01);
}

static void apply(theatre_t *theatre, lf_dat_hook_t hook)
{
    lf_render_object_t *drawn = lf_scene_find(&theatre->scene, OWNER)->user;
    lf_guise_apply(&drawn->performer.guise, &hook, 1, 0);
}

static void hooks_fade_one_part_and_scale_the_whole(void **state)
{
    enum {
        CHEST = 9,
    };
    const double whole = settled_share(*state, LF_EVERYWHERE, lf_is_tunic);
    apply(*state, (lf_dat_hook_t){LF_DAT_HOOK_PART_TRANSLUCENCY, .part = CHEST, .fade.end = 1});
    const double rest = settled_share(*state, LF_EVERYWHERE, lf_is_tunic);
    assert_true(rest > 0.1 * whole && rest < 0.9 * whole);

    apply(*state, (lf_dat_hook_t){LF_DAT_HOOK_TRANSLUCENCY, .fade.end = 0});
    assert_near(settled_share(*state, LF_EVERYWHERE, lf_is_tunic), whole, 0.001);
    apply(*state, (lf_dat_hook_t){LF_DAT_HOOK_SCALE, .fade.end = 0.5f});
    const double small = settled_share(*state, LF_EVERYWHERE, lf_is_tunic);
    assert_true(small > 0 && small < whole / 4);
}

static void what_is_hidden_or_has_no_size_is_not_drawn(void **state)
{
    const Lf__Traits unseen[] = {{.scale = 1, .state = LF_STATE_HIDDEN},
                                 {.scale = 1, .translucency = 1},
                                 {.scale = 0},
                                 {.scale = NAN}};
    for (size_t i = 0; i < LF_COUNT(unseen); i++) {
        describe(*state, OWNER, unseen[i], as_it_is, sizeof as_it_is);
        assert_near(settled_share(*state, LF_EVERYWHERE, is_bluish), 0, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(new_colours_replace_the_old_without_a_gap_and_come_off_again, enter),
        cmocka_unit_test_setup(a_held_object_is_drawn_in_the_hand_and_goes_with_its_holder, enter),
        cmocka_unit_test_setup(the_ground_shows_through_a_translucent_object, enter),
        cmocka_unit_test_setup(hooks_fade_one_part_and_scale_the_whole, enter),
        cmocka_unit_test_setup(what_is_hidden_or_has_no_size_is_not_drawn, enter),
    };
    return cmocka_run_group_tests(tests, setup, teardown);
}
