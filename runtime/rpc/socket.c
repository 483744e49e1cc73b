#include "rpc/socket.h"

#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static int new_socket(int flags)
{
    return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
}

static lf_status_t address_of(const char *path, struct sockaddr_un *address, lf_error_t *error)
{
    if (!path[0] || strlen(path) > LF_RPC_MAX_PATH_BYTES)
        return lf_fail(error, LF_INVALID, "a socket's path must have 1 to %d bytes: %s",
                       LF_RPC_MAX_PATH_BYTES, path);
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    memcpy(address->sun_path, path, strlen(path));
    return LF_OK;
}

// -1, with errno, on a failure.
static int connect_to(const struct sockaddr_un *address, int flags)
{
    const int descriptor = new_socket(flags);
    if (descriptor < 0 ||
        connect(descriptor, (const struct sockaddr *)address, sizeof *address) == 0)
        return descriptor;
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}

static lf_status_t cannot_make(const char *path, lf_error_t *error)
{
    return lf_fail(error, LF_SYSTEM, "cannot make the socket %s: %s", path, strerror(errno));
}

static lf_status_t in_use(const char *path, lf_error_t *error)
{
    return lf_fail(error, LF_SYSTEM, "the socket %s is in use by another program", path);
}

static bool is_still(const char *path, dev_t device, ino_t inode)
{
    struct stat facts;
    return lstat(path, &facts) == 0 && facts.st_dev == device && facts.st_ino == inode;
}

// ---- A socket that was left behind

// Of two runs that find the same one, the slower must not remove the other's new socket. So the
// remover holds an abstract name that stands for the file. -1 if another does.
static int claim(const struct stat *facts)
{
    struct sockaddr_un name = {.sun_family = AF_UNIX};
    snprintf(name.sun_path + 1, sizeof name.sun_path - 1, "landfall-stale-%jx-%jx",
             (uintmax_t)facts->st_dev, (uintmax_t)facts->st_ino);
    const int descriptor = new_socket(0);
    if (descriptor < 0 || bind(descriptor, (const struct sockaddr *)&name, sizeof name) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

static bool is_stale(const struct sockaddr_un *address)
{
    const int probe = connect_to(address, SOCK_NONBLOCK);
    if (probe < 0)
        return errno == ECONNREFUSED;
    close(probe);
    return false;
}

static lf_status_t clear_the_way(const struct sockaddr_un *address, lf_error_t *error)
{
    const char *path = address->sun_path;
    struct stat facts;
    if (lstat(path, &facts) != 0)
        return errno == ENOENT ? LF_OK : cannot_make(path, error);
    if (!S_ISSOCK(facts.st_mode))
        return lf_fail(error, LF_SYSTEM, "%s exists and is not a socket, so it is left alone",
                       path);
    if (facts.st_uid != geteuid())
        return lf_fail(error, LF_SYSTEM, "the socket %s belongs to another user", path);
    const int held = claim(&facts);
    if (held < 0)
        return in_use(path, error);
    lf_status_t status = LF_OK;
    if (!is_still(path, facts.st_dev, facts.st_ino) || !is_stale(address))
        status = in_use(path, error);
    else if (unlink(path) != 0)
        status = cannot_make(path, error);
    close(held);
    return status;
}

// ---- Listening

// It listens under another name first, and link() then replaces nothing.
static lf_status_t publish(lf_rpc_listener_t *listener, lf_error_t *error)
{
    const char *path = listener->path;
    struct sockaddr_un first = {.sun_family = AF_UNIX};
    uint32_t tag;
    // The file takes its mode from the descriptor, so the umask need not change under other
    // threads.
    if (getrandom(&tag, sizeof tag, 0) != sizeof tag ||
        fchmod(listener->descriptor, S_IRUSR | S_IWUSR) != 0)
        return cannot_make(path, error);
    snprintf(first.sun_path, sizeof first.sun_path, "%.*s.%06x", LF_RPC_MAX_PATH_BYTES, path,
             tag & 0xFFFFFF);
    if (bind(listener->descriptor, (const struct sockaddr *)&first, sizeof first) != 0)
        return cannot_make(path, error);
    struct stat facts = {0};
    lf_status_t status = LF_OK;
    if (listen(listener->descriptor, SOMAXCONN) != 0 || lstat(first.sun_path, &facts) != 0 ||
        link(first.sun_path, path) != 0)
        status = errno == EEXIST ? in_use(path, error) : cannot_make(path, error);
    unlink(first.sun_path);
    listener->device = facts.st_dev;
    listener->inode = facts.st_ino;
    return status;
}

lf_status_t lf_rpc_listen(const char *path, lf_rpc_listener_t *listener, lf_error_t *error)
{
    struct sockaddr_un address;
    lf_status_t status = address_of(path, &address, error);
    if (status == LF_OK)
        status = clear_the_way(&address, error);
    if (status != LF_OK)
        return status;
    lf_rpc_listener_t made = {.descriptor = new_socket(SOCK_NONBLOCK), .path = path};
    if (made.descriptor < 0)
        return cannot_make(path, error);
    status = publish(&made, error);
    if (status == LF_OK)
        *listener = made;
    else
        close(made.descriptor);
    return status;
}

void lf_rpc_listener_close(lf_rpc_listener_t *listener)
{
    if (is_still(listener->path, listener->device, listener->inode))
        unlink(listener->path);
    close(listener->descriptor);
}

// ---- Connecting

bool lf_rpc_peer_is_own(int descriptor)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    return getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           peer.uid == geteuid();
}

lf_status_t lf_rpc_connect(const char *path, int *descriptor, lf_error_t *error)
{
    struct sockaddr_un address;
    const lf_status_t status = address_of(path, &address, error);
    if (status != LF_OK)
        return status;
    const int connected = connect_to(&address, 0);
    if (connected < 0 && (errno == ENOENT || errno == ECONNREFUSED))
        return lf_fail(error, LF_NOT_FOUND, "no run is listening at %s; start one with --control",
                       path);
    if (connected < 0)
        return lf_fail(error, LF_SYSTEM, "cannot connect to %s: %s", path, strerror(errno));
    if (!lf_rpc_peer_is_own(connected)) {
        close(connected);
        return lf_fail(error, LF_SYSTEM, "the socket %s belongs to another user", path);
    }
    *descriptor = connected;
    return LF_OK;
}
