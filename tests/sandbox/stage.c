#include "stage.h"

#include "demo/open.h"
#include "streaming/streaming.h"

#define ANSWER_SECONDS 0.05
#define HANDSHAKE_SECONDS 0.5

static bool receive_nothing(LF_UNUSED void *state, LF_UNUSED const lf_message_t *message)
{
    return false;
}

lf_stage_t *lf_stage_open(void **state, lf_sandbox_options_t options)
{
    static const lf_behaviour_t passive = {.receive = receive_nothing};
    lf_stage_t *stage = *state = lf_alloc(sizeof *stage);
    lf_error_t error;
    assert_ok(lf_demo_open_unless(options.demo_world ? NULL : LF_TEST_WORLD, &stage->dat, &error),
              &error);
    assert_ok(lf_catalog_open(stage->dat, &stage->catalog, &error), &error);

    stage->system = lf_system_new_simulated(&lf_schema, 1);
    lf_actor_t *streaming =
        lf_system_add(stage->system, &(lf_actor_options_t){.name = "streaming"});
    lf_streaming_install(streaming,
                         &(lf_streaming_config_t){.dat = stage->dat, .catalog = stage->catalog});
    options.dat = stage->dat;
    options.streaming = lf_actor_address(streaming);
    options.address.ip = LF_UDP_LOOPBACK;
    lf_actor_t *sandbox = lf_system_add(stage->system, &(lf_actor_options_t){.name = "sandbox"});
    assert_ok(lf_sandbox_install(sandbox, &options, &stage->sandbox, &error), &error);
    stage->clients = lf_system_add(stage->system, &(lf_actor_options_t){.name = "clients"});
    lf_actor_become(stage->clients, &passive, NULL);
    assert_ok(lf_system_start(stage->system, &error), &error);
    return stage;
}

int lf_stage_teardown(void **state)
{
    lf_stage_t *stage = *state;
    const size_t leaked = lf_system_destroy(stage->system);
    LF_ARRAY_EACH (lf_puppet_t *, puppet, &stage->puppets) {
        lf_client_end_free((*puppet)->end);
        LF_ARRAY_FREE(&(*puppet)->inbox);
        free(*puppet);
    }
    LF_ARRAY_FREE(&stage->puppets);
    lf_arena_free(&stage->arena);
    lf_catalog_close(stage->catalog);
    lf_dat_close(stage->dat);
    free(stage);
    return leaked ? -1 : 0;
}

void lf_stage_run(lf_stage_t *stage, double seconds)
{
    lf_system_run(stage->system, lf_duration(seconds));
}

lf_sandbox_view_t lf_stage_view(const lf_stage_t *stage, uint32_t id)
{
    lf_sandbox_view_t view;
    assert_true(lf_sandbox_view(stage->sandbox, id, &view));
    return view;
}

lf_sandbox_view_t lf_stage_view_named(const lf_stage_t *stage, const char *name)
{
    lf_sandbox_view_t view;
    assert_true(lf_sandbox_view_named(stage->sandbox, name, &view));
    return view;
}

static void flush(void *context, LF_UNUSED uint32_t client)
{
    lf_puppet_t *puppet = context;
    lf_client_end_flush(puppet->end, lf_actor_now(puppet->stage->clients));
    lf_timer_at(&puppet->timer, lf_client_end_due_ns(puppet->end));
}

static void on_datagram(void *context, const lf_udp_datagram_t *datagram)
{
    lf_puppet_t *puppet = context;
    lf_stage_t *stage = puppet->stage;
    const lf_server_port_t port = datagram->from.port - lf_sandbox_address(stage->sandbox).port;
    assert_ptr_equal(datagram->socket, puppet->sockets[port]);
    lf_client_end_receive(puppet->end, port, datagram->bytes, datagram->size,
                          lf_actor_now(stage->clients));
    for (lf_payload_t payload; lf_client_end_next(puppet->end, &payload);) {
        lf_msg_t message;
        lf_error_t error;
        assert_ok(lf_msg_decode(LF_FROM_SERVER, payload.bytes, payload.size, &stage->arena,
                                &message, &error),
                  &error);
        LF_ARRAY_PUSH(&puppet->inbox, message);
    }
    flush(puppet, 0);
}

static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    lf_puppet_t *puppet = context;
    lf_udp_address_t server = lf_sandbox_address(puppet->stage->sandbox);
    server.port = (uint16_t)(server.port + port);
    lf_udp_send(puppet->sockets[port], server, bytes, size, NULL);
}

lf_puppet_t *lf_stage_connect(lf_stage_t *stage, const char *account, const char *password)
{
    lf_puppet_t *puppet = lf_alloc(sizeof *puppet);
    LF_ARRAY_PUSH(&stage->puppets, puppet);
    puppet->stage = stage;
    puppet->timer = lf_timer(stage->clients, flush, puppet, 0);
    const lf_udp_options_t options = {{LF_UDP_LOOPBACK, 0}, on_datagram, .context = puppet};
    lf_error_t error;
    assert_ok(lf_udp_open(stage->clients, &options, &puppet->sockets[LF_PORT_MAIN], &error),
              &error);
    puppet->sockets[LF_PORT_SECOND] = puppet->sockets[LF_PORT_MAIN];
    if (stage->behind_nat)
        assert_ok(lf_udp_open(stage->clients, &options, &puppet->sockets[LF_PORT_SECOND], &error),
                  &error);

    lf_login_request_t request = {.version = LF_PROTOCOL_VERSION, .auth_type = LF_AUTH_PASSWORD};
    snprintf(request.account, sizeof request.account, "%s", account);
    snprintf(request.password, sizeof request.password, "%s", password);
    puppet->end = lf_client_end_new((lf_outlet_t){send_datagram, puppet}, &request,
                                    lf_system_now(stage->system));
    flush(puppet, 0);
    lf_stage_run(stage, HANDSHAKE_SECONDS);
    return puppet;
}

lf_puppet_t *lf_stage_enter(lf_stage_t *stage, const char *name)
{
    lf_puppet_t *puppet = lf_stage_connect(stage, name, "secret");
    const char *account = lf_puppet_expect(puppet, LF_MSG_CHARACTER_LIST).character_list.account;
    lf_puppet_send(puppet, (lf_msg_t){LF_MSG_CHARACTER_CREATE,
                                      .character_create = lf_plain_character(account, name)});
    puppet->id =
        lf_puppet_expect(puppet, LF_MSG_CHARACTER_CREATE_RESPONSE).character_created.character;
    lf_puppet_send(puppet, (lf_msg_t){.type = LF_MSG_ENTER_WORLD_REQUEST});
    lf_puppet_expect(puppet, LF_MSG_ENTER_WORLD_SERVER_READY);
    lf_puppet_send(puppet, (lf_msg_t){LF_MSG_ENTER_WORLD, .enter_world = {puppet->id, account}});
    return puppet;
}

lf_puppet_t *lf_stage_play(lf_stage_t *stage, const char *name)
{
    lf_puppet_t *puppet = lf_stage_enter(stage, name);
    lf_puppet_send(puppet, (lf_msg_t){.type = LF_MSG_LOGIN_COMPLETE});
    assert_false(lf_stage_view(stage, puppet->id).in_portal_space);
    lf_puppet_clear(puppet);
    return puppet;
}

void lf_puppet_post_bytes(lf_puppet_t *puppet, const uint8_t *bytes, size_t size)
{
    lf_client_end_send(puppet->end, LF_MSG_QUEUE_ACTIONS, bytes, size);
    flush(puppet, 0);
}

void lf_puppet_post(lf_puppet_t *puppet, lf_msg_t message)
{
    lf_writer_t writer = {0};
    lf_msg_encode(&message, &writer);
    lf_puppet_post_bytes(puppet, writer.bytes, writer.size);
    lf_writer_free(&writer);
}

void lf_puppet_send(lf_puppet_t *puppet, lf_msg_t message)
{
    lf_puppet_post(puppet, message);
    lf_stage_run(puppet->stage, ANSWER_SECONDS);
}

void lf_puppet_say(lf_puppet_t *puppet, const char *text)
{
    lf_puppet_send(puppet, (lf_msg_t){LF_MSG_TALK, .text = {text}});
}

void lf_puppet_report(lf_puppet_t *puppet, lf_position_t position)
{
    lf_puppet_send(
        puppet, (lf_msg_t){LF_MSG_AUTONOMOUS_POSITION,
                           .autonomous_position = {.report.position = position, .contact = true}});
}

void lf_puppet_press(lf_puppet_t *puppet, lf_wire_keys_t keys)
{
    const lf_msg_move_to_state_t state = {
        .motion = keys,
        .report.position = lf_stage_view(puppet->stage, puppet->id).position,
        .contact = true,
    };
    lf_puppet_send(puppet, (lf_msg_t){LF_MSG_MOVE_TO_STATE, .move_to_state = state});
}

void lf_puppet_travel(lf_puppet_t *puppet, const char *loc)
{
    char *command = lf_format("@teleloc %s", loc);
    lf_puppet_say(puppet, command);
    free(command);
    assert_true(lf_stage_view(puppet->stage, puppet->id).in_portal_space);
    lf_puppet_send(puppet, (lf_msg_t){.type = LF_MSG_LOGIN_COMPLETE});
}

lf_msg_t lf_puppet_expect(lf_puppet_t *puppet, lf_msg_type_t type)
{
    while (puppet->read < puppet->inbox.count) {
        const lf_msg_t *message = &puppet->inbox.items[puppet->read++];
        if (message->type == type)
            return *message;
    }
    fail_msg("no %s came", lf_msg_name(type));
    abort();
}

size_t lf_puppet_count(const lf_puppet_t *puppet, lf_msg_type_t type)
{
    size_t count = 0;
    for (size_t i = puppet->read; i < puppet->inbox.count; i++)
        count += puppet->inbox.items[i].type == type;
    return count;
}

void lf_puppet_clear(lf_puppet_t *puppet)
{
    puppet->read = puppet->inbox.count = 0;
}

lf_position_t lf_outdoors(uint16_t landblock, float x, float y, float z)
{
    lf_position_t position = {lf_cell_id(landblock, 1), {x, y, z}, LF_QUAT_IDENTITY};
    assert_true(lf_position_normalize(&position));
    return position;
}
