#include "watch.h"

#include <jansson.h>
#include <regex.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

static bool has_ended(const lf_process_t *process)
{
    siginfo_t end = {0};
    waitid(P_PID, (id_t)process->pid, &end, WEXITED | WNOHANG | WNOWAIT);
    return end.si_pid != 0;
}

void lf_await_log(const lf_process_t *process, const char *pattern)
{
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB | REG_NEWLINE), 0);
    for (;; usleep(20000)) {
        const bool is_last_look = has_ended(process);
        char log[64 * 1024] = "";
        assert_true(pread(fileno(process->errors), log, sizeof log - 1, 0) >= 0);
        if (regexec(&regex, log, 0, NULL, 0) == 0)
            break;
        if (is_last_look) {
            fputs(log, stderr);
            fail_msg("it ended without logging /%s/", pattern);
        }
    }
    regfree(&regex);
}

// 0 if the next line is another event.
static uint32_t read_client(lf_process_t *process, const char *event)
{
    char line[4096];
    assert_non_null(fgets(line, sizeof line, process->output));
    json_t *json = json_loads(line, 0, NULL);
    const char *name;
    int client;
    assert_int_equal(json_unpack(json, "{s:s, s:i}", "event", &name, "client", &client), 0);
    const bool matches = strcmp(name, event) == 0;
    json_decref(json);
    return matches ? (uint32_t)client : 0;
}

uint32_t lf_await_clients(lf_process_t *process, const char *event, uint32_t count)
{
    uint32_t lowest = UINT32_MAX, highest = 0;
    for (uint32_t seen = 0; seen < count;) {
        const uint32_t client = read_client(process, event);
        if (!client)
            continue;
        lowest = LF_MIN(lowest, client);
        highest = LF_MAX(highest, client);
        seen++;
    }
    assert_int_equal(highest - lowest + 1, count);
    return lowest;
}

void lf_end_with(lf_process_t *process, int signal_number)
{
    assert_int_equal(kill(process->pid, signal_number), 0);
    lf_process_wait(process);
}
