// A server that knows ACE's login and nothing of its world.
#include <ctype.h>

#include "stage.h"

// False if the link loses the datagram.
static bool pass_link(server_t *server, lf_datagram_t *datagram, const uint8_t *bytes, size_t size)
{
    lf_random_t *random = lf_actor_random(server->actor);
    datagram->size = size;
    memcpy(datagram->bytes, bytes, size);
    if (++server->datagrams != server->script.spoiled)
        return !lf_random_chance(random, server->script.loss);
    datagram->bytes[lf_random_below(random, (uint32_t)size)] ^= 0x10;
    return server->script.spoiling == CORRUPT;
}

static void send_datagram(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    guest_t *guest = context;
    lf_datagram_t datagram;
    if (pass_link(guest->server, &datagram, bytes, size))
        lf_udp_send(guest->server->sockets[port], guest->address, datagram.bytes, size, NULL);
}

static void flush(void *context, LF_UNUSED uint32_t client)
{
    guest_t *guest = context;
    lf_server_end_flush(guest->end, lf_actor_now(guest->server->actor));
    if (lf_server_end_state(guest->end) != LF_SERVER_CLOSED)
        lf_timer_at(&guest->timer, lf_server_end_due_ns(guest->end));
}

static void say(guest_t *guest, const lf_msg_t *message)
{
    lf_writer_t encoded = {0};
    lf_msg_encode(message, &encoded);
    lf_server_end_send(guest->end, lf_msg_queue(message->type), encoded.bytes, encoded.size);
    lf_writer_free(&encoded);
}

static void refuse(guest_t *guest, lf_msg_t refusal)
{
    say(guest, &refusal);
    lf_server_end_close(guest->end, "refused", lf_actor_now(guest->server->actor));
    flush(guest, 0);
}

static lf_msg_t boot(const char *reason)
{
    return (lf_msg_t){.type = LF_MSG_ACCOUNT_BOOT, .account_boot.reason = reason};
}

static lf_msg_t character_error(uint32_t error)
{
    return (lf_msg_t){.type = LF_MSG_CHARACTER_ERROR, .error.error = error};
}

static void list_characters(guest_t *guest)
{
    script_t *script = &guest->server->script;
    char account[LF_LOGIN_TEXT_BYTES];
    for (size_t i = 0; i < sizeof account; i++)
        account[i] = (char)tolower((unsigned char)guest->request.account[i]);
    say(guest, &(lf_msg_t){.type = LF_MSG_CHARACTER_LIST,
                           .character_list = {{script->characters, script->character_count},
                                              .account = account}});
}

static void check_dats(guest_t *guest, const lf_msg_ddd_response_t *response)
{
    const script_t *script = &guest->server->script;
    if (!script->portal_iteration || response->files.items[0].iteration == script->portal_iteration)
        say(guest, &(lf_msg_t){.type = LF_MSG_DDD_END});
    else if (script->patches)
        say(guest, &(lf_msg_t){.type = LF_MSG_DDD_BEGIN});
    else
        refuse(guest, boot(" because your DAT files are newer than expected"));
    if (script->lists_last)
        list_characters(guest);
}

static void admit(guest_t *guest, uint32_t character)
{
    if (lf_actor_now(guest->server->actor) < guest->server->script.occupied_ns) {
        const lf_msg_t error = character_error(LF_CHARACTER_ERROR_STILL_IN_WORLD);
        say(guest, &error);
        return;
    }
    say(guest, &(lf_msg_t){.type = LF_MSG_PLAYER_CREATE, .object = {character}});
    say(guest, &(lf_msg_t){.type = LF_MSG_PLAYER_DESCRIPTION});
}

static void answer(guest_t *guest, const lf_msg_t *message)
{
    const uint32_t result = guest->server->script.creation_result;
    if (message->type == LF_MSG_DDD_INTERROGATION_RESPONSE)
        check_dats(guest, &message->ddd_response);
    else if (message->type == LF_MSG_CHARACTER_CREATE && result)
        say(guest, &(lf_msg_t){.type = LF_MSG_CHARACTER_CREATE_RESPONSE,
                               .character_created = {result, .character = CREATED_CHARACTER}});
    else if (message->type == LF_MSG_ENTER_WORLD_REQUEST)
        say(guest, &(lf_msg_t){.type = LF_MSG_ENTER_WORLD_SERVER_READY});
    else if (message->type == LF_MSG_ENTER_WORLD)
        admit(guest, message->enter_world.character);
}

static void hear(guest_t *guest, lf_server_port_t port, const lf_packet_t *packet)
{
    server_t *server = guest->server;
    const lf_server_state_t before = lf_server_end_state(guest->end);
    lf_server_end_receive(guest->end, port, packet, lf_actor_now(server->actor));
    if (before == LF_SERVER_HANDSHAKE && lf_server_end_state(guest->end) == LF_SERVER_CONNECTED) {
        say(guest, &(lf_msg_t){.type = LF_MSG_DDD_INTERROGATION});
        if (!server->script.lists_last)
            list_characters(guest);
    }
    for (lf_payload_t payload; lf_server_end_next(guest->end, &payload);) {
        lf_msg_t message;
        lf_error_t error;
        assert_ok(lf_msg_decode(LF_FROM_CLIENT, payload.bytes, payload.size, &server->arena,
                                &message, &error),
                  &error);
        LF_ARRAY_PUSH(&server->heard, message);
        answer(guest, &message);
    }
    flush(guest, 0);
}

static bool is_alive(const guest_t *guest)
{
    return lf_server_end_state(guest->end) != LF_SERVER_CLOSED;
}

static void check_account(guest_t *guest)
{
    const server_t *server = guest->server;
    LF_ARRAY_EACH (guest_t *, other, &server->guests) {
        if (*other != guest && is_alive(*other) &&
            strcmp((*other)->request.account, guest->request.account) == 0) {
            refuse(*other, character_error(LF_CHARACTER_ERROR_ACCOUNT_IN_USE));
            refuse(guest, character_error(LF_CHARACTER_ERROR_ACCOUNT_IN_USE));
        }
    }
    if (strcmp(guest->request.password, server->script.password) != 0)
        refuse(guest, boot(" because the password was not correct"));
    if (server->script.login_error)
        refuse(guest, character_error(server->script.login_error));
}

static void refuse_version(guest_t *guest)
{
    const lf_msg_t refusal = boot(" because your client is too old");
    lf_writer_t encoded = {0};
    lf_msg_encode(&refusal, &encoded);
    lf_server_refuse_version((lf_outlet_t){send_datagram, .context = guest},
                             &(lf_payload_t){.bytes = encoded.bytes, .size = encoded.size}, 12345);
    lf_writer_free(&encoded);
}

static void greet(server_t *server, lf_udp_address_t address, const lf_login_request_t *request)
{
    guest_t *guest = LF_ARENA_NEW(&server->arena, guest_t, 1);
    *guest = (guest_t){server, address, NULL, *request, lf_timer(server->actor, flush, guest, 0)};
    if (server->script.net_error) {
        lf_datagram_t error;
        lf_packet_write(
            &(lf_packet_t){.flags = LF_PACKET_NET_ERROR, .net_error = server->script.net_error}, 0,
            &error);
        send_datagram(guest, LF_PORT_MAIN, error.bytes, error.size);
        return;
    }
    if (strcmp(request->version, server->script.version) != 0) {
        refuse_version(guest);
        return;
    }
    lf_random_t *random = lf_actor_random(server->actor);
    lf_server_options_t options = {
        .outlet = {send_datagram, .context = guest},
        .connect = {GAME_TIME, lf_random_u64(random), .client_id = (uint32_t)server->guests.count},
        .password_check_ns = server->script.password_check_ns,
    };
    options.connect.server_seed = lf_random_u32(random);
    options.connect.client_seed = lf_random_u32(random);
    guest->end = lf_server_end_new(&options, lf_actor_now(server->actor));
    LF_ARRAY_PUSH(&server->guests, guest);
    check_account(guest);
    flush(guest, 0);
}

static void on_datagram(void *context, const lf_udp_datagram_t *arrival)
{
    server_t *server = context;
    const lf_server_port_t port = arrival->client;
    lf_datagram_t datagram;
    lf_packet_t packet;
    if ((port == LF_PORT_SECOND && server->script.deaf_on_second_port) ||
        !pass_link(server, &datagram, arrival->bytes, arrival->size) ||
        !lf_packet_read(datagram.bytes, datagram.size, &packet))
        return;
    LF_ARRAY_EACH (guest_t *, guest, &server->guests) {
        if ((*guest)->address.port == arrival->from.port && is_alive(*guest)) {
            hear(*guest, port, &packet);
            return;
        }
    }
    lf_login_request_t request;
    if (port == LF_PORT_MAIN && lf_login_request_read(&packet, &request))
        greet(server, arrival->from, &request);
}

static bool receive_nothing(LF_UNUSED void *state, LF_UNUSED const lf_message_t *message)
{
    return false;
}

static void stop(void *state)
{
    server_t *server = state;
    LF_ARRAY_EACH (guest_t *, guest, &server->guests)
        lf_server_end_free((*guest)->end);
    LF_ARRAY_FREE(&server->guests);
    LF_ARRAY_FREE(&server->heard);
    lf_arena_free(&server->arena);
}

void server_install(server_t *server, lf_actor_t *actor)
{
    static const lf_behaviour_t behaviour = {.receive = receive_nothing, .stop = stop};
    server->actor = actor;
    server->script = (script_t){
        .password = PASSWORD,
        .version = LF_PROTOCOL_VERSION,
        .characters = {{"Ann", 0x50000001, 0}},
        .character_count = 1,
        .creation_result = LF_CREATION_OK,
        .portal_iteration = 2072,
        .password_check_ns = 10 * LF_MILLISECOND,
    };
    server_bind(server, LF_UDP_LOOPBACK);
    lf_actor_become(actor, &behaviour, server);
}

void server_bind(server_t *server, uint32_t ip)
{
    for (uint32_t port = LF_PORT_MAIN; port <= LF_PORT_SECOND; port++) {
        lf_udp_close(server->sockets[port]);
        const lf_udp_options_t options = {
            .local = {ip, (uint16_t)(SERVER_PORT + port)},
            .receive = on_datagram,
            .context = server,
            .client = port,
        };
        lf_error_t error;
        assert_ok(lf_udp_open(server->actor, &options, &server->sockets[port], &error), &error);
    }
}

guest_t *server_guest(const server_t *server)
{
    assert_true(server->guests.count > 0);
    return server->guests.items[server->guests.count - 1];
}

void server_send(server_t *server, const lf_msg_t *message)
{
    say(server_guest(server), message);
    flush(server_guest(server), 0);
}

void server_send_bytes(server_t *server, const void *bytes, size_t size)
{
    lf_server_end_send(server_guest(server)->end, LF_MSG_QUEUE_OBJECTS, bytes, size);
    flush(server_guest(server), 0);
}

size_t server_count(const server_t *server, lf_msg_type_t type)
{
    size_t count = 0;
    LF_ARRAY_EACH (const lf_msg_t, message, &server->heard)
        count += message->type == type;
    return count;
}

const lf_msg_t *server_last(const server_t *server, lf_msg_type_t type)
{
    const lf_msg_t *last = NULL;
    LF_ARRAY_EACH (const lf_msg_t, message, &server->heard)
        last = message->type == type ? message : last;
    assert_non_null(last);
    return last;
}
