#include "session/load_meter.h"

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

void lf_load_meter_datagram(const lf_load_meter_t *meter, bool sent, const uint8_t *bytes,
                            size_t size)
{
    lf_metrics_count(meter->metrics, sent ? LF_COUNT_SENT : LF_COUNT_RECEIVED, 1);
    if (flags_of(bytes, size) & LF_PACKET_RETRANSMISSION)
        lf_metrics_count(meter->metrics, sent ? LF_COUNT_RESENT : LF_COUNT_RECOVERED, 1);
}

void lf_load_meter_report(lf_load_meter_t *meter, const lf_position_t *position, uint64_t now_ns)
{
    if (meter->arrival_ns != LF_NEVER)
        return; // A server ignores a player that it has yet to show.
    meter->report_count = LF_MIN(meter->report_count + 1, LF_LOAD_METER_MAX_REPORTS);
    meter->reports[meter->report_count - 1] = (lf_timed_report_t){*position, now_ns};
}

static bool is_echo_of(const lf_timed_report_t *report, const lf_position_t *position)
{
    return lf_position_distance(&report->position, position) <= LF_EPSILON;
}

// A server echoes only the last position report of each of its ticks, so an echo also ends the
// timing of all earlier reports. Those waited longest: left out, a stall of the server would not
// show.
static void note_echo(lf_load_meter_t *meter, const lf_position_t *position, uint64_t now_ns)
{
    lf_timed_report_t *reports = meter->reports;
    size_t answered = meter->report_count;
    while (answered && !is_echo_of(&reports[answered - 1], position))
        answered--;
    for (size_t i = 0; i < answered; i++)
        lf_metrics_time(meter->metrics, LF_TIME_ECHO, now_ns - reports[i].sent_ns);
    meter->report_count -= answered;
    memmove(reports, reports + answered, meter->report_count * sizeof *reports);
}

static void note_arrival(lf_load_meter_t *meter, uint64_t now_ns)
{
    lf_metrics_time(meter->metrics, meter->in_world ? LF_TIME_TELEPORT : LF_TIME_LOGIN,
                    now_ns - meter->arrival_ns);
    lf_metrics_count(meter->metrics, LF_COUNT_LOGINS, !meter->in_world);
    meter->arrival_ns = LF_NEVER;
    meter->in_world = true;
}

void lf_load_meter_hear(lf_load_meter_t *meter, const lf_msg_t *message, uint64_t now_ns)
{
    if (!meter->metrics)
        return;
    if (message->type == LF_MSG_PLAYER_CREATE) {
        meter->player = message->object.object;
    } else if (message->type == LF_MSG_PLAYER_TELEPORT) {
        meter->arrival_ns = LF_MIN(meter->arrival_ns, now_ns);
        meter->report_count = 0;
    } else if (message->type == LF_MSG_UPDATE_POSITION &&
               message->update_position.object == meter->player) {
        note_echo(meter, &message->update_position.position, now_ns);
    } else if (message->type == LF_MSG_SET_STATE && message->set_state.object == meter->player &&
               meter->arrival_ns != LF_NEVER && !(message->set_state.state & LF_STATE_HIDDEN)) {
        note_arrival(meter, now_ns);
    }
}

void lf_load_meter_end(const lf_load_meter_t *meter)
{
    lf_metrics_count(meter->metrics, LF_COUNT_EXITS, meter->in_world);
}
