#include "sandbox/peer.h"

#include <stdarg.h>

#include "base/log.h"
#include "sandbox/avatar.h"
#include "sandbox/login.h"
#include "wire/messages/unreadable.h"

// The game's clock when the sandbox starts: about ACE's, and mid-morning.
#define FIRST_GAME_SECONDS 310003908.0

#define PASSWORD_CHECK_NS (10 * LF_MILLISECOND)
#define PING_INTERVAL_NS (100 * LF_SECOND)

static uint64_t address_key(lf_udp_address_t address)
{
    return (uint64_t)address.ip << 16 | address.port;
}

static void flush_soon(lf_peer_t *peer)
{
    if (!peer->flush_is_due)
        lf_timer_after(&peer->timer, 0);
    peer->flush_is_due = true;
}

// ---- Sending

void lf_peer_send_bytes(lf_peer_t *peer, uint16_t queue, const lf_writer_t *bytes)
{
    if (!peer)
        return;
    lf_server_end_send(peer->end, queue, bytes->bytes, bytes->size);
    flush_soon(peer);
}

void lf_peer_send(lf_peer_t *peer, lf_msg_t message)
{
    if (!peer)
        return;
    lf_writer_t *writer = &peer->sandbox->writer;
    message.envelope.object = peer->avatar ? peer->avatar->entity.id : 0;
    message.envelope.sequence = peer->events_sent + 1;
    writer->size = 0;
    lf_msg_encode(&message, writer);
    peer->events_sent += memcmp(writer->bytes, &(uint32_t){LF_OPCODE_GAME_EVENT}, 4) == 0;
    lf_peer_send_bytes(peer, lf_msg_queue(message.type), writer);
}

void lf_peer_say(lf_peer_t *peer, lf_chat_type_t type, const char *format, ...)
{
    char text[2 * LF_SANDBOX_MAX_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    lf_peer_send(peer,
                 (lf_msg_t){LF_MSG_SERVER_MESSAGE, .hear = {.text = text, .chat_type = type}});
}

void lf_peer_dismiss(lf_peer_t *peer, lf_msg_t message, const char *reason)
{
    lf_peer_send(peer, message);
    lf_server_end_close(peer->end, reason, lf_sandbox_now(peer->sandbox));
}

// ---- Receiving

// ACE tells the client nothing of what is cut short, unknown, or sent in the wrong state.
static bool handle(lf_peer_t *peer, const uint8_t *bytes, size_t size)
{
    lf_arena_t *arena = &peer->sandbox->arena;
    lf_msg_t message;
    lf_arena_reset(arena);
    if (lf_msg_read(LF_FROM_CLIENT, bytes, size, arena, &message, NULL) != LF_MESSAGE_READ) {
        peer->messages_dropped++;
        return true;
    }
    return peer->avatar ? lf_avatar_handle(peer->avatar, &message)
                        : lf_login_handle(peer, &message);
}

static bool handle_held(lf_peer_t *peer)
{
    while (peer->held.count && lf_server_end_state(peer->end) == LF_SERVER_CONNECTED) {
        if (!handle(peer, peer->held.items[0].bytes, peer->held.items[0].size))
            return false;
        lf_writer_free(&peer->held.items[0]);
        LF_ARRAY_REMOVE(&peer->held, 0, 1);
    }
    return true;
}

static bool handle_arrived(lf_peer_t *peer)
{
    lf_payload_t payload;
    while (lf_server_end_next(peer->end, &payload)) {
        if (!handle(peer, payload.bytes, payload.size)) {
            lf_writer_t copy = {0};
            lf_write_bytes(&copy, payload.bytes, payload.size);
            LF_ARRAY_PUSH(&peer->held, copy);
            return false;
        }
    }
    return true;
}

static void handle_all(lf_peer_t *peer)
{
    if (!handle_held(peer) || !handle_arrived(peer))
        lf_map_put(&peer->sandbox->waiting, address_key(peer->address), peer);
}

void lf_peers_resume(lf_sandbox_t *sandbox)
{
    lf_map_t waiting = sandbox->waiting;
    sandbox->waiting = (lf_map_t){0};
    LF_MAP_EACH (lf_peer_t, peer, &waiting)
        handle_all(peer);
    lf_map_free(&waiting);
}

void lf_peer_inject(lf_peer_t *peer, const lf_msg_t *message)
{
    lf_writer_t bytes = {0};
    lf_msg_encode(message, &bytes);
    LF_ARRAY_PUSH(&peer->held, bytes);
    handle_all(peer);
}

// ---- The life of a connection

static void free_peer(lf_peer_t *peer)
{
    lf_map_remove(&peer->sandbox->cookies, peer->cookie);
    lf_map_remove(&peer->sandbox->waiting, address_key(peer->address));
    if (peer->account)
        peer->account->peer = NULL;
    if (peer->avatar)
        peer->avatar->peer = NULL;
    LF_ARRAY_EACH (lf_writer_t, message, &peer->held)
        lf_writer_free(message);
    LF_ARRAY_FREE(&peer->held);
    lf_timer_cancel(&peer->timer);
    lf_server_end_free(peer->end);
    free(peer);
}

// ACE sends this unasked, so that launchers do not take a player at the character list for gone.
static void ping_if_due(lf_peer_t *peer)
{
    const uint64_t now_ns = lf_sandbox_now(peer->sandbox);
    if (!peer->greeted || peer->avatar) {
        peer->ping_due_ns = 0;
    } else if (now_ns >= peer->ping_due_ns) {
        if (peer->ping_due_ns)
            lf_peer_send(peer, (lf_msg_t){.type = LF_MSG_PING_RESPONSE});
        peer->ping_due_ns = now_ns + PING_INTERVAL_NS;
    }
}

static void on_flush_due(void *context, LF_UNUSED uint32_t client)
{
    lf_peer_t *peer = context;
    lf_sandbox_t *sandbox = peer->sandbox;
    ping_if_due(peer);
    lf_server_end_flush(peer->end, lf_sandbox_now(sandbox));
    peer->flush_is_due = false;
    lf_timer_at(&peer->timer, lf_server_end_due_ns(peer->end));

    if (lf_server_end_state(peer->end) != LF_SERVER_CLOSED)
        return;
    if (peer->avatar)
        lf_avatar_log_off(peer->avatar);
    if (sandbox->options.verbose && peer->messages_dropped)
        lf_log("%s had %u of its messages dropped as unreadable",
               lf_udp_address_text(peer->address).text, peer->messages_dropped);
    if (sandbox->options.verbose)
        lf_log("%s is gone: %s", lf_udp_address_text(peer->address).text,
               lf_server_end_reason(peer->end));
    free_peer(lf_map_remove(&sandbox->peers, address_key(peer->address)));
}

static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    lf_peer_t *peer = context;
    lf_link_send(&peer->sandbox->link, port,
                 port == LF_PORT_MAIN ? peer->address : peer->second_address, bytes, size);
}

static lf_peer_t *new_peer(lf_sandbox_t *sandbox, lf_udp_address_t address)
{
    lf_peer_t *peer = lf_alloc(sizeof *peer);
    peer->sandbox = sandbox;
    peer->address = address;
    peer->timer = lf_timer(sandbox->actor, on_flush_due, peer, 0);

    lf_random_t *random = lf_actor_random(sandbox->actor);
    lf_server_options_t options = {
        .outlet = {send_datagram, peer},
        .connect.server_time = FIRST_GAME_SECONDS + lf_seconds(lf_sandbox_now(sandbox)),
        .connect.client_id = sandbox->next_client_id++,
        .password_check_ns = PASSWORD_CHECK_NS,
    };
    options.connect.cookie = peer->cookie = lf_random_u64(random);
    options.connect.server_seed = lf_random_u32(random);
    options.connect.client_seed = lf_random_u32(random);
    peer->end = lf_server_end_new(&options, lf_sandbox_now(sandbox));
    return peer;
}

static void refuse_version(lf_sandbox_t *sandbox, lf_udp_address_t address)
{
    const lf_msg_t boot = {LF_MSG_ACCOUNT_BOOT,
                           .account_boot.reason = " because the client's version is wrong"};
    sandbox->writer.size = 0;
    lf_msg_encode(&boot, &sandbox->writer);
    const lf_payload_t payload = {sandbox->writer.bytes, sandbox->writer.size,
                                  .queue = LF_MSG_QUEUE_EVENTS};
    lf_peer_t stranger = {.sandbox = sandbox, .address = address};
    lf_server_refuse_version((lf_outlet_t){send_datagram, &stranger}, &payload,
                             lf_random_u32(lf_actor_random(sandbox->actor)));
}

static void on_stranger(lf_sandbox_t *sandbox, lf_udp_address_t address, const lf_packet_t *packet)
{
    lf_login_request_t request;
    if (!lf_login_request_read(packet, &request))
        return;
    if (strcmp(request.version, LF_PROTOCOL_VERSION) != 0) {
        refuse_version(sandbox, address);
        return;
    }
    lf_peer_t *peer = new_peer(sandbox, address);
    if (sandbox->peers.count >= LF_SANDBOX_MAX_CONNECTIONS) {
        lf_login_refuse(peer, LF_CHARACTER_ERROR_SERVER_FULL, "the server is full");
        free_peer(peer);
        return;
    }
    lf_map_put(&sandbox->peers, address_key(address), peer);
    lf_map_put(&sandbox->cookies, peer->cookie, peer);
    lf_login_authenticate(peer, &request);
    flush_soon(peer);
}

static void on_packet(lf_peer_t *peer, lf_server_port_t port, const lf_packet_t *packet)
{
    lf_server_end_receive(peer->end, port, packet, lf_sandbox_now(peer->sandbox));
    if (!peer->greeted && lf_server_end_state(peer->end) == LF_SERVER_CONNECTED) {
        peer->greeted = true;
        lf_login_greet(peer);
    }
    if (!peer->held.count)
        handle_all(peer);
    if (peer->avatar && lf_server_end_is_speeding(peer->end)) {
        lf_peer_say(peer, LF_CHAT_BROADCAST, "TimeSync: client speed error");
        lf_avatar_log_off(peer->avatar);
    }
    flush_soon(peer);
}

// Only two kinds of packet belong there: the end of a handshake, and what keeps a NAT open.
static void on_second_port(lf_sandbox_t *sandbox, lf_udp_address_t from, const lf_packet_t *packet)
{
    if (packet->flags & LF_PACKET_CONNECT_RESPONSE) {
        lf_peer_t *peer = lf_map_get(&sandbox->cookies, packet->connect_response);
        if (peer && !peer->greeted && peer->address.ip == from.ip) {
            peer->second_address = from;
            on_packet(peer, LF_PORT_SECOND, packet);
        }
    } else if ((packet->id || !(packet->flags & LF_PACKET_COMMAND)) && !sandbox->strays++) {
        lf_log_warning("%s sent the second port a packet that ACE would log as an error",
                       lf_udp_address_text(from).text);
    }
}

void lf_peers_receive(void *context, lf_server_port_t port, lf_udp_address_t from,
                      const uint8_t *bytes, size_t size)
{
    lf_sandbox_t *sandbox = context;
    lf_packet_t packet;
    if (!lf_packet_read(bytes, size, &packet))
        return;
    lf_peer_t *peer = lf_map_get(&sandbox->peers, address_key(from));
    if (port == LF_PORT_SECOND)
        on_second_port(sandbox, from, &packet);
    else if (peer)
        on_packet(peer, port, &packet);
    else
        on_stranger(sandbox, from, &packet);
}

void lf_peers_free(lf_sandbox_t *sandbox)
{
    if (sandbox->peers.count) // No time is left to repeat what is lost.
        lf_link_set_faults(&sandbox->link, (lf_udp_faults_t){0});
    LF_MAP_EACH (lf_peer_t, peer, &sandbox->peers) {
        lf_login_refuse(peer, LF_CHARACTER_ERROR_SHUTTING_DOWN, "the server shut down");
        free_peer(peer);
    }
    lf_map_free(&sandbox->peers);
    lf_map_free(&sandbox->cookies);
    lf_map_free(&sandbox->waiting);
}
