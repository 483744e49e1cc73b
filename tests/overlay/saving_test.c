// What the window writes for its user: changes to the settings file, and the panels' layout.
#include "support/runs.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/random.h"
#include "host-gfx/layout.h"
#include "host-gfx/settings_edit.h"
#include "host-gfx/settings_file.h"

static lf_settings_t parsed(const char *text)
{
    lf_settings_t settings = lf_settings_default();
    lf_error_t error;
    assert_ok(lf_settings_parse(&settings, text, &error), &error);
    return settings;
}

static void assert_bytes(const char *path, const char *expected)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(path, &file, &error), &error);
    char *text = lf_format("%.*s", (int)file.size, (const char *)file.bytes);
    assert_string_equal(text, expected);
    free(text);
    lf_mapping_close(&file);
}

// ---- Settings

static void only_the_changed_lines_are_rewritten(void **state)
{
    const char *real = lf_scratch_text(*state, "real.ini",
                                       "# Mine.\r\nversion = 1\r\n[Keys]\r\n"
                                       "Step Left=Comma ; lefty\r\n\r\n# The view.\r\n[view]\r\n"
                                       "names = yes\r\nmouse_speed = 0,5    # slow\r\nradius = 7");
    const char *link = lf_scratch_path(*state, "link.ini");
    assert_int_equal(symlink(real, link), 0);
    // It has been edited since it was read, and the command line had its own quality.
    lf_settings_t before = parsed("[view]\nquality = low\n[keys]\nstep_left = Comma"),
                  after = before;
    after.mouse_speed = 2.25;
    after.ambient = 40;
    lf_bindings_set(&after.bindings, LF_CONTROL_STEP_LEFT, 1, lf_chord_named("Ctrl+;"));
    lf_bindings_set(&after.bindings, LF_CONTROL_NAMES, 0, lf_chord_named("F5"));
    lf_error_t error;
    assert_ok(lf_settings_save(link, &before, &after, &error), &error);
    assert_bytes(real, "# Mine.\r\nversion = 2\r\n[Keys]\r\n"
                       "Step Left= Comma, Ctrl+Semicolon ; lefty\r\n"
                       "spell_book    = none\r\nnames         = F5\r\n\r\n# The view.\r\n[view]\r\n"
                       "names = yes\r\nmouse_speed = 2.25   # slow\r\nradius = 7\r\n"
                       "\r\n[sound]\r\nambient       = 40\r\n");
}

static void a_file_with_a_mistake_is_left_alone_and_a_missing_one_is_made(void **state)
{
    const lf_settings_t before = lf_settings_default(), after = parsed("[view]\nnames = no");
    const char *path = lf_scratch_text(*state, "wrong.ini", "[view]\nraduis = 3\n");
    lf_error_t error;
    assert_int_equal(lf_settings_save(path, &before, &after, &error), LF_INVALID);
    assert_contains(error.text, "wrong.ini: line 2: raduis");
    assert_bytes(path, "[view]\nraduis = 3\n");

    path = lf_scratch_path(*state, "pipe");
    assert_int_equal(mkfifo(path, S_IRWXU), 0);
    assert_int_equal(lf_settings_save(path, &before, &after, &error), LF_INVALID);

    path = lf_scratch_path(*state, "new/folder/settings.ini");
    assert_ok(lf_settings_save(path, &before, &after, &error), &error);
    assert_bytes(path, "version = 2\n\n[view]\nnames         = no\n");
}

// Mostly to keys that are taken, so that controls keep displacing each other.
static void rebind_at_random(lf_bindings_t *bindings, lf_random_t *random)
{
    const lf_control_t control = lf_random_below(random, LF_CONTROL_COUNT);
    lf_chord_t chord = lf_bindings_usual()->of[lf_random_below(random, LF_CONTROL_COUNT)].chords[0];
    if (!lf_random_below(random, 4))
        chord = lf_chord_of((int)lf_random_below(random, LF_KEY_COUNT), KMOD_CTRL);
    if (!lf_random_below(random, 8))
        lf_chords_remove(&bindings->of[control], bindings->of[control].chords[0]);
    else if (lf_chord_name(chord).text[0])
        lf_bindings_set(bindings, control, (int)lf_random_below(random, LF_CONTROL_MAX_KEYS),
                        chord);
}

static void any_rebinding_reads_back_as_it_was_made(LF_UNUSED void **state)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        lf_random_t random = {seed};
        char *text = lf_strdup("");
        lf_settings_t before = lf_settings_default();
        for (int round = 0; round < 40; round++) {
            lf_settings_t after = before;
            for (int change = 0; change <= round % 3; change++)
                rebind_at_random(&after.bindings, &random);
            if (round == 30)
                after.bindings = *lf_bindings_usual();
            char *edited = NULL;
            lf_error_t error;
            assert_ok(lf_settings_edit(text, &before, &after, &edited, &error), &error);
            free(text);
            text = edited;
            before = parsed(text);
            if (!lf_settings_equal(&before, &after))
                fail_msg("seed %d, round %d:\n%s", (int)seed, round, text);
        }
        free(text);
    }
}

// ---- The layout

static bool always(LF_UNUSED lf_panel_context_t *context, LF_UNUSED void *state)
{
    return true;
}

static const lf_panel_t chat = {.name = "chat",
                                .place = {{0, 1}, {12, -12}, 372, 172},
                                .least = {340, 110},
                                .flags = LF_UI_RESIZABLE,
                                .is_due = always};
static const lf_panel_t options = {.name = "options", .place = {{0.5f, 0.5f}, {0, 0}, 460, 450}};

#define FRESH_PANELS                                                                               \
    ((lf_panels_t){                                                                                \
        .slots = {.items = (lf_panel_slot_t[]){{&chat, .place = chat.place, .open = true},         \
                                               {&options, .place = options.place}},                \
                  .count = 2}})

static void a_layout_of_version_1_is_read_and_written_whole(void **state)
{
    json_t *layout = NULL, *again = NULL;
    lf_error_t error;
    assert_ok(lf_layout_load(LF_TEST_DATA "/layout/version-1.json", &layout, &error), &error);
    lf_panels_t panels = FRESH_PANELS;
    lf_layout_apply(layout, &panels);
    const lf_ui_place_t moved = {{1, 1}, {-20, -30.5f}, 410, 220};
    assert_memory_equal(&panels.slots.items[0].place, &moved, sizeof moved);
    assert_true(panels.slots.items[0].open && panels.slots.items[1].open);

    json_t *now = lf_layout_of(&panels, layout);
    const char *path = lf_scratch_path(*state, "state/layout.json");
    assert_ok(lf_layout_save(path, now, &error), &error);
    assert_ok(lf_layout_load(path, &again, &error), &error);
    assert_true(json_equal(again, layout));
    json_decref(again);
    json_decref(now);
    json_decref(layout);
}

static void a_damaged_layout_moves_nothing(void **state)
{
    static const struct {
        const char *text;
        lf_status_t status;
    } cases[] = {
        {"", LF_CORRUPT},
        {"{\"version\": 1, \"panels\": {\"chat\": {\"si", LF_CORRUPT},
        {"{\"version\": 1, \"panels\": []}", LF_CORRUPT},
        {"{\"version\": 2, \"windows\": {}}", LF_UNSUPPORTED},
        {"{\"version\": 1, \"panels\": {\"chat\": {\"open\": false, \"anchor\": [7, 0], "
         "\"offset\": [1, 1], \"size\": [1e30, -5]}, \"options\": {\"size\": [9, 9]}, \"x\": 3}}",
         LF_OK},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        json_t *layout = NULL;
        lf_error_t error;
        const char *path = lf_scratch_text(*state, "layout.json", cases[i].text);
        assert_int_equal(lf_layout_load(path, &layout, &error), cases[i].status);
        lf_panels_t panels = FRESH_PANELS;
        lf_layout_apply(layout, &panels);
        assert_memory_equal(&panels.slots.items[0].place, &chat.place, sizeof chat.place);
        assert_memory_equal(&panels.slots.items[1].place, &options.place, sizeof chat.place);
        assert_true(panels.slots.items[0].open);
        json_decref(layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(only_the_changed_lines_are_rewritten),
        lf_scratch_test(a_file_with_a_mistake_is_left_alone_and_a_missing_one_is_made),
        cmocka_unit_test(any_rebinding_reads_back_as_it_was_made),
        lf_scratch_test(a_layout_of_version_1_is_read_and_written_whole),
        lf_scratch_test(a_damaged_layout_moves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
