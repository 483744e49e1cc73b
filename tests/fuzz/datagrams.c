// The two ends of a connection. The input is steps, each a datagram from the other end.
#include "fuzz.h"
#include "wire/capture/udp_file.h"
#include "wire/transport/client_end.h"
#include "wire/transport/keys.h"
#include "wire/transport/server_end.h"

// A step's manner.
enum {
    ON_SECOND_PORT = 1,
    AS_IT_IS = 2, // else it gets the checksum, seed, cookie and id that let it in
    ANSWERED = 4, // by a message of as many bytes
};

enum {
    SEED = 1802,
    COOKIE = 7,
    CLIENT_ID = 3,
    SEED_DATAGRAMS = 30,

    // Optional headers that are only ever skipped, and so cannot be written again.
    SKIPPED = LF_PACKET_SERVER_SWITCH | LF_PACKET_LOGON_SERVER | LF_PACKET_REFERRAL |
              LF_PACKET_WORLD_LOGIN | LF_PACKET_NET_ERROR | LF_PACKET_NET_ERROR_DISCONNECT |
              LF_PACKET_COMMAND,
};

static void seal(lf_fuzz_step_t *step, lf_isaac_t *keys)
{
    lf_packet_t packet;
    if (step->manner & AS_IT_IS || !lf_packet_read(step->bytes.bytes, step->bytes.size, &packet))
        return;
    packet.flags &= ~(uint32_t)SKIPPED;
    packet.connect_request.server_seed = SEED;
    packet.connect_response = COOKIE;
    packet.id = CLIENT_ID;
    const uint32_t key = packet.flags & LF_PACKET_KEYED ? lf_isaac_next(keys) : 0;
    lf_datagram_t datagram;
    lf_packet_write(&packet, key, &datagram);
    lf_writer_free(&step->bytes);
    lf_write_bytes(&step->bytes, datagram.bytes, datagram.size);

    assert_true(lf_packet_read(datagram.bytes, datagram.size, &packet));
    assert_int_equal(packet.key, key);
}

static void check_sent(LF_UNUSED void *context, LF_UNUSED lf_server_port_t port,
                       const uint8_t *bytes, size_t size)
{
    lf_packet_t packet;
    assert_true(lf_packet_read(bytes, size, &packet) && lf_packet_is_plausible(&packet));
}

static void touch(const lf_payload_t *payload)
{
    free(lf_copy(payload->bytes, payload->size));
}

static bool run_client_end(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    uint64_t now_ns = LF_SECOND;
    const lf_login_request_t request = {.version = LF_PROTOCOL_VERSION, .account = "tester"};
    lf_client_end_t *end = lf_client_end_new((lf_outlet_t){.send = check_sent}, &request, now_ns);
    lf_isaac_t keys;
    lf_isaac_seed(&keys, SEED);
    bool delivered = false;
    for (lf_fuzz_step_t step = {0}; lf_fuzz_step_next(&input, &step); now_ns += step.pause_ns) {
        seal(&step, &keys);
        lf_client_end_receive(end, step.manner & ON_SECOND_PORT, step.bytes.bytes, step.bytes.size,
                              now_ns);
        for (lf_payload_t payload; lf_client_end_next(end, &payload); delivered = true)
            touch(&payload);
        if (step.manner & ANSWERED && step.bytes.size)
            lf_client_end_send(end, 1, step.bytes.bytes, step.bytes.size);
        lf_client_end_flush(end, now_ns);
        // A time that is due for ever would keep its thread busy.
        assert_true(lf_client_state_is_final(lf_client_end_state(end)) ||
                    lf_client_end_due_ns(end) > now_ns);
    }
    lf_client_end_disconnect(end);
    lf_client_end_free(end);
    return delivered;
}

static bool run_server_end(LF_UNUSED lf_fuzz_t *fuzz, lf_reader_t input)
{
    uint64_t now_ns = LF_SECOND;
    const lf_server_options_t options = {
        .outlet = {.send = check_sent},
        .connect = {.cookie = COOKIE, .client_id = CLIENT_ID, .client_seed = SEED}};
    lf_server_end_t *end = lf_server_end_new(&options, now_ns);
    lf_server_end_watch_speed(end, true);
    lf_isaac_t keys;
    lf_isaac_seed(&keys, SEED);
    bool delivered = false;
    for (lf_fuzz_step_t step = {0}; lf_fuzz_step_next(&input, &step); now_ns += step.pause_ns) {
        seal(&step, &keys);
        lf_packet_t packet;
        lf_login_request_t request;
        if (lf_packet_read(step.bytes.bytes, step.bytes.size, &packet) &&
            !lf_login_request_read(&packet, &request))
            lf_server_end_receive(end, step.manner & ON_SECOND_PORT, &packet, now_ns);
        for (lf_payload_t payload; lf_server_end_next(end, &payload); delivered = true)
            touch(&payload);
        if (step.manner & ANSWERED && step.bytes.size)
            lf_server_end_send(end, 1, step.bytes.bytes, step.bytes.size);
        lf_server_end_flush(end, now_ns);
        assert_true(lf_server_end_state(end) == LF_SERVER_CLOSED ||
                    lf_server_end_due_ns(end) > now_ns);
    }
    lf_server_end_free(end);
    return delivered;
}

// One direction of the start of a capture, whose first datagram is a login request.
static void sow_capture(lf_writer_t *seed, const char *path, bool from_server)
{
    lf_udp_file_t *file = NULL;
    lf_udp_frame_t frame;
    lf_error_t error;
    assert_ok(lf_udp_file_open(path, &file, &error), &error);
    assert_ok(lf_udp_file_next(file, &frame, &error), &error);
    const uint16_t main_port = frame.destination.port;
    int count = 0;
    do {
        const int port = (from_server ? frame.source : frame.destination).port - main_port;
        if (port == LF_PORT_MAIN || port == LF_PORT_SECOND)
            lf_fuzz_step_write(seed, (uint8_t)(port | (count++ % 2 ? ANSWERED : 0)), 20,
                               frame.bytes, frame.size);
    } while (count < SEED_DATAGRAMS && lf_udp_file_next(file, &frame, NULL) == LF_OK);
    lf_udp_file_close(file);
}

static void sow_client_end(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    sow_capture(lf_seed(seeds), LF_TEST_DATA "/wire/clean.pcap", true);
    sow_capture(lf_seed(seeds), LF_TEST_DATA "/wire/lossy.pcap", true);
}

static void sow_server_end(LF_UNUSED lf_fuzz_t *fuzz, lf_seeds_t *seeds)
{
    sow_capture(lf_seed(seeds), LF_TEST_DATA "/wire/clean.pcap", false);
    sow_capture(lf_seed(seeds), LF_TEST_DATA "/wire/lossy.pcap", false);
}

const lf_fuzz_target_t lf_fuzz_client_end = {"client-end", run_client_end, sow_client_end};
const lf_fuzz_target_t lf_fuzz_server_end = {"server-end", run_server_end, sow_server_end};
