// From a cause to a voice, with a real streaming actor and speakers that only take notes.
#include "actor/system.h"
#include "demo/mesh/models.h"
#include "demo/pack.h"
#include "game/object.h"
#include "render/sound/sound.h"
#include "streaming/streaming.h"
#include "support/test.h"

enum {
    PLAYER = 0x50000001,
    OTHER = 0x70000001,
    TABLE = 0x20000001,
    WAVE = 0x0A000000, // and its number, from 1
    WAVES = 40,
    BROKEN_WAVE = WAVE + WAVES,
    WAVE_BYTES = 1024 * 1024, // once it is decoded
};

#define HERE ((lf_position_t){0xA9B40019, {84, 7, 94}, LF_QUAT_IDENTITY})

typedef struct hall {
    lf_dat_t *dat;
    lf_speakers_t speakers;
    lf_sound_source_t source;
    lf_system_t *system;
    lf_scene_t scene;
    lf_sound_t sound;

    bool is_open, was_asked;
    int played;                 // in all
    int waves[LF_SOUND_VOICES]; // the number of each voice's, or 0
    lf_ears_t ears[LF_SOUND_VOICES];
} hall_t;

static bool is_open(void *context)
{
    hall_t *hall = context;
    hall->was_asked = true;
    return hall->is_open;
}

static lf_status_t decode(const lf_dat_wave_t *wave, lf_arena_t *arena, lf_samples_t *samples,
                          lf_error_t *error)
{
    if (wave->id == BROKEN_WAVE)
        return lf_fail(error, LF_CORRUPT, "it is broken");
    int16_t *frames = LF_ARENA_NEW(arena, int16_t, WAVE_BYTES / sizeof *frames);
    frames[0] = (int16_t)(wave->id - WAVE);
    *samples = (lf_samples_t){frames, 1};
    return LF_OK;
}

static void adjust(void *context, int voice, lf_ears_t ears)
{
    ((hall_t *)context)->ears[voice] = ears;
}

static void play(void *context, int voice, const lf_samples_t *samples, lf_ears_t ears)
{
    hall_t *hall = context;
    assert_true(hall->is_open && !hall->waves[voice]);
    hall->waves[voice] = samples->frames[0];
    hall->ears[voice] = ears;
    hall->played++;
}

static bool is_playing(void *context, int voice)
{
    return ((hall_t *)context)->waves[voice];
}

static void silence(void *context, int voice)
{
    ((hall_t *)context)->waves[voice] = 0;
}

// Each key has one row, at half volume, whose wave has the key's place in the list as its number.
static void add_table(lf_builder_t *builder, uint32_t id, uint32_t first_key, uint32_t first_wave)
{
    lf_writer_t *table = lf_builder_portal(builder, id);
    LF_PACK_U32(table, 0, 0, 2);
    for (uint32_t i = 0; i < 2; i++) {
        LF_PACK_U32(table, first_key + i, 1, WAVE + first_wave + i);
        LF_PACK_F32(table, 0, 1, 0.5f, 0);
    }
}

static lf_dat_t *make_files(void)
{
    lf_builder_t builder = {0};
    for (uint32_t id = WAVE + 1; id <= WAVE + WAVES; id++)
        LF_PACK_U32(lf_builder_portal(&builder, id), 16, 0, 0, 0, 0, 0);
    add_table(&builder, TABLE, LF_SOUND_PICK_UP, 1);
    add_table(&builder, TABLE + 1, LF_SOUND_PICK_UP, 3);
    add_table(&builder, LF_DAT_INTERFACE_SOUNDS_ID, LF_SOUND_ENTER_PORTAL, 5);
    const uint32_t part = 0x01000001;
    lf_build_setup(&builder, LF_HUMAN_SETUP,
                   &(lf_setup_plan_t){.part_count = 1, .parts = &part, .sound_table = TABLE});
    lf_writer_t files[LF_DAT_REQUIRED_FILES];
    lf_builder_pack(&builder, files);
    lf_builder_free(&builder);
    lf_dat_t *dat = NULL;
    lf_error_t error;
    assert_ok(lf_dat_adopt(files, "test", &dat, &error), &error);
    return dat;
}

static bool receive(void *state, const lf_message_t *message)
{
    return lf_sound_take(&((hall_t *)state)->sound, message);
}

static void stop(void *state)
{
    hall_t *hall = state;
    lf_sound_close(&hall->sound);
    lf_scene_clear(&hall->scene);
}

static lf_scene_object_t *add_object(hall_t *hall, uint32_t id, float east)
{
    lf_scene_object_t *object = lf_alloc(sizeof *object);
    *object = (lf_scene_object_t){
        .id = id, .traits.setup = LF_HUMAN_SETUP, .shown = true, .pose.position = HERE};
    object->pose.position.origin.x += east;
    lf_map_put(&hall->scene.objects, id, object);
    return object;
}

static int setup(void **state)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    static const lf_dat_region_t region;
    hall_t *hall = *state = lf_alloc(sizeof *hall);
    hall->dat = make_files();
    hall->speakers = (lf_speakers_t){hall, is_open, decode, play, adjust, is_playing, silence};
    hall->source = (lf_sound_source_t){hall->dat, &hall->speakers};
    hall->is_open = true;
    hall->system = lf_system_new_simulated(&lf_schema, 1);
    lf_actor_t *streaming = lf_system_add(hall->system, &(lf_actor_options_t){.name = "streaming"});
    lf_actor_t *viewer = lf_system_add(hall->system, &(lf_actor_options_t){.name = "viewer"});
    lf_streaming_config_t config = {.dat = hall->dat, .cache_bytes = 1};
    config.loaders[LF__LOAD__KIND__SOUND] =
        (lf_loader_t){&lf_sound_record_kind, lf_sound_record_load, &hall->source};
    lf_streaming_install(streaming, &config);
    hall->scene = (lf_scene_t){.actor = viewer, .player_id = PLAYER};
    add_object(hall, PLAYER, 0);
    lf_sound_open(&hall->sound, &(lf_sound_config_t){&hall->speakers, {1, 1, 1}}, &hall->scene,
                  &region, lf_actor_address(streaming));
    lf_actor_become(viewer, &behaviour, hall);
    lf_error_t error;
    assert_ok(lf_system_start(hall->system, &error), &error);
    return 0;
}

static int teardown(void **state)
{
    hall_t *hall = *state;
    size_t faults = lf_system_destroy(hall->system);
    for (int voice = 0; voice < LF_SOUND_VOICES; voice++)
        faults += hall->waves[voice] != 0; // It would be playing freed samples.
    lf_dat_close(hall->dat);
    free(hall);
    return faults != 0;
}

#define hall_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

// Three are enough for a table, its wave, and playing that.
static void frames(hall_t *hall, int count)
{
    while (count-- > 0) {
        lf_sound_update(&hall->sound, &HERE);
        lf_system_run(hall->system, 20 * LF_MILLISECOND);
    }
}

static void tell(hall_t *hall, uint32_t object, uint32_t key, float volume)
{
    lf_sound_on_notice(&hall->sound, &(lf_msg_t){LF_MSG_SOUND, .sound = {object, key, volume}});
}

static void fire(hall_t *hall, lf_dat_hook_t hook)
{
    lf_sound_hear_hook(&hall->sound, &(lf_sound_hook_t){&hook, PLAYER, TABLE, HERE});
}

static void fire_wave(hall_t *hall, uint32_t number)
{
    fire(hall, (lf_dat_hook_t){LF_DAT_HOOK_SOUND, .sound = {WAVE + number, 1, 1, 1}});
}

// The first voice must get this wave, at these decibels. It then falls silent.
static void expect(hall_t *hall, int wave, double left, double right)
{
    frames(hall, 3);
    assert_int_equal(hall->waves[0], wave);
    assert_near(20 * log10f(hall->ears[0].left), left, 1e-3);
    assert_near(20 * log10f(hall->ears[0].right), right, 1e-3);
    silence(hall, 0);
}

static void a_message_plays_from_the_objects_table_at_its_own_volume(void **state)
{
    lf_scene_object_t *other = add_object(*state, OTHER, 10);
    tell(*state, OTHER, LF_SOUND_DROP, 1);
    expect(*state, 2, -27, -12);
    other->traits.sound_table = TABLE + 1;
    tell(*state, OTHER, LF_SOUND_DROP, 0.1f);
    expect(*state, 4, -47, -32);
    other->shown = false;
    other->parent = PLAYER;
    tell(*state, OTHER, LF_SOUND_PICK_UP, 1);
    expect(*state, 3, 0, 0);
}

static void what_is_nowhere_unknown_or_broken_is_silent(void **state)
{
    hall_t *hall = *state;
    add_object(hall, OTHER, 0)->shown = false;
    add_object(hall, OTHER + 1, 0)->traits.sound_table = WAVE + 1;
    add_object(hall, OTHER + 2, 0)->traits.sound_table = TABLE + 9;
    add_object(hall, OTHER + 3, 95);
    for (uint32_t object = OTHER; object < OTHER + 5; object++)
        tell(hall, object, LF_SOUND_DROP, 1);
    tell(hall, PLAYER, LF_SOUND_EAT, 1);
    fire_wave(hall, WAVES);
    fire_wave(hall, TABLE - WAVE);
    frames(hall, 3);
    assert_int_equal(hall->played, 0);
    assert_int_equal(hall->sound.voices.cues.count, 0);
}

static void each_kind_of_hook_has_its_own_volume(void **state)
{
    hall_t *hall = *state;
    fire_wave(hall, 9);
    expect(hall, 9, 0, 0);
    fire(hall, (lf_dat_hook_t){LF_DAT_HOOK_TABLE_SOUND, .sound_type = LF_SOUND_PICK_UP});
    expect(hall, 1, -6, -6);
    fire(hall, (lf_dat_hook_t){LF_DAT_HOOK_TWEAKED_SOUND, .sound = {WAVE + 7, 0, 1, 1}});
    fire(hall, (lf_dat_hook_t){LF_DAT_HOOK_TWEAKED_SOUND, .sound = {WAVE + 8, 1, 0, 0.25f}});
    expect(hall, 8, -12, -12);
    assert_int_equal(hall->played, 3);
}

static void wait_for(hall_t *hall, Lf__Waiting__For reason)
{
    hall->scene.waiting.reason = reason;
    lf_sound_watch_scene(&hall->sound);
}

static void portal_space_sounds_once_on_entering_and_once_on_leaving(void **state)
{
    hall_t *hall = *state;
    wait_for(hall, LF__WAITING__FOR__NOTHING);
    wait_for(hall, LF__WAITING__FOR__DESTINATION);
    expect(hall, 5, -6, -6);
    wait_for(hall, LF__WAITING__FOR__LANDBLOCK);
    wait_for(hall, LF__WAITING__FOR__NOTHING);
    expect(hall, 6, -6, -6);
    assert_int_equal(hall->played, 2);
}

static void a_seventeenth_sound_is_dropped_and_a_known_one_starts_in_its_frame(void **state)
{
    hall_t *hall = *state;
    for (uint32_t number = 1; number <= LF_SOUND_VOICES + 1; number++)
        fire_wave(hall, number);
    frames(hall, 3);
    silence(hall, 3);
    frames(hall, 3);
    assert_int_equal(hall->played, LF_SOUND_VOICES);
    fire_wave(hall, LF_SOUND_VOICES + 1);
    lf_sound_update(&hall->sound, &HERE);
    assert_int_equal(hall->waves[3], LF_SOUND_VOICES + 1);
}

static void a_sound_waits_for_the_device_but_not_long(void **state)
{
    hall_t *hall = *state;
    hall->is_open = false;
    fire_wave(hall, 1);
    frames(hall, 60);
    fire_wave(hall, 2);
    frames(hall, 10);
    hall->is_open = true;
    expect(hall, 2, 0, 0);
    assert_int_equal(hall->played, 1);
}

static void volumes_apply_to_what_is_playing_and_0_leaves_the_device_alone(void **state)
{
    hall_t *hall = *state;
    lf_sound_set_volumes(&hall->sound, (lf_volumes_t){0, 1, 1});
    fire_wave(hall, 1);
    frames(hall, 3);
    assert_false(hall->was_asked);

    lf_sound_set_volumes(&hall->sound, (lf_volumes_t){1, 1, 1});
    fire_wave(hall, 2);
    lf_voices_cue(&hall->sound.voices, (lf_cue_t){WAVE + 3, .volume = 1, .ambient = true});
    frames(hall, 3);
    lf_sound_set_volumes(&hall->sound, (lf_volumes_t){0.5f, 0.5f, 0});
    assert_int_equal(hall->waves[1], 3);
    assert_false(lf_ears_hear(hall->ears[1]));
    expect(hall, 2, -12, -12);
}

static void memory_is_bounded_whatever_is_asked_for(void **state)
{
    hall_t *hall = *state;
    const lf_sound_records_t *records = &hall->sound.voices.records;
    for (int number = 1; number < WAVES; number++) {
        fire_wave(hall, (uint32_t)number);
        expect(hall, number, 0, 0);
        assert_true(records->bytes <= LF_SOUND_CACHE_BYTES);
        assert_true(lf_system_handle_count(hall->system) <= LF_SOUND_CACHE_BYTES / WAVE_BYTES + 1);
    }
    lf_scene_object_t *other = add_object(hall, OTHER, 0);
    for (uint32_t i = 1; i < 20 * LF_SOUND_CACHE_RECORDS; i++) {
        other->traits.sound_table = TABLE + 0x100 + i;
        tell(hall, OTHER, LF_SOUND_DROP, 1);
        frames(hall, i % 200 == 0);
        assert_true(hall->sound.voices.cues.count <= LF_SOUND_MAX_CUES);
        assert_true(records->by_id.count <= LF_SOUND_CACHE_RECORDS + LF_SOUND_MAX_LOADING);
    }
    assert_true(records->by_id.count >= LF_SOUND_CACHE_RECORDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hall_test(a_message_plays_from_the_objects_table_at_its_own_volume),
        hall_test(what_is_nowhere_unknown_or_broken_is_silent),
        hall_test(each_kind_of_hook_has_its_own_volume),
        hall_test(portal_space_sounds_once_on_entering_and_once_on_leaving),
        hall_test(a_seventeenth_sound_is_dropped_and_a_known_one_starts_in_its_frame),
        hall_test(a_sound_waits_for_the_device_but_not_long),
        hall_test(volumes_apply_to_what_is_playing_and_0_leaves_the_device_alone),
        hall_test(memory_is_bounded_whatever_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
