#include "bench/placement/prompter.h"

#include "proto/messages.h"

#define PATIENCE_NS (10 * LF_SECOND)

void lf_prompter_queue(lf_prompter_t *prompter, const lf_msg_t *message)
{
    prompter->encoded.size = 0;
    lf_msg_encode(message, &prompter->encoded);
    lf_server_end_send(prompter->end, lf_msg_queue(message->type), prompter->encoded.bytes,
                       prompter->encoded.size);
}

static void flush(lf_prompter_t *prompter)
{
    if (prompter->end)
        lf_server_end_flush(prompter->end, lf_system_now(prompter->system));
}

static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    lf_prompter_t *prompter = context;
    lf_link_send(&prompter->link, port, prompter->client, bytes, size);
}

static void hear(lf_prompter_t *prompter, lf_msg_type_t type)
{
    lf_wire_character_t character = {.name = "Runner", .id = LF_PROMPTED_PLAYER};
    if (type == prompter->awaited) {
        prompter->heard_ns = lf_system_now(prompter->system);
        prompter->awaited = LF_MSG_TYPES;
        lf_actor_end_run(prompter->link.actor);
    } else if (type == LF_MSG_DDD_INTERROGATION_RESPONSE) {
        lf_prompter_queue(prompter, &(lf_msg_t){.type = LF_MSG_DDD_END});
        lf_prompter_queue(prompter,
                          &(lf_msg_t){.type = LF_MSG_CHARACTER_LIST,
                                      .character_list = {{&character, 1}, .account = "a"}});
    } else if (type == LF_MSG_ENTER_WORLD_REQUEST) {
        lf_prompter_queue(prompter, &(lf_msg_t){.type = LF_MSG_ENTER_WORLD_SERVER_READY});
    }
}

static void on_datagram(void *context, lf_server_port_t port, lf_udp_address_t from,
                        const uint8_t *bytes, size_t size)
{
    lf_prompter_t *prompter = context;
    const uint64_t now_ns = lf_system_now(prompter->system);
    lf_packet_t packet;
    if (!lf_packet_read(bytes, size, &packet))
        return;
    if (!prompter->end) {
        prompter->client = from;
        prompter->end =
            lf_server_end_new(&(lf_server_options_t){.outlet = {send_datagram, prompter}}, now_ns);
        lf_prompter_queue(prompter, &(lf_msg_t){.type = LF_MSG_DDD_INTERROGATION});
        return;
    }
    lf_server_end_receive(prompter->end, port, &packet, now_ns);
    for (lf_payload_t payload; lf_server_end_next(prompter->end, &payload);)
        hear(prompter, lf_msg_peek(LF_FROM_CLIENT, payload.bytes, payload.size));
    flush(prompter);
}

static bool receive_nothing(LF_UNUSED void *state, LF_UNUSED const lf_message_t *message)
{
    return false;
}

static void stop(void *prompter)
{
    lf_link_close(&((lf_prompter_t *)prompter)->link);
}

lf_status_t lf_prompter_open(lf_prompter_t *prompter, lf_error_t *error)
{
    static const lf_behaviour_t behaviour = {.receive = receive_nothing, .stop = stop};
    *prompter = (lf_prompter_t){.system = lf_system_new_live(&lf_schema), .awaited = LF_MSG_TYPES};
    lf_actor_t *actor = lf_system_add(
        prompter->system, &(lf_actor_options_t){.name = "prompter", .worker = LF_WORKER_HOST});
    lf_actor_become(actor, &behaviour, prompter);
    prompter->link = (lf_link_t){.actor = actor, .deliver = on_datagram, .context = prompter};
    const lf_status_t status =
        lf_link_open(&prompter->link, (lf_udp_address_t){.ip = LF_UDP_LOOPBACK}, error);
    return status == LF_OK ? lf_system_start(prompter->system, error) : status;
}

void lf_prompter_close(lf_prompter_t *prompter)
{
    lf_system_destroy(prompter->system);
    if (prompter->end)
        lf_server_end_free(prompter->end);
    lf_writer_free(&prompter->encoded);
}

lf_status_t lf_prompter_await(lf_prompter_t *prompter, lf_msg_type_t type, uint64_t *elapsed_ns,
                              lf_error_t *error)
{
    prompter->awaited = type;
    const uint64_t start_ns = lf_system_now(prompter->system);
    flush(prompter);
    if (lf_system_run(prompter->system, PATIENCE_NS) != LF_RUN_OVER)
        return lf_fail(error, LF_SYSTEM, "the client sent no %s", lf_msg_name(type));
    if (elapsed_ns)
        *elapsed_ns = prompter->heard_ns - start_ns;
    return LF_OK;
}

void lf_prompter_pause(lf_prompter_t *prompter, uint64_t duration_ns)
{
    flush(prompter);
    lf_system_run(prompter->system, duration_ns);
}
