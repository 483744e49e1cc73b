#include "base/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/inputs.h"
#include "base/path.h"

enum {
    OPEN_FLAGS = O_WRONLY | O_CLOEXEC | O_NOCTTY,
    OWNER_ONLY = S_IRUSR | S_IWUSR,

    // Beside the public flags: the name is tested, and not reserved.
    ONLY_CHECKING = 0x100,
};

static bool is_regular(const lf_destination_t *self)
{
    return S_ISREG(self->facts.st_mode);
}

static bool is_pipe(const lf_destination_t *self)
{
    return S_ISFIFO(self->facts.st_mode);
}

static mode_t new_mode(const lf_destination_t *self)
{
    return self->flags & LF_DESTINATION_PRIVATE ? OWNER_ONLY : DEFFILEMODE;
}

// ---- Reserving. Locks end with their process, however it ends, and leave nothing behind.

static lf_status_t refuse_busy(const char *name, lf_error_t *error)
{
    return lf_fail(error, LF_INVALID, "will not write to %s: a run is already writing it", name);
}

// A file system without locks passes.
static bool lock_file(int descriptor, int kind)
{
    return flock(descriptor, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

// A file that does not exist yet, or is about to be replaced, has no inode to lock. So its name is
// locked, as one byte of its folder. A folder takes only shared locks, hence the look for another.
static bool lock_name(lf_destination_t *self, bool keeps)
{
    char *copy = lf_strdup(self->target);
    self->folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(copy);
    struct flock byte = {.l_type = F_RDLCK,
                         .l_start = (off_t)(lf_path_hash(strrchr(self->target, '/')) >> 2),
                         .l_len = 1};
    if (keeps)
        fcntl(self->folder, F_OFD_SETLK, &byte);
    byte.l_type = F_WRLCK;
    return fcntl(self->folder, F_OFD_GETLK, &byte) != 0 || byte.l_type == F_UNLCK;
}

static bool is_file_of(const lf_destination_t *self, int descriptor)
{
    struct stat facts;
    return fstat(descriptor, &facts) == 0 && lf_is_one_inode(&facts, &self->facts);
}

// The stream that goes to the same file, or 0.
static int stream_to(const lf_destination_t *self)
{
    return is_file_of(self, STDOUT_FILENO)   ? STDOUT_FILENO
           : is_file_of(self, STDERR_FILENO) ? STDERR_FILENO
                                             : 0;
}

// A name such as /dev/stdout or /dev/fd/3 is written as the shell opened it: >> appends.
static lf_status_t reserve_inherited(lf_destination_t *self, int descriptor, lf_error_t *error)
{
    if (fcntl(descriptor, F_GETFD) != 0) { // Ours are all closed on exec.
        errno = EBADF;
        return lf_file_refused(error, "write", self->name);
    }
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY)
        return lf_fail(error, LF_INVALID, "will not write to %s: it is an input", self->name);
    self->is_inherited = true;
    self->stream = stream_to(self);
    self->file = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    if (self->file < 0)
        return lf_file_refused(error, "write", self->name);
    if (self->stream || !is_regular(self))
        return LF_OK;
    self->earlier = open(self->target, OPEN_FLAGS); // A lock on the shell's own would outlive us.
    return lock_file(self->earlier, LOCK_EX) ? LF_OK : refuse_busy(self->name, error);
}

static bool may_make(const char *target)
{
    char *copy = lf_strdup(target);
    const bool may = access(dirname(copy), W_OK) == 0;
    free(copy);
    return may;
}

static lf_status_t reserve_named(lf_destination_t *self, lf_error_t *error)
{
    const bool appends = self->flags & LF_DESTINATION_APPEND;
    const bool is_special = self->facts.st_mode && !is_regular(self);
    if (S_ISDIR(self->facts.st_mode))
        return lf_fail(error, LF_SYSTEM, "cannot write %s: %s", self->name, strerror(EISDIR));
    if (is_special && access(self->name, W_OK) != 0)
        return lf_file_refused(error, "write", self->name);
    if (is_special && !is_pipe(self))
        return LF_OK;
    if (is_regular(self) && stream_to(self))
        return lf_fail(error, LF_INVALID, "will not write to %s: this command prints to it",
                       self->name);

    // A log that has been moved away must not keep its old name taken.
    if (!lock_name(self, !(self->flags & ONLY_CHECKING) && (!appends || is_special)))
        return refuse_busy(self->name, error);
    if (is_special)
        return LF_OK; // Opening a named pipe waits for its reader.

    const int file = open(self->name, OPEN_FLAGS | O_NONBLOCK | (appends ? O_APPEND | O_CREAT : 0),
                          new_mode(self));
    if (file < 0)
        return errno == ENOENT && !appends && may_make(self->target)
                   ? LF_OK
                   : lf_file_refused(error, "write", self->name);
    *(appends ? &self->file : &self->earlier) = file;
    self->has_begun = appends;
    fstat(file, &self->facts);
    return lock_file(file, LOCK_EX) ? LF_OK : refuse_busy(self->name, error);
}

static lf_status_t reserve(lf_destination_t *self, lf_error_t *error)
{
    const lf_status_t status = self->flags & LF_DESTINATION_INPUT ? LF_OK
                               : self->flags & LF_DESTINATION_ROUTE
                                   ? lf_inputs_protect_from_route(self->name, error)
                                   : lf_inputs_protect(self->name, error);
    if (status != LF_OK)
        return status;
    self->target = lf_path_resolve(self->name);
    if (!self->target)
        return lf_file_refused(error, "write", self->name);
    if (stat(self->name, &self->facts) != 0)
        self->facts = (struct stat){0};
    else if (self->flags & LF_DESTINATION_NEW)
        return lf_fail(error, LF_INVALID, "will not replace %s unasked", self->name);
    const int descriptor = lf_path_descriptor(self->target);
    return descriptor >= 0 ? reserve_inherited(self, descriptor, error)
                           : reserve_named(self, error);
}

static lf_destination_t unopened(const char *name, unsigned flags)
{
    return (lf_destination_t){
        .name = lf_strdup(name), .flags = flags, .file = -1, .earlier = -1, .folder = -1};
}

static bool release(lf_destination_t *self)
{
    const bool closed = self->file < 0 || close(self->file) == 0;
    const int cause = errno;
    if (self->earlier >= 0)
        close(self->earlier);
    if (self->folder >= 0)
        close(self->folder);
    free(self->name);
    free(self->target);
    errno = cause;
    return closed;
}

lf_status_t lf_destination_open(lf_destination_t *destination, const char *path, unsigned flags,
                                lf_error_t *error)
{
    *destination = unopened(path, flags);
    const lf_status_t status = reserve(destination, error);
    if (status != LF_OK)
        release(destination);
    return status;
}

lf_status_t lf_destination_check(const char *path, lf_error_t *error)
{
    return lf_destination_check_as(path, 0, error);
}

lf_status_t lf_destination_check_as(const char *path, unsigned flags, lf_error_t *error)
{
    lf_destination_t trial = unopened(path, flags | ONLY_CHECKING);
    const lf_status_t status = reserve(&trial, error);
    release(&trial);
    return status;
}

lf_status_t lf_destination_reserve_stream(int descriptor, lf_error_t *error)
{
    static int locks[STDERR_FILENO + 1];
    struct stat facts;
    if (locks[descriptor] || fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode))
        return LF_OK;
    char *path = lf_format("/dev/fd/%d", descriptor);
    locks[descriptor] = open(path, OPEN_FLAGS);
    free(path);
    // Shared, since several programs may print to one log.
    return lock_file(locks[descriptor], LOCK_SH)
               ? LF_OK
               : refuse_busy("the file that this command prints to", error);
}

lf_destination_t lf_destination_of_stream(int descriptor, const char *name)
{
    lf_destination_t self = unopened(name, LF_DESTINATION_APPEND);
    self.stream = descriptor;
    self.file = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    self.is_inherited = self.has_begun = true;
    fstat(descriptor, &self.facts);
    return self;
}

// ---- Writing

static bool write_all(int descriptor, const uint8_t *bytes, size_t size)
{
    while (size) {
        const ssize_t count = write(descriptor, bytes, size);
        if (count >= 0) {
            bytes += count;
            size -= (size_t)count;
        } else if (errno == EAGAIN) { // Whoever shares the descriptor has made it non-blocking.
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static bool make_private(const lf_destination_t *self, int file)
{
    return !(self->flags & LF_DESTINATION_PRIVATE) || fchmod(file, OWNER_ONLY) == 0;
}

static bool take_on_access(const lf_destination_t *self, int draft)
{
    if (!is_regular(self) || self->flags & LF_DESTINATION_PRIVATE)
        return true;
    // Only root may give a file away.
    return (fchown(draft, self->facts.st_uid, self->facts.st_gid) == 0 || errno == EPERM ||
            errno == EINVAL) &&
           fchmod(draft, self->facts.st_mode & ACCESSPERMS) == 0;
}

// Where a crash could otherwise cost an earlier file, or leave a hollow one to be read later.
static bool needs_sync(const lf_destination_t *self)
{
    return is_regular(self) || self->flags & LF_DESTINATION_INPUT;
}

// Readers, and a crash, see the old file or the new one's beginning, never less.
static bool begin_as_draft(lf_destination_t *self, const void *bytes, size_t size)
{
    char *copy = lf_strdup(self->target);
    char *draft = lf_format("%s/landfall-%d-%" PRIu64 ".part", dirname(copy), (int)gettid(),
                            lf_clock_ns(CLOCK_REALTIME));
    const int file = open(draft, OPEN_FLAGS | O_CREAT | O_EXCL, new_mode(self));
    const bool begun = file >= 0 && lock_file(file, LOCK_EX) && take_on_access(self, file) &&
                       write_all(file, bytes, size) && (!needs_sync(self) || fsync(file) == 0) &&
                       rename(draft, self->target) == 0;
    const int cause = errno;
    if (begun) {
        self->file = file;
    } else if (file >= 0) {
        close(file);
        unlink(draft);
    }
    free(draft);
    free(copy);
    errno = cause;
    return begun;
}

// From the file's present offset. The bytes go behind the earlier ones first, which proves that
// there is room for them.
static bool begin_in_place(lf_destination_t *self, const void *bytes, size_t size)
{
    const int file = self->file;
    const off_t start = lseek(file, 0, SEEK_CUR), end = lseek(file, 0, SEEK_END);
    if (!make_private(self, file))
        return false;
    if (!write_all(file, bytes, size)) {
        const int cause = errno;
        errno = ftruncate(file, end) == 0 ? cause : errno;
        return false;
    }
    return start >= end || (lseek(file, start, SEEK_SET) == start && write_all(file, bytes, size) &&
                            ftruncate(file, start + (off_t)size) == 0);
}

static bool begin_inherited(lf_destination_t *self, const void *bytes, size_t size)
{
    if (lf_destination_replaces(self))
        return begin_in_place(self, bytes, size);
    return (!is_regular(self) || make_private(self, self->file)) &&
           write_all(self->file, bytes, size);
}

static bool begin(lf_destination_t *self, const void *bytes, size_t size)
{
    if (self->is_inherited)
        return begin_inherited(self, bytes, size);
    if (self->facts.st_mode && !is_regular(self)) {
        self->file = (int)TEMP_FAILURE_RETRY(open(self->name, OPEN_FLAGS));
        return self->file >= 0 && write_all(self->file, bytes, size);
    }
    if (begin_as_draft(self, bytes, size))
        return true;

    // A file may be writable where its name is not: in another's folder, or as a mount point.
    const bool name_is_fixed =
        errno == EACCES || errno == EPERM || errno == EROFS || errno == EBUSY;
    if (self->earlier < 0 || !name_is_fixed)
        return false;
    self->file = self->earlier;
    self->earlier = -1;
    return begin_in_place(self, bytes, size);
}

bool lf_destination_replaces(const lf_destination_t *self)
{
    if (!is_regular(self) || !self->facts.st_size || self->flags & LF_DESTINATION_APPEND)
        return false;
    return !self->is_inherited || (!(fcntl(self->file, F_GETFL) & O_APPEND) &&
                                   lseek(self->file, 0, SEEK_CUR) < self->facts.st_size);
}

bool lf_destination_write(lf_destination_t *self, const void *bytes, size_t size)
{
    if (self->has_begun)
        return write_all(self->file, bytes, size);
    self->has_begun = begin(self, bytes, size);
    return self->has_begun;
}

bool lf_destination_close(lf_destination_t *self)
{
    if (is_pipe(self) && self->file < 0) // Its reader would wait for ever.
        self->file = open(self->name, OPEN_FLAGS | O_NONBLOCK);
    return release(self);
}

lf_status_t lf_destination_save(const char *path, unsigned flags, const void *bytes, size_t size,
                                lf_error_t *error)
{
    lf_destination_t destination;
    lf_status_t status = lf_destination_open(&destination, path, flags, error);
    if (status != LF_OK)
        return status;
    if (!lf_destination_write(&destination, bytes, size))
        status = lf_file_refused(error, "write", path);
    if (!lf_destination_close(&destination) && status == LF_OK)
        status = lf_file_refused(error, "write", path);
    return status;
}
