// No wake is lost: an operation waits only for a landblock that physics has not been given.
#include "checker.h"

typedef struct wait {
    uint32_t op;
    uint32_t landblock;
} wait_t;

typedef struct notes {
    lf_map_t refused; // by op: the landblock that physics last said it lacks
    lf_map_t parked;  // by op: the same entries, from its `deferred` to its next event
} notes_t;

static void see_placed(notes_t *notes, const Lf__Placed *placed)
{
    if (placed->outcome != LF__PLACED__OUTCOME__NOT_LOADED)
        return;
    wait_t *wait = lf_map_get(&notes->refused, placed->pose->op);
    if (!wait)
        wait = lf_alloc(sizeof *wait);
    *wait = (wait_t){placed->pose->op, placed->landblock};
    lf_map_put(&notes->refused, wait->op, wait);
}

static void see(void *state, lf_seat_t *seat, LF_UNUSED lf_post_t post, const lf_message_t *message)
{
    notes_t *notes = state;
    const Lf__TraceEvent *event = lf_as_trace_event(message);
    if (lf_as_placed(message)) {
        see_placed(notes, lf_as_placed(message));
    } else if (event && event->kind == LF__TRACE_EVENT__KIND__DEFERRED) {
        wait_t *wait = lf_map_get(&notes->refused, event->op);
        LF_REQUIRE(seat, wait, "op %u is deferred, though physics lacks nothing", event->op);
        lf_map_put(&notes->parked, event->op, wait);
    } else if (event) {
        lf_map_remove(&notes->parked, event->op);
    }
}

static void when_idle(void *state, lf_seat_t *seat)
{
    const notes_t *notes = state;
    LF_MAP_EACH (const wait_t, wait, &notes->parked) {
        LF_REQUIRE(seat, !lf_map_get(&seat->installed, wait->landblock),
                   "op %u is parked on 0x%04X, which physics has", wait->op, wait->landblock);
    }
}

static void free_notes(void *state)
{
    notes_t *notes = state;
    lf_map_free(&notes->parked);
    lf_map_free_with_values(&notes->refused);
}

const lf_checker_t lf_wakes_checker = {"wakes", sizeof(notes_t), see, when_idle,
                                       .free = free_notes};
