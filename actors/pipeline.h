// The one place that creates and wires actors, for both hosts, the benchmarks and the tests.
//
//     server <-UDP-> session <-> placement <-> physics
//                                ^  ^  |
//                    streaming <-+  |  +-> render --+
//                                   +----> pilot <--+
//
// Session, placement, physics and pilot make a shard, which serves many clients.
#pragma once

#include "actor/journal/journal.h"
#include "attach/link.h"
#include "attach/relay.h"
#include "control/control.h"
#include "output/output.h"
#include "pilot/pilot.h"
#include "placement/placement.h"
#include "sandbox/sandbox.h"
#include "session/session.h"
#include "streaming/streaming.h"

enum {
    LF_PIPELINE_MAX_SHARDS = LF_DIRECTORY_MAX_PILOTS,
    LF_PIPELINE_MAX_CLIENTS = 20000,
};

// Actors that are created and wired, but left for the caller to give a behaviour.
enum {
    LF_CALLERS_SESSION = 1, // and then there is no sandbox
    LF_CALLERS_PILOT = 2,
    LF_CALLERS_TRACER = 4, // the output actor, which then gets the trace's events
    LF_CALLERS_RENDER = 8, // adds render, on the host's thread, and a streaming actor for it
    LF_CALLERS_RELAY = 16, // adds it even with no control socket
};

// Only a pipeline of one shard can be recorded.
typedef struct lf_pipeline_recording {
    lf_sink_t *sink; // NULL for none
    const char *name;
    lf_reader_t world; // that it carries, or nothing; read only while the pipeline opens
    bool keeps_private_chat;
} lf_pipeline_recording_t;

// What it points to must outlast the pipeline.
typedef struct lf_pipeline_config {
    const lf_dat_t *dat;
    bool simulated;
    uint64_t seed;
    uint32_t shards; // 0 is 1
    // Each actor otherwise has a thread, so that none delays another. On one thread a message
    // costs no wake-up, which suits a crowd.
    bool thread_a_shard;
    uint32_t callers; // LF_CALLERS_*

    // Addresses, and what follows from `dat` and `simulated`, are filled in. Without a port or a
    // resolver for the session's server, the sandbox runs in the process.
    lf_session_config_t session;
    lf_sandbox_options_t sandbox;
    lf_streaming_config_t streaming;
    lf_pilot_config_t pilot;
    const char *capture;     // optional: played in place of a server
    const char *control;     // optional: the path of a control socket, for a live run
    lf_relay_config_t relay; // which comes with that socket; only `dat_folder` is read

    // With an endpoint, there is no shard: render shows a client of another process, whose clock
    // began at `origin_ns`.
    lf_link_config_t link;
    uint64_t origin_ns;

    lf_output_config_t output;
    lf_pipeline_recording_t recording;

    lf_recording_t *replay; // set by lf_pipeline_configure_replay()
    lf_metrics_t *metrics;  // optional
} lf_pipeline_config_t;

typedef struct lf_shard {
    lf_actor_t *session, *placement, *physics, *pilot;
    lf_placement_t *placement_state;
    lf_pilot_t *pilot_state;
} lf_shard_t;

// An actor that the pipeline lacks is NULL.
typedef struct lf_pipeline {
    lf_system_t *system;
    lf_catalog_t *catalog;
    lf_shard_t shards[LF_PIPELINE_MAX_SHARDS];
    uint32_t shard_count;
    lf_directory_t *directory;
    bool has_roster;
    lf_actor_t *streaming, *sandbox, *output, *render, *render_streaming, *control;
    lf_actor_t *relay, *link;
    lf_sandbox_t *sandbox_state;
    lf_recorder_t *recorder;
    lf_replayer_t *replayer;

    // Once it is closed.
    lf_ledger_t final_ledger; // of all shards
    bool journal_failed; // a recording is not whole, or a replay not faithful, as has been logged
} lf_pipeline_t;

// Makes a configuration that of the recording's replay: a simulation with no session or sandbox.
// Its `dat` is the caller's to choose.
lf_status_t lf_pipeline_configure_replay(lf_pipeline_config_t *config, lf_recording_t *recording,
                                         lf_error_t *error);

// Then install the caller's actors, and call lf_system_start(). The run is over once the last
// client has gone. The pipeline must not move, and needs closing even after a failure.
lf_status_t lf_pipeline_open(lf_pipeline_t *pipeline, const lf_pipeline_config_t *config,
                             lf_error_t *error);

// As lf_system_run(), which does not advance a replay.
lf_run_result_t lf_pipeline_run(lf_pipeline_t *pipeline, uint64_t duration_ns);

lf_address_t lf_pipeline_pilot_of(const lf_pipeline_t *pipeline, uint32_t client);

// Tells every client to log off. A replay ends where it is, and an attached window just leaves.
void lf_pipeline_quit(lf_pipeline_t *pipeline);

// Types a line to every client, or to the first of a roster; and says that no more will come.
void lf_pipeline_type(lf_pipeline_t *pipeline, const Lf__Typed *typed);
void lf_pipeline_end_typing(lf_pipeline_t *pipeline);

// How many clients have ended in an error.
uint32_t lf_pipeline_failures(const lf_pipeline_t *pipeline);

// Only between the runs of a simulation.
lf_ledger_t lf_pipeline_ledger(const lf_pipeline_t *pipeline);

// Gives the number of handles that were leaked. Safe on a zeroed pipeline.
size_t lf_pipeline_close(lf_pipeline_t *pipeline);
