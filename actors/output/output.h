// The output actor does all printing and file writing of a run, so that no other actor blocks.
//
//     output    its handlers: they make the trace's and the message log's lines, and pace a
//     recording queue     what waits for one reader, the thread that serves it, and the rule for a
//     stall streams   standard output and error files     the run's files, and when an earlier one
//     gives way
//
// Bytes that need no more work skip its mailbox, and go straight to a queue through base/sink.h.
// That keeps a script's lines in order with the warnings of code that has no actor at hand.
#pragma once

#include "actor/actor.h"
#include "actor/journal/recording.h"
#include "output/files.h"

enum {
    LF_TRACE_VERSION = 1, // stands in a trace's first line
};

// Each is optional, and must outlast the system.
typedef struct lf_output_config {
    lf_files_t *files; // hears when a client has entered the world
    lf_sink_t *trace, *messages;
} lf_output_config_t;

// `recording` is optional too.
void lf_output_install(lf_actor_t *actor, const lf_output_config_t *config,
                       lf_recording_writer_t *recording);
