#include "host-gfx/chore.h"

#include "base/assert.h"
#include "base/signal_mask.h"

static void *run(void *context)
{
    lf_chore_t *chore = context;
    chore->status = chore->work(chore->data, &chore->error);
    atomic_store(&chore->is_done, true);
    return NULL;
}

void lf_chore_start(lf_chore_t *chore, lf_chore_work_t *work, void *data)
{
    LF_ASSERT(!chore->is_busy);
    chore->is_busy = true;
    chore->work = work;
    chore->data = data;
    atomic_store(&chore->is_done, false);

    const sigset_t before = lf_signal_mask_block();
    chore->has_thread = pthread_create(&chore->thread, NULL, run, chore) == 0;
    lf_signal_mask_restore(&before);
    if (!chore->has_thread)
        run(chore);
}

bool lf_chore_collect(lf_chore_t *chore, bool wait)
{
    if (!chore->is_busy || !(wait || atomic_load(&chore->is_done)))
        return false;
    if (chore->has_thread)
        pthread_join(chore->thread, NULL);
    chore->is_busy = false;
    return true;
}
