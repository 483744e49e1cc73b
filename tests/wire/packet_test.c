// Checksums, keys, packets and fragments, against what ACE's own code wrote and read.
#include <inttypes.h>
#include <math.h>

#include "support/cases.h"
#include "support/test.h"
#include "wire/transport/assembler.h"
#include "wire/transport/keys.h"
#include "wire/transport/login_request.h"
#include "wire/transport/packer.h"

static uint32_t id_of(const json_t *value)
{
    uint32_t id = 0;
    assert_true(lf_json_read_id(value, &id));
    return id;
}

static uint32_t key_number(uint32_t seed, json_int_t number)
{
    lf_isaac_t isaac;
    lf_isaac_seed(&isaac, seed);
    for (json_int_t i = 0; i < number; i++)
        lf_isaac_next(&isaac);
    return lf_isaac_next(&isaac);
}

static void hashes_agree_with_ace(LF_UNUSED void **state)
{
    json_t *cases = lf_cases_load(LF_TEST_DATA "/wire/hash32.jsonl"), *one;
    lf_writer_t bytes = {0};
    size_t index;
    json_array_foreach (cases, index, one) {
        assert_true(lf_json_read_bytes(json_object_get(one, "hex"), &bytes));
        assert_int_equal(lf_hash32(bytes.bytes, bytes.size),
                         id_of(json_object_get(json_object_get(one, "expect"), "hash32")));
    }
    lf_writer_free(&bytes);
    json_decref(cases);
}

static void keys_agree_with_ace(LF_UNUSED void **state)
{
    json_t *cases = lf_cases_load(LF_TEST_DATA "/wire/isaac.jsonl"), *one, *key;
    size_t index, offset;
    json_array_foreach (cases, index, one) {
        const uint32_t seed = id_of(json_object_get(one, "seed"));
        const json_int_t first = json_integer_value(json_object_get(one, "first"));
        json_array_foreach (json_object_get(json_object_get(one, "expect"), "keys"), offset, key)
            assert_int_equal(key_number(seed, first + (json_int_t)offset), id_of(key));
    }
    json_decref(cases);
}

static void window_takes_each_of_the_earliest_unused_keys_once(LF_UNUSED void **state)
{
    lf_key_window_t window;
    lf_key_window_seed(&window, 7);
    assert_false(lf_key_window_take(&window, key_number(7, 256), LF_KEY_WINDOW));
    assert_true(lf_key_window_take(&window, key_number(7, 255), LF_KEY_WINDOW));
    assert_false(lf_key_window_take(&window, key_number(7, 255), LF_KEY_WINDOW));
    for (int number = 256; number < 1000; number++)
        assert_true(lf_key_window_take(&window, key_number(7, number), LF_KEY_WINDOW));
    assert_true(lf_key_window_take(&window, key_number(7, 0), LF_KEY_WINDOW));
    lf_key_window_free(&window);
}

static json_t *sequences_json(const lf_sequences_t *sequences)
{
    json_t *array = json_array();
    for (uint32_t i = 0; i < sequences->count; i++)
        json_array_append_new(array, json_integer(sequences->items[i]));
    return array;
}

static json_t *cookie_json(uint64_t cookie)
{
    return json_sprintf("0x%016" PRIX64, cookie);
}

static json_t *fragment_json(const lf_fragment_t *fragment)
{
    char hex[2 * LF_FRAGMENT_DATA_BYTES + 1] = "";
    for (size_t i = 0; i < fragment->size; i++)
        snprintf(hex + 2 * i, 3, "%02x", fragment->data[i]);
    return json_pack("{sI sI si si si si ss}", "sequence", (json_int_t)fragment->sequence, "id",
                     (json_int_t)fragment->id, "count", fragment->count, "size",
                     fragment->size + LF_FRAGMENT_HEADER_BYTES, "index", fragment->index, "queue",
                     fragment->queue, "data", hex);
}

static void add_handshake_json(json_t *json, const lf_packet_t *packet)
{
    const lf_connect_request_t *connect = &packet->connect_request;
    json_object_set_new(json, "connect_request",
                        json_pack("{sf so si so so}", "server_time", connect->server_time, "cookie",
                                  cookie_json(connect->cookie), "client_id", connect->client_id,
                                  "server_seed", lf_json_id(connect->server_seed), "client_seed",
                                  lf_json_id(connect->client_seed)));
    json_object_set_new(json, "connect_response",
                        json_pack("{so}", "cookie", cookie_json(packet->connect_response)));
    lf_login_request_t login;
    if (lf_login_request_read(packet, &login))
        json_object_set_new(json, "login_request",
                            json_pack("{ss si si sI ss ss}", "version", login.version, "auth_type",
                                      login.auth_type, "auth_flags", login.auth_flags, "timestamp",
                                      (json_int_t)login.timestamp, "account", login.account,
                                      "password", login.password));
}

// Every optional header appears, as zeros if the packet lacks it.
static json_t *packet_json(const lf_packet_t *packet)
{
    json_t *header =
        json_pack("{sI sI so si si si si}", "sequence", (json_int_t)packet->sequence, "flags",
                  (json_int_t)packet->flags, "checksum", lf_json_id(packet->checksum), "id",
                  packet->id, "time", packet->time, "size",
                  (int)packet->size - LF_PACKET_HEADER_BYTES, "iteration", packet->iteration);
    json_t *fragments = json_array();
    for (size_t i = 0; i < packet->fragment_count; i++)
        json_array_append_new(fragments, fragment_json(&packet->fragments[i]));
    json_t *json = json_pack("{sb so so so so sI sf sf s{sf sf} s{si si}}", "well_formed", true,
                             "header", header, "fragments", fragments, "request_retransmit",
                             sequences_json(&packet->nak), "reject_retransmit",
                             sequences_json(&packet->reject), "ack", (json_int_t)packet->ack,
                             "time_sync", packet->time_sync, "echo_request", packet->echo_request,
                             "echo_response", "client_time", packet->echo_response.client_time,
                             "holding_time", packet->echo_response.holding_time, "flow", "bytes",
                             packet->flow.bytes, "interval", packet->flow.interval);
    add_handshake_json(json, packet);
    return json;
}

static void assert_writes_back(const lf_packet_t *packet)
{
    lf_datagram_t datagram;
    lf_packet_write(packet, packet->key, &datagram);
    assert_int_equal(datagram.size, packet->size);
    assert_memory_equal(datagram.bytes, packet->bytes, packet->size);

    lf_login_request_t login;
    if (lf_login_request_read(packet, &login)) {
        lf_writer_t body = {0};
        lf_login_request_write(&login, &body);
        assert_int_equal(body.size, packet->login_request.size);
        assert_memory_equal(body.bytes, packet->login_request.bytes, body.size);
        lf_writer_free(&body);
    }
}

static json_t *read_packet_case(const json_t *one, lf_writer_t *bytes)
{
    lf_packet_t packet = {0};
    assert_true(lf_json_read_bytes(json_object_get(one, "hex"), bytes));
    if (!lf_packet_read(bytes->bytes, bytes->size, &packet))
        return json_pack("{sb}", "well_formed", false);

    assert_writes_back(&packet);
    const uint32_t key = key_number(id_of(json_object_get(one, "seed")),
                                    json_integer_value(json_object_get(one, "key_index")));
    json_t *json = packet_json(&packet);
    json_object_set_new(json, "checksum_ok",
                        json_boolean(packet.key == (packet.flags & LF_PACKET_KEYED ? key : 0)));
    return json;
}

static void packets_read_as_ace_reads_them_and_write_back_the_same(LF_UNUSED void **state)
{
    json_t *cases = lf_cases_load(LF_TEST_DATA "/wire/packets.jsonl"), *one;
    lf_writer_t bytes = {0};
    size_t index;
    json_array_foreach (cases, index, one) {
        json_t *got = read_packet_case(one, &bytes);
        assert_true(lf_cases_agree(json_string_value(json_object_get(one, "id")),
                                   json_object_get(one, "expect"), got,
                                   (lf_comparison_t){.same_number = lf_same_as_float}));
        json_decref(got);
    }
    lf_writer_free(&bytes);
    json_decref(cases);
}

static void resent_packet_keeps_its_key(LF_UNUSED void **state)
{
    lf_packet_t packet = {.sequence = 9, .flags = LF_PACKET_KEYED | LF_PACKET_TIME_SYNC};
    lf_datagram_t datagram;
    lf_packet_write(&packet, 0x12345678, &datagram);
    for (int time = 0; time < 2; time++) {
        lf_packet_mark_resent(datagram.bytes);
        assert_true(lf_packet_read(datagram.bytes, datagram.size, &packet));
        assert_true(packet.flags & LF_PACKET_RETRANSMISSION);
        assert_int_equal(packet.key, 0x12345678);
    }
}

static void account_name_goes_out_as_utf8(LF_UNUSED void **state)
{
    const lf_login_request_t request = {LF_PROTOCOL_VERSION, LF_AUTH_PASSWORD, .account = "zoë"};
    lf_writer_t body = {0};
    lf_login_request_write(&request, &body);
    assert_memory_equal(body.bytes + 24, "\3\0zoë\0\0", 9);
    assert_int_equal(body.size, 24 + 9 + 4 + 5);
    lf_writer_free(&body);
}

static void assert_piece(const lf_fragment_t *fragment, uint32_t sequence, int index, int size)
{
    assert_int_equal(fragment->sequence, sequence);
    assert_int_equal(fragment->index, index);
    assert_int_equal(fragment->size, size);
}

static void small_pieces_overtake_on_the_way_but_arrive_in_order(LF_UNUSED void **state)
{
    static const size_t sizes[] = {100, 2 * LF_FRAGMENT_DATA_BYTES + 10, 400, 20};
    uint8_t bytes[1000];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(i % 251);
    lf_packer_t packer = {0};
    for (size_t i = 0; i < LF_COUNT(sizes); i++)
        lf_packer_push(&packer, 10, bytes, sizes[i]);

    uint32_t next_sequence = 0;
    lf_packet_t packet;
    assert_true(lf_packer_pack(&packer, &next_sequence, &packet));
    assert_int_equal(packet.fragment_count, 3);
    assert_piece(&packet.fragments[0], 0, 0, 100);
    assert_piece(&packet.fragments[1], 1, 2, 10);
    assert_piece(&packet.fragments[2], 3, 0, 20);

    lf_assembler_t assembler = {0};
    do {
        for (size_t i = 0; i < packet.fragment_count; i++)
            lf_assembler_add(&assembler, &packet.fragments[i]);
    } while (lf_packer_pack(&packer, &next_sequence, &packet));

    lf_payload_t payload;
    for (size_t i = 0; i < LF_COUNT(sizes); i++) {
        assert_true(lf_assembler_next(&assembler, &payload));
        assert_int_equal(payload.size, sizes[i]);
        assert_memory_equal(payload.bytes, bytes, sizes[i]);
    }
    assert_false(lf_assembler_next(&assembler, &payload));
    assert_int_equal(packer.bytes + assembler.bytes, 0);
    lf_packer_free(&packer);
    lf_assembler_free(&assembler);
}

static void senseless_and_repeated_fragments_are_not_kept(LF_UNUSED void **state)
{
    const uint8_t data[] = "data";
    lf_assembler_t assembler = {.next_sequence = 5};
    lf_assembler_add(&assembler, &(lf_fragment_t){.sequence = 5, .count = 0, .data = data});
    lf_assembler_add(&assembler,
                     &(lf_fragment_t){.sequence = 5, .count = 2, .index = 2, .data = data});
    lf_assembler_add(&assembler, &(lf_fragment_t){.sequence = 4, .count = 1, .data = data});
    assert_int_equal(assembler.pieces.count, 0);

    for (int time = 0; time < 2; time++)
        lf_assembler_add(&assembler, &(lf_fragment_t){.sequence = 5, .count = 2, .data = data});
    assert_int_equal(assembler.pieces.count, 1);
    lf_payload_t payload;
    assert_false(lf_assembler_next(&assembler, &payload));
    lf_assembler_free(&assembler);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashes_agree_with_ace),
        cmocka_unit_test(keys_agree_with_ace),
        cmocka_unit_test(window_takes_each_of_the_earliest_unused_keys_once),
        cmocka_unit_test(packets_read_as_ace_reads_them_and_write_back_the_same),
        cmocka_unit_test(resent_packet_keeps_its_key),
        cmocka_unit_test(account_name_goes_out_as_utf8),
        cmocka_unit_test(small_pieces_overtake_on_the_way_but_arrive_in_order),
        cmocka_unit_test(senseless_and_repeated_fragments_are_not_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
