// Shell scripts, for what depends on redirections and links. They run in the test's folder, with $H
// the headless host, $DATA the tests' data, and `sim` a short simulated run in the test world.
#pragma once

#include "support/runs.h"

lf_process_t lf_shell_start(void *folder, const char *script);

// Fails unless the script, under `set -e`, succeeds.
#define assert_shell(folder, script) lf_check_shell(folder, script, __FILE__, __LINE__)
void lf_check_shell(void *folder, const char *script, const char *file, int line);
