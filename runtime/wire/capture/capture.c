#include "wire/capture/capture.h"

#include "wire/capture/connections.h"

#define IDLE_NS (LF_CAPTURE_IDLE_SECONDS * LF_SECOND)

struct lf_capture {
    lf_udp_file_t *file;
    lf_status_t status; // LF_NOT_FOUND at the end of the file
    lf_error_t error;
    uint64_t now_ns, swept_ns;
    lf_connections_t connections;
    lf_captured_connection_t *current; // the only one that may have messages ready
    uint32_t final_cursor;             // over the connections, once the reading has stopped
    bool has_net_error;
    lf_net_error_t net_error;
};

lf_status_t lf_capture_open(const char *path, lf_capture_t **capture_out, lf_error_t *error)
{
    lf_udp_file_t *file;
    const lf_status_t status = lf_udp_file_open(path, &file, error);
    if (status != LF_OK)
        return status;
    lf_capture_t *capture = lf_alloc(sizeof *capture);
    capture->file = file;
    *capture_out = capture;
    return LF_OK;
}

void lf_capture_close(lf_capture_t *capture)
{
    if (!capture)
        return;
    lf_connections_forget_silent_since(&capture->connections, LF_NEVER);
    lf_udp_file_close(capture->file);
    free(capture);
}

static void on_packet(lf_capture_t *capture, const lf_udp_frame_t *datagram,
                      const lf_packet_t *packet)
{
    lf_sender_t sender;
    lf_captured_connection_t *connection =
        lf_connections_take(&capture->connections, datagram, packet, &sender);
    if (capture->connections.overflowed)
        capture->status = lf_fail(&capture->error, LF_TOO_LARGE,
                                  "the capture has more than %d connections at one time",
                                  LF_CAPTURE_MAX_CONNECTIONS);
    // A refusal may come with no handshake before it.
    if (connection ? sender == LF_FROM_SERVER : packet->flags == LF_PACKET_NET_ERROR)
        capture->has_net_error |= lf_net_error_read(packet, &capture->net_error);
    if (!connection)
        return;
    capture->current = connection;

    const lf_sender_t other = sender == LF_FROM_SERVER ? LF_FROM_CLIENT : LF_FROM_SERVER;
    if (packet->flags & LF_PACKET_ACK)
        lf_captured_stream_acked(&connection->streams[other], packet->ack);
    if (packet->flags & LF_PACKET_TIME_SYNC && sender == LF_FROM_SERVER)
        connection->game_time = packet->time_sync;
}

static void read_datagram(lf_capture_t *capture)
{
    lf_udp_frame_t datagram;
    lf_packet_t packet;
    capture->status = lf_udp_file_next(capture->file, &datagram, &capture->error);
    if (capture->status != LF_OK || !lf_packet_read(datagram.bytes, datagram.size, &packet) ||
        !lf_packet_is_plausible(&packet))
        return;

    capture->now_ns = datagram.time_ns;
    if (capture->now_ns >= capture->swept_ns + IDLE_NS) {
        lf_connections_forget_silent_since(&capture->connections, capture->swept_ns);
        capture->swept_ns = capture->now_ns;
    }
    on_packet(capture, &datagram, &packet);
}

static bool take_ready_message(lf_capture_t *capture, lf_captured_t *message)
{
    lf_captured_connection_t *connection = capture->current;
    for (int sender = LF_FROM_SERVER; connection && sender <= LF_FROM_CLIENT; sender++) {
        if (lf_captured_stream_next(&connection->streams[sender], &message->payload)) {
            message->time_ns = capture->now_ns;
            message->connection = lf_connections_number(&capture->connections, connection);
            message->login = connection->login;
            message->sender = (lf_sender_t)sender;
            message->game_time = connection->game_time;
            return true;
        }
    }
    capture->current = NULL;
    return false;
}

// False when none is left.
static bool finish_a_connection(lf_capture_t *capture)
{
    capture->current = lf_map_next(&capture->connections.all, &capture->final_cursor);
    if (!capture->current) {
        lf_connections_forget_silent_since(&capture->connections, LF_NEVER);
        return false;
    }
    lf_captured_stream_finish(&capture->current->streams[LF_FROM_SERVER]);
    lf_captured_stream_finish(&capture->current->streams[LF_FROM_CLIENT]);
    return true;
}

bool lf_capture_next(lf_capture_t *capture, lf_captured_t *message)
{
    while (!take_ready_message(capture, message)) {
        if (capture->status == LF_OK)
            read_datagram(capture);
        else if (!finish_a_connection(capture))
            return false;
    }
    return true;
}

lf_status_t lf_capture_status(const lf_capture_t *capture, lf_error_t *error)
{
    if (capture->status == LF_OK || capture->status == LF_NOT_FOUND)
        return LF_OK;
    return lf_fail(error, capture->status, "%s", capture->error.text);
}

uint64_t lf_capture_lost_messages(const lf_capture_t *capture)
{
    return capture->connections.lost_messages;
}

const lf_net_error_t *lf_capture_net_error(const lf_capture_t *capture)
{
    return capture->has_net_error ? &capture->net_error : NULL;
}
