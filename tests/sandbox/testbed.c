#include "testbed.h"

#include "demo/open.h"
#include "streaming/streaming.h"

#define ANSWER_SECONDS 0.05
#define HANDSHAKE_SECONDS 0.5

static bool receive_nothing(LF_UNUSED void *state, LF_UNUSED const lf_message_t *message)
{
    return false;
}

lf_testbed_t *lf_testbed_open(void **state, lf_sandbox_options_t options)
{
    static const lf_behaviour_t passive = {.receive = receive_nothing};
    lf_testbed_t *testbed = *state = lf_alloc(sizeof *testbed);
    lf_error_t error;
    assert_ok(lf_demo_open_unless(options.demo_world ? NULL : LF_TEST_WORLD, &testbed->dat, &error),
              &error);
    assert_ok(lf_catalog_open(testbed->dat, &testbed->catalog, &error), &error);

    testbed->system = lf_system_new_simulated(&lf_schema, 1);
    lf_actor_t *streaming =
        lf_system_add(testbed->system, &(lf_actor_options_t){.name = "streaming"});
    lf_streaming_install(
        streaming, &(lf_streaming_config_t){.dat = testbed->dat, .catalog = testbed->catalog});
    options.dat = testbed->dat;
    options.streaming = lf_actor_address(streaming);
    options.address.ip = LF_UDP_LOOPBACK;
    lf_actor_t *sandbox = lf_system_add(testbed->system, &(lf_actor_options_t){.name = "sandbox"});
    assert_ok(lf_sandbox_install(sandbox, &options, &testbed->sandbox, &error), &error);
    testbed->clients = lf_system_add(testbed->system, &(lf_actor_options_t){.name = "clients"});
    lf_actor_become(testbed->clients, &passive, NULL);
    assert_ok(lf_system_start(testbed->system, &error), &error);
    return testbed;
}

int lf_testbed_teardown(void **state)
{
    lf_testbed_t *testbed = *state;
    const size_t leaked = lf_system_destroy(testbed->system);
    LF_ARRAY_EACH (lf_test_client_t *, client, &testbed->test_clients) {
        lf_client_end_free((*client)->end);
        LF_ARRAY_FREE(&(*client)->inbox);
        free(*client);
    }
    LF_ARRAY_FREE(&testbed->test_clients);
    lf_arena_free(&testbed->arena);
    lf_catalog_close(testbed->catalog);
    lf_dat_close(testbed->dat);
    free(testbed);
    return leaked ? -1 : 0;
}

void lf_testbed_run(lf_testbed_t *testbed, double seconds)
{
    lf_system_run(testbed->system, lf_duration(seconds));
}

lf_sandbox_view_t lf_testbed_view(const lf_testbed_t *testbed, uint32_t id)
{
    lf_sandbox_view_t view;
    assert_true(lf_sandbox_view(testbed->sandbox, id, &view));
    return view;
}

lf_sandbox_view_t lf_testbed_view_named(const lf_testbed_t *testbed, const char *name)
{
    lf_sandbox_view_t view;
    assert_true(lf_sandbox_view_named(testbed->sandbox, name, &view));
    return view;
}

static void flush(void *context, LF_UNUSED uint32_t client_id)
{
    lf_test_client_t *client = context;
    lf_client_end_flush(client->end, lf_actor_now(client->testbed->clients));
    lf_timer_at(&client->timer, lf_client_end_due_ns(client->end));
}

static void on_datagram(void *context, const lf_udp_datagram_t *datagram)
{
    lf_test_client_t *client = context;
    lf_testbed_t *testbed = client->testbed;
    const lf_server_port_t port = datagram->from.port - lf_sandbox_address(testbed->sandbox).port;
    assert_ptr_equal(datagram->socket, client->sockets[port]);
    lf_client_end_receive(client->end, port, datagram->bytes, datagram->size,
                          lf_actor_now(testbed->clients));
    for (lf_payload_t payload; lf_client_end_next(client->end, &payload);) {
        lf_msg_t message;
        lf_error_t error;
        assert_ok(lf_msg_decode(LF_FROM_SERVER, payload.bytes, payload.size, &testbed->arena,
                                &message, &error),
                  &error);
        LF_ARRAY_PUSH(&client->inbox, message);
    }
    flush(client, 0);
}

static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    lf_test_client_t *client = context;
    lf_udp_address_t server = lf_sandbox_address(client->testbed->sandbox);
    server.port = (uint16_t)(server.port + port);
    lf_udp_send(client->sockets[port], server, bytes, size, NULL);
}

lf_test_client_t *lf_testbed_connect(lf_testbed_t *testbed, const char *account,
                                     const char *password)
{
    lf_test_client_t *client = lf_alloc(sizeof *client);
    LF_ARRAY_PUSH(&testbed->test_clients, client);
    client->testbed = testbed;
    client->timer = lf_timer(testbed->clients, flush, client, 0);
    const lf_udp_options_t options = {{LF_UDP_LOOPBACK, 0}, on_datagram, .context = client};
    lf_error_t error;
    assert_ok(lf_udp_open(testbed->clients, &options, &client->sockets[LF_PORT_MAIN], &error),
              &error);
    client->sockets[LF_PORT_SECOND] = client->sockets[LF_PORT_MAIN];
    if (testbed->behind_nat)
        assert_ok(lf_udp_open(testbed->clients, &options, &client->sockets[LF_PORT_SECOND], &error),
                  &error);

    lf_login_request_t request = {.version = LF_PROTOCOL_VERSION, .auth_type = LF_AUTH_PASSWORD};
    snprintf(request.account, sizeof request.account, "%s", account);
    snprintf(request.password, sizeof request.password, "%s", password);
    client->end = lf_client_end_new((lf_outlet_t){send_datagram, .context = client}, &request,
                                    lf_system_now(testbed->system));
    flush(client, 0);
    lf_testbed_run(testbed, HANDSHAKE_SECONDS);
    return client;
}

lf_test_client_t *lf_testbed_enter(lf_testbed_t *testbed, const char *name)
{
    lf_test_client_t *client = lf_testbed_connect(testbed, name, "secret");
    const char *account =
        lf_test_client_expect(client, LF_MSG_CHARACTER_LIST).character_list.account;
    lf_test_client_send(client, (lf_msg_t){LF_MSG_CHARACTER_CREATE,
                                           .character_create = lf_plain_character(account, name)});
    client->id =
        lf_test_client_expect(client, LF_MSG_CHARACTER_CREATE_RESPONSE).character_created.character;
    lf_test_client_send(client, (lf_msg_t){.type = LF_MSG_ENTER_WORLD_REQUEST});
    lf_test_client_expect(client, LF_MSG_ENTER_WORLD_SERVER_READY);
    lf_test_client_send(client,
                        (lf_msg_t){LF_MSG_ENTER_WORLD, .enter_world = {client->id, account}});
    return client;
}

lf_test_client_t *lf_testbed_play(lf_testbed_t *testbed, const char *name)
{
    lf_test_client_t *client = lf_testbed_enter(testbed, name);
    lf_test_client_send(client, (lf_msg_t){.type = LF_MSG_LOGIN_COMPLETE});
    assert_false(lf_testbed_view(testbed, client->id).in_portal_space);
    lf_test_client_clear(client);
    return client;
}

void lf_test_client_post_bytes(lf_test_client_t *client, const uint8_t *bytes, size_t size)
{
    lf_client_end_send(client->end, LF_MSG_QUEUE_ACTIONS, bytes, size);
    flush(client, 0);
}

void lf_test_client_post(lf_test_client_t *client, lf_msg_t message)
{
    lf_writer_t writer = {0};
    lf_msg_encode(&message, &writer);
    lf_test_client_post_bytes(client, writer.bytes, writer.size);
    lf_writer_free(&writer);
}

void lf_test_client_send(lf_test_client_t *client, lf_msg_t message)
{
    lf_test_client_post(client, message);
    lf_testbed_run(client->testbed, ANSWER_SECONDS);
}

void lf_test_client_say(lf_test_client_t *client, const char *text)
{
    lf_test_client_send(client, (lf_msg_t){LF_MSG_TALK, .text = {text}});
}

void lf_test_client_report(lf_test_client_t *client, lf_position_t position)
{
    lf_test_client_send(
        client, (lf_msg_t){LF_MSG_AUTONOMOUS_POSITION,
                           .autonomous_position = {.report.position = position, .contact = true}});
}

void lf_test_client_press(lf_test_client_t *client, lf_wire_keys_t keys)
{
    const lf_msg_move_to_state_t state = {
        .motion = keys,
        .report.position = lf_testbed_view(client->testbed, client->id).position,
        .contact = true,
    };
    lf_test_client_send(client, (lf_msg_t){LF_MSG_MOVE_TO_STATE, .move_to_state = state});
}

void lf_test_client_travel(lf_test_client_t *client, const char *loc)
{
    char *command = lf_format("@teleloc %s", loc);
    lf_test_client_say(client, command);
    free(command);
    assert_true(lf_testbed_view(client->testbed, client->id).in_portal_space);
    lf_test_client_send(client, (lf_msg_t){.type = LF_MSG_LOGIN_COMPLETE});
}

lf_msg_t lf_test_client_expect(lf_test_client_t *client, lf_msg_type_t type)
{
    while (client->read < client->inbox.count) {
        const lf_msg_t *message = &client->inbox.items[client->read++];
        if (message->type == type)
            return *message;
    }
    fail_msg("no %s came", lf_msg_name(type));
    abort();
}

size_t lf_test_client_count(const lf_test_client_t *client, lf_msg_type_t type)
{
    size_t count = 0;
    for (size_t i = client->read; i < client->inbox.count; i++)
        count += client->inbox.items[i].type == type;
    return count;
}

void lf_test_client_clear(lf_test_client_t *client)
{
    client->read = client->inbox.count = 0;
}

lf_position_t lf_outdoors(uint16_t landblock, float x, float y, float z)
{
    lf_position_t position = {lf_cell_id(landblock, 1), {x, y, z}, LF_QUAT_IDENTITY};
    assert_true(lf_position_normalize(&position));
    return position;
}
