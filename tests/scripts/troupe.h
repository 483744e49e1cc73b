// Scripts in which several clients take turns, on a clean link and on a bad one.
#pragma once

#include "support/runs.h"

// Every client runs `script`, in which turn(n, function) has client n call the function while the
// others wait. meet() waits for all, and on_chat(function) hears chat, less the tells that pass the
// turn on. Fails unless both runs succeed with exactly this output.
void lf_assert_troupe_prints(void *folder, int clients, const char *script, const char *output);
