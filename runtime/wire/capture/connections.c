#include "wire/capture/connections.h"

enum {
    ONLY_FROM_SERVER = LF_PACKET_CONNECT_REQUEST | LF_PACKET_ECHO_RESPONSE | LF_PACKET_REFERRAL,
    ONLY_FROM_CLIENT = LF_PACKET_CONNECT_RESPONSE | LF_PACKET_ECHO_REQUEST | LF_PACKET_FLOW,
};

typedef LIST_HEAD(siblings, lf_captured_connection) siblings_t;

// A datagram's two endpoints, supposing that this side sent it.
typedef struct route {
    lf_sender_t sender;
    lf_udp_endpoint_t client, server;
} route_t;

static route_t route_of(const lf_udp_frame_t *datagram, lf_sender_t sender)
{
    return sender == LF_FROM_SERVER ? (route_t){sender, datagram->destination, datagram->source}
                                    : (route_t){sender, datagram->source, datagram->destination};
}

static uint64_t endpoint_key(lf_udp_endpoint_t endpoint)
{
    return (uint64_t)endpoint.host << 16 | endpoint.port;
}

static lf_captured_connection_t *first_of(const lf_connections_t *connections,
                                          lf_udp_endpoint_t client)
{
    const siblings_t *siblings = lf_map_get(&connections->sockets, endpoint_key(client));
    return siblings ? LIST_FIRST(siblings) : NULL;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_OF_SOCKET(connection, connections, client)                                            \
    for (lf_captured_connection_t *connection = first_of(connections, client); connection;         \
         connection = LIST_NEXT(connection, siblings))
// NOLINTEND(bugprone-macro-parentheses)

// Where the server's main port is, if the packet is not part of a handshake.
static lf_udp_endpoint_t main_port_of(route_t route)
{
    if (route.sender == LF_FROM_SERVER)
        route.server.port -= LF_PORT_SECOND;
    return route.server;
}

static lf_captured_connection_t *find(const lf_connections_t *connections, route_t route)
{
    EACH_OF_SOCKET (connection, connections, route.client) {
        const lf_udp_endpoint_t server = connection->servers[route.sender];
        if (server.host == route.server.host &&
            (uint16_t)(route.server.port - server.port) <= LF_PORT_SECOND)
            return connection;
    }
    return NULL;
}

// Opening and forgetting

static void forget(lf_connections_t *connections, lf_captured_connection_t *connection)
{
    lf_map_remove(&connections->all, connection->serial);
    LIST_REMOVE(connection, siblings);
    if (!first_of(connections, connection->client))
        free(lf_map_remove(&connections->sockets, endpoint_key(connection->client)));
    connections->lost_messages += lf_captured_stream_free(&connection->streams[LF_FROM_SERVER]);
    connections->lost_messages += lf_captured_stream_free(&connection->streams[LF_FROM_CLIENT]);
    free(connection);
}

void lf_connections_forget_silent_since(lf_connections_t *connections, uint64_t time_ns)
{
    const uint32_t count = connections->all.count;
    void **all = lf_map_values(&connections->all);
    for (uint32_t i = 0; i < count; i++) {
        lf_captured_connection_t *connection = all[i];
        if (connection->heard_ns <= time_ns)
            forget(connections, connection);
    }
    free(all);
    if (!connections->all.count) {
        lf_map_free(&connections->all);
        lf_map_free(&connections->sockets);
    }
}

// Which to forget first: a connection that has given no message, or else the one silent for
// longest.
static bool is_worth_less(const lf_captured_connection_t *a, const lf_captured_connection_t *b)
{
    return !a->number != !b->number ? !a->number : a->heard_ns < b->heard_ns;
}

static void make_room(lf_connections_t *connections, lf_udp_endpoint_t client)
{
    size_t count = 0;
    lf_captured_connection_t *least = NULL;
    EACH_OF_SOCKET (connection, connections, client) {
        least = !count++ || is_worth_less(connection, least) ? connection : least;
    }
    if (count >= LF_CAPTURE_MAX_SERVERS)
        forget(connections, least);
}

// NULL if there are too many.
static lf_captured_connection_t *add(lf_connections_t *connections, lf_udp_endpoint_t client,
                                     lf_udp_endpoint_t server, uint64_t now_ns)
{
    make_room(connections, client);
    if (connections->all.count >= LF_CAPTURE_MAX_CONNECTIONS) {
        connections->overflowed = true;
        return NULL;
    }
    lf_captured_connection_t *added = lf_alloc(sizeof *added);
    added->serial = added->login = ++connections->last_serial;
    added->client = client;
    added->servers[LF_FROM_SERVER] = added->servers[LF_FROM_CLIENT] = server;
    added->heard_ns = now_ns;
    lf_captured_stream_from_middle(&added->streams[LF_FROM_SERVER]);
    lf_captured_stream_from_middle(&added->streams[LF_FROM_CLIENT]);
    lf_map_put(&connections->all, added->serial, added);

    siblings_t *siblings = lf_map_get(&connections->sockets, endpoint_key(client));
    if (!siblings) {
        siblings = lf_alloc(sizeof *siblings);
        lf_map_put(&connections->sockets, endpoint_key(client), siblings);
    }
    LIST_INSERT_HEAD(siblings, added, siblings);
    return added;
}

uint32_t lf_connections_number(lf_connections_t *connections, lf_captured_connection_t *connection)
{
    if (!connection->number)
        connection->number = ++connections->last_number;
    return connection->number;
}

// Handshakes

// A new login request ends the socket's earlier connections. One that has sent no keyed packet yet
// is kept, since it may be the answer to an earlier copy of this request.
static void on_login_request(lf_connections_t *connections, lf_udp_endpoint_t client)
{
    for (lf_captured_connection_t *connection = first_of(connections, client), *next; connection;
         connection = next) {
        next = LIST_NEXT(connection, siblings);
        if (connection->spoken)
            forget(connections, connection);
    }
}

static void on_connect_request(lf_connections_t *connections, const lf_udp_frame_t *datagram,
                               const lf_connect_request_t *request)
{
    const route_t route = route_of(datagram, LF_FROM_SERVER);
    lf_captured_connection_t *earlier = find(connections, route);
    if (earlier && earlier->cookie == request->cookie)
        return;
    if (earlier)
        forget(connections, earlier);
    lf_captured_connection_t *added =
        add(connections, route.client, route.server, datagram->time_ns);
    if (!added)
        return;
    EACH_OF_SOCKET (sibling, connections, route.client) {
        if (sibling->refers)
            added->login = sibling->login;
    }
    lf_connections_number(connections, added);
    added->cookie = request->cookie;
    added->game_time = request->server_time;
    lf_captured_stream_from_start(&added->streams[LF_FROM_SERVER], request->server_seed,
                                  LF_FIRST_SERVER_MESSAGE);
    lf_captured_stream_from_start(&added->streams[LF_FROM_CLIENT], request->client_seed,
                                  LF_FIRST_CLIENT_MESSAGE);
}

// The packets of a stream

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

// A server may send from one of its addresses and receive at another. The packet's checksum key
// then shows which connection it belongs to.
static lf_captured_connection_t *take_by_key(lf_connections_t *connections, route_t route,
                                             const lf_packet_t *packet, uint64_t now_ns)
{
    EACH_OF_SOCKET (connection, connections, route.client) {
        lf_captured_stream_t *stream = &connection->streams[route.sender];
        if (stream->checks_keys && lf_captured_stream_add(stream, packet, now_ns)) {
            connection->servers[route.sender] = main_port_of(route);
            return connection;
        }
    }
    return NULL;
}

static lf_captured_connection_t *take_if_sound(lf_captured_connection_t *connection,
                                               lf_sender_t sender, const lf_packet_t *packet,
                                               uint64_t now_ns)
{
    return connection && lf_captured_stream_add(&connection->streams[sender], packet, now_ns)
               ? connection
               : NULL;
}

static lf_captured_connection_t *take(lf_connections_t *connections, const lf_udp_frame_t *datagram,
                                      const lf_packet_t *packet, lf_sender_t *sender)
{
    const uint64_t now_ns = datagram->time_ns;
    for (*sender = LF_FROM_SERVER; *sender <= LF_FROM_CLIENT; ++*sender) {
        lf_captured_connection_t *connection = find(connections, route_of(datagram, *sender));
        if (connection)
            return take_if_sound(connection, *sender, packet, now_ns);
    }
    if (!can_start_connection(datagram, packet))
        return NULL;
    for (*sender = LF_FROM_SERVER; *sender <= LF_FROM_CLIENT; ++*sender) {
        lf_captured_connection_t *connection =
            take_by_key(connections, route_of(datagram, *sender), packet, now_ns);
        if (connection)
            return connection;
    }
    // Only a server refuses, and its port may be any.
    *sender = lf_packet_is_early_refusal(packet) ? LF_FROM_SERVER : guess_sender(datagram, packet);
    const route_t route = route_of(datagram, *sender);
    return take_if_sound(add(connections, route.client, main_port_of(route), now_ns), *sender,
                         packet, now_ns);
}

lf_captured_connection_t *lf_connections_take(lf_connections_t *connections,
                                              const lf_udp_frame_t *datagram,
                                              const lf_packet_t *packet, lf_sender_t *sender)
{
    if (packet->flags == LF_PACKET_LOGIN_REQUEST) {
        on_login_request(connections, datagram->source);
        return NULL;
    }
    if (packet->flags == LF_PACKET_CONNECT_REQUEST) {
        on_connect_request(connections, datagram, &packet->connect_request);
        return NULL;
    }
    lf_captured_connection_t *connection = take(connections, datagram, packet, sender);
    if (connection) {
        connection->heard_ns = datagram->time_ns;
        connection->spoken |= (packet->flags & LF_PACKET_KEYED) != 0;
        connection->refers |= (packet->flags & LF_PACKET_REFERRAL) != 0;
    }
    return connection;
}
