// A system of probes: actors that keep what they are sent, and then do what the test says.
#pragma once

#include "actor/system.h"
#include "base/array.h"
#include "support/test.h"
#include "test_proto/messages.h"

enum {
    LF_PROBES_MAX = 8,
};

typedef struct lf_probe lf_probe_t;
typedef void lf_react_t(lf_probe_t *self, const lf_message_t *message);

struct lf_probe {
    lf_actor_t *actor;
    lf_address_t address;
    lf_react_t *react; // optional
    void *context;
    lf_probe_t *next; // for the test's use
    lf_arena_t arena;
    LF_ARRAY(lf_message_t) received;
};

typedef struct lf_probes {
    lf_system_t *system; // NULL once it is stopped
    lf_actor_t *host;
    lf_probe_t probes[LF_PROBES_MAX];
    size_t count;
} lf_probes_t;

lf_probes_t *lf_probes_new(lf_system_t *system);
void lf_probes_free(lf_probes_t *rig);

lf_probe_t *lf_probes_add(lf_probes_t *rig, lf_actor_options_t options, lf_react_t *react,
                          void *context);
void lf_probes_start(lf_probes_t *rig);

// Destroys the system, which must leak no handle. The probes can then be read.
void lf_probes_stop(lf_probes_t *rig);

void lf_probe_send(lf_actor_t *from, const lf_probe_t *to, uint32_t number);

// The number in the Note that it received at `index`.
uint32_t lf_probe_note(const lf_probe_t *probe, size_t index);

// Fixtures: `*state` is a rig that has no probes yet.
int lf_probes_setup_live(void **state);
int lf_probes_setup_simulated(void **state);
int lf_probes_teardown(void **state);

#define lf_live_test(test)                                                                         \
    {                                                                                              \
#test " (live)", test, lf_probes_setup_live, lf_probes_teardown, NULL                      \
    }
#define lf_simulated_test(test)                                                                    \
    {                                                                                              \
#test " (simulated)", test, lf_probes_setup_simulated, lf_probes_teardown, NULL            \
    }
#define lf_test_in_both_modes(test) lf_live_test(test), lf_simulated_test(test)
