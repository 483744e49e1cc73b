#include "script/library/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdio_ext.h>
#include <sys/stat.h>
#include <unistd.h>

#include "script/budget.h"
#include "script/job.h"

#define LATECOMERS "landfall.latecomers"

static bool can_wait(const struct stat *facts)
{
    return S_ISFIFO(facts->st_mode) || S_ISCHR(facts->st_mode) || S_ISSOCK(facts->st_mode);
}

bool lf_stream_is_needed_for(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && can_wait(&facts);
}

lf_stream_t *lf_stream_at(lua_State *lua, int index)
{
    lf_stream_t *stream = luaL_testudata(lua, index, LUA_FILEHANDLE);
    return stream && lua_rawlen(lua, index) == sizeof *stream ? stream : NULL;
}

// ---- Reading

// Standard input is shared with other clients and programs, so it cannot be made non-blocking, and
// no reader may take more than a line.
static ssize_t read_shared_line(char *bytes, size_t size)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    ssize_t count = 0, last = 1;
    while (last == 1 && (size_t)count < size && (!count || bytes[count - 1] != '\n')) {
        errno = EAGAIN;
        last = poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0
                   ? read(STDIN_FILENO, bytes + count, 1)
                   : -1;
        count += last == 1;
    }
    pthread_mutex_unlock(&lock);
    return count ? count : last;
}

// It waits even if there is something to read, so that a long output gives others their turns.
static ssize_t on_read(void *cookie, char *bytes, size_t size)
{
    const lf_stream_t *stream = cookie;
    if (stream->descriptor < 0)
        return 0;
    errno = EBUSY; // A finalizer has begun to read it in the middle of this read.
    while (!lf_jobs_occupy(stream->script, stream) &&
           lf_job_await(stream->script, stream, stream->descriptor, POLLIN)) {
        const ssize_t count = stream->is_standard_input ? read_shared_line(bytes, size)
                                                        : read(stream->descriptor, bytes, size);
        if (count >= 0 || (errno != EAGAIN && errno != EINTR))
            return count;
    }
    return -1;
}

static int on_seek(void *cookie, off64_t *offset, int whence)
{
    *offset = lseek(((const lf_stream_t *)cookie)->descriptor, *offset, whence);
    return *offset < 0 ? -1 : 0;
}

// ---- Writing

// It only keeps the bytes. A job must not wait inside fprintf(), which keeps notes for its thread.
static ssize_t on_write(void *cookie, const char *bytes, size_t size)
{
    lf_stream_t *stream = cookie;
    if (stream->unsent.size + size > LF_SCRIPT_MAX_MEMORY) {
        errno = ENOMEM;
        return 0;
    }
    lf_write_bytes(&stream->unsent, bytes, size);
    return (ssize_t)size;
}

bool lf_stream_send(lf_stream_t *stream)
{
    lf_writer_t *unsent = &stream->unsent;
    bool goes_on = !__fpending(stream->file.f) || fflush(stream->file.f) == 0;
    for (size_t sent = 0; goes_on && sent < unsent->size;) {
        const ssize_t count = write(stream->descriptor, unsent->bytes + sent, unsent->size - sent);
        if (count >= 0)
            sent += (size_t)count;
        else
            goes_on = errno == EAGAIN &&
                      lf_job_await(stream->script, stream, stream->descriptor, POLLOUT);
    }
    lf_writer_free(unsent);
    return goes_on;
}

// ---- Closing

static int close_stream(lua_State *lua)
{
    lf_stream_t *stream = lua_touserdata(lua, 1);
    lf_script_t *script = stream->script;
    if (!stream->is_collected &&
        (stream->is_standard_input || !lf_job_await_file(script, stream))) {
        stream->file.closef = close_stream; // It stays open.
        if (!stream->is_standard_input)
            return luaL_fileresult(lua, false, NULL);
        luaL_pushfail(lua);
        lua_pushliteral(lua, "cannot close standard file");
        return 2;
    }
    if (stream->file.f != stdin)
        fclose(stream->file.f);
    lf_writer_free(&stream->unsent);
    if (!stream->is_standard_input)
        close(stream->descriptor);

    // A command that was fed and forgotten, such as "sort > file", still ends before we do.
    const bool is_awaited = !stream->is_collected || (stream->feeds_process && script->is_closing);
    if (stream->process.pid && is_awaited)
        return lf_subprocess_finish(lua, &stream->process);
    lf_subprocess_leave(script, &stream->process);
    return luaL_fileresult(lua, true, NULL);
}

// Lua finalizes nothing that is made while its state closes. So those streams go in a list, which
// is older than anything of the script's, and is finalized last.
static int close_latecomers(lua_State *lua)
{
    for (lua_Integer i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++) {
        luaL_callmeta(lua, -1, "__gc");
        lua_settop(lua, 1);
    }
    return 0;
}

void lf_stream_prepare(lua_State *lua)
{
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushcfunction(lua, close_latecomers);
    lua_setfield(lua, -2, "__gc");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, LATECOMERS);
}

// ---- Opening

// To Lua it is closed, so far.
static lf_stream_t *push_stream(lua_State *lua)
{
    lf_stream_t *stream = lua_newuserdatauv(lua, sizeof *stream, 0);
    *stream = (lf_stream_t){.script = lf_script_of(lua)};
    luaL_setmetatable(lua, LUA_FILEHANDLE);
    if (stream->script->is_closing) {
        lua_getfield(lua, LUA_REGISTRYINDEX, LATECOMERS);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
        lua_pop(lua, 1);
    }
    return stream;
}

static lf_stream_t *attach(lf_stream_t *stream, int descriptor, const char *mode)
{
    FILE *file =
        fopencookie(stream, mode, (cookie_io_functions_t){on_read, on_write, on_seek, NULL});
    LF_ASSERT(file);
    __fsetlocking(file, FSETLOCKING_BYCALLER); // A job that is dropped would keep the lock.
    stream->file = (luaL_Stream){file, close_stream};
    stream->descriptor = descriptor;
    stream->is_terminal = isatty(descriptor);
    return stream;
}

static bool is_fifo(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode);
}

// A FIFO opens at once for reading, and the first read waits for a writer.
lf_stream_t *lf_stream_open(lua_State *lua, const char *path, const char *mode)
{
    lf_stream_t *stream = push_stream(lua);
    const int access = strchr(mode, '+') ? O_RDWR : mode[0] == 'r' ? O_RDONLY : O_WRONLY;
    do {
        const int descriptor = open(path, access | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (descriptor >= 0)
            return attach(stream, descriptor, mode);
    } while (errno == ENXIO && is_fifo(path) && lf_job_await(stream->script, NULL, -1, 0));
    return NULL;
}

lf_stream_t *lf_stream_run(lua_State *lua, const char *command, const char *mode)
{
    lf_stream_t *stream = push_stream(lua);
    stream->feeds_process = mode[0] == 'w';
    int ends[2]; // for reading, and for writing
    if (pipe2(ends, O_CLOEXEC) != 0)
        return NULL;
    const int ours = ends[stream->feeds_process], theirs = ends[!stream->feeds_process];
    const bool has_started =
        lf_subprocess_start(stream->script, &stream->process, command, theirs,
                            stream->feeds_process ? STDIN_FILENO : STDOUT_FILENO);
    close(theirs);
    if (!has_started) {
        close(ours);
        return NULL;
    }
    fcntl(ours, F_SETFL, O_NONBLOCK);
    return attach(stream, ours, mode);
}

// Few scripts read it, so it gets a FILE of its own only at its first turn.
bool lf_stream_push_standard_input(lua_State *lua)
{
    struct stat facts;
    if (!lf_script_of(lua)->host.input_is_taken &&
        (fstat(STDIN_FILENO, &facts) != 0 || !can_wait(&facts)))
        return false;
    lf_stream_t *stream = push_stream(lua);
    stream->file = (luaL_Stream){stdin, close_stream};
    stream->is_standard_input = true;
    return true;
}

void lf_stream_take_turn(lua_State *lua, lf_stream_t *stream)
{
    lf_budget_check(lua);
    if (stream->file.f == stdin && stream->file.closef)
        attach(stream, stream->script->host.input_is_taken ? -1 : STDIN_FILENO, "r");
    if (!lf_job_await_file(stream->script, stream))
        luaL_error(lua, "another handler is using the file, and this one cannot wait: %s",
                   strerror(errno));
}
