// The trace's grammar. An object has one operation at a time, which ends exactly once. A force, and
// nothing else, is acknowledged: once, right after its commit. Nothing is reported meanwhile.
#include "checker.h"

typedef struct operation {
    uint32_t number;
    bool parked;
} operation_t;

typedef struct notes {
    lf_map_t open; // by object
    uint32_t last_number;
    uint32_t owes_ack;
    lf_position_t committed;
} notes_t;

static void see_begin(notes_t *notes, lf_seat_t *seat, const Lf__TraceEvent *event)
{
    LF_REQUIRE(seat, event->op > notes->last_number, "op %u comes twice", event->op);
    LF_REQUIRE(seat, !lf_map_get(&notes->open, event->object),
               "op %u begins while another is open for 0x%08X", event->op, event->object);
    notes->last_number = event->op;
    lf_map_put(&notes->open, event->object,
               lf_copy(&(operation_t){.number = event->op}, sizeof(operation_t)));
}

static void see_ack(notes_t *notes, lf_seat_t *seat, const Lf__TraceEvent *event)
{
    LF_REQUIRE(seat, event->op == notes->owes_ack, "op %u is acked, but has not just committed",
               event->op);
    const lf_position_t acked = lf_position_from(event->position);
    LF_REQUIRE(seat, lf_same_position(&acked, &notes->committed),
               "op %u is acked with another position than it committed", event->op);
    notes->owes_ack = 0;
}

static void see_progress(notes_t *notes, lf_seat_t *seat, const Lf__TraceEvent *event)
{
    operation_t *operation = lf_map_get(&notes->open, event->object);
    LF_REQUIRE(seat, operation && operation->number == event->op, "op %u goes on, but is not open",
               event->op);
    if (event->kind == LF__TRACE_EVENT__KIND__DEFERRED) {
        operation->parked = true;
        return;
    }
    if (event->kind == LF__TRACE_EVENT__KIND__WAKE) {
        LF_REQUIRE(seat, operation->parked, "op %u wakes, but is not parked", event->op);
        operation->parked = false;
        return;
    }
    if (event->kind == LF__TRACE_EVENT__KIND__COMMIT) {
        LF_REQUIRE(seat, !operation->parked, "op %u commits without a wake", event->op);
        notes->owes_ack = event->route == LF__ROUTE__FORCE ? event->op : 0;
        notes->committed = lf_position_from(event->position);
    }
    free(lf_map_remove(&notes->open, event->object));
}

static void see(void *state, lf_seat_t *seat, lf_post_t post, const lf_message_t *message)
{
    if (post != LF_AT_TRACER)
        return;
    notes_t *notes = state;
    const Lf__TraceEvent *event = lf_as_trace_event(message);
    LF_REQUIRE(seat, !notes->owes_ack || event->kind == LF__TRACE_EVENT__KIND__ACK,
               "op %u has committed, but something else comes before its ack", notes->owes_ack);
    if (event->kind == LF__TRACE_EVENT__KIND__BEGIN)
        see_begin(notes, seat, event);
    else if (event->kind == LF__TRACE_EVENT__KIND__ACK)
        see_ack(notes, seat, event);
    else if (event->kind != LF__TRACE_EVENT__KIND__REPORT)
        see_progress(notes, seat, event);
    else if (lf_map_get(&notes->open, event->object))
        lf_breach(seat, "a position is reported while op %u is open", event->op);
}

static void when_idle(void *state, lf_seat_t *seat)
{
    const notes_t *notes = state;
    LF_REQUIRE(seat, !notes->owes_ack, "op %u has committed, but is not acked", notes->owes_ack);
}

static void free_notes(void *notes)
{
    lf_map_free_with_values(&((notes_t *)notes)->open);
}

const lf_checker_t lf_operations_checker = {"operations", sizeof(notes_t), see, when_idle,
                                            .free = free_notes};
