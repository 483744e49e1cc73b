// The window's settings. A row of lf_settings_table declares each one but the keys, and gives its
// default, its line in the settings file, its option, its row in the options panel and its error
// messages.
#pragma once

#include "host-gfx/bindings.h"

typedef enum lf_quality {
    LF_QUALITY_AUTO, // low where there is no GPU
    LF_QUALITY_LOW,
    LF_QUALITY_HIGH,
} lf_quality_t;

typedef struct lf_settings {
    int quality; // an lf_quality_t
    int radius;  // 0 for that of the quality
    double fps;  // at most
    double overlay_scale, mouse_speed;
    bool names, full_screen, invert_mouse;
    double master, effects, ambient; // volumes, in percent
    lf_bindings_t bindings;
} lf_settings_t;

// Each comment names the type of the field.
typedef enum lf_setting_type {
    LF_SETTING_SWITCH,          // bool
    LF_SETTING_NUMBER,          // double, from `min` to `max`
    LF_SETTING_INTEGER_OR_AUTO, // int, from `min` to `max`; or 0 for "auto"
    LF_SETTING_CHOICE,          // int, an index into `choices`
} lf_setting_type_t;

typedef struct lf_setting {
    const char *name;
    size_t offset; // of its field in lf_settings_t
    lf_setting_type_t type;
    const char *default_value; // as a user would write it
    double min, max;
    const char *choices[4];
    const char *unit; // optional: what the number counts
    bool is_sound;    // it is under [sound], else under [view]

    const char *label;   // in the options panel
    const char *heading; // there, of this row and those after it; or NULL

    // Optional: with these it is also a command-line option of the same name.
    const char *option_value, *option_help;
} lf_setting_t;

extern const lf_setting_t lf_settings_table[];
extern const size_t lf_settings_count;

enum {
    LF_SETTINGS_MAX_COUNT = 32
};

typedef struct lf_setting_text {
    char text[96];
} lf_setting_text_t;

lf_settings_t lf_settings_default(void);

// Checks a value and sets it. The error is worded to follow the setting's name.
lf_status_t lf_setting_read(const lf_setting_t *setting, const char *text, lf_settings_t *settings,
                            lf_error_t *error);

bool lf_setting_differs(const lf_setting_t *setting, const lf_settings_t *a,
                        const lf_settings_t *b);
bool lf_settings_equal(const lf_settings_t *a, const lf_settings_t *b);

size_t lf_setting_choice_count(const lf_setting_t *setting);

static inline const char *lf_setting_section(const lf_setting_t *setting)
{
    return setting->is_sound ? "sound" : "view";
}

// Its value, as lf_setting_read() takes it.
lf_setting_text_t lf_setting_format(const lf_setting_t *setting, const lf_settings_t *settings);

// The values that it takes, for a comment beside it; empty for a switch.
lf_setting_text_t lf_setting_hint(const lf_setting_t *setting);
