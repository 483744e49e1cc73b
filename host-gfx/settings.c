#include "host-gfx/settings.h"

#include <ctype.h>
#include <strings.h>

#include "base/file.h"
#include "base/text.h"
#include "render/settings.h"

#define MIN_OVERLAY_SCALE 0.5
#define MAX_OVERLAY_SCALE 3.0
#define MIN_MOUSE_SPEED 0.1
#define MAX_MOUSE_SPEED 10.0

typedef enum section {
    SECTION_NONE,
    SECTION_VIEW,
    SECTION_KEYS,
} section_t;

enum {
    VIEW_QUALITY,
    VIEW_RADIUS,
    VIEW_OVERLAY_SCALE,
    VIEW_NAMES,
    VIEW_FULL_SCREEN,
    VIEW_MOUSE_SPEED,
    VIEW_INVERT_MOUSE,
    VIEW_COUNT,
};

static const char *const view_names[VIEW_COUNT] = {
    "quality", "radius", "overlay_scale", "names", "full_screen", "mouse_speed", "invert_mouse",
};
static const char *const qualities[] = {"auto", "low", "high"};

typedef struct reading {
    lf_settings_t settings;
    section_t section;
    int line;
    // Where each was given, or 0.
    int version_line, view_lines[VIEW_COUNT], control_lines[LF_CONTROL_COUNT];
    lf_error_t *error;
} reading_t;

lf_settings_t lf_settings_usual(void)
{
    return (lf_settings_t){
        .overlay_scale = 1, .mouse_speed = 1, .names = true, .bindings = lf_bindings_usual()};
}

// ---- Words

// Spaces and dashes count as underscores.
static bool is_name(const char *text, const char *name)
{
    while (*text && (strchr(" -", *text) ? '_' : tolower((unsigned char)*text)) == *name) {
        text++;
        name++;
    }
    return !*text && !*name;
}

// `count` if it is none of them.
static int index_of(const char *text, const char *const *names, int count)
{
    int index = 0;
    while (index < count && !is_name(text, names[index]))
        index++;
    return index;
}

// What word processors and web pages put in becomes what was meant: spaces and plain quotes.
static char *plain_copy(const char *text)
{
    char *plain = lf_alloc_array(strlen(text) + 1, 3);
    for (char *end = plain; *text;) {
        uint32_t character = lf_utf8_next(&text);
        if (character == 0xA0 || character == 0x202F)
            character = ' ';
        else if (character == 0x201C || character == 0x201D)
            character = '"';
        if (character != 0x200B && character != 0xFEFF)
            end += lf_utf8_put(character, end);
    }
    return plain;
}

static char *unquote(char *text)
{
    const size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

// ---- Values

static lf_status_t read_switch(const char *text, bool *value, lf_error_t *error)
{
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    const int index = index_of(text, words, LF_COUNT(words));
    *value = index % 2;
    return index < (int)LF_COUNT(words)
               ? LF_OK
               : lf_fail(error, LF_INVALID, "takes yes or no, not '%s'", text);
}

static lf_status_t read_number(const char *text, double least, double most, double *value,
                               lf_error_t *error)
{
    if (lf_text_read_number(text, value) && *value >= least && *value <= most)
        return LF_OK;
    return lf_fail(error, LF_INVALID, "takes a number from %g to %g, not '%s'", least, most, text);
}

static lf_status_t read_radius(const char *text, int *radius, lf_error_t *error)
{
    double value = 0;
    if (!is_name(text, "auto") &&
        (read_number(text, 1, LF_RENDER_MAX_RADIUS, &value, NULL) != LF_OK ||
         value != floor(value)))
        return lf_fail(error, LF_INVALID, "takes auto or a whole number from 1 to %d, not '%s'",
                       LF_RENDER_MAX_RADIUS, text);
    *radius = (int)value;
    return LF_OK;
}

static lf_status_t read_quality(const char *text, lf_quality_t *quality, lf_error_t *error)
{
    const int index = index_of(text, qualities, LF_COUNT(qualities));
    if (index == LF_COUNT(qualities))
        return lf_fail(error, LF_INVALID, "takes auto, low or high, not '%s'", text);
    *quality = (lf_quality_t)index;
    return LF_OK;
}

static lf_status_t read_view(lf_settings_t *settings, int which, const char *text,
                             lf_error_t *error)
{
    switch (which) {
    case VIEW_QUALITY:
        return read_quality(text, &settings->quality, error);
    case VIEW_RADIUS:
        return read_radius(text, &settings->radius, error);
    case VIEW_OVERLAY_SCALE:
        return read_number(text, MIN_OVERLAY_SCALE, MAX_OVERLAY_SCALE, &settings->overlay_scale,
                           error);
    case VIEW_NAMES:
        return read_switch(text, &settings->names, error);
    case VIEW_FULL_SCREEN:
        return read_switch(text, &settings->full_screen, error);
    case VIEW_MOUSE_SPEED:
        return read_number(text, MIN_MOUSE_SPEED, MAX_MOUSE_SPEED, &settings->mouse_speed, error);
    default:
        return read_switch(text, &settings->invert_mouse, error);
    }
}

// A key gives up its usual job without a word, but not one that the file gave it.
static lf_status_t read_keys(reading_t *reading, lf_control_t control, char *list)
{
    lf_bindings_t *bindings = &reading->settings.bindings;
    memset(bindings->keys[control], 0, sizeof bindings->keys[control]);
    if (is_name(list, "none"))
        return LF_OK;
    while (list) {
        const char *name = unquote(lf_text_trim(strsep(&list, ",")));
        const SDL_Scancode key = lf_key_named(name);
        const lf_control_t other = lf_bindings_find(bindings, key);
        if (!key)
            return lf_fail(reading->error, LF_INVALID,
                           "takes none, or keys such as W, Left Shift, Keypad 4 or Comma, not '%s'",
                           name);
        if (other != LF_CONTROL_NONE && other != control && reading->control_lines[other])
            return lf_fail(reading->error, LF_INVALID, "cannot have %s, which line %d gives to %s",
                           name, reading->control_lines[other], lf_control_name(other));
        if (!lf_bindings_add(bindings, control, key))
            return lf_fail(reading->error, LF_INVALID, "takes at most %d keys",
                           LF_CONTROL_MAX_KEYS);
    }
    return LF_OK;
}

static lf_status_t read_version(const char *text, lf_error_t *error)
{
    double version;
    if (lf_text_read_number(text, &version) && version == LF_SETTINGS_VERSION)
        return LF_OK;
    return lf_fail(error, LF_UNSUPPORTED, "is '%s', but this release reads only %d", text,
                   LF_SETTINGS_VERSION);
}

// ---- Lines

static lf_control_t control_named(const char *name)
{
    lf_control_t control = 0;
    while (control < LF_CONTROL_COUNT && !is_name(name, lf_control_name(control)))
        control++;
    return control;
}

static lf_status_t claim(const reading_t *reading, int *line)
{
    if (*line)
        return lf_fail(reading->error, LF_INVALID, "is already set on line %d", *line);
    *line = reading->line;
    return LF_OK;
}

// Its errors follow the setting's name.
static lf_status_t read_setting(reading_t *reading, const char *name, char *value)
{
    const int view = index_of(name, view_names, VIEW_COUNT);
    const lf_control_t control = control_named(name);
    lf_error_t *error = reading->error;
    lf_status_t status;
    if (is_name(name, "version")) {
        status = claim(reading, &reading->version_line);
        return status == LF_OK ? read_version(unquote(value), error) : status;
    }
    if (reading->section == SECTION_VIEW && view < VIEW_COUNT) {
        status = claim(reading, &reading->view_lines[view]);
        return status == LF_OK ? read_view(&reading->settings, view, unquote(value), error)
                               : status;
    }
    if (reading->section == SECTION_KEYS && control != LF_CONTROL_NONE) {
        status = claim(reading, &reading->control_lines[control]);
        const bool quoted_whole = *value == '"' && strchr(value + 1, '"') == strrchr(value, '"');
        return status == LF_OK ? read_keys(reading, control, quoted_whole ? unquote(value) : value)
                               : status;
    }
    if (view < VIEW_COUNT || control != LF_CONTROL_NONE)
        return lf_fail(error, LF_INVALID, "belongs under [%s]",
                       view < VIEW_COUNT ? "view" : "keys");
    return lf_fail(error, LF_INVALID, "is not a setting; --print-settings lists them");
}

static lf_status_t read_section(reading_t *reading, char *line)
{
    line[strlen(line) - 1] = '\0';
    const char *name = lf_text_trim(line + 1);
    if (!is_name(name, "view") && !is_name(name, "keys"))
        return lf_fail(reading->error, LF_INVALID, "there is no [%s], only [view] and [keys]",
                       name);
    reading->section = is_name(name, "view") ? SECTION_VIEW : SECTION_KEYS;
    return LF_OK;
}

static lf_status_t read_line(reading_t *reading, char *line)
{
    line[strcspn(line, "#;")] = '\0';
    line = lf_text_trim(line);
    if (!*line)
        return LF_OK;
    if (*line == '[' && line[strlen(line) - 1] == ']')
        return read_section(reading, line);
    if (!strchr(line + 1, '='))
        return lf_fail(reading->error, LF_INVALID, "'%s' is not of the form 'name = value'", line);

    const char *name = lf_text_trim(strsep(&line, "="));
    const lf_status_t status = read_setting(reading, name, lf_text_trim(line));
    if (status != LF_OK) {
        const lf_error_t cause = *reading->error;
        lf_error_set(reading->error, "%.64s %s", name, cause.text);
    }
    return status;
}

lf_status_t lf_settings_parse(lf_settings_t *settings, const char *text, lf_error_t *error)
{
    reading_t reading = {.settings = *settings, .error = error};
    char *plain = plain_copy(text);
    lf_status_t status = LF_OK;
    for (char *rest = plain; rest && status == LF_OK;) {
        reading.line++;
        status = read_line(&reading, strsep(&rest, "\n"));
    }
    free(plain);
    if (status == LF_OK)
        *settings = reading.settings;
    else
        lf_error_prefix(error, "line %d", reading.line);
    return status;
}

// ---- Files

// NULL if the user has no home. Release it with free().
static char *own_path(void)
{
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    if (config && *config == '/')
        return lf_format("%s/landfall/settings.ini", config);
    return home && *home ? lf_format("%s/.config/landfall/settings.ini", home) : NULL;
}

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
    char *own = own_path();
    const lf_status_t status = own ? load(settings, own, error) : LF_OK;
    free(own);
    return status == LF_NOT_FOUND ? LF_OK : status;
}

static const char *yes_or_no(bool value)
{
    return value ? "yes" : "no";
}

void lf_settings_print(const lf_settings_t *settings, FILE *stream)
{
    char radius[16] = "auto";
    if (settings->radius)
        snprintf(radius, sizeof radius, "%d", settings->radius);
    fprintf(stream,
            "# Settings of landfall-gfx. What is left out keeps its usual value.\n"
            "version = %d\n\n"
            "[view]\n"
            "quality       = %-8s # auto, low or high\n"
            "radius        = %-8s # auto, or landblocks of terrain from 1 to %d\n"
            "overlay_scale = %-8g # from %g to %g\n"
            "names         = %s\n"
            "full_screen   = %s\n"
            "mouse_speed   = %-8g # from %g to %g\n"
            "invert_mouse  = %s\n\n"
            "[keys]\n",
            LF_SETTINGS_VERSION, qualities[settings->quality], radius, LF_RENDER_MAX_RADIUS,
            settings->overlay_scale, MIN_OVERLAY_SCALE, MAX_OVERLAY_SCALE,
            yes_or_no(settings->names), yes_or_no(settings->full_screen), settings->mouse_speed,
            MIN_MOUSE_SPEED, MAX_MOUSE_SPEED, yes_or_no(settings->invert_mouse));
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++)
        fprintf(stream, "%-13s = %s\n", lf_control_name(control),
                lf_bindings_describe(&settings->bindings, control).keys);
}
