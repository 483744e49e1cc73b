#include "host-common/run.h"

#include <string.h>

#include "base/file.h"
#include "base/inputs.h"
#include "base/json.h"
#include "base/log.h"
#include "base/resources.h"
#include "demo/open.h"
#include "demo/portable.h"
#include "host-common/behaviours.h"
#include "host-common/dat_search.h"
#include "host-common/own_files.h"
#include "host-common/password.h"
#include "host-common/recorded_world.h"
#include "host-common/signals.h"
#include "host-common/tour.h"
#include "output/streams.h"
#include "session/credentials.h"
#include "store/store.h"
#include "wire/transport.h"

enum {
    OTHER_DESCRIPTORS = 64, // besides a socket a client
    SHARD_DESCRIPTORS = 16,
    COMMAND_DESCRIPTORS = 3, // while a script waits for one

    // The cost of clients that all see each other grows with the square of their number, and with
    // the built-in sandbox this process pays it for the server too.
    MAX_SOCIABLE_CLIENTS = 100,
};

static bool has_server(const lf_run_options_t *options)
{
    return options->roster ? lf_members_have_servers(options) : options->server != NULL;
}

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
    pilot->has_script_file = run->options->script != NULL;
    pilot->route = run->route;
    pilot->starts_at_list = run->options->character_list;
    pilot->allowed = run->options->allowed;
    return status == LF_OK ? lf_pilot_check(pilot, error) : status;
}

static lf_status_t choose_members(lf_run_t *run, lf_error_t *error)
{
    const lf_status_t status = lf_members_open(&run->members, run->options, error);
    run->config.pilot.members = run->members.members;
    run->config.session.logins = run->members.logins;
    return status;
}

static lf_status_t choose_server(lf_run_t *run, lf_session_config_t *session, lf_error_t *error)
{
    const lf_run_options_t *options = run->options;
    session->account = options->account;
    session->character = options->character;
    session->dat_origin = run->dat_origin;
    if (!has_server(options)) {
        if (!session->account)
            session->account = options->clients > 1 || options->locust ? "wanderer%d" : "wanderer";
        session->password = "sandbox";
        return LF_OK;
    }
    session->announces_creation = true;
    session->unattended = options->unattended;
    session->tests_dat_check = run->demo_world;
    if (options->roster)
        return LF_OK;
    lf_status_t status = lf_resolver_open(options->server, LF_DEFAULT_PORT, lf_udp_resolve_all,
                                          options->unattended, &run->resolver, error);
    session->resolver = run->resolver;
    if (options->password)
        run->password = lf_strdup(options->password);
    else if (status == LF_OK)
        status = lf_password_read(options->password_file, options->account, &run->password, error);
    session->password = run->password;
    return status == LF_OK
               ? lf_credentials_check(session->account, session->character, run->password, error)
               : status;
}

// The sandbox's world ends with the process, and so does what a script has stored about it.
static lf_status_t choose_store(const lf_run_options_t *options, lf_pilot_config_t *pilot,
                                lf_error_t *error)
{
    pilot->server = options->server;
    if (options->store || !has_server(options)) {
        pilot->store = lf_store_new(options->store);
        return options->store ? lf_store_check(pilot->store, error) : LF_OK;
    }
    char *path = lf_own_path(LF_HOME_DATA, "store.sqlite");
    pilot->store = path ? lf_store_new(path) : NULL;
    free(path);
    return LF_OK;
}

static lf_status_t choose_world(lf_run_t *run, lf_error_t *error)
{
    const lf_run_options_t *options = run->options;
    run->demo_world = !options->dat;
    if (has_server(options) && !options->dat)
        return lf_dat_search(&run->dat, &run->dat_origin, &run->demo_world, error);
    if (!options->replay)
        return lf_demo_open_unless(options->dat, &run->dat, error);
    const lf_status_t status = lf_recording_open(options->replay, &run->recording, error);
    return status == LF_OK ? lf_recorded_world_open(run->recording, options->dat,
                                                    options->with_render, &run->dat, error)
                           : status;
}

// Each client has a link of its own. A sandbox in this process adds loss and latency at its end.
static lf_udp_faults_t client_link(const lf_run_options_t *options, lf_udp_faults_t shared)
{
    lf_udp_faults_t faults = has_server(options) ? shared : (lf_udp_faults_t){0};
    faults.bytes_a_second = (uint64_t)ceil(options->rate_kbits * 1000 / 8);
    faults.queue_ns = LF_SECOND;
    faults.outage.from_ns = lf_duration(options->outage_at);
    faults.outage.until_ns = lf_duration(options->outage_at + options->outage_seconds);
    return faults;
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
        .callers = options->with_render ? LF_CALLERS_RENDER : 0,
        .recording = {.name = options->record, .keeps_private_chat = options->record_private},
        .metrics = options->metrics,
        .capture = options->play,
        .control = options->control,
        .sandbox = {.demo_world = !options->dat,
                    .solo = clients > MAX_SOCIABLE_CLIENTS,
                    .start = options->has_start ? &options->start : NULL,
                    .faults = faults},
        .session.faults = client_link(options, faults),
        .streaming = {.delay_ns = lf_duration(options->load_delay_ms / 1000)},
        .pilot = {.stay_ns = options->has_seconds ? lf_duration(options->seconds) : LF_NEVER,
                  .json = options->json,
                  .quiet = options->quiet || options->tour || (clients > 1 && !options->roster),
                  .console = options->console,
                  .reconnects = !options->no_reconnect && !options->tour,
                  .unattended = options->unattended,
                  .on_demand = options->locust != NULL,
                  .is_test = options->is_test,
                  .client_count = clients,
                  .join_interval_ns =
                      options->join_rate > 0 ? lf_duration(1 / options->join_rate) : 0},
    };
}

static lf_spool_policy_t output_policy(bool simulated)
{
    return (lf_spool_policy_t){.simulated = simulated,
                               .is_stopping = lf_signals_ask_to_stop,
                               .on_closed_pipe = lf_signals_stop_run};
}

void lf_run_prepare_process(bool simulated)
{
    lf_signals_watch();
    const lf_spool_policy_t policy = output_policy(simulated);
    lf_streams_open(&policy);
}

int lf_run_end_process(int exit_code)
{
    return lf_streams_finish(lf_finish_output(exit_code));
}

static lf_status_t reserve_outputs(lf_run_t *run, lf_error_t *error)
{
    const lf_run_options_t *options = run->options;
    lf_pipeline_config_t *config = &run->config;
    const struct {
        const char *path;
        unsigned flags;
        lf_sink_t **sink;
    } outputs[] = {
        {options->trace, 0, &config->output.trace},
        {options->messages, LF_DESTINATION_PRIVATE, &config->output.messages},
        {options->record, LF_DESTINATION_PRIVATE | LF_FILE_BINARY, &config->recording.sink},
        {options->report, 0, &run->report},
        {options->screenshot, LF_FILE_BINARY, &run->screenshot},
    };
    if (options->script) // It may load one as a module, whatever other name that has.
        lf_inputs_add_beside(options->script, "*.lua");
    const lf_spool_policy_t policy = output_policy(options->simulated);
    config->output.files = lf_files_new(&policy);
    lf_status_t status = LF_OK;
    for (size_t i = 0; i < LF_COUNT(outputs) && status == LF_OK; i++)
        status = lf_files_open(config->output.files, outputs[i].path, outputs[i].flags,
                               outputs[i].sink, error);
    run->is_misused = status == LF_INVALID;
    return status;
}

static lf_status_t open_pipeline(lf_run_t *run, lf_error_t *error)
{
    lf_writer_t world = {0};
    lf_status_t status =
        run->options->record && run->demo_world ? lf_portable_pack(run->dat, &world, error) : LF_OK;
    run->config.recording.world = lf_reader(world.bytes, world.size);
    if (status == LF_OK)
        status = lf_pipeline_open(&run->pipeline, &run->config, error);
    lf_writer_free(&world);
    return status;
}

static lf_status_t open_attached(lf_run_t *run, lf_error_t *error)
{
    const lf_run_options_t *options = run->options;
    lf_pipeline_config_t *config = &run->config;
    const lf_status_t status = lf_attachment_ask(options->attach, options->attached_client,
                                                 options->dat, &run->attachment, &run->dat, error);
    config->dat = run->dat;
    config->origin_ns = run->attachment.origin_ns;
    config->link = (lf_link_config_t){.endpoint = run->attachment.endpoint,
                                      .client = run->attachment.client,
                                      .stay_ns = config->pilot.stay_ns,
                                      .failure = &run->link_failure};
    return status == LF_OK ? open_pipeline(run, error) : status;
}

lf_status_t lf_run_open(lf_run_t *run, const lf_run_options_t *options, lf_error_t *error)
{
    *run = (lf_run_t){.options = options, .config = configure(options)};
    lf_pipeline_config_t *config = &run->config;
    lf_status_t status = reserve_outputs(run, error);
    if (status == LF_OK && options->attach)
        return open_attached(run, error);
    if (status == LF_OK)
        status = choose_task(run, &config->pilot, error);
    if (status == LF_OK && options->roster)
        status = choose_members(run, error);
    if (status == LF_OK)
        status = choose_store(options, &config->pilot, error);
    // A script that runs no command needs none of them.
    if ((options->script || options->roster) && !options->simulated)
        lf_process_allow_descriptors(
            options->clients * (1 + COMMAND_DESCRIPTORS) + OTHER_DESCRIPTORS, NULL);
    if (status == LF_OK && !options->simulated)
        status = lf_process_allow_descriptors(options->clients + OTHER_DESCRIPTORS +
                                                  SHARD_DESCRIPTORS * options->shards +
                                                  (options->control ? LF_CONTROL_DESCRIPTORS : 0),
                                              error);
    if (status == LF_OK)
        status = choose_world(run, error);
    if (status == LF_OK)
        status = lf_sandbox_check_start(run->dat, config->sandbox.start, error);
    config->dat = run->dat;
    if (status == LF_OK && options->control && !run->demo_world)
        config->relay.dat_folder = run->dat_folder =
            lf_attachment_dat_folder(run->dat, options->dat);
    if (options->tour)
        config->pilot.script = lf_tour_source(run->demo_world, &run->arena);
    if (status == LF_OK)
        status = options->replay ? lf_pipeline_configure_replay(config, run->recording, error)
                                 : choose_server(run, &config->session, error);
    lf_password_hide();
    return status == LF_OK ? open_pipeline(run, error) : status;
}

lf_status_t lf_run_start(lf_run_t *run, lf_error_t *error)
{
    lf_signals_wake(run->pipeline.system);
    const lf_status_t status = lf_system_start(run->pipeline.system, error);
    run->has_started = status == LF_OK;
    if (run->has_started)
        lf_files_start(run->config.output.files);
    return status;
}

bool lf_run_for(lf_run_t *run, uint64_t duration_ns)
{
    const lf_run_result_t result = lf_pipeline_run(&run->pipeline, duration_ns);
    if (result == LF_RUN_OVER)
        run->is_over = true;
    else if (result == LF_RUN_WOKEN)
        lf_pipeline_quit(&run->pipeline);
    LF_ASSERT(result != LF_RUN_STALLED); // A connected client always has a keep-alive to send.
    run->cut_short = !run->is_over && lf_signals_insist();
    return !run->is_over && !run->cut_short;
}

static void end_trace(const lf_run_t *run)
{
    const lf_ledger_t *ledger = &run->pipeline.final_ledger;
    json_t *line =
        json_pack("{ss sI sI sI sI}", "event", "ledger", "open", (json_int_t)ledger->open, "parked",
                  (json_int_t)ledger->parked, "pending_acks", (json_int_t)ledger->pending_acks,
                  "abandoned", (json_int_t)ledger->abandoned);
    lf_sink_write_json(run->config.output.trace, line, LF_JSON_FLOAT_DIGITS);
}

int lf_run_close(lf_run_t *run, lf_status_t status, const lf_error_t *error)
{
    lf_signals_wake(NULL);
    if (run->cut_short)
        lf_log_error("stopped without waiting for the log-off");
    bool failed = run->cut_short ||
                  (lf_pipeline_failures(&run->pipeline) > 0 && !run->options->forgives_clients);
    failed |= lf_pipeline_close(&run->pipeline) > 0;
    failed |= run->pipeline.journal_failed;
    if (run->has_started && run->config.output.trace)
        end_trace(run);
    failed |= !lf_files_close(run->config.output.files);
    lf_store_free(run->config.pilot.store);
    lf_resolver_close(run->resolver);
    lf_members_close(&run->members);
    lf_recording_close(run->recording);
    lf_dat_close(run->dat);
    lf_arena_free(&run->arena);
    free(run->script_text);
    lf_route_free(run->route);
    if (run->password)
        explicit_bzero(run->password, strlen(run->password));
    free(run->password);
    free(run->dat_origin);
    free(run->dat_folder);
    lf_attachment_free(&run->attachment);
    const int exit_code = failed && status == LF_OK ? LF_EXIT_FAILURE : lf_exit_code(status, error);
    return run->is_misused ? LF_EXIT_USAGE : exit_code;
}
