#include "host-gfx/settings_file.h"

#include "base/file.h"
#include "base/ini.h"
#include "base/text.h"
#include "host-common/own_files.h"

typedef enum section {
    SECTION_NONE,
    SECTION_VIEW,
    SECTION_SOUND,
    SECTION_KEYS,
} section_t;

static const char *const section_names[] = {
    [SECTION_VIEW] = "view", [SECTION_SOUND] = "sound", [SECTION_KEYS] = "keys"};

static section_t section_of(const lf_setting_t *setting)
{
    return setting->is_sound ? SECTION_SOUND : SECTION_VIEW;
}

typedef struct reading {
    lf_settings_t settings;
    section_t section;
    lf_ini_reader_t ini;
    // Where each was given, or 0.
    int view_lines[LF_SETTINGS_MAX_COUNT], control_lines[LF_CONTROL_COUNT];
    lf_error_t *error;
} reading_t;

// ---- Values

static lf_status_t check_unclaimed(const reading_t *reading, lf_control_t control, lf_chord_t chord,
                                   const char *name)
{
    for (lf_control_t other = 0; other < LF_CONTROL_COUNT; other++) {
        if (other != control && reading->control_lines[other] &&
            lf_controls[other].mode == lf_controls[control].mode &&
            lf_chords_have(&reading->settings.bindings.of[other], chord))
            return lf_fail(reading->error, LF_INVALID, "cannot have %s, which line %d gives to %s",
                           name, reading->control_lines[other], lf_controls[other].name);
    }
    return LF_OK;
}

// A key gives up its usual job without a word, but not one that the file gave it.
static lf_status_t read_keys(reading_t *reading, lf_control_t control, char *list)
{
    lf_chords_t *keys = &reading->settings.bindings.of[control];
    *keys = (lf_chords_t){0};
    if (lf_ini_word_is(list, "none"))
        return LF_OK;
    while (list) {
        const char *name = lf_ini_take_item(&list);
        const lf_chord_t chord = lf_chord_named(name);
        if (!chord.key)
            return lf_fail(reading->error, LF_INVALID,
                           "takes none, or keys such as W, Ctrl+F5, Keypad 4, Comma or Mouse 4, "
                           "not '%s'",
                           name);
        if (check_unclaimed(reading, control, chord, name) != LF_OK)
            return LF_INVALID;
        if (!lf_chords_add(keys, chord))
            return lf_fail(reading->error, LF_INVALID, "takes at most %d keys",
                           LF_CONTROL_MAX_KEYS);
    }
    return LF_OK;
}

// ---- Lines

// An index into the table, or else the table's length.
static size_t setting_named(const char *name)
{
    size_t index = 0;
    while (index < lf_settings_count && !lf_ini_word_is(name, lf_settings_table[index].name))
        index++;
    return index;
}

static lf_control_t control_named(const char *name)
{
    lf_control_t control = 0;
    while (control < LF_CONTROL_COUNT && !lf_ini_word_is(name, lf_controls[control].name))
        control++;
    return control;
}

static lf_status_t read_setting(void *context, const char *name, char *value)
{
    reading_t *reading = context;
    const size_t view = setting_named(name);
    const lf_control_t control = control_named(name);
    const section_t home =
        view < lf_settings_count ? section_of(&lf_settings_table[view]) : SECTION_KEYS;
    lf_error_t *error = reading->error;
    lf_status_t status;
    if (reading->section == home && view < lf_settings_count) {
        status = lf_ini_claim(&reading->ini, &reading->view_lines[view], error);
        return status == LF_OK ? lf_setting_read(&lf_settings_table[view], lf_ini_unquote(value),
                                                 &reading->settings, error)
                               : status;
    }
    if (reading->section == SECTION_KEYS && control != LF_CONTROL_NONE) {
        status = lf_ini_claim(&reading->ini, &reading->control_lines[control], error);
        const bool quoted_whole = *value == '"' && strchr(value + 1, '"') == strrchr(value, '"');
        return status == LF_OK
                   ? read_keys(reading, control, quoted_whole ? lf_ini_unquote(value) : value)
                   : status;
    }
    if (view < lf_settings_count || control != LF_CONTROL_NONE)
        return lf_fail(error, LF_INVALID, "belongs under [%s]", section_names[home]);
    return lf_fail(error, LF_INVALID, "is not a setting; --print-settings lists them");
}

static lf_status_t read_section(void *context, char *name)
{
    reading_t *reading = context;
    for (reading->section = SECTION_VIEW; reading->section <= SECTION_KEYS; reading->section++) {
        if (lf_ini_word_is(name, section_names[reading->section]))
            return LF_OK;
    }
    return lf_fail(reading->error, LF_INVALID, "there is no [%s], only [view], [sound] and [keys]",
                   name);
}

lf_status_t lf_settings_parse(lf_settings_t *settings, const char *text, lf_error_t *error)
{
    reading_t reading = {.settings = *settings, .error = error};
    reading.ini = (lf_ini_reader_t){read_section, read_setting, &reading,
                                    .newest_version = LF_SETTINGS_VERSION};
    const lf_status_t status = lf_ini_read(&reading.ini, text, error);
    if (status != LF_OK)
        return status;
    bool given[LF_CONTROL_COUNT];
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++)
        given[control] = reading.control_lines[control];
    lf_bindings_make_way(&reading.settings.bindings, given);
    *settings = reading.settings;
    return LF_OK;
}

// ---- Files

static lf_status_t load(lf_settings_t *settings, const char *path, lf_error_t *error)
{
    char *text;
    lf_status_t status = lf_file_read_text(path, LF_SETTINGS_MAX_BYTES, &text, error);
    if (status != LF_OK)
        return status;
    status = lf_settings_parse(settings, text, error);
    if (status != LF_OK)
        lf_error_prefix(error, "%s", path);
    free(text);
    return status;
}

lf_status_t lf_settings_load(lf_settings_t *settings, const char *path, lf_error_t *error)
{
    if (path)
        return load(settings, path, error);
    char *own = lf_own_path(LF_HOME_CONFIG, "settings.ini");
    const lf_status_t status = own ? load(settings, own, error) : LF_OK;
    free(own);
    return status == LF_NOT_FOUND ? LF_OK : status;
}

void lf_settings_print(const lf_settings_t *settings, FILE *stream)
{
    fprintf(stream,
            "# Settings of landfall-gfx. What is left out keeps its usual value.\n"
            "version = %d\n",
            LF_SETTINGS_VERSION);
    for (size_t i = 0; i < lf_settings_count; i++) {
        const lf_setting_t *setting = &lf_settings_table[i];
        const lf_setting_text_t value = lf_setting_format(setting, settings);
        const lf_setting_text_t hint = lf_setting_hint(setting);
        if (!i || section_of(setting) != section_of(setting - 1))
            fprintf(stream, "\n[%s]\n", section_names[section_of(setting)]);
        if (*hint.text)
            fprintf(stream, "%-13s = %-8s # %s\n", setting->name, value.text, hint.text);
        else
            fprintf(stream, "%-13s = %s\n", setting->name, value.text);
    }
    fputs("\n[keys]", stream);
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++) {
        const lf_control_row_t *row = &lf_controls[control];
        if (!control || row->group != row[-1].group)
            fprintf(stream, "\n# %s\n", lf_control_group_title(row->group));
        fprintf(stream, "%-*s = %s\n", LF_SETTINGS_NAME_COLUMN, row->name,
                lf_chords_text(&settings->bindings.of[control]).text);
    }
}
