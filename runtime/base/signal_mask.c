#include "base/signal_mask.h"

#include <pthread.h>

#include "base/macros.h"

sigset_t lf_signal_mask_block(void)
{
    static const int own[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGPIPE, SIGSEGV};
    sigset_t blocked, earlier;
    sigfillset(&blocked);
    for (size_t i = 0; i < LF_COUNT(own); i++)
        sigdelset(&blocked, own[i]);
    pthread_sigmask(SIG_BLOCK, &blocked, &earlier);
    return earlier;
}

void lf_signal_mask_restore(const sigset_t *earlier)
{
    pthread_sigmask(SIG_SETMASK, earlier, NULL);
}
