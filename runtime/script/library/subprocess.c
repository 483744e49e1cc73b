#include "script/library/subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "actor/watch.h"
#include "base/signal_mask.h"
#include "base/sink.h"
#include "script/budget.h"
#include "script/job.h"
#include "script/library/replace.h"

#define AWAITED "landfall.subprocess"
#define LONGEST_PAUSE_NS (LF_SECOND / 2) // for a reader of our output, which may have stalled

// What we print goes through a queue, and what a command prints does not.
static void let_printed_lines_go(lf_script_t *script, lf_sink_t *stream)
{
    const uint64_t printed = lf_sink_count(stream).taken;
    for (uint64_t pause_ns = LF_MILLISECOND; lf_sink_count(stream).passed_on < printed &&
                                             pause_ns <= LONGEST_PAUSE_NS &&
                                             lf_job_pause(script, pause_ns);)
        pause_ns *= 2;
}

void lf_subprocess_prepare(lua_State *lua)
{
    lf_budget_check(lua);
    let_printed_lines_go(lf_script_of(lua), lf_stdout);
    let_printed_lines_go(lf_script_of(lua), lf_stderr);
}

// An actor's thread blocks signals, and the host ignores some. A child would inherit both.
static void reset_signals(posix_spawnattr_t *attributes)
{
    sigset_t none, all;
    sigemptyset(&none);
    memset(&all, 0xFF, sizeof all); // sigfillset() leaves out two, which would then be ignored.
    posix_spawnattr_setsigmask(attributes, &none);
    posix_spawnattr_setsigdefault(attributes, &all);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
}

bool lf_subprocess_start(lf_script_t *script, lf_subprocess_t *process, const char *command,
                         int pipe_end, int replaced)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    reset_signals(&attributes);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (replaced >= 0)
        posix_spawn_file_actions_adddup2(&actions, pipe_end, replaced);
    if (replaced != STDIN_FILENO && script->host.input_is_taken)
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);

    const char *const arguments[] = {"sh", "-c", command, NULL};
    pid_t pid;
    const int failure =
        posix_spawn(&pid, "/bin/sh", &actions, &attributes, lf_unconst(arguments), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (!failure)
        *process = (lf_subprocess_t){pid, (int)syscall(SYS_pidfd_open, pid, 0)};
    errno = failure;
    return !failure;
}

static void forget(lf_subprocess_t *process)
{
    if (process->ending >= 0)
        close(process->ending);
    *process = (lf_subprocess_t){0};
}

static void *reap(void *pid)
{
    waitpid((pid_t)(intptr_t)pid, NULL, 0);
    return NULL;
}

static void reap_later(pid_t pid)
{
    const sigset_t mask = lf_signal_mask_block();
    pthread_t thread;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    if (pthread_create(&thread, NULL, reap, (void *)(intptr_t)pid) == 0)
        pthread_detach(thread);
    lf_signal_mask_restore(&mask);
}

void lf_subprocess_leave(lf_script_t *script, lf_subprocess_t *process)
{
    if (!process->pid)
        return;
    if (waitpid(process->pid, NULL, WNOHANG) == 0) {
        if (lf_actor_is_interrupted(script->host.actor))
            kill(process->pid, SIGTERM);
        reap_later(process->pid);
    }
    forget(process);
}

int lf_subprocess_finish(lua_State *lua, lf_subprocess_t *process)
{
    lf_script_t *script = lf_script_of(lua);
    int status = 0;
    pid_t ended = 0;
    while (!ended && lf_job_await(script, NULL, process->ending, POLLIN))
        ended = waitpid(process->pid, &status, WNOHANG);
    if (ended <= 0) {
        const int results = luaL_fileresult(lua, false, NULL);
        lf_subprocess_leave(script, process);
        return results;
    }
    forget(process);
    lf_job_let_time_pass(script);
    errno = 0;
    return luaL_execresult(lua, status);
}

// ---- os.execute

static int leave_awaited(lua_State *lua)
{
    lf_subprocess_leave(lf_script_of(lua), luaL_checkudata(lua, 1, AWAITED));
    return 0;
}

// The process is in Lua's memory, since the job may be dropped while it waits.
static int os_execute(lua_State *lua)
{
    lf_script_t *script = lf_script_of(lua);
    const char *command = luaL_optstring(lua, 1, NULL);
    if (!command) {
        lua_pushboolean(lua, true); // There is a shell.
        return 1;
    }
    lf_subprocess_prepare(lua);
    lf_subprocess_t *process = lua_newuserdatauv(lua, sizeof *process, 0);
    *process = (lf_subprocess_t){0};
    luaL_setmetatable(lua, AWAITED);
    if (!lf_job_may_wait(script) || !lf_subprocess_start(script, process, command, -1, -1))
        return luaL_fileresult(lua, false, NULL);
    return lf_subprocess_finish(lua, process);
}

void lf_subprocess_open(lua_State *lua)
{
    luaL_newmetatable(lua, AWAITED);
    lua_pushcfunction(lua, leave_awaited);
    lua_setfield(lua, -2, "__gc");
    lua_pop(lua, 1);
    lf_library_replace(lua, "os", "execute", os_execute);
}
