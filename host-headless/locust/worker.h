// A run as a worker of a stock Locust master, which says how many clients to have and gathers the
// statistics. The master chooses neither the server nor what the clients do.
//
//     worker.c          joins the master, does what it says, and leaves
//     master_link.c     one connection to the master
//     master_message.c  reads the master's messages
//     worker_message.c  writes ours
//     client_pool.c     starts and stops clients
#pragma once

#include "host-common/run.h"
#include "host-headless/load/monitor.h"

enum {
    LF_LOCUST_DEFAULT_PORT = 5557,
    LF_LOCUST_DEFAULT_CLIENTS = 1000, // the most that a worker runs, without --clients

    // The worker of index i numbers its clients from i * LF_LOCUST_BLOCK + 1. It is the same for
    // all, so that workers whose options differ cannot overlap.
    LF_LOCUST_BLOCK = LF_PIPELINE_MAX_CLIENTS,
};

// Starts a run that is open, and works until the master or the user says to quit and every client
// has gone. Without a master it waits for one. Fails on a message that it cannot read.
lf_status_t lf_locust_work(lf_run_t *run, lf_monitor_t *monitor, lf_error_t *error);
