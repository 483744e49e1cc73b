#include "host-gfx/settings_edit.h"

#include <sys/stat.h>

#include "base/file.h"
#include "base/ini.h"
#include "base/text.h"
#include "base/writer.h"
#include "host-common/own_files.h"
#include "host-gfx/settings_file.h"

// ---- One line

typedef struct spot {
    const char *line; // that has the name, or NULL
    const char *gap;  // where such a line belongs; NULL if there is no such section
} spot_t;

// A `section` of NULL is for what may stand anywhere, and belongs at the top.
static spot_t find(const char *text, const char *section, const char *name)
{
    spot_t spot = {0};
    bool is_inside = !section;
    for (const char *line = text, *next; *line && !spot.line; line = next) {
        next = strchr(line, '\n') + 1;
        char *raw = lf_format("%.*s", (int)lf_ini_span(line, LF_INI_COMMENT), line);
        char *plain = lf_ini_plain(raw), *words = lf_text_trim(plain);
        const bool is_blank = !*words, is_heading = *words == '[';
        const char *word = lf_text_trim(strsep(&words, is_heading ? "]" : "=") + is_heading);
        if (is_heading && section)
            is_inside = lf_ini_word_is(word, section);
        else if (is_inside && lf_ini_word_is(word, name))
            spot.line = line;
        if (is_inside && !is_blank && section)
            spot.gap = next;
        free(plain);
        free(raw);
    }
    if (!section)
        spot.gap = text;
    return spot;
}

// A comment stays in its column, as far as the value leaves it room.
static char *with_value(const char *text, const char *line, const char *value)
{
    const char *start = strchr(line, '=') + 1;
    const int room = (int)lf_ini_span(start, LF_INI_COMMENT);
    const bool has_comment = start[room] != '\n';
    return lf_format("%.*s %-*s%s%s", (int)(start - text), text,
                     has_comment ? LF_MAX(room - 2, 0) : 0, value, has_comment ? " " : "",
                     start + room);
}

static void put(char **text, const char *section, const char *name, const char *value)
{
    const spot_t spot = find(*text, section, name);
    char *edited;
    if (spot.line)
        edited = with_value(*text, spot.line, value);
    else if (spot.gap)
        edited = lf_format("%.*s%-*s = %s\n%s", (int)(spot.gap - *text), *text,
                           section ? LF_SETTINGS_NAME_COLUMN : 0, name, value, spot.gap);
    else
        edited = lf_format("%s\n[%s]\n%-*s = %s\n", *text, section, LF_SETTINGS_NAME_COLUMN, name,
                           value);
    free(*text);
    *text = edited;
}

// ---- All of them

static void put_values(char **text, const lf_settings_t *before, const lf_settings_t *after)
{
    for (size_t i = 0; i < lf_settings_count; i++) {
        const lf_setting_t *setting = &lf_settings_table[i];
        if (lf_setting_differs(setting, before, after))
            put(text, lf_setting_section(setting), setting->name,
                lf_setting_format(setting, after).text);
    }
}

// The file may have been edited since it was read, so the changes are made to what it says now.
static lf_bindings_t with_changes(lf_bindings_t stored, const lf_bindings_t *before,
                                  const lf_bindings_t *after)
{
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++) {
        const lf_chords_t *keys = &after->of[control];
        if (lf_chords_equal(&before->of[control], keys))
            continue;
        stored.of[control] = (lf_chords_t){0};
        for (int place = 0; place < lf_chords_count(keys); place++)
            lf_bindings_set(&stored, control, place, keys->chords[place]);
    }
    return stored;
}

// A new line can take a key from a control that has no line, which then needs one. So this goes on
// until the text reads as wanted, and each round leaves fewer controls without a line.
static lf_status_t put_keys(char **text, lf_settings_t read, const lf_bindings_t *wanted,
                            lf_error_t *error)
{
    for (;;) {
        bool has_changed = false;
        for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++) {
            if (lf_chords_equal(&read.bindings.of[control], &wanted->of[control]))
                continue;
            put(text, "keys", lf_controls[control].name, lf_chords_text(&wanted->of[control]).text);
            has_changed = true;
        }
        read = lf_settings_default();
        const lf_status_t status = lf_settings_parse(&read, *text, error);
        if (status != LF_OK || !has_changed)
            return status;
    }
}

lf_status_t lf_settings_edit(const char *text, const lf_settings_t *before,
                             const lf_settings_t *after, char **edited, lf_error_t *error)
{
    lf_settings_t stored = lf_settings_default();
    lf_status_t status = lf_settings_parse(&stored, text, error);
    if (status != LF_OK)
        return status;
    char *draft = lf_format("%s%s", text, *text && text[strlen(text) - 1] != '\n' ? "\n" : "");
    char version[16];
    snprintf(version, sizeof version, "%d", LF_SETTINGS_VERSION);
    put(&draft, NULL, "version", version);
    put_values(&draft, before, after);
    const lf_bindings_t wanted = with_changes(stored.bindings, &before->bindings, &after->bindings);
    status = put_keys(&draft, stored, &wanted, error);
    if (status == LF_OK)
        *edited = draft;
    else
        free(draft);
    return status;
}

// ---- The file

static bool has_crlf(const char *path)
{
    lf_mapping_t file;
    if (lf_mapping_open(path, &file, NULL) != LF_OK)
        return false;
    const bool has = file.size && memchr(file.bytes, '\r', file.size);
    lf_mapping_close(&file);
    return has;
}

static lf_status_t write_text(const char *path, const char *text, lf_error_t *error)
{
    const bool crlf = has_crlf(path);
    lf_writer_t bytes = {0};
    for (const char *next = text; *next; next++) {
        if (crlf && *next == '\n')
            lf_write_u8(&bytes, '\r');
        lf_write_u8(&bytes, (uint8_t)*next);
    }
    const lf_status_t status =
        bytes.size > LF_SETTINGS_MAX_BYTES
            ? lf_fail(error, LF_TOO_LARGE, "%s would pass %d bytes", path, LF_SETTINGS_MAX_BYTES)
            : lf_own_file_save(path, bytes.bytes, bytes.size, error);
    lf_writer_free(&bytes);
    return status;
}

lf_status_t lf_settings_save(const char *path, const lf_settings_t *before,
                             const lf_settings_t *after, lf_error_t *error)
{
    struct stat facts;
    const bool exists = stat(path, &facts) == 0;
    if (exists && !S_ISREG(facts.st_mode))
        return lf_fail(error, LF_INVALID, "%s is not an ordinary file", path);
    char *text = NULL, *edited = NULL;
    lf_status_t status =
        exists ? lf_file_read_text(path, LF_SETTINGS_MAX_BYTES, &text, error) : LF_OK;
    if (status != LF_OK)
        return status;
    status = lf_settings_edit(text ? text : "", before, after, &edited, error);
    if (status == LF_OK)
        status = write_text(path, edited, error);
    else
        lf_error_prefix(error, "%s", path);
    free(edited);
    free(text);
    return status;
}
