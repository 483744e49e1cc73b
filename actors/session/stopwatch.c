#include "session/stopwatch.h"

#include <ctype.h>

#include "base/reader.h"
#include "game/state.h"
#include "wire/messages/message.h"
#include "wire/transport/packet.h"

// A server echoes only the last report of each of its ticks, and none that it refuses.
#define ECHO_PATIENCE_NS (10 * LF_SECOND)

// A packet's flags, and the object that a message is about, are both the second word.
static uint32_t second_word(const uint8_t *bytes, size_t size)
{
    lf_reader_t reader = lf_reader(bytes, size);
    lf_read_u32(&reader);
    return lf_read_u32(&reader);
}

void lf_stopwatch_datagram(const lf_stopwatch_t *watch, bool sent, const uint8_t *bytes,
                           size_t size)
{
    lf_metrics_count(watch->metrics, sent ? LF_COUNT_SENT : LF_COUNT_RECEIVED, 1);
    if (second_word(bytes, size) & LF_PACKET_RETRANSMISSION)
        lf_metrics_count(watch->metrics, sent ? LF_COUNT_RESENT : LF_COUNT_RECOVERED, 1);
}

void lf_stopwatch_report(lf_stopwatch_t *watch, const lf_position_t *position, uint64_t now_ns)
{
    if (watch->reported.cell && now_ns < watch->reported_ns + ECHO_PATIENCE_NS)
        return;
    watch->reported = *position;
    watch->reported_ns = now_ns;
}

static void note_arrival(lf_stopwatch_t *watch, uint64_t now_ns)
{
    lf_metrics_time(watch->metrics, watch->in_world ? LF_TIME_TELEPORT : LF_TIME_LOGIN,
                    now_ns - watch->arrival_ns);
    lf_metrics_count(watch->metrics, LF_COUNT_LOGINS, !watch->in_world);
    watch->arrival_ns = LF_NEVER;
    watch->in_world = true;
}

static void hear_of_player(lf_stopwatch_t *watch, const lf_msg_t *message, uint64_t now_ns)
{
    if (message->type == LF_MSG_SET_STATE) {
        if (watch->arrival_ns != LF_NEVER && !(message->set_state.state & LF_STATE_HIDDEN))
            note_arrival(watch, now_ns);
    } else if (watch->reported.cell && watch->arrival_ns == LF_NEVER &&
               lf_position_distance(&watch->reported, &message->update_position.position) <=
                   LF_EPSILON) {
        lf_metrics_time(watch->metrics, LF_TIME_ECHO, now_ns - watch->reported_ns);
        watch->reported.cell = 0;
    }
}

void lf_stopwatch_hear(lf_stopwatch_t *watch, const lf_payload_t *payload, lf_arena_t *scratch,
                       uint64_t now_ns)
{
    if (!watch->metrics)
        return;
    const lf_msg_type_t type = lf_msg_peek(LF_FROM_SERVER, payload->bytes, payload->size);
    const uint32_t object = second_word(payload->bytes, payload->size);
    lf_msg_t message;
    if (type == LF_MSG_PLAYER_CREATE) {
        watch->player = object;
    } else if (type == LF_MSG_PLAYER_TELEPORT) {
        watch->arrival_ns = LF_MIN(watch->arrival_ns, now_ns);
        watch->reported.cell = 0;
    } else if ((type == LF_MSG_SET_STATE || type == LF_MSG_UPDATE_POSITION) &&
               object == watch->player &&
               lf_msg_decode(LF_FROM_SERVER, payload->bytes, payload->size, scratch, &message,
                             NULL) == LF_OK) {
        hear_of_player(watch, &message, now_ns);
    }
}

// Names are made from the client's number, and one cause must not count as thousands.
static void blank_out_number(char *text, uint32_t client)
{
    for (char *at = text; *at; at++) {
        char *end = at;
        const bool starts_number =
            isdigit((unsigned char)*at) && (at == text || !strchr("0123456789.:", at[-1]));
        if (starts_number && strtoul(at, &end, 10) == client && *end != '.') {
            *at = '#';
            memmove(at + 1, end, strlen(end) + 1);
        }
    }
}

void lf_stopwatch_end(const lf_stopwatch_t *watch, const char *failure, uint32_t client)
{
    lf_metrics_count(watch->metrics, LF_COUNT_EXITS, watch->in_world);
    if (!failure)
        return;
    char *cause = lf_strdup(failure);
    blank_out_number(cause, client);
    lf_metrics_fail(watch->metrics, cause);
    free(cause);
}
