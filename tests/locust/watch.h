// Follows programs while they run. A wait that is never over ends the test by its alarm.
#pragma once

#include <stdint.h>

#include "support/process.h"

enum {
    LF_WATCH_ALARM_SECONDS = 120,
};

// Until its standard error matches the extended regular expression.
void lf_await_log(const lf_process_t *process, const char *pattern);

// Reads the output of --json until `count` such events have come. Gives the lowest of their
// clients, having checked that the rest follow it without a gap.
uint32_t lf_await_clients(lf_process_t *process, const char *event, uint32_t count);

// Sends the signal, or none for 0, and waits for the end.
void lf_end_with(lf_process_t *process, int signal_number);
