// A session bus of the test's own, and a keyring on it, which keep their files in a scratch folder.
#pragma once

#include "support/process.h"

typedef struct lf_bus {
    lf_process_t daemon, keyring;
} lf_bus_t;

// DBUS_SESSION_BUS_ADDRESS then names it. It starts no service by itself.
lf_bus_t lf_bus_start(void *folder);

// Returns once it answers.
void lf_bus_start_keyring(lf_bus_t *bus, void *folder);

void lf_bus_stop(lf_bus_t *bus);
