#include "host-common/signals.h"

#include <signal.h>
#include <stdatomic.h>

static lf_system_t *_Atomic woken_system;
static atomic_bool asked_to_stop;
static atomic_int key_presses;

static void on_signal(int number, siginfo_t *facts, LF_UNUSED void *context)
{
    if (number == SIGINT || number == SIGTERM)
        asked_to_stop = true;
    key_presses += number == SIGINT && facts->si_code == SI_KERNEL;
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
    const struct sigaction action = {.sa_sigaction = on_signal,
                                     .sa_flags = SA_RESTART | SA_SIGINFO};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGPIPE, &action, NULL);

    // Under nohup it is ignored, and stays so.
    struct sigaction on_hang_up;
    if (sigaction(SIGHUP, NULL, &on_hang_up) == 0 && on_hang_up.sa_handler == SIG_DFL)
        sigaction(SIGHUP, &action, NULL);
}

bool lf_signals_ask_to_stop(void)
{
    return asked_to_stop;
}

bool lf_signals_insist(void)
{
    return key_presses > 1;
}
