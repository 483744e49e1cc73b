#include "host-gfx/settings.h"

#include "base/assert.h"
#include "base/ini.h"
#include "base/text.h"
#include "render/settings.h"

// A setting has the name of its field.
#define FIELD(name) #name, offsetof(lf_settings_t, name)

const lf_setting_t lf_settings_table[] = {
    {FIELD(quality), LF_SETTING_CHOICE, "auto", .choices = {"auto", "low", "high"},
     .label = "Quality", .heading = "View", .option_value = "high|low",
     .option_help = "default: high, or low where there is no GPU"},
    {FIELD(radius), LF_SETTING_INTEGER_OR_AUTO, "auto", .min = 1, .max = LF_RENDER_MAX_RADIUS,
     .unit = "landblocks of terrain", .label = "Terrain out to", .option_value = "N",
     .option_help = "draw terrain out to N landblocks (default: 12, or 6 at low quality)"},
    {FIELD(fps), LF_SETTING_NUMBER, "250", .min = 5, .max = 250, .unit = "frames a second",
     .label = "Most frames a second", .option_value = "N",
     .option_help = "draw at most N frames a second (default: the screen's rate, up to 250)"},
    {FIELD(overlay_scale), LF_SETTING_NUMBER, "1", .min = 0.5, .max = 3,
     .label = "Size of the overlay"},
    {FIELD(names), LF_SETTING_SWITCH, .default_value = "yes", .label = "Names over creatures"},
    {FIELD(full_screen), LF_SETTING_SWITCH, .default_value = "no", .label = "Full screen"},
    {FIELD(mouse_speed), LF_SETTING_NUMBER, "1", .min = 0.1, .max = 10, .label = "Speed",
     .heading = "Mouse"},
    {FIELD(invert_mouse), LF_SETTING_SWITCH, .default_value = "no", .label = "Invert up and down"},
    {FIELD(master), LF_SETTING_NUMBER, "100", .label = "All", .heading = "Sound", .max = 100,
     .unit = "volume", .is_sound = true},
    {FIELD(effects), LF_SETTING_NUMBER, "100", .label = "Effects", .max = 100, .unit = "volume",
     .is_sound = true},
    {FIELD(ambient), LF_SETTING_NUMBER, "100", .label = "Surroundings", .max = 100,
     .unit = "volume", .is_sound = true},
};

const size_t lf_settings_count = LF_COUNT(lf_settings_table);
_Static_assert(LF_COUNT(lf_settings_table) <= LF_SETTINGS_MAX_COUNT, "raise the limit");

lf_settings_t lf_settings_default(void)
{
    lf_settings_t settings = {.bindings = *lf_bindings_usual()};
    for (size_t i = 0; i < lf_settings_count; i++) {
        const lf_setting_t *setting = &lf_settings_table[i];
        const lf_status_t status =
            lf_setting_read(setting, setting->default_value, &settings, NULL);
        LF_ASSERT(status == LF_OK);
    }
    return settings;
}

bool lf_setting_differs(const lf_setting_t *setting, const lf_settings_t *a, const lf_settings_t *b)
{
    const size_t size = setting->type == LF_SETTING_SWITCH   ? sizeof(bool)
                        : setting->type == LF_SETTING_NUMBER ? sizeof(double)
                                                             : sizeof(int);
    return memcmp((const char *)a + setting->offset, (const char *)b + setting->offset, size) != 0;
}

bool lf_settings_equal(const lf_settings_t *a, const lf_settings_t *b)
{
    for (size_t i = 0; i < lf_settings_count; i++) {
        if (lf_setting_differs(&lf_settings_table[i], a, b))
            return false;
    }
    return memcmp(&a->bindings, &b->bindings, sizeof a->bindings) == 0;
}

// ---- Words

// -1 if it is none of them.
static int index_of(const char *word, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (lf_ini_word_is(word, names[i]))
            return (int)i;
    }
    return -1;
}

size_t lf_setting_choice_count(const lf_setting_t *setting)
{
    size_t count = 0;
    while (count < LF_COUNT(setting->choices) && setting->choices[count])
        count++;
    return count;
}

LF_PRINTF(2, 3) static void append(lf_setting_text_t *text, const char *format, ...)
{
    const size_t length = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text->text + length, sizeof text->text - length, format, arguments);
    va_end(arguments);
}

// ---- Printing

lf_setting_text_t lf_setting_hint(const lf_setting_t *setting)
{
    lf_setting_text_t hint = {""};
    const size_t choices = lf_setting_choice_count(setting);
    for (size_t i = 0; i < choices; i++)
        append(&hint, "%s%s", !i ? "" : i + 1 < choices ? ", " : " or ", setting->choices[i]);
    if (setting->type == LF_SETTING_INTEGER_OR_AUTO)
        append(&hint, "auto, or ");
    if (setting->unit)
        append(&hint, "%s ", setting->unit);
    if (setting->min < setting->max)
        append(&hint, "from %g to %g", setting->min, setting->max);
    return hint;
}

lf_setting_text_t lf_setting_format(const lf_setting_t *setting, const lf_settings_t *settings)
{
    const void *field = (const char *)settings + setting->offset;
    lf_setting_text_t value = {""};
    switch (setting->type) {
    case LF_SETTING_SWITCH:
        append(&value, "%s", *(const bool *)field ? "yes" : "no");
        break;
    case LF_SETTING_NUMBER:
        append(&value, "%g", *(const double *)field);
        break;
    case LF_SETTING_INTEGER_OR_AUTO:
        if (*(const int *)field)
            append(&value, "%d", *(const int *)field);
        else
            append(&value, "auto");
        break;
    case LF_SETTING_CHOICE:
        append(&value, "%s", setting->choices[*(const int *)field]);
        break;
    }
    return value;
}

// ---- Reading

static bool read_in_range(const lf_setting_t *setting, const char *text, double *number)
{
    return lf_text_read_number(text, number) && *number >= setting->min && *number <= setting->max;
}

lf_status_t lf_setting_read(const lf_setting_t *setting, const char *text, lf_settings_t *settings,
                            lf_error_t *error)
{
    void *field = (char *)settings + setting->offset;
    double number = 0;
    int index;
    switch (setting->type) {
    case LF_SETTING_SWITCH:
        if (!lf_ini_read_switch(text, field))
            return lf_fail(error, LF_INVALID, "takes yes or no, not '%s'", text);
        break;
    case LF_SETTING_NUMBER:
        if (!read_in_range(setting, text, &number))
            return lf_fail(error, LF_INVALID, "takes a number from %g to %g, not '%s'",
                           setting->min, setting->max, text);
        *(double *)field = number;
        break;
    case LF_SETTING_INTEGER_OR_AUTO:
        if (!lf_ini_word_is(text, "auto") &&
            (!read_in_range(setting, text, &number) || number != floor(number)))
            return lf_fail(error, LF_INVALID,
                           "takes auto or a whole number from %g to %g, not '%s'", setting->min,
                           setting->max, text);
        *(int *)field = (int)number;
        break;
    case LF_SETTING_CHOICE:
        index = index_of(text, setting->choices, lf_setting_choice_count(setting));
        if (index < 0)
            return lf_fail(error, LF_INVALID, "takes %s, not '%s'", lf_setting_hint(setting).text,
                           text);
        *(int *)field = index;
        break;
    }
    return LF_OK;
}
