// What a process takes of the machine.
#pragma once

#include <stdint.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct lf_memory {
    double anonymous_mb, resident_mb; // the second includes mapped files and libraries
} lf_memory_t;

// 0 is this process. Zeros if it cannot be read.
lf_memory_t lf_process_memory(pid_t process);

// Of all this process's threads.
double lf_process_cpu_seconds(void);

// Makes room for this many open descriptors, raising their limit as far as it goes if need be.
// Fails, naming the limit, if that is not enough.
lf_status_t lf_process_allow_descriptors(uint64_t count, lf_error_t *error);
