#include "pipeline.h"

#include <stdio.h>

#include "base/program.h"
#include "journal/rules.h"
#include "physics/physics.h"
#include "pilot/catalogue.h"
#include "pilot/features/registry.h"
#include "session/playback.h"

// In a simulation the seed also picks how long each load takes.
#define SIMULATED_LOAD_JITTER_NS (5 * LF_MILLISECOND)

// Actors outside the shards each have a lock of their own.
enum {
    STREAMING_LOCK = LF_PIPELINE_MAX_SHARDS,
    SANDBOX_LOCK,
    OUTPUT_LOCK,
    RENDER_STREAMING_LOCK,
    CONTROL_LOCK,
    RELAY_LOCK,
};

static lf_address_t address_of(const lf_actor_t *actor)
{
    return actor ? lf_actor_address(actor) : (lf_address_t){0};
}

static lf_actor_t *add(lf_pipeline_t *pipeline, const char *name, lf_actor_options_t options)
{
    options.name = name;
    return lf_system_add(pipeline->system, &options);
}

static bool needs_sandbox(const lf_pipeline_config_t *config)
{
    const lf_session_config_t *session = &config->session;
    const bool has_resolver = session->logins ? session->logins[0].resolver : session->resolver;
    return !session->server.port && !has_resolver && !config->capture && !config->replay &&
           !config->link.endpoint && !(config->callers & LF_CALLERS_SESSION);
}

static bool mirrors(const lf_pipeline_config_t *config)
{
    return config->replay ? lf_recording_header(config->replay)->settings & LF_SETTING_MIRRORS
                          : config->capture != NULL;
}

static bool has_old_rules(const lf_pipeline_config_t *config)
{
    return config->replay &&
           !(lf_recording_header(config->replay)->settings & LF_SETTING_NEW_RULES);
}

static void add_actors(lf_pipeline_t *pipeline, const lf_pipeline_config_t *config)
{
    for (int i = 0; i < (int)pipeline->shard_count; i++) {
        const lf_actor_options_t in_shard = {
            .shard = i, .worker = config->thread_a_shard ? i + 1 : LF_WORKER_OWN};
        lf_shard_t *shard = &pipeline->shards[i];
        shard->session = add(pipeline, "session", in_shard);
        shard->placement = add(pipeline, "placement", in_shard);
        shard->physics = add(pipeline, "physics", in_shard);
        shard->pilot = add(pipeline, "pilot", in_shard);
    }
    pipeline->streaming = add(pipeline, "streaming", (lf_actor_options_t){.shard = STREAMING_LOCK});
    if (needs_sandbox(config))
        pipeline->sandbox = add(pipeline, "sandbox", (lf_actor_options_t){.shard = SANDBOX_LOCK});
    if (config->control)
        pipeline->control = add(pipeline, "control", (lf_actor_options_t){.shard = CONTROL_LOCK});

    // These only watch, so a seed gives the same run with or without them.
    if (config->output.files || config->output.trace || config->output.messages ||
        config->callers & LF_CALLERS_TRACER)
        pipeline->output =
            add(pipeline, "output", (lf_actor_options_t){.shard = OUTPUT_LOCK, .observer = true});
    if (config->control || config->callers & LF_CALLERS_RELAY)
        pipeline->relay =
            add(pipeline, "relay", (lf_actor_options_t){.shard = RELAY_LOCK, .observer = true});
    if (config->link.endpoint)
        pipeline->link = add(pipeline, "link", (lf_actor_options_t){.worker = LF_WORKER_HOST});
    if (config->callers & LF_CALLERS_RENDER) {
        pipeline->render = add(pipeline, "render",
                               (lf_actor_options_t){.worker = LF_WORKER_HOST, .observer = true});
        pipeline->render_streaming =
            add(pipeline, "far streaming",
                (lf_actor_options_t){.shard = RENDER_STREAMING_LOCK, .observer = true});
    }
}

static lf_directory_t *new_directory(const lf_pipeline_t *pipeline, const lf_pilot_config_t *pilot)
{
    const uint32_t count = pilot->on_demand ? 0 : pilot->client_count;
    lf_directory_t *directory = lf_alloc(sizeof *directory + count * sizeof *directory->entries);
    directory->client_count = count;
    directory->pilot_count = pipeline->shard_count;
    for (uint32_t i = 0; i < pipeline->shard_count; i++)
        directory->pilots[i] = address_of(pipeline->shards[i].pilot);
    return directory;
}

static bool ignore(LF_UNUSED void *state, LF_UNUSED const lf_message_t *message)
{
    return true;
}

static lf_status_t install_session(lf_pipeline_t *pipeline, const lf_pipeline_config_t *config,
                                   const lf_shard_t *shard, lf_error_t *error)
{
    if (config->replay) {
        static const lf_behaviour_t deaf = {.receive = ignore};
        lf_actor_become(shard->session, &deaf, NULL);
        return LF_OK;
    }
    if (config->capture)
        return lf_playback_install(shard->session, address_of(shard->placement), config->capture,
                                   error);
    lf_session_config_t session = config->session;
    session.metrics = config->metrics;
    if (config->output.messages)
        session.output = address_of(pipeline->output);
    session.placement = address_of(shard->placement);
    session.streaming = address_of(pipeline->streaming);
    session.iterations = (lf_iterations_t){lf_dat_iteration(config->dat, LF_DAT_PORTAL),
                                           lf_dat_iteration(config->dat, LF_DAT_CELL),
                                           lf_dat_iteration(config->dat, LF_DAT_LANGUAGE)};
    if (pipeline->sandbox)
        session.server = lf_sandbox_address(pipeline->sandbox_state);
    lf_session_install(shard->session, &session);
    return LF_OK;
}

static lf_status_t install_shard(lf_pipeline_t *pipeline, const lf_pipeline_config_t *config,
                                 uint32_t index, lf_error_t *error)
{
    lf_shard_t *shard = &pipeline->shards[index];
    const bool traces = config->output.trace || config->callers & LF_CALLERS_TRACER;
    const lf_placement_config_t placement = {.session = address_of(shard->session),
                                             .physics = address_of(shard->physics),
                                             .streaming = address_of(pipeline->streaming),
                                             .pilot = address_of(shard->pilot),
                                             .render = address_of(pipeline->render),
                                             .output = address_of(traces ? pipeline->output : NULL),
                                             .metrics = config->metrics,
                                             .mirrors = mirrors(config),
                                             .old_rules = has_old_rules(config)};
    shard->placement_state =
        lf_placement_install(shard->placement, &placement, &pipeline->final_ledger);
    lf_physics_install(shard->physics, address_of(shard->placement), config->metrics,
                       placement.old_rules);

    if (!(config->callers & LF_CALLERS_PILOT)) {
        lf_pilot_config_t pilot = config->pilot;
        pilot.simulated = config->simulated;
        pilot.metrics = config->metrics;
        if (config->output.files) {
            pilot.output = address_of(pipeline->output);
            pilot.logs = lf_files_logs(config->output.files);
            pilot.saver = lf_files_saver(config->output.files);
        }
        const lf_pilot_post_t post = {.placement = address_of(shard->placement),
                                      .streaming = placement.streaming,
                                      .render = placement.render,
                                      .control = address_of(pipeline->control),
                                      .relay = address_of(pipeline->relay),
                                      .shard = index,
                                      .shard_count = pipeline->shard_count,
                                      .directory = pipeline->directory};
        shard->pilot_state = lf_pilot_install(shard->pilot, &pilot, &post);
    }
    return config->callers & LF_CALLERS_SESSION ? LF_OK
                                                : install_session(pipeline, config, shard, error);
}

static json_t *install_relay(lf_pipeline_t *pipeline, const lf_pipeline_config_t *config)
{
    lf_relay_config_t relay = config->relay;
    relay.control = config->control;
    relay.pilots = pipeline->directory->pilots;
    relay.pilot_count = pipeline->directory->pilot_count;
    relay.client_count = pipeline->directory->client_count;
    relay.fingerprint = lf_dat_fingerprint(config->dat);
    return lf_relay_install(pipeline->relay, &relay, lf_system_origin(pipeline->system));
}

static lf_status_t install_link(lf_pipeline_t *pipeline, const lf_pipeline_config_t *config,
                                lf_error_t *error)
{
    lf_link_config_t link = config->link;
    link.fingerprint = lf_dat_fingerprint(config->dat);
    link.render = address_of(pipeline->render);
    link.streaming = address_of(pipeline->streaming);
    link.output = address_of(config->output.files ? pipeline->output : NULL);
    return lf_link_install(pipeline->link, &link, error);
}

static lf_status_t install_control(lf_pipeline_t *pipeline, const lf_pipeline_config_t *config,
                                   lf_error_t *error)
{
    const lf_directory_t *directory = pipeline->directory;
    LF_ASSERT(!config->simulated && directory->client_count);
    const lf_control_config_t control = {.path = config->control,
                                         .pilots = directory->pilots,
                                         .pilot_count = directory->pilot_count,
                                         .client_count = directory->client_count,
                                         .methods = lf_catalogue_methods(lf_features),
                                         .events = lf_catalogue_events(lf_features),
                                         .names = json_array(),
                                         .attachment = install_relay(pipeline, config)};
    for (uint32_t i = 0; config->pilot.members && i < control.client_count; i++)
        json_array_append_new(control.names, lf_json_text(config->pilot.members[i].name));
    return lf_control_install(pipeline->control, &control, error);
}

static lf_journal_roles_t cast_of(const lf_pipeline_t *pipeline)
{
    LF_ASSERT(pipeline->shard_count == 1);
    const lf_shard_t *shard = &pipeline->shards[0];
    return (lf_journal_roles_t){&lf_journal_rules,
                                {
                                    [LF_ROLE_PLACEMENT] = shard->placement,
                                    [LF_ROLE_PHYSICS] = shard->physics,
                                    [LF_ROLE_SESSION] = shard->session,
                                    [LF_ROLE_PILOT] = shard->pilot,
                                    [LF_ROLE_STREAMING] = pipeline->streaming,
                                }};
}

static lf_recording_writer_t *record(lf_pipeline_t *pipeline, const lf_pipeline_config_t *config)
{
    const lf_pipeline_recording_t *recording = &config->recording;
    if (!recording->sink)
        return NULL;
    lf_recording_header_t header = {.fingerprint = lf_dat_fingerprint(config->dat),
                                    .world = recording->world,
                                    .client_count = LF_MAX(config->pilot.client_count, 1),
                                    .settings =
                                        (mirrors(config) ? LF_SETTING_MIRRORS : 0) |
                                        (has_old_rules(config) ? 0 : LF_SETTING_NEW_RULES) |
                                        (config->pilot.reconnects ? LF_SETTING_RECONNECTS : 0)};
    snprintf(header.release, sizeof header.release, "%s", lf_version());
    const lf_journal_roles_t roles = cast_of(pipeline);
    lf_recording_writer_t *writer = lf_recording_create(recording->sink, recording->name, &header);
    pipeline->recorder = lf_recorder_new(
        &roles, writer, recording->keeps_private_chat ? NULL : lf_journal_is_private);
    return writer;
}

lf_status_t lf_pipeline_configure_replay(lf_pipeline_config_t *config, lf_recording_t *recording,
                                         lf_error_t *error)
{
    const lf_recording_header_t *header = lf_recording_header(recording);
    const char *path = lf_recording_path(recording);
    if (!header->client_count || header->client_count > LF_PIPELINE_MAX_CLIENTS ||
        header->settings & ~(LF_SETTING_MIRRORS | LF_SETTING_RECONNECTS | LF_SETTING_NEW_RULES))
        return lf_fail(error, LF_UNSUPPORTED, "%s has settings that this release does not know",
                       path);
    config->replay = recording;
    config->simulated = true;
    config->pilot.client_count = header->client_count;
    config->pilot.reconnects = header->settings & LF_SETTING_RECONNECTS;
    config->pilot.quiet |= header->client_count > 1;
    return LF_OK;
}

lf_status_t lf_pipeline_open(lf_pipeline_t *pipeline, const lf_pipeline_config_t *config,
                             lf_error_t *error)
{
    LF_ASSERT(config->shards <= LF_PIPELINE_MAX_SHARDS);
    *pipeline =
        (lf_pipeline_t){.shard_count = config->link.endpoint ? 0 : LF_MAX(config->shards, 1)};
    lf_status_t status = lf_catalog_open(config->dat, &pipeline->catalog, error);
    if (status != LF_OK)
        return status;
    pipeline->system = config->simulated ? lf_system_new_simulated(&lf_schema, config->seed)
                                         : lf_system_new_live(&lf_schema);
    if (config->link.endpoint)
        lf_system_set_origin(pipeline->system, config->origin_ns);
    add_actors(pipeline, config);
    pipeline->directory = new_directory(pipeline, &config->pilot);
    pipeline->has_roster = config->pilot.members != NULL;

    lf_streaming_config_t streaming = config->streaming;
    streaming.dat = config->dat;
    streaming.catalog = pipeline->catalog;
    if (config->simulated && !config->replay && !streaming.jitter_ns)
        streaming.jitter_ns = SIMULATED_LOAD_JITTER_NS;
    lf_streaming_install(pipeline->streaming, &streaming);

    if (pipeline->sandbox) {
        lf_sandbox_options_t sandbox = config->sandbox;
        sandbox.dat = config->dat;
        sandbox.streaming = address_of(pipeline->streaming);
        sandbox.address = (lf_udp_address_t){.ip = LF_UDP_LOOPBACK};
        status = lf_sandbox_install(pipeline->sandbox, &sandbox, &pipeline->sandbox_state, error);
    }
    for (uint32_t i = 0; i < pipeline->shard_count && status == LF_OK; i++)
        status = install_shard(pipeline, config, i, error);
    if (pipeline->control && status == LF_OK)
        status = install_control(pipeline, config, error);
    if (pipeline->link)
        status = install_link(pipeline, config, error);
    lf_recording_writer_t *writer = record(pipeline, config);
    if (pipeline->output && (config->output.trace || !(config->callers & LF_CALLERS_TRACER)))
        lf_output_install(pipeline->output, &config->output, writer);
    if (config->replay) {
        const lf_journal_roles_t roles = cast_of(pipeline);
        pipeline->replayer = lf_replayer_new(&roles, config->replay);
    }
    return status;
}

lf_run_result_t lf_pipeline_run(lf_pipeline_t *pipeline, uint64_t duration_ns)
{
    return pipeline->replayer ? lf_replayer_run(pipeline->replayer, duration_ns)
                              : lf_system_run(pipeline->system, duration_ns);
}

lf_address_t lf_pipeline_pilot_of(const lf_pipeline_t *pipeline, uint32_t client)
{
    return address_of(pipeline->shards[(client - 1) % pipeline->shard_count].pilot);
}

void lf_pipeline_quit(lf_pipeline_t *pipeline)
{
    if (pipeline->replayer) {
        lf_replayer_stop(pipeline->replayer);
        return;
    }
    if (pipeline->link)
        lf_send_quit(lf_system_host(pipeline->system), address_of(pipeline->link), 0,
                     &(Lf__Quit){0});
    for (uint32_t i = 0; i < pipeline->shard_count; i++)
        lf_send_quit(lf_system_host(pipeline->system), address_of(pipeline->shards[i].pilot), 0,
                     &(Lf__Quit){0});
}

void lf_pipeline_type(lf_pipeline_t *pipeline, const Lf__Typed *typed)
{
    if (pipeline->has_roster) {
        lf_send_typed(lf_system_host(pipeline->system), lf_pipeline_pilot_of(pipeline, 1), 1,
                      typed);
        return;
    }
    for (uint32_t i = 0; i < pipeline->shard_count; i++)
        lf_send_typed(lf_system_host(pipeline->system), address_of(pipeline->shards[i].pilot), 0,
                      typed);
}

void lf_pipeline_end_typing(lf_pipeline_t *pipeline)
{
    for (uint32_t i = 0; i < pipeline->shard_count; i++)
        lf_send_end_of_typing(lf_system_host(pipeline->system),
                              address_of(pipeline->shards[i].pilot), 0, &(Lf__EndOfTyping){0});
}

uint32_t lf_pipeline_failures(const lf_pipeline_t *pipeline)
{
    uint32_t failures = 0;
    for (uint32_t i = 0; i < pipeline->shard_count; i++) {
        if (pipeline->shards[i].pilot_state)
            failures += lf_pilot_failures(pipeline->shards[i].pilot_state);
    }
    return failures;
}

lf_ledger_t lf_pipeline_ledger(const lf_pipeline_t *pipeline)
{
    lf_ledger_t ledger = {0};
    for (uint32_t i = 0; i < pipeline->shard_count; i++)
        lf_placement_count(pipeline->shards[i].placement_state, &ledger);
    return ledger;
}

size_t lf_pipeline_close(lf_pipeline_t *pipeline)
{
    if (pipeline->replayer)
        lf_replayer_stop(pipeline->replayer);
    const size_t leaked = lf_system_destroy(pipeline->system);
    const bool failed = (pipeline->recorder && !lf_recorder_close(pipeline->recorder)) ||
                        (pipeline->replayer && !lf_replayer_free(pipeline->replayer));
    free(pipeline->directory);
    if (pipeline->catalog)
        lf_catalog_close(pipeline->catalog);
    *pipeline = (lf_pipeline_t){.final_ledger = pipeline->final_ledger, .journal_failed = failed};
    return leaked;
}
