#include "pilot/patience.h"

// Most answers come within this share of the limit, and so cost no ping.
#define FIRST_SHARE 6

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_patience_t *patience = context;
    patience->ping = lf_bot_ping(patience->bot);
}

void lf_patience_begin(lf_patience_t *patience, lf_bot_t *bot, uint64_t limit_ns)
{
    lf_patience_end(patience);
    *patience = (lf_patience_t){bot, lf_timer(bot->pilot->actor, on_timer, patience, bot->client),
                                .rest_ns = limit_ns - limit_ns / FIRST_SHARE};
    lf_timer_after(&patience->timer, limit_ns / FIRST_SHARE);
}

void lf_patience_end(lf_patience_t *patience)
{
    lf_timer_cancel(&patience->timer);
    patience->ping = 0;
}

bool lf_patience_is_over(lf_patience_t *patience)
{
    if (!patience->ping || patience->bot->pings_answered < patience->ping)
        return false;
    if (!patience->rest_ns)
        return true;
    lf_timer_after(&patience->timer, patience->rest_ns);
    patience->ping = 0;
    patience->rest_ns = 0;
    return false;
}
