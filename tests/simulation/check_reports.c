// The server is told only where physics has had the player since its last operation, in order, and
// nothing from portal space. What the trace says was sent is what the session gets.
#include "checker.h"

typedef struct sample {
    uint32_t op;
    lf_position_t position;
} sample_t;

typedef struct notes {
    LF_ARRAY(sample_t) poses; // of the player, from the one last reported on
    uint32_t op;              // the player's latest in the trace
    LF_ARRAY(lf_position_t) traced;
    size_t compared;

    bool arrived; // a LoginComplete has come since the last report
    bool entered; // and one since the LogIn
} notes_t;

static const Lf__Pose *pose_in(const lf_message_t *message)
{
    if (lf_as_placed(message))
        return lf_as_placed(message)->pose;
    if (lf_as_motion_changed(message))
        return lf_as_motion_changed(message)->pose;
    return lf_as_jumped(message) ? lf_as_jumped(message)->pose : lf_as_pose(message);
}

static void see_traced(notes_t *notes, lf_seat_t *seat, const Lf__TraceEvent *event)
{
    if (event->kind == LF__TRACE_EVENT__KIND__BEGIN)
        notes->op = event->op;
    if (event->kind != LF__TRACE_EVENT__KIND__REPORT)
        return;
    const lf_position_t reported = lf_position_from(event->position);
    LF_ARRAY_PUSH(&notes->traced, reported);
    for (size_t i = 0; i < notes->poses.count; i++) {
        const sample_t *pose = &notes->poses.items[i];
        if (pose->op == notes->op && lf_same_position(&pose->position, &reported)) {
            LF_ARRAY_REMOVE(&notes->poses, 0, i);
            return;
        }
    }
    lf_breach(seat, "%s is reported, which is no new pose of op %u", lf_loc_format(&reported).text,
              notes->op);
}

static void see_sent(notes_t *notes, lf_seat_t *seat, const lf_message_t *message)
{
    if (lf_precedes_stay(message) || lf_as_login_complete(message))
        notes->arrived = notes->entered = lf_as_login_complete(message) != NULL;
    const Lf__Whereabouts *sent = lf_whereabouts_in(message);
    if (!sent)
        return;
    LF_REQUIRE(seat, notes->entered, "a %s comes before LoginComplete", lf_message_name(message));
    LF_REQUIRE(seat,
               notes->arrived || sent->teleport_stamp ==
                                     seat->reports.items[seat->reports.count - 1].teleport_stamp,
               "a %s comes before the LoginComplete of teleport %u", lf_message_name(message),
               sent->teleport_stamp);
    notes->arrived = false;
}

static void see(void *state, lf_seat_t *seat, lf_post_t post, const lf_message_t *message)
{
    notes_t *notes = state;
    const Lf__Pose *pose = post == LF_AT_PLACEMENT ? pose_in(message) : NULL;
    if (pose && pose->object == seat->player)
        LF_ARRAY_PUSH(&notes->poses, (sample_t){pose->op, lf_position_from(pose->position)});
    else if (post == LF_AT_TRACER && lf_as_trace_event(message)->object == seat->player)
        see_traced(notes, seat, lf_as_trace_event(message));
    else if (post == LF_AT_SESSION)
        see_sent(notes, seat, message);
}

static void when_idle(void *state, lf_seat_t *seat)
{
    notes_t *notes = state;
    LF_REQUIRE(seat, notes->traced.count == seat->reports.count,
               "%zu reports are traced, and %zu sent", notes->traced.count, seat->reports.count);
    for (; notes->compared < notes->traced.count; notes->compared++) {
        LF_REQUIRE(seat,
                   lf_same_position(&notes->traced.items[notes->compared],
                                    &seat->reports.items[notes->compared].position),
                   "report %zu is not as traced", notes->compared);
    }
}

static void free_notes(void *state)
{
    notes_t *notes = state;
    LF_ARRAY_FREE(&notes->poses);
    LF_ARRAY_FREE(&notes->traced);
}

const lf_checker_t lf_reports_checker = {"reports", sizeof(notes_t), see, when_idle,
                                         .free = free_notes};
