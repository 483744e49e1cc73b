#include "host-common/run.h"

#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "base/log.h"
#include "base/resources.h"
#include "demo/open.h"
#include "demo/portable.h"
#include "host-common/behaviours.h"
#include "host-common/dat_search.h"
#include "host-common/password.h"
#include "host-common/recorded_world.h"
#include "host-common/signals.h"
#include "host-common/tour.h"
#include "session/credentials.h"
#include "tracer/tracer.h"
#include "wire/transport.h"

enum {
    OTHER_DESCRIPTORS = 64, // besides a socket a client
    SHARD_DESCRIPTORS = 16,

    // The cost of clients that all see each other grows with the square of their number, and with
    // the built-in sandbox this process pays it for the server too.
    MAX_SOCIABLE_CLIENTS = 100,
};

static lf_status_t choose_script(lf_run_t *run, lf_script_source_t *source, lf_error_t *error)
{
    const lf_run_options_t *options = run->options;
    if (!options->script && !options->behaviour)
        return LF_OK;
    *source = (lf_script_source_t){.path = options->script ? options->script : options->behaviour,
                                   .arguments = options->script_arguments.items,
                                   .argument_count = options->script_arguments.count};
    if (options->behaviour) {
        lf_behaviour_find(options->behaviour, &source->text);
        return LF_OK;
    }
    const lf_status_t status =
        lf_file_read_text(options->script, LF_SCRIPT_MAX_BYTES, &run->script_text, error);
    source->text = run->script_text;
    return status;
}

static lf_status_t choose_task(lf_run_t *run, lf_pilot_config_t *pilot, lf_error_t *error)
{
    lf_status_t status = choose_script(run, &pilot->script, error);
    if (status == LF_OK && run->options->route)
        status = lf_route_read(run->options->route, &run->route, error);
    pilot->route = run->route;
    pilot->allowed = run->options->allowed;
    return status == LF_OK ? lf_pilot_check(pilot, error) : status;
}

static lf_status_t choose_server(lf_run_t *run, lf_session_config_t *session, lf_error_t *error)
{
    const lf_run_options_t *options = run->options;
    session->account = options->account;
    session->character = options->character;
    session->dat_origin = run->dat_origin;
    session->offers_choice = options->attended && !options->simulated;
    if (!options->server) {
        if (!session->account)
            session->account = options->clients > 1 || options->locust ? "wanderer%d" : "wanderer";
        session->password = "sandbox";
        return LF_OK;
    }
    session->announces_creation = true;
    session->unattended = options->unattended;
    session->tests_dat_check = run->demo_world;
    lf_status_t status = lf_resolver_open(options->server, LF_DEFAULT_PORT, lf_udp_resolve_all,
                                          options->unattended, &run->resolver, error);
    session->resolver = run->resolver;
    if (status == LF_OK)
        status = lf_password_read(options->password_file, options->account, &run->password, error);
    session->password = run->password;
    return status == LF_OK
               ? lf_credentials_check(session->account, session->character, run->password, error)
               : status;
}

static lf_status_t choose_world(lf_run_t *run, lf_error_t *error)
{
    const lf_run_options_t *options = run->options;
    run->demo_world = !options->dat;
    if (options->server && !options->dat)
        return lf_dat_search(&run->dat, &run->dat_origin, &run->demo_world, error);
    if (!options->replay)
        return lf_demo_open_unless(options->dat, &run->dat, error);
    const lf_status_t status = lf_recording_open(options->replay, &run->recording, error);
    return status == LF_OK ? lf_recorded_world_open(run->recording, options->dat,
                                                    options->with_render, &run->dat, error)
                           : status;
}

static lf_pipeline_config_t configure(const lf_run_options_t *options)
{
    const uint32_t clients = (uint32_t)LF_MAX(options->clients, 1);
    const lf_udp_faults_t faults = {.loss = options->loss,
                                    .latency_ns = lf_duration(options->latency_ms / 1000)};
    return (lf_pipeline_config_t){
        .simulated = options->simulated,
        .seed = options->seed,
        .shards = (uint32_t)LF_MIN(options->shards, clients),
        .thread_a_shard = clients > 1,
        .callers = (options->with_render ? LF_CALLERS_RENDER : 0) |
                   (options->trace ? LF_CALLERS_TRACER : 0) |
                   (options->messages ? LF_CALLERS_MESSAGE_LOG : 0),
        .metrics = options->metrics,
        .capture = options->play,
        .sandbox = {.demo_world = !options->dat,
                    .solo = clients > MAX_SOCIABLE_CLIENTS,
                    .start = options->has_start ? &options->start : NULL,
                    .faults = faults},
        .session.faults = options->server ? faults : (lf_udp_faults_t){0},
        .streaming = {.delay_ns = lf_duration(options->load_delay_ms / 1000)},
        .pilot = {.stay_ns = options->has_seconds ? lf_duration(options->seconds) : LF_NEVER,
                  .json = options->json,
                  .quiet = options->quiet || options->tour || clients > 1,
                  .console = options->console,
                  .reconnects = !options->no_reconnect && !options->tour,
                  .unattended = options->unattended,
                  .on_demand = options->locust != NULL,
                  .client_count = clients,
                  .join_interval_ns =
                      options->join_rate > 0 ? lf_duration(1 / options->join_rate) : 0},
    };
}

lf_status_t lf_run_open(lf_run_t *run, const lf_run_options_t *options, lf_error_t *error)
{
    *run = (lf_run_t){.options = options, .config = configure(options)};
    lf_pipeline_config_t *config = &run->config;
    lf_status_t status = choose_task(run, &config->pilot, error);
    if (status == LF_OK && !options->simulated)
        status = lf_process_allow_descriptors(
            options->clients + OTHER_DESCRIPTORS + SHARD_DESCRIPTORS * options->shards, error);
    if (status == LF_OK)
        status = choose_world(run, error);
    if (status == LF_OK)
        status = lf_sandbox_check_start(run->dat, config->sandbox.start, error);
    config->dat = run->dat;
    if (options->tour)
        config->pilot.script = lf_tour_source(run->demo_world, &run->arena);
    if (status == LF_OK)
        status = options->replay ? lf_pipeline_configure_replay(config, run->recording, error)
                                 : choose_server(run, &config->session, error);
    lf_password_hide();
    return status == LF_OK ? lf_pipeline_open(&run->pipeline, config, error) : status;
}

static lf_status_t start_recording(lf_run_t *run, lf_error_t *error)
{
    lf_writer_t world = {0};
    lf_status_t status = run->demo_world ? lf_portable_pack(run->dat, &world, error) : LF_OK;
    if (status == LF_OK)
        status = lf_pipeline_record(&run->pipeline, &run->config, run->options->record,
                                    lf_reader(world.bytes, world.size), error);
    lf_writer_free(&world);
    return status;
}

// `path` may be NULL.
static lf_status_t open_log(const char *path, FILE **file, lf_error_t *error)
{
    if (!path)
        return LF_OK;
    *file = fopen(path, "we");
    if (!*file)
        return lf_file_refused(error, "write", path);
    setlinebuf(*file); // A run that is killed leaves whole lines.
    return LF_OK;
}

static lf_status_t start_tracer(lf_run_t *run, lf_error_t *error)
{
    lf_status_t status = open_log(run->options->trace, &run->trace, error);
    if (status == LF_OK)
        status = open_log(run->options->messages, &run->messages, error);
    if (status == LF_OK)
        lf_tracer_install(run->pipeline.tracer, run->trace, run->messages);
    return status;
}

// Earlier files are replaced last, so that no mistake in the rest costs one of them.
lf_status_t lf_run_start(lf_run_t *run, lf_error_t *error)
{
    const lf_run_options_t *options = run->options;
    lf_status_t status = LF_OK;
    if (options->trace && (options->record || options->messages))
        status = lf_file_check_writable(options->trace, error);
    if (status == LF_OK && options->messages && (options->record || options->trace))
        status = lf_file_check_writable(options->messages, error);
    if (status == LF_OK && options->record)
        status = start_recording(run, error);
    if (status == LF_OK && run->pipeline.tracer)
        status = start_tracer(run, error);
    if (status != LF_OK)
        return status;
    run->shards_left = run->pipeline.shard_count;
    lf_signals_wake(run->pipeline.system);
    return lf_system_start(run->pipeline.system, error);
}

bool lf_run_for(lf_run_t *run, uint64_t duration_ns)
{
    const lf_run_result_t result = lf_pipeline_run(&run->pipeline, duration_ns);
    if (result == LF_RUN_OVER)
        run->shards_left--;
    else if (result == LF_RUN_WOKEN)
        lf_pipeline_quit(&run->pipeline);
    LF_ASSERT(result != LF_RUN_STALLED); // A connected client always has a keep-alive to send.
    run->cut_short = run->shards_left && lf_signals_insist();
    return run->shards_left && !run->cut_short;
}

static bool close_log(FILE *file, const char *path)
{
    // Any earlier error happened on another thread, so write again to learn its errno.
    const bool written = !ferror(file);
    errno = 0;
    if (!written)
        fputc('\n', file);
    if (fclose(file) == 0 && written)
        return true;
    lf_log_error("cannot write %s: %s", path, errno ? strerror(errno) : "some lines were lost");
    return false;
}

static bool close_trace(lf_run_t *run)
{
    if (!run->trace)
        return true;
    const lf_ledger_t *ledger = &run->pipeline.final_ledger;
    fprintf(
        run->trace,
        "{\"event\":\"ledger\",\"open\":%u,\"parked\":%u,\"pending_acks\":%u,\"abandoned\":%u}\n",
        ledger->open, ledger->parked, ledger->pending_acks, ledger->abandoned);
    return close_log(run->trace, run->options->trace);
}

int lf_run_close(lf_run_t *run, lf_status_t status, const lf_error_t *error)
{
    lf_signals_wake(NULL);
    if (run->cut_short)
        lf_log_error("stopped without waiting for the log-off");
    bool failed = run->cut_short || lf_pipeline_failures(&run->pipeline) > 0;
    failed |= lf_pipeline_close(&run->pipeline) > 0;
    failed |= run->pipeline.journal_failed;
    failed |= !close_trace(run);
    failed |= run->messages && !close_log(run->messages, run->options->messages);
    lf_resolver_close(run->resolver);
    lf_recording_close(run->recording);
    lf_dat_close(run->dat);
    lf_arena_free(&run->arena);
    free(run->script_text);
    lf_route_free(run->route);
    free(run->password);
    free(run->dat_origin);
    return failed && status == LF_OK ? LF_EXIT_FAILURE : lf_exit_code(status, error);
}
