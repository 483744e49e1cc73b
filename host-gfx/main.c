// landfall-gfx: the headless host's pipeline, with a window on it.

#include "base/clock.h"
#include "host-common/run.h"
#include "host-common/signals.h"
#include "host-gfx/entry.h"
#include "host-gfx/events.h"
#include "host-gfx/input.h"
#include "host-gfx/mixer.h"
#include "host-gfx/options.h"
#include "host-gfx/panels/host_panels.h"
#include "host-gfx/settings_file.h"
#include "host-gfx/statistics.h"
#include "host-gfx/widget_list.h"

#define LOBBY_FRAME_NS (LF_SECOND / 60)
#define HIDDEN_FRAME_NS (LF_SECOND / 20)

// After a longer stall, a simulation does not try to catch up.
#define LONGEST_FRAME_NS (LF_SECOND / 2)

typedef struct host {
    lf_gfx_options_t options;
    lf_settings_t settings;
    lf_gfx_window_t window;
    bool closed;        // by the user
    lf_error_t failure; // the last that the overlay heard of
    lf_entry_t entry;
    lf_run_t run;
    lf_art_source_t art;
    lf_sound_source_t sounds;
    lf_render_t *render;
    lf_frame_statistics_t statistics;
} host_t;

static lf_overlay_config_t configure_overlay(host_t *host)
{
    return (lf_overlay_config_t){
        .layers = (host->options.no_overlay ? 0 : LF_LAYER_GAUGES) |
                  (host->settings.names ? LF_LAYER_NAMES : 0) |
                  (host->options.debug_stats ? LF_LAYER_DEBUG_STATS : 0),
        .zoom = (float)host->settings.overlay_scale,
        .panels = lf_host_panels,
        .opened = host->options.panels,
        .system = host->run.pipeline.system,
        .failure = &host->failure,
    };
}

static lf_volumes_t volumes_of(const lf_settings_t *settings)
{
    return (lf_volumes_t){(float)settings->master / 100, (float)settings->effects / 100,
                          (float)settings->ambient / 100};
}

// Render gets a streaming actor of its own, so that drawing never delays collision.
static lf_status_t install_render(host_t *host, lf_error_t *error)
{
    const lf_pipeline_t *pipeline = &host->run.pipeline;
    host->art = (lf_art_source_t){.actor = pipeline->render_streaming, .dat = host->run.dat};
    const lf_status_t status = lf_art_source_open(&host->art, error);
    if (status != LF_OK)
        return status;
    lf_streaming_config_t streaming = {.dat = host->art.dat, .catalog = host->art.catalog};
    for (int kind = LF__LOAD__KIND__TILE; kind <= LF__LOAD__KIND__GROUND; kind++)
        streaming.loaders[kind] = (lf_loader_t){&lf_art_kind, lf_art_load, &host->art};
    streaming.loaders[LF__LOAD__KIND__ICON] =
        (lf_loader_t){&lf_icon_image_kind, lf_icon_load, &host->art};
    host->sounds = (lf_sound_source_t){host->art.dat, &lf_mixer};
    streaming.loaders[LF__LOAD__KIND__SOUND] =
        (lf_loader_t){&lf_sound_record_kind, lf_sound_record_load, &host->sounds};
    streaming.loaders[LF__LOAD__KIND__MAP] = streaming.loaders[LF__LOAD__KIND__TILE];
    lf_streaming_install(pipeline->render_streaming, &streaming);

    lf_render_config_t config = host->options.render;
    config.source = &host->art;
    config.streaming = lf_actor_address(pipeline->render_streaming);
    config.settings = lf_gfx_render_settings(&host->settings, host->window.software);
    config.overlay = configure_overlay(host);
    config.lobby = lf_entry_lobby(&host->entry);
    config.sound = (lf_sound_config_t){&lf_mixer, volumes_of(&host->settings)};
    // Keys would make a simulation differ from its seed's.
    if (!host->options.run.simulated)
        config.pilot =
            lf_actor_address(pipeline->link ? pipeline->link : pipeline->shards[0].pilot);
    config.attached_to = host->run.attachment.name;
    return lf_render_install(pipeline->render, &config, &host->render, error);
}

static uint32_t draw(const host_t *host)
{
    int width, height;
    SDL_GL_GetDrawableSize(host->window.window, &width, &height);
    return lf_render_draw(host->render, LF_MAX(width, 1), LF_MAX(height, 1));
}

static void sleep_until(uint64_t time_ns)
{
    const struct timespec time = lf_timespec(time_ns);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
}

// Until every client has gone. A simulation's clock is paced by the frames.
static void show_frames(host_t *host)
{
    const lf_run_options_t *run = &host->options.run;
    lf_input_t input;
    lf_input_open(&input, &(lf_preferences_t){host->render, &host->window, &host->settings,
                                              host->options.settings,
                                              .keeps_layout = run->attended && !run->simulated});
    for (uint64_t last_ns = lf_clock_ns(CLOCK_MONOTONIC);;) {
        const bool hidden = SDL_GetWindowFlags(host->window.window) & SDL_WINDOW_MINIMIZED;
        const bool in_lobby = lf_render_is_in_lobby(host->render);
        // Where swapping buffers does not wait for the screen, frames would take a whole core.
        const uint64_t shortest_ns = lf_duration(1 / host->settings.fps);
        const uint64_t idle_ns = hidden ? HIDDEN_FRAME_NS : in_lobby ? LOBBY_FRAME_NS : 0;
        sleep_until(last_ns + LF_MAX(shortest_ns, idle_ns));
        const uint64_t now_ns = lf_clock_ns(CLOCK_MONOTONIC);
        const uint64_t elapsed_ns = LF_MIN(now_ns - last_ns, LONGEST_FRAME_NS);
        last_ns = now_ns;

        if (!lf_input_poll(&input, (float)lf_seconds(elapsed_ns))) {
            host->closed = true;
            lf_pipeline_quit(&host->run.pipeline);
        }
        if (lf_entry_poll(&host->entry))
            lf_pipeline_quit(&host->run.pipeline);
        lf_render_set_volumes(host->render, volumes_of(&host->settings));
        const lf_frame_start_t start = lf_frame_start_now();
        if (!lf_run_for(&host->run, host->options.run.simulated ? elapsed_ns : 0))
            break;
        if (hidden)
            continue;
        lf_frame_statistics_begin_drawing(&host->statistics);
        const uint32_t draws = draw(host);
        lf_system_flush(host->run.pipeline.system);
        lf_frame_statistics_end(&host->statistics, start, draws, lf_render_counts(host->render));
        lf_input_end_frame(&input);
        SDL_GL_SwapWindow(host->window.window);
    }
    lf_input_close(&input);
}

// However short the run was, the picture waits for all the art that is in it, or for Ctrl-C.
static lf_status_t save_screenshot(const host_t *host, lf_error_t *error)
{
    lf_system_t *system = host->run.pipeline.system;
    const uint64_t wait_ns = host->options.run.simulated ? 0 : HIDDEN_FRAME_NS;
    draw(host);
    while (!lf_render_is_settled(host->render) && lf_system_run(system, wait_ns) != LF_RUN_WOKEN)
        draw(host);

    lf_arena_t arena = {0};
    const lf_image_t image = lf_render_read_back(host->render, &arena);
    for (size_t i = 0; i < (size_t)image.width * image.height; i++)
        image.pixels[i].a = UINT8_MAX;
    lf_writer_t png = {0};
    const lf_status_t status = lf_image_encode_png(&image, &png, error);
    if (status == LF_OK)
        lf_sink_write(host->run.screenshot, png.bytes, png.size);
    lf_writer_free(&png);
    lf_arena_free(&arena);
    return status;
}

static lf_status_t play(host_t *host, lf_error_t *error)
{
    const lf_gfx_options_t *options = &host->options;
    lf_status_t status = lf_run_open(&host->run, &host->entry.run, error);
    if (status == LF_OK)
        status = install_render(host, error);
    if (status != LF_OK)
        return status;

    // A first frame makes the buffers and the lettering, before there is anything to keep waiting.
    draw(host);
    SDL_GL_SwapWindow(host->window.window);
    status = lf_run_start(&host->run, error);
    if (status != LF_OK)
        return status;

    if (options->statistics)
        lf_frame_statistics_start(&host->statistics);
    show_frames(host);
    if (options->statistics)
        lf_frame_statistics_finish(&host->statistics, &host->window, lf_stdout);
    if (host->run.link_failure.text[0])
        return lf_fail(error, LF_SYSTEM, "%s", host->run.link_failure.text);
    return host->run.screenshot ? save_screenshot(host, error) : LF_OK;
}

// After a failure, `error` says why.
static int run_once(host_t *host, lf_error_t *error)
{
    host->art = (lf_art_source_t){0};
    host->failure = (lf_error_t){0};
    const lf_status_t status = play(host, error);
    const bool client_failed = lf_pipeline_failures(&host->run.pipeline) > 0;
    const int exit_code = lf_run_close(&host->run, status, error);
    lf_art_source_close(&host->art);
    if (status == LF_OK)
        lf_error_set(error, "%s", client_failed ? host->failure.text : "The terminal says why.");
    return exit_code;
}

static int run_until_done(host_t *host, lf_error_t *error)
{
    int exit_code = LF_EXIT_OK;
    for (bool plays = lf_entry_begin(&host->entry); plays;) {
        exit_code = run_once(host, error);
        plays = !host->closed && lf_entry_go_on(&host->entry, exit_code ? error->text : NULL);
    }
    return host->entry.start.is_broken && !exit_code ? LF_EXIT_FAILURE : exit_code;
}

static int run_in_window(host_t *host, lf_status_t status, lf_error_t *error)
{
    const lf_gfx_options_t *options = &host->options;
    const lf_status_t opened = lf_gfx_window_open(&host->window, options->width, options->height,
                                                  status == LF_OK ? error : NULL);
    if (status == LF_OK)
        status = opened;
    if (status == LF_OK && host->settings.full_screen && !options->width)
        lf_gfx_window_toggle_full_screen(&host->window);

    lf_entry_open(&host->entry, &options->run, &host->window, &host->settings.overlay_scale);
    const int exit_code =
        status == LF_OK ? run_until_done(host, error) : lf_exit_code(status, error);
    if (status != LF_OK && host->window.context)
        lf_entry_report(&host->entry, error->text);
    lf_entry_close(&host->entry);
    lf_gfx_window_close(&host->window);
    return exit_code;
}

int main(int argc, char **argv)
{
    lf_signals_init();
    host_t host = {0};
    int exit_code;
    if (!lf_gfx_options_parse(&host.options, argc, argv, &exit_code))
        return lf_finish_output(exit_code);

    lf_error_t error;
    const lf_status_t status = lf_gfx_options_load_settings(&host.options, &host.settings, &error);
    if (!host.options.print_settings) {
        lf_run_prepare_process(host.options.run.simulated);
        lf_events_connect();
        if (host.options.widgets)
            lf_widget_list_start();
        return lf_run_end_process(run_in_window(&host, status, &error));
    }
    if (status == LF_OK)
        lf_settings_print(&host.settings, stdout);
    return lf_finish_output(lf_exit_code(status, &error));
}
