// Captures of visits to a real ACE, as they are and rewritten, and the `decode` command.
#include <math.h>
#include <pcap/pcap.h>

#include "base/file.h"
#include "support/cases.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/test.h"
#include "wire/capture/capture.h"

#define CLEAN LF_TEST_DATA "/wire/clean.pcap"
#define LOSSY LF_TEST_DATA "/wire/lossy.pcap"

enum {
    ETHERNET_BYTES = 14,
    IP_BYTES = 20,
    LINKTYPE_RAW = 101,
    CLIENT_PORT = 50000,
};

// How to write the frames of CLEAN again, as pcapng.
typedef struct rewrite {
    int link_type;
    uint32_t link_header_size;
    const char *link_header;
    int first, omitted; // frames, counted from 1
    bool second_client; // doubles each frame, with another port for the client
} rewrite_t;

static void write_block(lf_writer_t *file, uint32_t type, lf_writer_t *body)
{
    lf_write_align(body);
    lf_write_u32(file, type);
    lf_write_u32(file, (uint32_t)body->size + 12);
    lf_write_bytes(file, body->bytes, body->size);
    lf_write_u32(file, (uint32_t)body->size + 12);
    lf_writer_free(body);
}

static void write_pcapng_start(lf_writer_t *file, int link_type)
{
    lf_writer_t section = {0}, interface = {0};
    lf_write_u32(&section, 0x1A2B3C4D);
    lf_write_u32(&section, 1);
    lf_write_u64(&section, UINT64_MAX);
    write_block(file, 0x0A0D0D0A, &section);
    lf_write_u32(&interface, link_type);
    lf_write_u32(&interface, UINT16_MAX);
    write_block(file, 1, &interface);
}

static void write_frame(lf_writer_t *file, const rewrite_t *rewrite,
                        const struct pcap_pkthdr *header, const uint8_t *frame, bool second_client)
{
    const uint64_t microseconds = (uint64_t)header->ts.tv_sec * 1000000 + header->ts.tv_usec;
    const size_t ip_size = header->caplen - ETHERNET_BYTES;
    lf_writer_t body = {0};
    lf_write_u32(&body, 0);
    lf_write_u32(&body, (uint32_t)(microseconds >> 32));
    lf_write_u32(&body, (uint32_t)microseconds);
    lf_write_u32(&body, (uint32_t)(rewrite->link_header_size + ip_size));
    lf_write_u32(&body, (uint32_t)(rewrite->link_header_size + ip_size));
    lf_write_bytes(&body, rewrite->link_header, rewrite->link_header_size);
    lf_write_bytes(&body, frame + ETHERNET_BYTES, ip_size);
    uint8_t *ports = body.bytes + body.size - ip_size + IP_BYTES;
    if (second_client)
        ports[ports[0] == CLIENT_PORT >> 8 ? 1 : 3]++;
    write_block(file, 6, &body);
}

static const char *rewritten(void *folder, rewrite_t rewrite)
{
    char reason[PCAP_ERRBUF_SIZE];
    pcap_t *pcap = pcap_open_offline(CLEAN, reason);
    assert_non_null(pcap);
    lf_writer_t file = {0};
    write_pcapng_start(&file, rewrite.link_type);
    struct pcap_pkthdr *header;
    const u_char *frame;
    for (int number = 1; pcap_next_ex(pcap, &header, &frame) == 1; number++) {
        if (number < rewrite.first || number == rewrite.omitted)
            continue;
        write_frame(&file, &rewrite, header, frame, false);
        if (rewrite.second_client)
            write_frame(&file, &rewrite, header, frame, true);
    }
    pcap_close(pcap);
    const char *path = lf_scratch_write(folder, "rewritten.pcapng", file.bytes, file.size);
    lf_writer_free(&file);
    return path;
}

typedef struct summary {
    uint32_t count[2], last[2]; // by lf_sender_t
    uint64_t hash, end_ns, lost;
} summary_t;

static summary_t summarise(const char *path, uint32_t connection)
{
    lf_capture_t *capture = NULL;
    lf_error_t error;
    assert_ok(lf_capture_open(path, &capture, &error), &error);
    summary_t summary = {0};
    for (lf_captured_t message; lf_capture_next(capture, &message);) {
        if (message.connection != connection)
            continue;
        if (summary.count[message.sender]++)
            assert_true(message.payload.sequence > summary.last[message.sender]);
        summary.last[message.sender] = message.payload.sequence;
        summary.end_ns = message.time_ns;
        for (size_t i = 0; i < message.payload.size; i++)
            summary.hash = summary.hash * 31 + message.payload.bytes[i];
    }
    assert_ok(lf_capture_status(capture, &error), &error);
    summary.lost = lf_capture_lost_messages(capture);
    lf_capture_close(capture);
    return summary;
}

static void assert_same_as_clean(const char *path, uint32_t connection)
{
    const summary_t want = summarise(CLEAN, 1), got = summarise(path, connection);
    assert_true(want.count[LF_FROM_SERVER] > 0 && want.end_ns > 10 * LF_SECOND);
    assert_memory_equal(&got, &want, sizeof want);
}

static void assert_decodes_as(void *folder, const char *capture, const char *expectations)
{
    lf_process_t decode = lf_process_run(LF_ARGS(LF_HEADLESS, "decode", capture, "--json"));
    assert_exit_code(&decode, 0);
    assert_string_equal(decode.err, "");
    json_t *got = lf_cases_load(lf_scratch_text(folder, "got.jsonl", decode.out));
    json_t *want = lf_cases_load(expectations), *line;
    size_t index;
    json_array_foreach (want, index, line) {
        json_object_update_new(line, json_incref(json_object_get(line, "expect")));
        json_object_del(line, "expect");
    }
    assert_true(
        lf_cases_agree(capture, want, got, (lf_comparison_t){.same_number = lf_same_as_float}));
    json_decref(want);
    json_decref(got);
    lf_process_free(&decode);
}

static void clean_visit_decodes_in_delivery_order(void **state)
{
    assert_decodes_as(*state, CLEAN, LF_TEST_DATA "/wire/clean.expect.jsonl");
}

static void lossy_visit_gives_each_message_once(void **state)
{
    assert_decodes_as(*state, LOSSY, LF_TEST_DATA "/wire/lossy.expect.jsonl");
}

#define LINK(type, header)                                                                         \
    {                                                                                              \
        type, sizeof(header) - 1, header, 0, 0, false                                              \
    }

static void every_link_type_reads_the_same_from_pcapng(void **state)
{
    static const rewrite_t links[] = {
        LINK(DLT_EN10MB, "to....from..\x08\x00"),
        LINK(DLT_EN10MB, "to....from..\x81\x00\x00\x07\x08\x00"), // with a VLAN tag
        LINK(DLT_NULL, "\x02\0\0\0"),
        LINK(DLT_LOOP, "\0\0\0\x02"),
        LINK(DLT_LINUX_SLL, "..............\x08\x00"),
        LINK(DLT_LINUX_SLL2, "\x08\x00.................."),
        LINK(LINKTYPE_RAW, ""),
        LINK(DLT_IPV4, ""),
    };
    for (size_t i = 0; i < LF_COUNT(links); i++)
        assert_same_as_clean(rewritten(*state, links[i]), 1);
}

static void connections_are_kept_apart(void **state)
{
    const char *path = rewritten(*state, (rewrite_t){DLT_IPV4, .second_client = true});
    assert_same_as_clean(path, 1);
    assert_same_as_clean(path, 2);
}

static void capture_may_start_at_any_frame(void **state)
{
    const summary_t whole = summarise(CLEAN, 1);
    for (int first = 2; first < 60; first++) {
        const summary_t part =
            summarise(rewritten(*state, (rewrite_t){DLT_IPV4, .first = first}), 1);
        assert_memory_equal(part.last, whole.last, sizeof whole.last);
    }
}

static void frame_missed_by_the_capture_costs_only_its_own_messages(void **state)
{
    const summary_t whole = summarise(CLEAN, 1);
    int with_loss = 0;
    for (int omitted = 1; omitted < 60; omitted++) {
        const summary_t part =
            summarise(rewritten(*state, (rewrite_t){DLT_IPV4, .omitted = omitted}), 1);
        assert_memory_equal(part.last, whole.last, sizeof whole.last);
        assert_int_equal(part.count[0] + part.count[1] + part.lost,
                         whole.count[0] + whole.count[1]);
        assert_in_range(part.lost, 0, 10);
        with_loss += part.lost > 0;
    }
    assert_true(with_loss > 30);
}

static void assert_decode_fails(const char *const *arguments, int code, const char *words)
{
    lf_process_t decode = lf_process_run(arguments);
    assert_exit_code(&decode, code);
    assert_contains(decode.err, words);
    lf_process_free(&decode);
}

static void bad_input_is_named(void **state)
{
    const char *absent = lf_scratch_path(*state, "absent.pcap");
    assert_decode_fails(LF_ARGS(LF_HEADLESS, "decode", absent), 1, "absent.pcap: No such file");
    const char *text = lf_scratch_text(*state, "text", "{\"dir\":\"s2c\",\"hex\":\"f\"}\n");
    assert_decode_fails(LF_ARGS(LF_HEADLESS, "decode", text), 1, "not a pcap or pcapng file");
    assert_decode_fails(LF_ARGS(LF_HEADLESS, "decode", "--messages", text), 1, "hex digits");
    const char *radio = rewritten(*state, (rewrite_t){.link_type = DLT_IEEE802_11});
    assert_decode_fails(LF_ARGS(LF_HEADLESS, "decode", radio), 1, "802.11");
    assert_decode_fails(LF_ARGS(LF_HEADLESS, "decode"), 2, "a capture");
}

static void capture_cut_short_gives_what_it_has_and_then_fails(void **state)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(CLEAN, &file, &error), &error);
    const char *path = lf_scratch_write(*state, "cut.pcap", file.bytes, file.size - 5);
    lf_mapping_close(&file);

    lf_process_t decode = lf_process_run(LF_ARGS(LF_HEADLESS, "decode", path));
    assert_exit_code(&decode, 1);
    assert_contains(decode.out, "PlayerTeleport");
    assert_contains(decode.err, "cut short");
    lf_process_free(&decode);
}

static void truncated_message_is_marked_and_the_rest_go_on(void **state)
{
    const char *path = lf_scratch_text(*state, "messages.jsonl",
                                       "{\"dir\":\"s2c\",\"hex\":\"46f7000001\"}\n"
                                       "{\"dir\":\"c2s\",\"hex\":\"\"}\n"
                                       "{\"dir\":\"s2c\",\"hex\":\"46f7000001000050\"}\n");
    lf_process_t decode = lf_process_run(LF_ARGS(LF_HEADLESS, "decode", "--messages", path));
    assert_exit_code(&decode, 0);
    assert_int_equal(lf_count_lines(decode.out), 3);
    assert_contains(decode.out, "\"error\"");
    assert_contains(decode.out, "0x50000001");
    lf_process_free(&decode);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(clean_visit_decodes_in_delivery_order),
        lf_scratch_test(lossy_visit_gives_each_message_once),
        lf_scratch_test(every_link_type_reads_the_same_from_pcapng),
        lf_scratch_test(connections_are_kept_apart),
        lf_scratch_test(capture_may_start_at_any_frame),
        lf_scratch_test(frame_missed_by_the_capture_costs_only_its_own_messages),
        lf_scratch_test(bad_input_is_named),
        lf_scratch_test(capture_cut_short_gives_what_it_has_and_then_fails),
        lf_scratch_test(truncated_message_is_marked_and_the_rest_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
