#include "session/stopwatch.h"

#include <string.h>

#include "base/reader.h"
#include "game/state.h"
#include "wire/transport/packet.h"

static uint32_t flags_of(const uint8_t *bytes, size_t size)
{
    lf_reader_t reader = lf_reader(bytes, size);
    lf_read_u32(&reader);
    return lf_read_u32(&reader);
}

void lf_stopwatch_datagram(const lf_stopwatch_t *watch, bool sent, const uint8_t *bytes,
                           size_t size)
{
    lf_metrics_count(watch->metrics, sent ? LF_COUNT_SENT : LF_COUNT_RECEIVED, 1);
    if (flags_of(bytes, size) & LF_PACKET_RETRANSMISSION)
        lf_metrics_count(watch->metrics, sent ? LF_COUNT_RESENT : LF_COUNT_RECOVERED, 1);
}

void lf_stopwatch_report(lf_stopwatch_t *watch, const lf_position_t *position, uint64_t now_ns)
{
    if (watch->arrival_ns != LF_NEVER)
        return; // A server ignores a player that it has yet to show.
    watch->report_count = LF_MIN(watch->report_count + 1, LF_STOPWATCH_MAX_REPORTS);
    watch->reports[watch->report_count - 1] = (lf_timed_report_t){*position, now_ns};
}

static bool is_echo_of(const lf_timed_report_t *report, const lf_position_t *position)
{
    return lf_position_distance(&report->position, position) <= LF_EPSILON;
}

// A server echoes only the last report of each of its ticks, so an echo answers the earlier ones
// too. They are the ones that waited longest, and without them a stall would not show.
static void note_echo(lf_stopwatch_t *watch, const lf_position_t *position, uint64_t now_ns)
{
    lf_timed_report_t *reports = watch->reports;
    size_t answered = watch->report_count;
    while (answered && !is_echo_of(&reports[answered - 1], position))
        answered--;
    for (size_t i = 0; i < answered; i++)
        lf_metrics_time(watch->metrics, LF_TIME_ECHO, now_ns - reports[i].sent_ns);
    watch->report_count -= answered;
    memmove(reports, reports + answered, watch->report_count * sizeof *reports);
}

static void note_arrival(lf_stopwatch_t *watch, uint64_t now_ns)
{
    lf_metrics_time(watch->metrics, watch->in_world ? LF_TIME_TELEPORT : LF_TIME_LOGIN,
                    now_ns - watch->arrival_ns);
    lf_metrics_count(watch->metrics, LF_COUNT_LOGINS, !watch->in_world);
    watch->arrival_ns = LF_NEVER;
    watch->in_world = true;
}

void lf_stopwatch_hear(lf_stopwatch_t *watch, const lf_msg_t *message, uint64_t now_ns)
{
    if (!watch->metrics)
        return;
    if (message->type == LF_MSG_PLAYER_CREATE) {
        watch->player = message->object.object;
    } else if (message->type == LF_MSG_PLAYER_TELEPORT) {
        watch->arrival_ns = LF_MIN(watch->arrival_ns, now_ns);
        watch->report_count = 0;
    } else if (message->type == LF_MSG_UPDATE_POSITION &&
               message->update_position.object == watch->player) {
        note_echo(watch, &message->update_position.position, now_ns);
    } else if (message->type == LF_MSG_SET_STATE && message->set_state.object == watch->player &&
               watch->arrival_ns != LF_NEVER && !(message->set_state.state & LF_STATE_HIDDEN)) {
        note_arrival(watch, now_ns);
    }
}

void lf_stopwatch_end(const lf_stopwatch_t *watch)
{
    lf_metrics_count(watch->metrics, LF_COUNT_EXITS, watch->in_world);
}
