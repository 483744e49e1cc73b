#include "support/process.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/writer.h"
#include "support/test.h"

lf_process_t lf_process_start(const char *const *arguments)
{
    int output[2];
    assert_int_equal(pipe2(output, O_CLOEXEC), 0);
    FILE *errors = tmpfile();
    assert_non_null(errors);

    const pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(fileno(errors), STDERR_FILENO);
        execvp(arguments[0], lf_unconst(arguments));
        perror(arguments[0]);
        _exit(127);
    }
    close(output[1]);
    return (lf_process_t){.pid = pid, .output = fdopen(output[0], "r"), .errors = errors};
}

static char *read_and_close(FILE **stream)
{
    lf_writer_t text = {0};
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, *stream)) > 0;)
        lf_write_bytes(&text, chunk, size);
    lf_write_u8(&text, 0);
    fclose(*stream);
    *stream = NULL;
    return (char *)text.bytes;
}

void lf_process_wait(lf_process_t *process)
{
    process->out = read_and_close(&process->output);
    int status;
    assert_int_equal(waitpid(process->pid, &status, 0), process->pid);
    process->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    rewind(process->errors);
    process->err = read_and_close(&process->errors);
}

lf_process_t lf_process_run(const char *const *arguments)
{
    lf_process_t process = lf_process_start(arguments);
    lf_process_wait(&process);
    return process;
}

void lf_process_free(lf_process_t *process)
{
    free(process->out);
    free(process->err);
    *process = (lf_process_t){0};
}

void lf_check_exit_code(const lf_process_t *process, int code, const char *file, int line)
{
    if (process->exit_code == code)
        return;
    fprintf(stderr, "exit code %d, not %d\n--- output\n%.4000s--- errors\n%s", process->exit_code,
            code, process->out, process->err);
    _fail(file, line);
}

size_t lf_count_lines(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}
