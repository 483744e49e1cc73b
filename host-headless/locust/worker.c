#include "host-headless/locust/worker.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/resources.h"
#include "host-headless/locust/client_pool.h"
#include "host-headless/locust/master_link.h"
#include "host-headless/locust/worker_message.h"

#define LISTEN_EVERY_NS (50 * LF_MILLISECOND)
#define BEAT_EVERY_NS LF_SECOND             // a master takes a worker for missing after three
#define FORGOTTEN_AFTER_NS (60 * LF_SECOND) // and then drops it without a word
#define ANY_VERSION (-1)                    // a master then makes no comparison with its own

_Static_assert((LF_MASTER_MESSAGE_MAX_INDEX + UINT64_C(1)) * LF_LOCUST_BLOCK <= UINT32_MAX,
               "every client's number fits");

typedef enum stage {
    UNLINKED, // no link; the next one waits until every client has gone
    JOINING,  // until the master gives an index
    READY,
    RUNNING,
    STOPPING, // until every client has gone
} stage_t;

typedef struct worker {
    lf_run_t *run;
    lf_udp_address_t master;
    lf_client_pool_t *pool;
    lf_master_link_t *link;
    stage_t stage;
    bool is_quitting;
    lf_quota_t quota;
    lf_readings_t reported;
    uint64_t beat_ns;
    double beat_cpu_seconds;
} worker_t;

// ---- Telling

static void say(worker_t *worker, const char *type)
{
    msgpack_pack_nil(lf_master_link_begin(worker->link, type));
    lf_master_link_send(worker->link);
}

static void say_ready(worker_t *worker)
{
    msgpack_pack_int(lf_master_link_begin(worker->link, "client_ready"), ANY_VERSION);
    lf_master_link_send(worker->link);
}

static void send_stats(worker_t *worker)
{
    lf_readings_t readings;
    lf_metrics_read(worker->run->options->metrics, &readings);
    const lf_interval_t interval = {&worker->reported, &readings, lf_clock_seconds(CLOCK_REALTIME)};
    lf_worker_message_stats(lf_master_link_begin(worker->link, "stats"), &worker->quota,
                            lf_client_pool_present(worker->pool), &interval);
    lf_master_link_send(worker->link);
    worker->reported = readings;
}

// The master warns of a worker that is above 90%, so 100% is every shard at work.
static void send_heartbeat(worker_t *worker, double cores)
{
    lf_worker_message_heartbeat(lf_master_link_begin(worker->link, "heartbeat"),
                                worker->stage == READY ? "ready" : "running",
                                100 * cores / worker->run->pipeline.shard_count,
                                (uint64_t)(lf_process_memory(0).resident_mb * 1024 * 1024));
    lf_master_link_send(worker->link);
}

// ---- Obeying

static void join(worker_t *worker, uint32_t index)
{
    const uint32_t first_client = index * LF_LOCUST_BLOCK + 1;
    lf_client_pool_renumber(worker->pool, first_client);
    lf_metrics_read(worker->run->options->metrics, &worker->reported);
    worker->quota = (lf_quota_t){0};
    worker->stage = READY;
    lf_log("joined the Locust master as worker %" PRIu32 ", with clients from %" PRIu32, index,
           first_client);
}

static void spawn(worker_t *worker, const lf_quota_t *quota)
{
    const uint64_t capacity = worker->run->options->clients, users = lf_quota_users(quota);
    if (users > capacity && lf_quota_users(&worker->quota) <= capacity)
        lf_log_warning("the Locust master asks for more than this worker's %" PRIu64
                       " clients; raise --clients, or add workers",
                       capacity);
    worker->quota = *quota;
    worker->stage = RUNNING;
    lf_client_pool_want(worker->pool, (uint32_t)LF_MIN(users, capacity));
    lf_worker_message_users(lf_master_link_begin(worker->link, "spawning_complete"), quota,
                            lf_client_pool_present(worker->pool));
    lf_master_link_send(worker->link);
}

static void finish_stopping(worker_t *worker)
{
    send_stats(worker);
    say(worker, "client_stopped");
    say_ready(worker);
    worker->stage = READY;
}

static void quit(worker_t *worker)
{
    // At once, since a master that quits listens for only half a second more.
    if (worker->stage >= READY)
        send_stats(worker);
    worker->is_quitting = true;
    lf_pipeline_quit(&worker->run->pipeline);
}

// The next master may give our numbers to another worker, so their clients must go.
static void leave_master(worker_t *worker)
{
    if (worker->stage >= READY && !worker->is_quitting)
        lf_log_warning("lost the Locust master; logging off, and waiting for it");
    lf_client_pool_want(worker->pool, 0);
    lf_master_link_close(worker->link);
    worker->link = NULL;
    worker->stage = UNLINKED;
}

static void obey(worker_t *worker, const lf_master_message_t *order)
{
    const bool has_joined = worker->stage >= READY;
    if (order->kind == LF_MASTER_MESSAGE_ACK && !has_joined) {
        join(worker, order->index);
    } else if (order->kind == LF_MASTER_MESSAGE_SPAWN && has_joined) {
        spawn(worker, &order->quota);
    } else if (order->kind == LF_MASTER_MESSAGE_STOP && has_joined) {
        lf_client_pool_want(worker->pool, 0);
        worker->stage = STOPPING;
    } else if (order->kind == LF_MASTER_MESSAGE_QUIT) {
        lf_log("the Locust master says to quit");
        quit(worker);
    } else if (order->kind == LF_MASTER_MESSAGE_RECONNECT) {
        leave_master(worker);
    }
}

static lf_status_t take_orders(worker_t *worker, lf_error_t *error)
{
    // Asked first, so that no order that came before the break is missed.
    const bool is_broken = worker->link && lf_master_link_is_broken(worker->link);
    for (int i = 0; i < LF_MASTER_LINK_MAX_WAITING && worker->link && !worker->is_quitting; i++) {
        lf_master_message_t order;
        const lf_status_t status = lf_master_link_receive(worker->link, &order, error);
        if (status == LF_NOT_FOUND)
            break;
        if (status != LF_OK) {
            lf_error_prefix(error, "cannot read a message from the Locust master");
            quit(worker);
            return status;
        }
        obey(worker, &order);
    }
    if (is_broken)
        leave_master(worker);
    return LF_OK;
}

// ---- Keeping time

static void connect_to_master(worker_t *worker)
{
    worker->link = lf_master_link_open(worker->master);
    worker->stage = JOINING;
    say_ready(worker);
}

static void beat(worker_t *worker, uint64_t now_ns)
{
    const double cpu_seconds = lf_process_cpu_seconds();
    if (worker->stage >= READY) {
        send_heartbeat(worker, (cpu_seconds - worker->beat_cpu_seconds) /
                                   lf_seconds(now_ns - worker->beat_ns));
        send_stats(worker);
    } else if (worker->stage == UNLINKED && !worker->is_quitting &&
               !lf_client_pool_present(worker->pool)) {
        connect_to_master(worker);
    }
    worker->beat_ns = now_ns;
    worker->beat_cpu_seconds = cpu_seconds;
}

static lf_status_t work(worker_t *worker, lf_monitor_t *monitor, lf_error_t *error)
{
    lf_status_t status = LF_OK;
    while (lf_run_for(worker->run, LISTEN_EVERY_NS)) {
        const uint64_t now_ns = lf_system_now(worker->run->pipeline.system);
        if (now_ns - worker->beat_ns > FORGOTTEN_AFTER_NS)
            leave_master(worker); // The process was suspended.
        if (status == LF_OK)
            status = take_orders(worker, error);
        if (worker->stage == STOPPING && !lf_client_pool_present(worker->pool))
            finish_stopping(worker);
        if (now_ns / BEAT_EVERY_NS > worker->beat_ns / BEAT_EVERY_NS)
            beat(worker, now_ns);
        lf_monitor_sample(monitor, now_ns);
    }
    return status;
}

lf_status_t lf_locust_work(lf_run_t *run, lf_monitor_t *monitor, lf_error_t *error)
{
    worker_t worker = {.run = run,
                       .pool =
                           lf_client_pool_install(&run->pipeline, (uint32_t)run->options->clients),
                       .beat_cpu_seconds = lf_process_cpu_seconds()};
    lf_status_t status =
        lf_udp_resolve(run->options->locust, LF_LOCUST_DEFAULT_PORT, &worker.master, error);
    if (status == LF_OK)
        status = lf_run_start(run, error);
    if (status != LF_OK)
        return status;

    lf_log("waiting for the Locust master at %s", lf_udp_address_text(worker.master).text);
    connect_to_master(&worker);
    status = work(&worker, monitor, error);
    if (worker.stage >= READY) {
        send_stats(&worker);
        say(&worker, "quit");
    }
    lf_master_link_close(worker.link);
    return status;
}
