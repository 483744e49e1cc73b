// The settings file, however it was saved, and its mistakes.
#include "support/runs.h"

#include <ctype.h>

#include "base/file.h"
#include "base/text.h"
#include "base/writer.h"
#include "host-gfx/settings_file.h"

#define VERSION_1 (LF_TEST_DATA "/settings/version-1.ini")

static void assert_keys(const lf_settings_t *settings, lf_control_t control, const char *keys)
{
    const lf_chords_text_t text = lf_chords_text(&settings->bindings.of[control]);
    assert_string_equal(text.text, keys);
}

static void assert_is_the_sample(const char *path)
{
    lf_settings_t settings = lf_settings_default();
    lf_error_t error;
    assert_ok(lf_settings_load(&settings, path, &error), &error);
    assert_int_equal(settings.quality, LF_QUALITY_LOW);
    assert_int_equal(settings.radius, 9);
    assert_near(settings.overlay_scale, 1.25, 0);
    assert_near(settings.mouse_speed, 0.5, 0);
    assert_true(!settings.names && settings.full_screen && settings.invert_mouse);
    assert_keys(&settings, LF_CONTROL_FORWARD, "I, Up");
    assert_keys(&settings, LF_CONTROL_BACK, "S, Down");
    assert_keys(&settings, LF_CONTROL_STEP_LEFT, "Comma");
    assert_keys(&settings, LF_CONTROL_CAMERA_NEARER, "Keypad +, =");
    assert_keys(&settings, LF_CONTROL_CAMERA_AWAY, "Keypad -"); // as it was then
    assert_keys(&settings, LF_CONTROL_LIE, "none");
    assert_keys(&settings, LF_CONTROL_STOP, "none"); // S has gone to `back`
    assert_keys(&settings, LF_CONTROL_JUMP, "Space");
}

static void a_file_of_version_1_is_read(LF_UNUSED void **state)
{
    assert_is_the_sample(VERSION_1);
}

static lf_settings_t loaded(const char *path)
{
    lf_settings_t settings = lf_settings_default();
    lf_error_t error;
    assert_ok(lf_settings_load(&settings, path, &error), &error);
    return settings;
}

static lf_control_t job_of(const lf_settings_t *settings, const char *key, lf_control_mode_t mode)
{
    return lf_bindings_find(&settings->bindings, lf_chord_named(key), mode);
}

static void
every_key_that_the_first_release_printed_keeps_its_job_in_every_mode(LF_UNUSED void **state)
{
    const lf_settings_t settings = loaded(LF_TEST_DATA "/settings/version-1-printed.ini");
    char *text = NULL;
    lf_error_t error;
    assert_ok(
        lf_file_read_text(LF_TEST_DATA "/settings/version-1-printed.ini", SIZE_MAX, &text, &error),
        &error);
    int count = 0;
    for (char *rest = strstr(text, "[keys]\n") + strlen("[keys]\n"); *rest; count++) {
        char *keys = strsep(&rest, "\n");
        const char *name = lf_text_trim(strsep(&keys, "="));
        while (keys) {
            const char *key = lf_text_trim(strsep(&keys, ","));
            for (lf_control_mode_t mode = LF_MODE_ANY; mode <= LF_MODE_MAGIC; mode++)
                assert_string_equal(lf_controls[job_of(&settings, key, mode)].name, name);
        }
    }
    assert_int_equal(count, 34);
    free(text);

    // And nothing new is out of reach.
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++)
        assert_int_not_equal(lf_chords_count(&settings.bindings.of[control]), 0);
    assert_keys(&settings, LF_CONTROL_OPTIONS, "Ctrl+F11");
    assert_int_equal(job_of(&settings, "Ctrl+Page Down", LF_MODE_WEAPON), LF_CONTROL_ATTACK_HIGH);
}

static void a_file_of_version_2_is_read(LF_UNUSED void **state)
{
    const lf_settings_t settings = loaded(LF_TEST_DATA "/settings/version-2.ini");
    assert_int_equal(settings.radius, 5);
    assert_true(settings.master == 80 && settings.ambient == 0);
    assert_keys(&settings, LF_CONTROL_AUTO_RUN, "Mouse 4, Wheel Up");
    assert_keys(&settings, LF_CONTROL_MAP, "Ctrl+Shift+M");
    assert_keys(&settings, LF_CONTROL_NEXT_ITEM, "Alt+Keypad +, ]");
    assert_int_equal(job_of(&settings, "F", LF_MODE_MAGIC), LF_CONTROL_CAST);
    assert_int_equal(job_of(&settings, "F", LF_MODE_WEAPON), LF_CONTROL_ATTACK_MIDDLE);
    assert_keys(&settings, LF_CONTROL_PICK_UP, "Ctrl+F");
}

static void a_press_goes_by_its_modifiers_and_the_combat_mode(LF_UNUSED void **state)
{
    static const struct {
        const char *key;
        lf_control_t jobs[3]; // at peace, with a weapon, in magic
    } cases[] = {
        {"End", {LF_CONTROL_NONE, LF_CONTROL_ATTACK_MIDDLE, LF_CONTROL_CAST}},
        {"Page Up", {LF_CONTROL_SCROLL_UP, LF_CONTROL_MORE_POWER, LF_CONTROL_NEXT_TAB}},
        {"Shift+Page Up", {LF_CONTROL_SCROLL_UP, LF_CONTROL_SCROLL_UP, LF_CONTROL_SCROLL_UP}},
        {"Ctrl+Delete", {LF_CONTROL_NONE, LF_CONTROL_ATTACK_LOW, LF_CONTROL_FIRST_SPELL}},
        {"3", {LF_CONTROL_SHORTCUT_3, LF_CONTROL_SHORTCUT_3, LF_CONTROL_SPELL_3}},
        {"ctrl + 3", {LF_CONTROL_SHORTCUT_3, LF_CONTROL_SHORTCUT_3, LF_CONTROL_SHORTCUT_3}},
        {"Shift+Alt+W", {LF_CONTROL_FORWARD, LF_CONTROL_FORWARD, LF_CONTROL_FORWARD}},
        {"Shift+Escape", {LF_CONTROL_LOG_OUT, LF_CONTROL_LOG_OUT, LF_CONTROL_LOG_OUT}},
        {"Alt+Tab", {LF_CONTROL_NONE, LF_CONTROL_NONE, LF_CONTROL_NONE}},
    };
    const lf_settings_t settings = lf_settings_default();
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        for (lf_control_mode_t mode = LF_MODE_ANY; mode <= LF_MODE_MAGIC; mode++)
            assert_int_equal(job_of(&settings, cases[i].key, mode), cases[i].jobs[mode]);
    }
}

static void it_reads_the_same_as_utf16_in_capitals_with_crlf_and_decimal_commas(void **state)
{
    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(VERSION_1, LF_SETTINGS_MAX_BYTES, &text, &error), &error);
    lf_writer_t saved = {0};
    lf_write_u16(&saved, 0xFEFF);
    for (const char *next = text; *next; next++) {
        if (*next == '\n')
            lf_write_bytes(&saved, "\r\0\n\0\r\0", 6);
        lf_write_u16(&saved, (uint16_t)(*next == '.' ? ',' : *next == ' ' ? 0xA0 : toupper(*next)));
    }
    assert_is_the_sample(lf_scratch_write(*state, "saved.ini", saved.bytes, saved.size));
    lf_writer_free(&saved);
    free(text);
}

static void a_file_needs_no_version(LF_UNUSED void **state)
{
    lf_settings_t settings = lf_settings_default();
    lf_error_t error;
    assert_ok(lf_settings_parse(&settings, "[view]\nradius = 3", &error), &error);
    assert_int_equal(settings.radius, 3);
}

static void printed_settings_read_back_and_come_from_the_users_own_folder(void **state)
{
    lf_process_t printed =
        lf_process_run(LF_ARGS(LF_GFX, "--settings", VERSION_1, "--print-settings"));
    assert_exit_code(&printed, 0);
    setenv("XDG_CONFIG_HOME", *state, 1);
    lf_settings_t settings = lf_settings_default();
    lf_error_t error;
    assert_ok(lf_settings_load(&settings, NULL, &error), &error);
    assert_keys(&settings, LF_CONTROL_FORWARD, "W, Up");

    assert_ok(lf_folder_make(lf_scratch_path(*state, "landfall"), &error), &error);
    lf_scratch_text(*state, "landfall/settings.ini", printed.out);
    assert_is_the_sample(NULL);
    lf_process_free(&printed);

    printed = lf_process_run(LF_ARGS(LF_GFX, "--radius", "3", "--print-settings"));
    assert_contains(printed.out, "radius        = 3 ");
    assert_contains(printed.out, "forward       = I, Up\n");
    lf_process_free(&printed);
}

static void every_usual_key_has_one_job_and_a_name_that_reads_back(LF_UNUSED void **state)
{
    const lf_settings_t usual = lf_settings_default();
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    lf_settings_print(&usual, stream);
    fclose(stream);
    lf_settings_t settings = {0};
    lf_error_t error;
    assert_ok(lf_settings_parse(&settings, text, &error), &error);
    assert_memory_equal(&settings.bindings, &usual.bindings, sizeof usual.bindings);
    free(text);
}

static void a_mistake_names_its_line_and_cause_and_changes_nothing(LF_UNUSED void **state)
{
    static const char *const cases[][2] = {
        {"version = 3", "line 1: version is '3', but this release reads only 1 to 2"},
        {"radius = 3", "line 1: radius belongs under [view]"},
        {"version = 1\n[view]\n\nradius = 21", "line 4: radius takes auto or a whole number"},
        {"version = 1\n[view]\nradius = 2,5", "not '2,5'"},
        {"version = 1\n[view]\nmouse_speed = 1,000", "mouse_speed takes a number from 0.1 to 10"},
        {"version = 1\n[view]\nradius = 3\nradius = 4", "line 4: radius is already set on line 3"},
        {"version = 1\n[view]\nnames = maybe", "names takes yes or no, not 'maybe'"},
        {"version = 1\n[view]\nraduis = 3", "line 3: raduis is not a setting"},
        {"version = 1\n[view]\njump = J", "jump belongs under [keys]"},
        {"version = 1\n[music]", "line 2: there is no [music]"},
        {"version = 1\n[view]\nmaster = 50", "line 3: master belongs under [sound]"},
        {"version = 1\n[sound]\nambient = 101", "ambient takes a number from 0 to 100"},
        {"version = 1\n[keys]\njump J", "line 3: 'jump J' is not of the form"},
        {"version = 1\n[keys]\njump = Spase", "not 'Spase'"},
        {"version = 1\n[keys]\njump = #", "line 3: jump takes none, or keys"},
        {"version = 1\n[keys]\njump = 1, 2, 3, 4, 5", "jump takes at most 4 keys"},
        {"version = 1\n[keys]\njump = J\nsit = j",
         "line 4: sit cannot have j, which line 3 gives to jump"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_settings_t settings = lf_settings_default();
        lf_error_t error;
        assert_int_not_equal(lf_settings_parse(&settings, cases[i][0], &error), LF_OK);
        assert_contains(error.text, cases[i][1]);
        assert_int_equal(settings.radius, 0);
        assert_keys(&settings, LF_CONTROL_JUMP, "Space");
    }
}

static void an_option_is_checked_as_its_line_in_the_file_is(LF_UNUSED void **state)
{
    static const char *const cases[][3] = {
        {"--radius", "21", "--radius takes auto or a whole number from 1 to 20, not '21'"},
        {"--quality", "best", "--quality takes auto, low or high, not 'best'"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_process_t run =
            lf_process_run(LF_ARGS(LF_GFX, cases[i][0], cases[i][1], "--print-settings"));
        assert_exit_code(&run, 2);
        assert_contains(run.err, cases[i][2]);
        lf_process_free(&run);
    }
}

static void a_named_file_must_exist(void **state)
{
    lf_assert_one_error(lf_process_run(LF_ARGS(LF_GFX, "--print-settings", "--settings",
                                               lf_scratch_path(*state, "absent.ini"))),
                        "absent.ini");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_version_1_is_read),
        cmocka_unit_test(every_key_that_the_first_release_printed_keeps_its_job_in_every_mode),
        cmocka_unit_test(a_file_of_version_2_is_read),
        cmocka_unit_test(a_press_goes_by_its_modifiers_and_the_combat_mode),
        cmocka_unit_test(a_file_needs_no_version),
        lf_scratch_test(it_reads_the_same_as_utf16_in_capitals_with_crlf_and_decimal_commas),
        lf_scratch_test(printed_settings_read_back_and_come_from_the_users_own_folder),
        cmocka_unit_test(every_usual_key_has_one_job_and_a_name_that_reads_back),
        cmocka_unit_test(a_mistake_names_its_line_and_cause_and_changes_nothing),
        cmocka_unit_test(an_option_is_checked_as_its_line_in_the_file_is),
        lf_scratch_test(a_named_file_must_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
