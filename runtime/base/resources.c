#include "base/resources.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/file.h"

enum {
    MAX_STATUS_BYTES = 65536,
};

static double megabytes_after(const char *status, const char *label)
{
    const char *line = strstr(status, label);
    return line ? strtod(line + strlen(label), NULL) / 1024 : 0;
}

lf_memory_t lf_process_memory(pid_t process)
{
    char *path = lf_format("/proc/%d/status", process ? process : getpid());
    char *status = NULL;
    lf_memory_t memory = {0};
    if (lf_file_read_text(path, MAX_STATUS_BYTES, &status, NULL) == LF_OK)
        memory =
            (lf_memory_t){megabytes_after(status, "RssAnon:"), megabytes_after(status, "VmRSS:")};
    free(status);
    free(path);
    return memory;
}

double lf_process_cpu_seconds(void)
{
    return lf_clock_seconds(CLOCK_PROCESS_CPUTIME_ID);
}

static lf_status_t raise_descriptor_limit(uint64_t count, lf_error_t *error)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= count)
        return LF_OK;
    limit.rlim_cur = limit.rlim_max;
    if (limit.rlim_max >= count && setrlimit(RLIMIT_NOFILE, &limit) == 0)
        return LF_OK;
    return lf_fail(error, LF_SYSTEM,
                   "this needs %" PRIu64 " open descriptors, but the limit is %" PRIu64
                   "; raise it with 'ulimit -n', or LimitNOFILE in a systemd unit",
                   count, (uint64_t)limit.rlim_max);
}

// Each time that Linux doubles the table of a process with threads, it stops the caller for 10 ms
// or more, and a shard with it.
static void grow_descriptor_table(uint64_t count)
{
    const int last = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, (int)count - 1);
    if (last >= 0)
        close(last);
}

lf_status_t lf_process_allow_descriptors(uint64_t count, lf_error_t *error)
{
    const lf_status_t status = raise_descriptor_limit(count, error);
    if (status == LF_OK)
        grow_descriptor_table(count);
    return status;
}
