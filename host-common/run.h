// The life of a run, the same in both hosts:
//
//     lf_run_prepare_process(options.simulated);
//     lf_run_t run;
//     lf_status_t status = lf_run_open(&run, &options, &error);
//     ... the graphical host installs render ...
//     if (status == LF_OK)
//         status = lf_run_start(&run, &error);
//     while (status == LF_OK && lf_run_for(&run, duration_ns))
//         ... draw a frame ...
//     return lf_run_end_process(lf_run_close(&run, status, &error));
#pragma once

#include "host-common/attachment.h"
#include "host-common/members.h"
#include "host-common/run_options.h"
#include "pipeline.h"

typedef struct lf_run {
    lf_dat_t *dat;
    lf_pipeline_t pipeline;
    const lf_run_options_t *options;
    lf_sink_t *report, *screenshot; // for the host to write at the end, if they were asked for
    lf_attachment_t attachment;     // with --attach
    lf_error_t link_failure;        // why that has ended, unless it was in order

    // Private.
    lf_pipeline_config_t config;
    lf_arena_t arena;
    char *script_text, *password, *dat_origin, *dat_folder;
    lf_route_t *route;
    lf_resolver_t *resolver;
    lf_recording_t *recording;
    lf_members_t members;
    bool demo_world, is_over, cut_short, has_started, is_misused;
} lf_run_t;

// Gives signals and printing threads of their own. Call it before any other thread is started.
void lf_run_prepare_process(bool simulated);

// For the end of main(), with or without that: waits for what is still to be printed, and gives
// `exit_code`, or a failure if something was lost.
int lf_run_end_process(int exit_code);

// Opens the inputs, reserves the outputs and wires the actors. Neither struct may move, and the run
// needs closing even after a failure.
lf_status_t lf_run_open(lf_run_t *run, const lf_run_options_t *options, lf_error_t *error);

// An earlier file gives way to an output later still, once a client has entered the world.
lf_status_t lf_run_start(lf_run_t *run, lf_error_t *error);

// Lets at most this long pass, as lf_system_run() does. False once every client has gone. Ctrl-C
// logs them off, as lf_pipeline_quit() does; a second one does not wait for that.
bool lf_run_for(lf_run_t *run, uint64_t duration_ns);

// Prints the error, if `status` is one, and gives the exit code.
int lf_run_close(lf_run_t *run, lf_status_t status, const lf_error_t *error);
