// The ledger tells the truth, which is that of the trace, and it converges.
#include "checker.h"

static uint32_t open_by_trace(const lf_seat_t *seat)
{
    uint32_t open = 0;
    for (size_t route = 0; route < LF_ROUTES; route++) {
        const uint32_t *traced = seat->traced[route];
        open += traced[LF__TRACE_EVENT__KIND__BEGIN] - traced[LF__TRACE_EVENT__KIND__COMMIT] -
                traced[LF__TRACE_EVENT__KIND__SUPERSEDED] -
                traced[LF__TRACE_EVENT__KIND__CANCELLED] - traced[LF__TRACE_EVENT__KIND__REJECTED];
    }
    return open;
}

static void when_idle(LF_UNUSED void *notes, lf_seat_t *seat)
{
    uint32_t open = 0;
    LF_EACH_SEAT (other, seat->lab)
        open += open_by_trace(other);
    const lf_ledger_t ledger = lf_pipeline_ledger(&seat->lab->pipeline);
    LF_REQUIRE(seat, ledger.open == open, "the ledger has %u open operations, and the trace %u",
               ledger.open, open);
}

static void at_end(LF_UNUSED void *notes, lf_seat_t *seat)
{
    const lf_ledger_t ledger = lf_pipeline_ledger(&seat->lab->pipeline);
    LF_REQUIRE(seat, !ledger.open && !ledger.parked && !ledger.pending_acks,
               "%u operations stay open, %u parked, and %u acks owed", ledger.open, ledger.parked,
               ledger.pending_acks);
}

const lf_checker_t lf_ledger_checker = {"ledger", .when_idle = when_idle, .at_end = at_end};
