#include "bench/child.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READ_END,
    WRITE_END
};

static int spawn(const char *folder, const char *const *arguments, int input, int output, int log,
                 pid_t *pid)
{
    char own_path[PATH_MAX] = "";
    if (!folder && readlink("/proc/self/exe", own_path, sizeof own_path - 1) < 0)
        return errno;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, log, STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, folder ? folder : dirname(own_path));
    const int failure =
        posix_spawnp(pid, arguments[0], &actions, NULL, lf_unconst(arguments), environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

lf_status_t lf_child_start(lf_child_t *child, const char *folder, const char *const *arguments,
                           lf_error_t *error)
{
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t pid = 0;
    const int log = memfd_create("log", MFD_CLOEXEC);
    const int failure =
        log < 0 || pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0
            ? errno
            : spawn(folder, arguments, input[READ_END], output[WRITE_END], log, &pid);
    close(input[READ_END]);
    close(output[WRITE_END]);
    if (failure) {
        close(input[WRITE_END]);
        close(output[READ_END]);
        close(log);
        return lf_fail(error, failure == ENOENT ? LF_NOT_FOUND : LF_SYSTEM, "cannot run %s: %s",
                       arguments[0], strerror(failure));
    }
    *child = (lf_child_t){pid, fdopen(input[WRITE_END], "w"), fdopen(output[READ_END], "r"),
                          fdopen(log, "r")};
    return LF_OK;
}

void lf_child_end_input(lf_child_t *child)
{
    if (child->input)
        fclose(child->input);
    child->input = NULL;
}

static void show_log(FILE *log)
{
    rewind(log);
    for (int byte; (byte = fgetc(log)) != EOF;)
        fputc(byte, stderr);
}

bool lf_child_wait(lf_child_t *child)
{
    if (!child->pid)
        return false;
    lf_child_end_input(child);
    while (fgetc(child->output) != EOF)
        continue;
    fclose(child->output);
    int status = -1;
    waitpid(child->pid, &status, 0);
    if (status != 0)
        show_log(child->log);
    fclose(child->log);
    *child = (lf_child_t){0};
    return status == 0;
}

void lf_child_stop(lf_child_t *child)
{
    if (child->pid)
        kill(child->pid, SIGTERM);
    lf_child_wait(child);
}
