#include "session/load_meter.h"

#include "base/reader.h"
#include "game/state.h"
#include "wire/transport/client_end.h"

#define OVERDUE_NS (LF_OVERDUE_SECONDS * LF_SECOND)
#define HOPELESS_NS (LF_CLIENT_TIMEOUT_SECONDS * LF_SECOND) // no outage holds an echo up for longer

// Datagrams

static bool is_resent(const uint8_t *bytes, size_t size)
{
    lf_reader_t reader = lf_reader(bytes, size);
    lf_read_u32(&reader);
    return lf_read_u32(&reader) & LF_PACKET_RETRANSMISSION;
}

void lf_load_meter_sent(const lf_load_meter_t *meter, const uint8_t *bytes, size_t size)
{
    lf_metrics_count(meter->metrics, LF_COUNT_SENT, 1);
    if (is_resent(bytes, size))
        lf_metrics_count(meter->metrics, LF_COUNT_RESENT, 1);
}

void lf_load_meter_received(const lf_load_meter_t *meter, const uint8_t *bytes, size_t size,
                            bool is_news)
{
    lf_metrics_count(meter->metrics, LF_COUNT_RECEIVED, 1);
    if (is_news && is_resent(bytes, size))
        lf_metrics_count(meter->metrics, LF_COUNT_RECOVERED, 1);
}

// Waits

typedef enum outcome {
    ANSWERED,
    CUT_SHORT, // which says nothing of the server, unless the wait was overdue
    UNTIMED,
} outcome_t;

static bool becomes_overdue(const lf_load_meter_t *meter, lf_timing_t timing, lf_timed_wait_t *wait,
                            uint64_t now_ns)
{
    if (wait->is_overdue || now_ns < wait->began_ns + OVERDUE_NS)
        return false;
    wait->is_overdue = true;
    lf_metrics_overdue(meter->metrics, timing, 1);
    return true;
}

static void end_wait(const lf_load_meter_t *meter, lf_timing_t timing, const lf_timed_wait_t *wait,
                     outcome_t outcome, uint64_t now_ns)
{
    if (wait->spans_stall)
        outcome = UNTIMED;
    if (outcome == ANSWERED)
        lf_metrics_time(meter->metrics, timing, now_ns - wait->began_ns);
    else if (outcome == CUT_SHORT && wait->is_overdue)
        lf_metrics_time_unanswered(meter->metrics, timing, now_ns - wait->began_ns);
    if (wait->is_overdue)
        lf_metrics_overdue(meter->metrics, timing, -1);
}

// Echoes

// Of the oldest reports.
static void end_reports(lf_load_meter_t *meter, size_t count, outcome_t outcome, uint64_t now_ns)
{
    for (size_t i = 0; i < count; i++)
        end_wait(meter, LF_TIME_ECHO, &meter->reports.items[i].wait, outcome, now_ns);
    LF_ARRAY_REMOVE(&meter->reports, 0, count);
    meter->overdue_reports -= LF_MIN(count, meter->overdue_reports);
}

static bool is_same_place(const lf_position_t *a, const lf_position_t *b)
{
    return lf_position_distance(a, b) <= LF_EPSILON;
}

// An echo names only a place, so of several reports in a row from one place only the first can be
// told by its echo. The others are not timed.
void lf_load_meter_report(lf_load_meter_t *meter, const lf_position_t *position, uint64_t now_ns)
{
    if (!meter->metrics ||
        (meter->last_reported.cell && is_same_place(position, &meter->last_reported)))
        return;
    meter->last_reported = *position;
    LF_ARRAY_PUSH(&meter->reports, (lf_timed_report_t){*position, {.began_ns = now_ns}});
}

// A server echoes only the last position report of each of its ticks, so an echo also ends the
// timing of all earlier reports. Those waited longest: left out, a stall of the server would not
// show.
static void note_echo(lf_load_meter_t *meter, const lf_position_t *position, uint64_t now_ns)
{
    for (size_t i = 0; i < meter->reports.count; i++) {
        if (is_same_place(&meter->reports.items[i].position, position)) {
            end_reports(meter, i + 1, ANSWERED, now_ns);
            return;
        }
    }
}

// Logins and teleports

static lf_timing_t arrival_timing(const lf_load_meter_t *meter)
{
    return meter->in_world ? LF_TIME_TELEPORT : LF_TIME_LOGIN;
}

void lf_load_meter_begin(lf_load_meter_t *meter, uint64_t now_ns)
{
    if (!meter->is_arriving)
        meter->arrival = (lf_timed_wait_t){.began_ns = now_ns};
    meter->is_arriving = true;
}

static void note_arrival(lf_load_meter_t *meter, uint64_t now_ns)
{
    end_wait(meter, arrival_timing(meter), &meter->arrival, ANSWERED, now_ns);
    lf_metrics_count(meter->metrics, LF_COUNT_LOGINS, !meter->in_world);
    meter->is_arriving = false;
    meter->in_world = true;
}

// The server drops the reports that are on their way when it moves the player itself.
static void note_displacement(lf_load_meter_t *meter, uint64_t now_ns)
{
    end_reports(meter, meter->reports.count, CUT_SHORT, now_ns);
    meter->last_reported.cell = 0;
}

static void note_position(lf_load_meter_t *meter, const lf_msg_update_position_t *update,
                          uint64_t now_ns)
{
    if (update->force_position_seq != meter->force_stamp)
        note_displacement(meter, now_ns);
    else if (!meter->is_arriving) // Until then, a position is the teleport's own.
        note_echo(meter, &update->position, now_ns);
    meter->force_stamp = update->force_position_seq;
}

void lf_load_meter_hear(lf_load_meter_t *meter, const lf_msg_t *message, uint64_t now_ns)
{
    if (!meter->metrics)
        return;
    if (message->type == LF_MSG_PLAYER_CREATE) {
        meter->player = message->object.object;
    } else if (message->type == LF_MSG_PLAYER_TELEPORT) {
        lf_load_meter_begin(meter, now_ns);
        note_displacement(meter, now_ns);
    } else if (message->type == LF_MSG_UPDATE_POSITION &&
               message->update_position.object == meter->player) {
        note_position(meter, &message->update_position, now_ns);
    } else if (message->type == LF_MSG_SET_STATE && message->set_state.object == meter->player &&
               meter->is_arriving && !(message->set_state.state & LF_STATE_HIDDEN)) {
        note_arrival(meter, now_ns);
    }
}

// Time

void lf_load_meter_tick(lf_load_meter_t *meter, uint64_t now_ns)
{
    if (meter->is_arriving)
        becomes_overdue(meter, arrival_timing(meter), &meter->arrival, now_ns);
    while (meter->overdue_reports < meter->reports.count &&
           becomes_overdue(meter, LF_TIME_ECHO, &meter->reports.items[meter->overdue_reports].wait,
                           now_ns))
        meter->overdue_reports++;
    while (meter->reports.count && now_ns >= meter->reports.items[0].wait.began_ns + HOPELESS_NS)
        end_reports(meter, 1, CUT_SHORT, now_ns);
}

uint64_t lf_load_meter_due_ns(const lf_load_meter_t *meter)
{
    uint64_t due_ns = LF_NEVER;
    if (meter->metrics && meter->is_arriving && !meter->arrival.is_overdue)
        due_ns = meter->arrival.began_ns + OVERDUE_NS;
    if (meter->overdue_reports < meter->reports.count)
        due_ns =
            LF_MIN(due_ns, meter->reports.items[meter->overdue_reports].wait.began_ns + OVERDUE_NS);
    if (meter->reports.count)
        due_ns = LF_MIN(due_ns, meter->reports.items[0].wait.began_ns + HOPELESS_NS);
    return due_ns;
}

void lf_load_meter_stalled(lf_load_meter_t *meter)
{
    meter->arrival.spans_stall = true;
    end_reports(meter, meter->reports.count, UNTIMED, 0);
}

void lf_load_meter_end(lf_load_meter_t *meter, bool is_refusal, uint64_t now_ns)
{
    lf_load_meter_tick(meter, now_ns);
    end_reports(meter, meter->reports.count, CUT_SHORT, now_ns);
    if (meter->is_arriving)
        end_wait(meter, arrival_timing(meter), &meter->arrival,
                 is_refusal && !meter->in_world ? UNTIMED : CUT_SHORT, now_ns);
    lf_metrics_count(meter->metrics, LF_COUNT_EXITS, meter->in_world);
}

void lf_load_meter_pause(lf_load_meter_t *meter, uint64_t now_ns)
{
    lf_load_meter_end(meter, true, now_ns);
    *meter = (lf_load_meter_t){meter->metrics, .reports = meter->reports};
}

void lf_load_meter_free(lf_load_meter_t *meter)
{
    LF_ARRAY_FREE(&meter->reports);
}
