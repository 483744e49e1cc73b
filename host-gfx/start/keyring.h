// Passwords in the desktop's keyring. No call waits for it: it may be slow, or be asking the user
// to unlock it. Requests are carried out in order. All calls are for one thread.
#pragma once

#include "host-gfx/start/servers.h"

typedef struct lf_keyring lf_keyring_t;

typedef enum lf_keyring_task {
    LF_KEYRING_FIND,
    LF_KEYRING_KEEP,
    LF_KEYRING_FORGET,
} lf_keyring_task_t;

// What it points to lasts only for the listener's call.
typedef struct lf_keyring_answer {
    lf_keyring_task_t task;
    const lf_saved_server_t *server;
    const char *password; // that was found, or NULL
    const char *failure;  // NULL after a success, as which finding none counts
} lf_keyring_answer_t;

typedef void lf_keyring_listener_t(void *context, const lf_keyring_answer_t *answer);

// The keyring is not touched until the first request.
lf_keyring_t *lf_keyring_new(lf_keyring_listener_t *listener, void *context);

// Changes that are under way get a moment to end, and are warned of if they do not.
void lf_keyring_free(lf_keyring_t *keyring);

// `password` is for LF_KEYRING_KEEP.
void lf_keyring_ask(lf_keyring_t *keyring, lf_keyring_task_t task, const lf_saved_server_t *server,
                    const char *password);

// Call it often. The listener hears only from here.
void lf_keyring_poll(lf_keyring_t *keyring);

bool lf_keyring_is_busy(const lf_keyring_t *keyring);
