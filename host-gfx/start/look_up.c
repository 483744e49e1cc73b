#include "host-gfx/start/look_up.h"

#include <pthread.h>
#include <stdatomic.h>

#include "actor/udp.h"
#include "base/alloc.h"
#include "wire/transport.h"

struct lf_look_up_job {
    char *address;
    lf_status_t status;
    lf_error_t error;
    atomic_int holders; // the caller, and the thread until it has the answer
};

void lf_look_up_end(lf_look_up_job_t *job)
{
    if (!job || --job->holders)
        return;
    free(job->address);
    free(job);
}

static void *run(void *argument)
{
    lf_look_up_job_t *job = argument;
    lf_udp_addresses_t addresses;
    job->status = lf_udp_resolve_all(job->address, LF_DEFAULT_PORT, &addresses, &job->error);
    lf_look_up_end(job);
    return NULL;
}

lf_look_up_job_t *lf_look_up_begin(const char *address)
{
    lf_look_up_job_t *job = lf_alloc(sizeof *job);
    job->address = lf_strdup(address);
    job->holders = 2;
    pthread_t thread;
    if (pthread_create(&thread, NULL, run, job) == 0) {
        pthread_detach(thread);
    } else {
        job->status = lf_fail(&job->error, LF_SYSTEM, "cannot start a thread");
        job->holders = 1;
    }
    return job;
}

bool lf_look_up_is_done(lf_look_up_job_t *job, lf_status_t *status, lf_error_t *error)
{
    if (job->holders > 1)
        return false;
    *status = job->status;
    *error = job->error;
    return true;
}
