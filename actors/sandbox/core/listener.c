#include "sandbox/core/listener.h"

#include "base/log.h"
#include "sandbox/core/lifecycle.h"
#include "sandbox/core/login.h"
#include "wire/messages/unreadable.h"

// The game's clock when the sandbox starts: about ACE's, and mid-morning.
#define FIRST_GAME_SECONDS 310003908.0

#define PASSWORD_CHECK_NS (10 * LF_MILLISECOND)
#define PING_INTERVAL_NS (100 * LF_SECOND)

static uint64_t address_key(lf_udp_address_t address)
{
    return (uint64_t)address.ip << 16 | address.port;
}

// ---- Handling messages

// Offers a message to its handlers for the client's state, the last listed first.
static lf_sb_result_t dispatch(lf_sb_connection_t *connection, const lf_msg_t *message)
{
    const lf_sb_registry_t *registry = &connection->sandbox->registry;
    const size_t count = registry->handlers[message->type].count;
    LF_ASSERT(count || lf_sb_registry_ignores(registry, message->type));
    lf_sb_result_t result = LF_SB_DONE;
    for (size_t i = count; i-- > 0;) {
        const lf_sb_handler_t *handler = registry->handlers[message->type].items[i];
        if (connection->player && handler->in_world)
            result = handler->in_world(connection->player, message);
        else if (!connection->player && handler->at_character_list)
            result = handler->at_character_list(connection, message);
        else
            continue;
        if (result != LF_SB_PASS)
            break;
    }
    LF_ASSERT(result != LF_SB_PASS); // The first listed has nobody to pass to.
    return result;
}

// False if it must wait for geometry. ACE tells the client nothing of a message that is cut short,
// unknown, or sent in the wrong state.
static bool handle(lf_sb_connection_t *connection, const uint8_t *bytes, size_t size)
{
    lf_arena_t *arena = &connection->sandbox->arena;
    lf_msg_t message;
    lf_arena_reset(arena);
    if (lf_msg_read(LF_FROM_CLIENT, bytes, size, arena, &message, NULL) != LF_MESSAGE_READ) {
        connection->messages_dropped++;
        return true;
    }
    return dispatch(connection, &message) == LF_SB_DONE;
}

static bool handle_held(lf_sb_connection_t *connection)
{
    while (connection->held.count &&
           lf_server_end_state(connection->transport) == LF_SERVER_CONNECTED) {
        if (!handle(connection, connection->held.items[0].bytes, connection->held.items[0].size))
            return false;
        lf_writer_free(&connection->held.items[0]);
        LF_ARRAY_REMOVE(&connection->held, 0, 1);
    }
    return true;
}

static bool handle_arrived(lf_sb_connection_t *connection)
{
    lf_payload_t payload;
    while (lf_server_end_next(connection->transport, &payload)) {
        if (!handle(connection, payload.bytes, payload.size)) {
            lf_writer_t copy = {0};
            lf_write_bytes(&copy, payload.bytes, payload.size);
            LF_ARRAY_PUSH(&connection->held, copy);
            return false;
        }
    }
    return true;
}

static void handle_all(lf_sb_connection_t *connection)
{
    if (!handle_held(connection) || !handle_arrived(connection))
        lf_map_put(&connection->sandbox->waiting, address_key(connection->address), connection);
}

void lf_sb_listener_resume(lf_sandbox_t *sandbox)
{
    lf_map_t waiting = sandbox->waiting;
    sandbox->waiting = (lf_map_t){0};
    LF_MAP_EACH (lf_sb_connection_t, connection, &waiting)
        handle_all(connection);
    lf_map_free(&waiting);
}

void lf_sb_listener_inject(lf_sb_connection_t *connection, const lf_msg_t *message)
{
    lf_writer_t bytes = {0};
    lf_msg_encode(message, &bytes);
    LF_ARRAY_PUSH(&connection->held, bytes);
    handle_all(connection);
}

// ---- The life of a connection

static void free_connection(lf_sb_connection_t *connection)
{
    lf_map_remove(&connection->sandbox->cookies, connection->cookie);
    lf_map_remove(&connection->sandbox->waiting, address_key(connection->address));
    if (connection->account)
        connection->account->connection = NULL;
    if (connection->player)
        connection->player->connection = NULL;
    LF_ARRAY_EACH (lf_writer_t, message, &connection->held)
        lf_writer_free(message);
    LF_ARRAY_FREE(&connection->held);
    lf_timer_cancel(&connection->flush_timer);
    lf_server_end_free(connection->transport);
    free(connection);
}

// ACE sends this unasked, so that launchers do not take a player at the character list for gone.
static void ping_if_due(lf_sb_connection_t *connection)
{
    const uint64_t now_ns = lf_sb_now(connection->sandbox);
    if (!connection->greeted || connection->player) {
        connection->ping_due_ns = 0;
    } else if (now_ns >= connection->ping_due_ns) {
        if (connection->ping_due_ns)
            lf_sb_send(connection, (lf_msg_t){.type = LF_MSG_PING_RESPONSE});
        connection->ping_due_ns = now_ns + PING_INTERVAL_NS;
    }
}

static void on_flush_due(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_connection_t *connection = context;
    lf_sandbox_t *sandbox = connection->sandbox;
    ping_if_due(connection);
    lf_server_end_flush(connection->transport, lf_sb_now(sandbox));
    connection->flush_is_due = false;
    lf_timer_at(&connection->flush_timer, lf_server_end_due_ns(connection->transport));

    if (lf_server_end_state(connection->transport) != LF_SERVER_CLOSED)
        return;
    if (connection->player)
        lf_sb_log_off(connection->player);
    if (sandbox->options.verbose && connection->messages_dropped)
        lf_log("%s had %u of its messages dropped as unreadable",
               lf_udp_address_text(connection->address).text, connection->messages_dropped);
    if (sandbox->options.verbose)
        lf_log("%s is gone: %s", lf_udp_address_text(connection->address).text,
               lf_server_end_reason(connection->transport));
    free_connection(lf_map_remove(&sandbox->connections, address_key(connection->address)));
}

static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    lf_sb_connection_t *connection = context;
    lf_sb_link_send(&connection->sandbox->link, port,
                    port == LF_PORT_MAIN ? connection->address : connection->second_address, bytes,
                    size);
}

static lf_sb_connection_t *new_connection(lf_sandbox_t *sandbox, lf_udp_address_t address)
{
    lf_sb_connection_t *connection = lf_alloc(sizeof *connection);
    connection->sandbox = sandbox;
    connection->address = address;
    connection->flush_timer = lf_timer(sandbox->actor, on_flush_due, connection, 0);

    lf_random_t *random = lf_actor_random(sandbox->actor);
    lf_server_options_t options = {
        .outlet = {send_datagram, .context = connection},
        .connect.server_time = FIRST_GAME_SECONDS + lf_seconds(lf_sb_now(sandbox)),
        .connect.client_id = sandbox->next_client_id++,
        .password_check_ns = PASSWORD_CHECK_NS,
    };
    options.connect.cookie = connection->cookie = lf_random_u64(random);
    options.connect.server_seed = lf_random_u32(random);
    options.connect.client_seed = lf_random_u32(random);
    connection->transport = lf_server_end_new(&options, lf_sb_now(sandbox));
    return connection;
}

static void refuse_version(lf_sandbox_t *sandbox, lf_udp_address_t address)
{
    const lf_msg_t boot = {LF_MSG_ACCOUNT_BOOT,
                           .account_boot.reason = " because the client's version is wrong"};
    sandbox->writer.size = 0;
    lf_msg_encode(&boot, &sandbox->writer);
    const lf_payload_t payload = {sandbox->writer.bytes, sandbox->writer.size,
                                  .queue = LF_MSG_QUEUE_EVENTS};
    lf_sb_connection_t refused = {.sandbox = sandbox, .address = address};
    lf_server_refuse_version((lf_outlet_t){send_datagram, .context = &refused}, &payload,
                             lf_random_u32(lf_actor_random(sandbox->actor)));
}

static void on_new_client(lf_sandbox_t *sandbox, lf_udp_address_t address,
                          const lf_packet_t *packet)
{
    lf_login_request_t request;
    if (!lf_login_request_read(packet, &request))
        return;
    if (strcmp(request.version, LF_PROTOCOL_VERSION) != 0) {
        refuse_version(sandbox, address);
        return;
    }
    lf_sb_connection_t *connection = new_connection(sandbox, address);
    if (sandbox->connections.count >= LF_SANDBOX_MAX_CONNECTIONS) {
        lf_sb_login_refuse(connection, LF_CHARACTER_ERROR_SERVER_FULL, "the server is full");
        free_connection(connection);
        return;
    }
    lf_map_put(&sandbox->connections, address_key(address), connection);
    lf_map_put(&sandbox->cookies, connection->cookie, connection);
    lf_sb_login_authenticate(connection, &request);
    lf_sb_flush_soon(connection);
}

static void on_packet(lf_sb_connection_t *connection, lf_server_port_t port,
                      const lf_packet_t *packet)
{
    lf_server_end_receive(connection->transport, port, packet, lf_sb_now(connection->sandbox));
    if (!connection->greeted && lf_server_end_state(connection->transport) == LF_SERVER_CONNECTED) {
        connection->greeted = true;
        lf_sb_login_greet(connection);
    }
    if (!connection->held.count)
        handle_all(connection);
    if (connection->player && lf_server_end_is_speeding(connection->transport)) {
        lf_sb_send_chat(connection, LF_CHAT_BROADCAST, "TimeSync: client speed error");
        lf_sb_log_off(connection->player);
    }
    lf_sb_flush_soon(connection);
}

// Only two kinds of packet belong there: the end of a handshake, and what keeps a NAT open.
static void on_second_port(lf_sandbox_t *sandbox, lf_udp_address_t from, const lf_packet_t *packet)
{
    if (packet->flags & LF_PACKET_CONNECT_RESPONSE) {
        lf_sb_connection_t *connection = lf_map_get(&sandbox->cookies, packet->connect_response);
        if (connection && !connection->greeted && connection->address.ip == from.ip) {
            connection->second_address = from;
            on_packet(connection, LF_PORT_SECOND, packet);
        }
    } else if ((packet->id || !(packet->flags & LF_PACKET_COMMAND)) && !sandbox->stray_packets++) {
        lf_log_warning("%s sent the second port a packet that ACE would log as an error",
                       lf_udp_address_text(from).text);
    }
}

void lf_sb_listener_receive(void *context, lf_server_port_t port, lf_udp_address_t from,
                            const uint8_t *bytes, size_t size)
{
    lf_sandbox_t *sandbox = context;
    lf_packet_t packet;
    if (!lf_packet_read(bytes, size, &packet))
        return;
    lf_sb_connection_t *connection = lf_map_get(&sandbox->connections, address_key(from));
    if (port == LF_PORT_SECOND)
        on_second_port(sandbox, from, &packet);
    else if (connection)
        on_packet(connection, port, &packet);
    else
        on_new_client(sandbox, from, &packet);
}

void lf_sb_listener_free(lf_sandbox_t *sandbox)
{
    if (sandbox->connections.count) // No time is left to repeat what is lost.
        lf_sb_link_set_faults(&sandbox->link, (lf_udp_faults_t){0});
    LF_MAP_EACH (lf_sb_connection_t, connection, &sandbox->connections) {
        lf_sb_login_refuse(connection, LF_CHARACTER_ERROR_SHUTTING_DOWN, "the server shut down");
        free_connection(connection);
    }
    lf_map_free(&sandbox->connections);
    lf_map_free(&sandbox->cookies);
    lf_map_free(&sandbox->waiting);
}
