#include "output/files.h"

#include <pthread.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/log.h"
#include "base/path.h"
#include "output/streams.h"

typedef struct file {
    lf_spool_t *spool;
    char *earlier; // the name of the file that it has yet to replace, or NULL

    // Of a log.
    bool is_log;
    struct stat facts;
    uint32_t users;
} file_t;

struct lf_files {
    lf_log_files_t logs;
    lf_saver_t saver;
    lf_spool_policy_t policy;
    bool has_started, has_yielded_output, has_text_on_output;

    pthread_mutex_t lock; // for all below
    LF_ARRAY(file_t) open;
    bool has_lost;
};

// Lines for /dev/stdout or /dev/stderr join those that are printed, in their order.
static lf_sink_t *join_stream(lf_destination_t *destination)
{
    lf_sink_t *sink = destination->stream == STDOUT_FILENO ? lf_stdout : lf_stderr;
    lf_destination_close(destination);
    return sink;
}

// Nobody minds what is mixed in /dev/null.
static bool is_read(const lf_destination_t *destination)
{
    return !S_ISCHR(destination->facts.st_mode) || isatty(destination->stream);
}

// False if a binary file would be mixed with text.
static bool share_stream(lf_files_t *self, const lf_destination_t *destination, bool is_binary)
{
    if (destination->stream == STDERR_FILENO)
        return !is_binary;
    if (self->has_yielded_output || (is_binary && self->has_text_on_output))
        return false;
    *(is_binary ? &self->has_yielded_output : &self->has_text_on_output) = true;
    return !is_binary || lf_streams_yield_output();
}

lf_status_t lf_files_open(lf_files_t *self, const char *path, unsigned flags, lf_sink_t **sink,
                          lf_error_t *error)
{
    *sink = NULL;
    if (!path)
        return LF_OK;
    const bool is_binary = flags & LF_FILE_BINARY;
    lf_destination_t destination;
    const lf_status_t status =
        lf_destination_open(&destination, path, flags & ~LF_FILE_BINARY, error);
    if (status != LF_OK)
        return status;
    if (destination.stream && is_read(&destination) &&
        !share_stream(self, &destination, is_binary)) {
        lf_destination_close(&destination);
        return lf_fail(error, LF_INVALID, "will not write to %s: other output goes there", path);
    }
    if (destination.stream && !is_binary) {
        *sink = join_stream(&destination);
        return LF_OK;
    }
    file_t file = {.earlier = lf_destination_replaces(&destination) ? lf_strdup(path) : NULL};
    file.spool = lf_spool_new(&destination, LF_SPOOL_FILE, &self->policy);
    LF_ARRAY_PUSH(&self->open, file);
    *sink = lf_spool_sink(file.spool);
    return LF_OK;
}

void lf_files_start(lf_files_t *self)
{
    self->has_started = true;
    pthread_mutex_lock(&self->lock); // A client may be entering already.
    LF_ARRAY_EACH (file_t, file, &self->open) {
        if (!file->earlier)
            lf_spool_release(file->spool);
    }
    pthread_mutex_unlock(&self->lock);
}

void lf_files_replace_earlier(lf_files_t *self)
{
    pthread_mutex_lock(&self->lock);
    LF_ARRAY_EACH (file_t, file, &self->open) {
        lf_spool_release(file->spool);
        free(file->earlier);
        file->earlier = NULL;
    }
    pthread_mutex_unlock(&self->lock);
}

// ---- Logs

// Frees those that have ended, which a run that changes its log daily would otherwise collect.
static void reap_logs(lf_files_t *self)
{
    for (size_t i = self->open.count; i-- > 0;) {
        file_t *file = &self->open.items[i];
        if (file->is_log && !file->users && lf_spool_has_ended(file->spool)) {
            self->has_lost |= !lf_spool_close(file->spool);
            *file = self->open.items[--self->open.count];
        }
    }
}

static lf_sink_t *share_log(lf_files_t *self, const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return NULL;
    LF_ARRAY_EACH (file_t, file, &self->open) {
        if (file->is_log && lf_is_one_inode(&file->facts, &facts) && lf_spool_resume(file->spool)) {
            file->users++;
            return lf_spool_sink(file->spool);
        }
    }
    return NULL;
}

static lf_status_t add_log(lf_files_t *self, const char *path, lf_sink_t **sink, lf_error_t *error)
{
    reap_logs(self);
    lf_destination_t destination;
    const lf_status_t status = lf_destination_open(
        &destination, path, LF_DESTINATION_APPEND | LF_DESTINATION_PRIVATE, error);
    if (status != LF_OK)
        return status;
    if (destination.stream) {
        *sink = join_stream(&destination);
        return LF_OK;
    }
    file_t file = {.is_log = true, .facts = destination.facts, .users = 1};
    file.spool = lf_spool_new(&destination, LF_SPOOL_LOG, &self->policy);
    lf_spool_release(file.spool);
    LF_ARRAY_PUSH(&self->open, file);
    *sink = lf_spool_sink(file.spool);
    return LF_OK;
}

static lf_status_t open_log(lf_log_files_t *logs, const char *path, lf_sink_t **sink,
                            lf_error_t *error)
{
    lf_files_t *self = LF_CONTAINER_OF(logs, lf_files_t, logs);
    pthread_mutex_lock(&self->lock);
    *sink = share_log(self, path);
    const lf_status_t status = *sink ? LF_OK : add_log(self, path, sink, error);
    pthread_mutex_unlock(&self->lock);
    return status;
}

static void close_log(lf_log_files_t *logs, lf_sink_t *sink)
{
    lf_files_t *self = LF_CONTAINER_OF(logs, lf_files_t, logs);
    pthread_mutex_lock(&self->lock);
    LF_ARRAY_EACH (file_t, file, &self->open) {
        if (lf_spool_sink(file->spool) == sink && !--file->users)
            lf_spool_end(file->spool);
    }
    pthread_mutex_unlock(&self->lock);
}

lf_log_files_t *lf_files_logs(lf_files_t *self)
{
    return &self->logs;
}

// ---- Whole files

static lf_status_t begin_saving(lf_saver_t *saver, const char *path, unsigned flags,
                                const void *bytes, size_t size, lf_saving_t **saving,
                                lf_error_t *error)
{
    lf_files_t *self = LF_CONTAINER_OF(saver, lf_files_t, saver);
    lf_destination_t destination;
    const lf_status_t status = lf_destination_open(&destination, path, flags, error);
    if (status != LF_OK)
        return status;
    lf_spool_t *spool = lf_spool_new(&destination, LF_SPOOL_FILE, &self->policy);
    lf_sink_write(lf_spool_sink(spool), bytes, size); // In one write, it is stored whole or not.
    lf_spool_release(spool);
    lf_spool_end(spool);
    if (self->policy.simulated)
        lf_spool_drain(spool);
    pthread_mutex_lock(&self->lock);
    LF_ARRAY_PUSH(&self->open, (file_t){.spool = spool});
    pthread_mutex_unlock(&self->lock);
    *saving = (lf_saving_t *)spool;
    return LF_OK;
}

static bool end_saving(lf_saver_t *saver, lf_saving_t *saving, bool *is_saved)
{
    lf_files_t *self = LF_CONTAINER_OF(saver, lf_files_t, saver);
    lf_spool_t *spool = (lf_spool_t *)saving;
    if (!lf_spool_is_closed(spool))
        return false;
    pthread_mutex_lock(&self->lock);
    size_t index = 0;
    while (self->open.items[index].spool != spool)
        index++;
    LF_ARRAY_REMOVE(&self->open, index, 1);
    pthread_mutex_unlock(&self->lock);
    *is_saved = lf_spool_close(spool);
    return true;
}

lf_saver_t *lf_files_saver(lf_files_t *self)
{
    return &self->saver;
}

// ---- Its life

lf_files_t *lf_files_new(const lf_spool_policy_t *policy)
{
    lf_files_t *self = lf_alloc(sizeof *self);
    *self = (lf_files_t){
        .logs = {open_log, close_log}, .saver = {begin_saving, end_saving}, .policy = *policy};
    pthread_mutex_init(&self->lock, NULL);
    return self;
}

bool lf_files_close(lf_files_t *self)
{
    if (!self)
        return true;
    LF_ARRAY_EACH (file_t, file, &self->open)
        lf_spool_end(file->spool); // All at once, so that none waits for a stalled one.
    bool is_whole = !self->has_lost;
    LF_ARRAY_EACH (file_t, file, &self->open) {
        if (file->earlier && self->has_started)
            lf_log_warning("%s is left as it was, since no client entered the world",
                           file->earlier);
        is_whole &= lf_spool_close(file->spool);
        free(file->earlier);
    }
    LF_ARRAY_FREE(&self->open);
    pthread_mutex_destroy(&self->lock);
    free(self);
    return is_whole;
}
