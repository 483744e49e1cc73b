#include "bench/placement/stub_server.h"

#include "proto/messages.h"

#define PATIENCE_NS (10 * LF_SECOND)

void lf_stub_server_queue(lf_stub_server_t *server, const lf_msg_t *message)
{
    server->encoded.size = 0;
    lf_msg_encode(message, &server->encoded);
    lf_server_end_send(server->end, lf_msg_queue(message->type), server->encoded.bytes,
                       server->encoded.size);
}

static void flush(lf_stub_server_t *server)
{
    if (server->end)
        lf_server_end_flush(server->end, lf_system_now(server->system));
}

static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    lf_stub_server_t *server = context;
    lf_sb_link_send(&server->link, port, server->client, bytes, size);
}

static void hear(lf_stub_server_t *server, lf_msg_type_t type)
{
    lf_wire_character_t character = {.name = "Runner", .id = LF_STUB_PLAYER};
    if (type == server->awaited) {
        server->heard_ns = lf_system_now(server->system);
        server->awaited = LF_MSG_TYPES;
        lf_actor_end_run(server->link.actor);
    } else if (type == LF_MSG_DDD_INTERROGATION_RESPONSE) {
        lf_stub_server_queue(server, &(lf_msg_t){.type = LF_MSG_DDD_END});
        lf_stub_server_queue(server,
                             &(lf_msg_t){.type = LF_MSG_CHARACTER_LIST,
                                         .character_list = {{&character, 1}, .account = "a"}});
    } else if (type == LF_MSG_ENTER_WORLD_REQUEST) {
        lf_stub_server_queue(server, &(lf_msg_t){.type = LF_MSG_ENTER_WORLD_SERVER_READY});
    }
}

static void on_datagram(void *context, lf_server_port_t port, lf_udp_address_t from,
                        const uint8_t *bytes, size_t size)
{
    lf_stub_server_t *server = context;
    const uint64_t now_ns = lf_system_now(server->system);
    lf_packet_t packet;
    if (!lf_packet_read(bytes, size, &packet))
        return;
    if (!server->end) {
        server->client = from;
        server->end = lf_server_end_new(
            &(lf_server_options_t){.outlet = {send_datagram, .context = server}}, now_ns);
        lf_stub_server_queue(server, &(lf_msg_t){.type = LF_MSG_DDD_INTERROGATION});
        return;
    }
    lf_server_end_receive(server->end, port, &packet, now_ns);
    for (lf_payload_t payload; lf_server_end_next(server->end, &payload);)
        hear(server, lf_msg_peek(LF_FROM_CLIENT, payload.bytes, payload.size));
    flush(server);
}

static bool receive_nothing(LF_UNUSED void *state, LF_UNUSED const lf_message_t *message)
{
    return false;
}

static void stop(void *server)
{
    lf_sb_link_close(&((lf_stub_server_t *)server)->link);
}

lf_status_t lf_stub_server_open(lf_stub_server_t *server, lf_error_t *error)
{
    static const lf_behaviour_t behaviour = {.receive = receive_nothing, .stop = stop};
    *server = (lf_stub_server_t){.system = lf_system_new_live(&lf_schema), .awaited = LF_MSG_TYPES};
    lf_actor_t *actor = lf_system_add(
        server->system, &(lf_actor_options_t){.name = "server", .worker = LF_WORKER_HOST});
    lf_actor_become(actor, &behaviour, server);
    server->link = (lf_sb_link_t){.actor = actor, .deliver = on_datagram, .context = server};
    const lf_status_t status =
        lf_sb_link_open(&server->link, (lf_udp_address_t){.ip = LF_UDP_LOOPBACK}, error);
    return status == LF_OK ? lf_system_start(server->system, error) : status;
}

void lf_stub_server_close(lf_stub_server_t *server)
{
    lf_system_destroy(server->system);
    if (server->end)
        lf_server_end_free(server->end);
    lf_writer_free(&server->encoded);
}

lf_status_t lf_stub_server_await(lf_stub_server_t *server, lf_msg_type_t type, uint64_t *elapsed_ns,
                                 lf_error_t *error)
{
    server->awaited = type;
    const uint64_t start_ns = lf_system_now(server->system);
    flush(server);
    if (lf_system_run(server->system, PATIENCE_NS) != LF_RUN_OVER)
        return lf_fail(error, LF_SYSTEM, "the client sent no %s", lf_msg_name(type));
    if (elapsed_ns)
        *elapsed_ns = server->heard_ns - start_ns;
    return LF_OK;
}

void lf_stub_server_pause(lf_stub_server_t *server, uint64_t duration_ns)
{
    flush(server);
    lf_system_run(server->system, duration_ns);
}
