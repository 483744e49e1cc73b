#include "host-common/signals.h"

#include <signal.h>
#include <stdatomic.h>

static lf_system_t *_Atomic woken_system;
static atomic_int stop_requests;

static void on_signal(int number)
{
    stop_requests += number == SIGINT || number == SIGTERM;
    lf_system_t *system = woken_system;
    if (system)
        lf_system_wake(system);
}

void lf_signals_init(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

void lf_signals_wake(lf_system_t *system)
{
    woken_system = system;
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGPIPE, &action, NULL);

    // Under nohup it is ignored, and stays so.
    struct sigaction on_hang_up;
    if (sigaction(SIGHUP, NULL, &on_hang_up) == 0 && on_hang_up.sa_handler == SIG_DFL)
        sigaction(SIGHUP, &action, NULL);
}

int lf_signals_count(void)
{
    return stop_requests;
}
