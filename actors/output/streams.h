// Standard output and error, as queues. They belong to the process, and last as long as it does.
#pragma once

#include "output/spool.h"

// From now on lf_stdout, lf_stderr and the log are queued. Call it once, before other threads
// print. Streams that go to one terminal, pipe or file share a queue, which keeps their order.
void lf_streams_open(const lf_spool_policy_t *policy);

// Leaves standard output to a file that is no text: what is printed goes to standard error.
// False if that is the same place.
bool lf_streams_yield_output(void);

// For the end of main(): waits for their readers, and gives `exit_code`, or a failure if anything
// was lost.
int lf_streams_finish(int exit_code);
