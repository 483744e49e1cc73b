#include "host-gfx/options.h"

#include <ctype.h>

#include "host-gfx/settings_file.h"

#define COMMAND "landfall-gfx"

static bool read_side(const char **text, int *side)
{
    char *end;
    const bool is_number = isdigit((unsigned char)**text);
    const long value = strtol(*text, &end, 10);
    *text = end;
    *side = (int)value;
    return is_number && value >= LF_WINDOW_MIN_SIDE && value <= LF_WINDOW_MAX_SIDE;
}

static bool read_size(const char *text, int *width, int *height)
{
    return read_side(&text, width) && tolower((unsigned char)*text++) == 'x' &&
           read_side(&text, height) && !*text;
}

static lf_status_t apply_setting_options(const lf_gfx_options_t *options, lf_settings_t *settings,
                                         lf_error_t *error)
{
    for (size_t i = 0; i < lf_settings_count; i++) {
        const lf_setting_t *setting = &lf_settings_table[i];
        const char *value = options->setting_values[i];
        lf_error_t cause;
        if (value && lf_setting_read(setting, value, settings, &cause) != LF_OK)
            return lf_fail(error, LF_INVALID, "--%s %s", setting->name, cause.text);
    }
    return LF_OK;
}

// Writes an option for each setting that has one, and gives their number.
static size_t list_setting_options(lf_gfx_options_t *options, lf_option_t *list)
{
    size_t count = 0;
    for (size_t i = 0; i < lf_settings_count; i++) {
        const lf_setting_t *setting = &lf_settings_table[i];
        if (setting->option_help)
            list[count++] =
                (lf_option_t){setting->name, setting->option_value, setting->option_help,
                              .text = &options->setting_values[i]};
    }
    return count;
}

static int check(lf_gfx_options_t *options, const char *size, const char *eye, double pitch)
{
    if (size && !read_size(size, &options->width, &options->height))
        return lf_usage_error(COMMAND, "--size takes sides from %d to %d, like 1280x720, not '%s'",
                              LF_WINDOW_MIN_SIDE, LF_WINDOW_MAX_SIDE, size);
    lf_settings_t settings = {0};
    lf_error_t error;
    if (apply_setting_options(options, &settings, &error) != LF_OK)
        return lf_usage_error(COMMAND, "%s", error.text);
    if (!eye)
        return pitch == 0 ? LF_EXIT_OK : lf_usage_error(COMMAND, "--pitch needs --eye");

    lf_loc_t loc;
    if (lf_loc_parse(eye, 0, &loc, &error) != LF_OK)
        return lf_usage_error(COMMAND, "--eye: %s", error.text);
    if (!loc.has_height)
        return lf_usage_error(COMMAND, "--eye needs /loc text: map coordinates have no height");
    options->render.fixed_eye = loc.position;
    options->render.fixed_eye.rotation =
        lf_camera_rotation(lf_quat_heading(loc.position.rotation), (float)pitch);
    return LF_EXIT_OK;
}

bool lf_gfx_options_parse(lf_gfx_options_t *options, int argc, char **argv, int *exit_code)
{
    *options = (lf_gfx_options_t){.run.with_render = true};
    const char *size = NULL, *eye = NULL;
    double pitch = 0;
    const lf_option_t own[] = {
        {"attach", "SOCKET", "watch a client of the run that has this --control socket",
         .text = &options->run.attach},
        {"client", "N", "that client's number, or its name in the roster (default: 1)",
         .text = &options->run.attached_client},
        {"size", "WxH", "of the window", .text = &size},
        {"screenshot", "FILE", "write the last frame as a PNG", .text = &options->run.screenshot,
         .file = LF_FILE_WRITTEN},
        {"hour", "H", "hold the time of day, from 0 to 24 (default: the server's)",
         .number = &options->render.hour, .max = 24, .given = &options->render.fixed_hour},
        {"eye", "LOC", "hold the camera at this /loc, not behind the player", .text = &eye},
        {"pitch", "DEGREES", "how far up that camera looks", .number = &pitch, .min = -90,
         .max = 90},
        {"settings", "FILE", "keys and view (default: ~/.config/landfall/settings.ini)",
         .text = &options->settings, .file = LF_FILE_READ},
        {"print-settings", NULL, "print the settings as such a file, and exit",
         .flag = &options->print_settings},
        {"no-overlay", NULL, "start with the overlay hidden, as F2 does",
         .flag = &options->no_overlay},
        {"workings", NULL, "start with the pipeline at work shown, as F7 does",
         .flag = &options->debug_stats},
        {"open", "PANELS", "start with these panels open, such as packs,map",
         .text = &options->panels},
        {"widgets", NULL, "list what the panels show, as JSON on the standard error",
         .flag = &options->widgets},
        {"stats", NULL, "at the end, print what the frames cost, as JSON",
         .flag = &options->statistics},
    };
    lf_option_t all[LF_SETTINGS_MAX_COUNT + LF_COUNT(own)];
    const size_t setting_count = list_setting_options(options, all);
    memcpy(all + setting_count, own, sizeof own);

    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "[OPTION...] [-- ARGUMENT...]",
        .about =
            "Logs in, and shows the world in a window. There, F1 lists the keys and F11 changes\n"
            "them; they are the retail client's. Unless the options say what to run, a start\n"
            "screen offers the demo world and your saved servers.",
        .examples = "  " COMMAND "\n"
                    "  " COMMAND " --tour\n"
                    "  " COMMAND " --dat ~/ac --server localhost --account me\n"
                    "  " COMMAND " --attach bots.sock --client 2\n"
                    "  " COMMAND " --seconds 1 --hour 20 --screenshot dusk.png\n",
        .options = all,
        .option_count = setting_count + LF_COUNT(own),
    };
    const bool parsed = lf_run_options_parse(&options->run, &usage, argc, argv, exit_code);
    if (!parsed)
        return false;
    lf_run_options_t *run = &options->run;
    run->attended = !run->script && !run->has_seconds && !run->tour && !run->screenshot;
    *exit_code = check(options, size, eye, pitch);
    return *exit_code == LF_EXIT_OK;
}

lf_status_t lf_gfx_options_load_settings(const lf_gfx_options_t *options, lf_settings_t *settings,
                                         lf_error_t *error)
{
    *settings = lf_settings_default();
    const lf_status_t status = lf_settings_load(settings, options->settings, error);
    apply_setting_options(options, settings, NULL); // They were checked with the command line.
    return status;
}

lf_render_settings_t lf_gfx_render_settings(const lf_settings_t *chosen, bool software)
{
    const bool low =
        chosen->quality == LF_QUALITY_AUTO ? software : chosen->quality == LF_QUALITY_LOW;
    lf_render_settings_t settings = low ? lf_render_low_quality() : lf_render_high_quality();
    if (chosen->radius)
        settings.radius = chosen->radius;
    if (software) {
        settings.uploads = LF_SOFTWARE_UPLOADS;
        settings.shelf_pages = 1; // It takes every branch of a shader.
        settings.anisotropy = 1;  // With it, Mesa can take minutes over one frame.
    }
    return settings;
}
