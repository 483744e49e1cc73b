#include "script/job.h"

#include <errno.h>

#include "actor/watch.h"
#include "base/clock.h"
#include "script/budget.h"
#include "script/fiber.h"

// For what the system cannot report, such as that a FIFO has got a reader.
#define MOMENT_NS (20 * LF_MILLISECOND)

struct lf_job {
    lf_script_t *script;
    lf_job_kind_t kind;
    lf_fiber_t *fiber;
    lf_job_done_t *done;
    void *context;

    // While it waits.
    lf_timer_t timer;
    lf_watch_t watch;
    const void *file;
    bool awaits_others; // it looks again whenever another job has moved on
};

// ---- Running

static void free_job(lf_job_t *job)
{
    lf_script_t *script = job->script;
    size_t index = 0;
    while (script->jobs.items[index] != job)
        index++;
    LF_ARRAY_REMOVE(&script->jobs, index, 1);
    lf_watch_stop(&job->watch);
    lf_timer_cancel(&job->timer);
    lf_fiber_free(job->fiber);
    free(job);
}

static void wake_those_who_await_others(lf_script_t *script)
{
    LF_ARRAY_EACH (lf_job_t *, job, &script->jobs) {
        if ((*job)->awaits_others) // Its timer may be set already, for the limit on closing.
            lf_timer_after(&(*job)->timer, 0);
        (*job)->awaits_others = false;
    }
}

// A job that begins inside another shares its budget.
static void advance(lf_job_t *job)
{
    lf_script_t *script = job->script;
    const lf_script_host_t *host = &script->host;
    lf_job_t *outer = script->job;
    if (job->kind == LF_JOB_TASK)
        host->before_turn(host->context);
    if (!outer)
        lf_budget_open(script);
    script->job = job;
    const bool has_returned = lf_fiber_resume(job->fiber);
    script->job = outer;
    const char *overrun = outer ? NULL : lf_budget_close(script);
    if (job->kind == LF_JOB_TASK)
        host->after_turn(host->context);
    if (!has_returned)
        return;

    lf_job_done_t *done = job->done;
    void *context = job->context;
    if (job->kind == LF_JOB_FINALIZER)
        wake_those_who_await_others(script);
    free_job(job);
    done(context, overrun);
}

// After Ctrl-C the client is about to log off. The script must not first hear that its command has
// died of the same Ctrl-C, and fail.
static bool is_to_go_on(const lf_script_t *script)
{
    return script->is_closing ||
           (lf_script_is_running(script) && !lf_actor_is_interrupted(script->host.actor));
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_job_t *job = context;
    if (is_to_go_on(job->script))
        advance(job);
}

void lf_job_run(lf_script_t *script, lf_job_kind_t kind, void (*work)(void *context),
                lf_job_done_t *done, void *context)
{
    lf_job_t *job = lf_alloc(sizeof *job);
    *job = (lf_job_t){.script = script,
                      .kind = kind,
                      .fiber = lf_fiber_new(work, context),
                      .done = done,
                      .context = context,
                      .timer = lf_timer(script->host.actor, on_timer, job, script->host.client)};
    LF_ARRAY_PUSH(&script->jobs, job);
    advance(job);
}

// ---- Waiting

// By the machine's clock, since a simulation's stands still meanwhile.
static uint64_t time_left_ns(const lf_script_t *script)
{
    if (!script->is_closing)
        return LF_NEVER;
    const uint64_t now_ns = lf_clock_ns(CLOCK_MONOTONIC);
    return LF_MAX(script->closing_until_ns, now_ns) - now_ns;
}

// Never inlined: lf_jobs_hurry() resumes a job on another thread, which has another errno.
__attribute__((noinline)) static bool refuse(int cause)
{
    errno = cause;
    return false;
}

static bool may_go_on(const lf_script_t *script)
{
    if (!script->job || script->budget.overrun[0])
        return refuse(ECANCELED);
    return time_left_ns(script) ? true : refuse(ETIMEDOUT);
}

bool lf_job_may_wait(const lf_script_t *script)
{
    const bool has_room = script->jobs.count <= LF_SCRIPT_MAX_WAITING_CALLS || script->is_closing;
    return has_room ? may_go_on(script) : refuse(EAGAIN);
}

static bool suspend(lf_job_t *job, uint64_t limit_ns)
{
    limit_ns = LF_MIN(limit_ns, time_left_ns(job->script));
    if (limit_ns != LF_NEVER)
        lf_timer_after(&job->timer, limit_ns);
    lf_fiber_suspend(job->fiber);
    lf_watch_stop(&job->watch);
    lf_timer_cancel(&job->timer);
    job->awaits_others = false;
    if (job->file)
        wake_those_who_await_others(job->script);
    job->file = NULL;
    return may_go_on(job->script);
}

static bool block(lf_job_t *job, int descriptor, short events, uint64_t limit_ns)
{
    lf_script_t *script = job->script;
    if (is_to_go_on(script))
        lf_watch_block(script->host.actor, descriptor, events,
                       LF_MIN(limit_ns, time_left_ns(script)));
    return is_to_go_on(script) ? may_go_on(script) : suspend(job, LF_NEVER);
}

bool lf_job_pause(lf_script_t *script, uint64_t duration_ns)
{
    return lf_job_may_wait(script) &&
           (script->host.simulated ? block(script->job, -1, 0, duration_ns)
                                   : suspend(script->job, duration_ns));
}

bool lf_job_await(lf_script_t *script, const void *file, int descriptor, short events)
{
    if (descriptor < 0)
        return lf_job_pause(script, MOMENT_NS);
    if (!lf_job_may_wait(script))
        return false;
    lf_job_t *job = script->job;
    if (script->host.simulated)
        return block(job, descriptor, events, LF_NEVER);
    if (!lf_watch_start(&job->watch, &job->timer, descriptor, events))
        return errno == EPERM;
    job->file = file;
    return suspend(job, LF_NEVER);
}

void lf_job_let_time_pass(lf_script_t *script)
{
    if (script->host.simulated && !script->is_closing && lf_job_may_wait(script))
        suspend(script->job, LF_MILLISECOND);
}

static bool await_others(lf_script_t *script)
{
    if (!lf_job_may_wait(script))
        return false;
    script->job->awaits_others = true;
    return suspend(script->job, LF_NEVER);
}

bool lf_job_await_file(lf_script_t *script, const void *file)
{
    while (lf_jobs_occupy(script, file)) {
        if (!await_others(script))
            return false;
    }
    return true;
}

bool lf_job_await_finalizers(lf_script_t *script)
{
    while (lf_jobs_count(script, LF_JOB_FINALIZER)) {
        if (!await_others(script))
            return false;
    }
    return true;
}

// ---- All of them

bool lf_jobs_occupy(const lf_script_t *script, const void *file)
{
    LF_ARRAY_EACH (lf_job_t *const, job, &script->jobs) {
        if ((*job)->file == file)
            return true;
    }
    return false;
}

size_t lf_jobs_count(const lf_script_t *script, lf_job_kind_t kind)
{
    size_t count = 0;
    LF_ARRAY_EACH (lf_job_t *const, job, &script->jobs)
        count += (*job)->kind == kind;
    return count;
}

void lf_jobs_begin_closing(lf_script_t *script)
{
    LF_ASSERT(!script->job);
    script->is_closing = true;
    script->closing_until_ns =
        lf_clock_ns(CLOCK_MONOTONIC) + LF_SCRIPT_MAX_CLOSING_SECONDS * LF_SECOND;
    lf_jobs_drop(script, LF_JOB_TASK);
    LF_ARRAY_EACH (lf_job_t *, job, &script->jobs)
        lf_timer_after(&(*job)->timer, 0); // It waits again, now with a limit.
}

void lf_jobs_drop(lf_script_t *script, lf_job_kind_t kind)
{
    for (size_t i = script->jobs.count; i-- > 0;) {
        if (script->jobs.items[i]->kind == kind)
            free_job(script->jobs.items[i]);
    }
}

void lf_jobs_hurry(lf_script_t *script)
{
    script->closing_until_ns = 0;
    lf_jobs_drop(script, LF_JOB_FINALIZER);
    LF_ASSERT(script->jobs.count == 1);
    advance(script->jobs.items[0]);
}
