#include "wire/capture/capture.h"

#include "wire/capture/overheard.h"
#include "wire/capture/udp_file.h"

#define IDLE_NS (LF_CAPTURE_IDLE_SECONDS * LF_SECOND)

enum {
    ONLY_FROM_SERVER = LF_PACKET_CONNECT_REQUEST | LF_PACKET_ECHO_RESPONSE,
    ONLY_FROM_CLIENT = LF_PACKET_CONNECT_RESPONSE | LF_PACKET_ECHO_REQUEST | LF_PACKET_FLOW,
};

typedef struct connection {
    uint64_t key; // of the client's endpoint
    uint32_t number;
    uint32_t server_host;
    uint64_t cookie;
    uint64_t heard_ns;
    double game_time;
    lf_overheard_t streams[2]; // by lf_sender_t
} connection_t;

struct lf_capture {
    lf_udp_file_t *file;
    lf_status_t status; // LF_NOT_FOUND at the end of the file
    lf_error_t error;
    uint64_t now_ns, swept_ns;
    lf_map_t connections;
    uint32_t connection_count;
    connection_t *current; // the only one that may have messages ready
    uint32_t final_cursor; // over the connections, once the reading has stopped
    uint64_t lost_messages;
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

static void forget(lf_capture_t *capture, connection_t *connection)
{
    lf_map_remove(&capture->connections, connection->key);
    capture->lost_messages += lf_overheard_free(&connection->streams[LF_FROM_SERVER]);
    capture->lost_messages += lf_overheard_free(&connection->streams[LF_FROM_CLIENT]);
    free(connection);
}

static void forget_those_silent_since(lf_capture_t *capture, uint64_t time_ns)
{
    const uint32_t count = capture->connections.count;
    void **connections = lf_map_values(&capture->connections);
    for (uint32_t i = 0; i < count; i++) {
        connection_t *connection = connections[i];
        if (connection->heard_ns <= time_ns)
            forget(capture, connection);
    }
    free(connections);
}

void lf_capture_close(lf_capture_t *capture)
{
    if (!capture)
        return;
    forget_those_silent_since(capture, LF_NEVER);
    lf_map_free(&capture->connections);
    lf_udp_file_close(capture->file);
    free(capture);
}

// Finding a packet's connection

static uint64_t endpoint_key(lf_udp_endpoint_t endpoint)
{
    return (uint64_t)endpoint.host << 16 | endpoint.port;
}

// A server speaks from two ports, so its host alone counts.
static connection_t *find(const lf_capture_t *capture, lf_udp_endpoint_t client,
                          lf_udp_endpoint_t server)
{
    connection_t *connection = lf_map_get(&capture->connections, endpoint_key(client));
    return connection && connection->server_host == server.host ? connection : NULL;
}

// NULL if there are too many.
static connection_t *add(lf_capture_t *capture, lf_udp_endpoint_t client, lf_udp_endpoint_t server)
{
    connection_t *earlier = lf_map_get(&capture->connections, endpoint_key(client));
    if (earlier)
        forget(capture, earlier);
    if (capture->connections.count >= LF_CAPTURE_MAX_CONNECTIONS) {
        capture->status = lf_fail(&capture->error, LF_TOO_LARGE,
                                  "the capture has more than %d connections at one time",
                                  LF_CAPTURE_MAX_CONNECTIONS);
        return NULL;
    }

    connection_t *connection = lf_alloc(sizeof *connection);
    connection->key = endpoint_key(client);
    connection->number = ++capture->connection_count;
    connection->server_host = server.host;
    lf_overheard_from_middle(&connection->streams[LF_FROM_SERVER]);
    lf_overheard_from_middle(&connection->streams[LF_FROM_CLIENT]);
    lf_map_put(&capture->connections, connection->key, connection);
    return connection;
}

static void on_connect_request(lf_capture_t *capture, const lf_udp_frame_t *datagram,
                               const lf_connect_request_t *request)
{
    connection_t *connection = find(capture, datagram->destination, datagram->source);
    if (connection && connection->cookie == request->cookie)
        return;
    connection = add(capture, datagram->destination, datagram->source);
    if (!connection)
        return;
    connection->cookie = request->cookie;
    connection->heard_ns = capture->now_ns;
    connection->game_time = request->server_time;
    lf_overheard_from_start(&connection->streams[LF_FROM_SERVER], request->server_seed,
                            LF_FIRST_SERVER_MESSAGE);
    lf_overheard_from_start(&connection->streams[LF_FROM_CLIENT], request->client_seed,
                            LF_FIRST_CLIENT_MESSAGE);
}

static bool is_default_server_port(uint16_t port)
{
    return port == LF_DEFAULT_PORT + LF_PORT_MAIN || port == LF_DEFAULT_PORT + LF_PORT_SECOND;
}

// For a connection whose handshake was not captured.
static lf_sender_t guess_sender(const lf_udp_frame_t *datagram, const lf_packet_t *packet)
{
    if (packet->flags & (ONLY_FROM_SERVER | ONLY_FROM_CLIENT))
        return packet->flags & ONLY_FROM_SERVER ? LF_FROM_SERVER : LF_FROM_CLIENT;
    const uint16_t source = datagram->source.port, destination = datagram->destination.port;
    if (is_default_server_port(source) != is_default_server_port(destination))
        return is_default_server_port(source) ? LF_FROM_SERVER : LF_FROM_CLIENT;
    return source < destination ? LF_FROM_SERVER : LF_FROM_CLIENT;
}

// Other traffic hardly ever has its own length where the game's header has it.
static bool can_start_connection(const lf_udp_frame_t *datagram, const lf_packet_t *packet)
{
    return packet->size == datagram->size && packet->size > LF_PACKET_HEADER_BYTES &&
           packet->flags & LF_PACKET_KEYED;
}

static connection_t *find_or_join(lf_capture_t *capture, const lf_udp_frame_t *datagram,
                                  const lf_packet_t *packet, lf_sender_t *sender)
{
    connection_t *connection = find(capture, datagram->destination, datagram->source);
    *sender = connection ? LF_FROM_SERVER : LF_FROM_CLIENT;
    if (!connection)
        connection = find(capture, datagram->source, datagram->destination);
    if (connection || !can_start_connection(datagram, packet))
        return connection;

    *sender = guess_sender(datagram, packet);
    return *sender == LF_FROM_SERVER ? add(capture, datagram->destination, datagram->source)
                                     : add(capture, datagram->source, datagram->destination);
}

// Reading

static void on_packet(lf_capture_t *capture, const lf_udp_frame_t *datagram,
                      const lf_packet_t *packet)
{
    lf_sender_t sender;
    connection_t *connection = find_or_join(capture, datagram, packet, &sender);
    if (!connection || !lf_overheard_add(&connection->streams[sender], packet, capture->now_ns))
        return;
    capture->current = connection;
    connection->heard_ns = capture->now_ns;

    const lf_sender_t other = sender == LF_FROM_SERVER ? LF_FROM_CLIENT : LF_FROM_SERVER;
    if (packet->flags & LF_PACKET_ACK)
        lf_overheard_acked(&connection->streams[other], packet->ack);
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
        forget_those_silent_since(capture, capture->swept_ns);
        capture->swept_ns = capture->now_ns;
    }
    if (packet.flags == LF_PACKET_CONNECT_REQUEST)
        on_connect_request(capture, &datagram, &packet.connect_request);
    else
        on_packet(capture, &datagram, &packet);
}

static bool take_ready_message(lf_capture_t *capture, lf_captured_t *message)
{
    connection_t *connection = capture->current;
    for (int sender = LF_FROM_SERVER; connection && sender <= LF_FROM_CLIENT; sender++) {
        if (lf_overheard_next(&connection->streams[sender], &message->payload)) {
            message->time_ns = capture->now_ns;
            message->connection = connection->number;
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
    capture->current = lf_map_next(&capture->connections, &capture->final_cursor);
    if (!capture->current) {
        forget_those_silent_since(capture, LF_NEVER);
        return false;
    }
    lf_overheard_finish(&capture->current->streams[LF_FROM_SERVER]);
    lf_overheard_finish(&capture->current->streams[LF_FROM_CLIENT]);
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
    return capture->lost_messages;
}
