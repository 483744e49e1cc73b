// A Unix socket at a path, which is for one user alone. Every descriptor is closed by exec().
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

enum {
    LF_RPC_MAX_PATH_BYTES = 100,
};

typedef struct lf_rpc_listener {
    int descriptor; // it does not block
    const char *path;
    dev_t device;
    ino_t inode;
} lf_rpc_listener_t;

// The file has mode 0600 and takes connections from the moment that it exists. It replaces nothing
// but a socket of this user's on which nobody listens. `path` must outlast the listener.
lf_status_t lf_rpc_listen(const char *path, lf_rpc_listener_t *listener, lf_error_t *error);

// Removes the file, unless another has taken its place.
void lf_rpc_listener_close(lf_rpc_listener_t *listener);

// Gives a descriptor that blocks. Fails if it is another user who listens.
lf_status_t lf_rpc_connect(const char *path, int *descriptor, lf_error_t *error);

// Whether the other end of a connection is a process of this user's.
bool lf_rpc_peer_is_own(int descriptor);
