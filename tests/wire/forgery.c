#include "forgery.h"

#include <arpa/inet.h>
#include <netinet/ip.h>
#include <netinet/udp.h>

#include "support/scratch.h"
#include "support/test.h"

void forgery_open(forgery_t *forgery, void *folder)
{
    *forgery = (forgery_t){.path = lf_scratch_path(folder, "forged.pcap"),
                           .pcap = pcap_open_dead(DLT_RAW, UINT16_MAX)};
    forgery->file = pcap_dump_open(forgery->pcap, forgery->path);
    assert_non_null(forgery->file);
}

const char *forgery_close(forgery_t *forgery)
{
    pcap_dump_close(forgery->file);
    pcap_close(forgery->pcap);
    return forgery->path;
}

static void write_frame(const flow_t *flow, const lf_datagram_t *datagram)
{
    struct {
        struct iphdr ip;
        struct udphdr udp;
        uint8_t payload[LF_DATAGRAM_MAX_BYTES];
    } frame = {0};
    const uint16_t size = (uint16_t)(sizeof frame - sizeof frame.payload + datagram->size);
    frame.ip =
        (struct iphdr){.version = 4, .ihl = 5, .tot_len = htons(size), .protocol = IPPROTO_UDP};
    frame.ip.saddr = htonl(flow->from.host);
    frame.ip.daddr = htonl(flow->to.host);
    frame.udp.source = htons(flow->from.port);
    frame.udp.dest = htons(flow->to.port);
    frame.udp.len = htons((uint16_t)(size - sizeof frame.ip));
    memcpy(frame.payload, datagram->bytes, datagram->size);
    const uint32_t ms = flow->forgery->frames++;
    const struct pcap_pkthdr header = {{ms / 1000, ms % 1000 * 1000L}, size, size};
    pcap_dump((u_char *)flow->forgery->file, &header, (const u_char *)&frame);
}

void forge_packet(flow_t *flow, lf_packet_t packet)
{
    const bool keyed = packet.flags & LF_PACKET_KEYED;
    if (keyed)
        packet.sequence = ++flow->last_packet;
    lf_datagram_t datagram;
    lf_packet_write(&packet, keyed ? lf_isaac_next(&flow->keys) : 0, &datagram);
    write_frame(flow, &datagram);
}

void forge_bytes(flow_t *flow, const void *bytes, size_t size)
{
    const uint16_t count = (uint16_t)((size + LF_FRAGMENT_DATA_BYTES - 1) / LF_FRAGMENT_DATA_BYTES);
    for (uint16_t index = 0; index < count; index++) {
        const size_t offset = (size_t)index * LF_FRAGMENT_DATA_BYTES;
        const lf_fragment_t fragment = {flow->next_message, .count = count, .index = index,
                                        .size =
                                            (uint16_t)LF_MIN(size - offset, LF_FRAGMENT_DATA_BYTES),
                                        .data = (const uint8_t *)bytes + offset};
        forge_packet(flow, (lf_packet_t){.flags = LF_PACKET_KEYED | LF_PACKET_FRAGMENTS,
                                         .fragment_count = 1,
                                         .fragments = {fragment}});
    }
    flow->next_message++;
}

void forge_message(flow_t *flow, lf_msg_t message)
{
    lf_writer_t bytes = {0};
    lf_msg_encode(&message, &bytes);
    forge_bytes(flow, bytes.bytes, bytes.size);
    lf_writer_free(&bytes);
}

// A connection's number is its cookie, and makes its seeds.
flows_t forge_flows(forgery_t *forgery, lf_udp_endpoint_t client, lf_udp_endpoint_t server)
{
    const lf_udp_endpoint_t second = {server.host, (uint16_t)(server.port + LF_PORT_SECOND)};
    flows_t flows = {
        .down = {forgery, second, client, LF_FIRST_PACKET - 1,
                 .next_message = LF_FIRST_SERVER_MESSAGE},
        .up = {forgery, client, server, LF_FIRST_PACKET - 1,
               .next_message = LF_FIRST_CLIENT_MESSAGE},
    };
    lf_isaac_seed(&flows.down.keys, ++forgery->connections);
    lf_isaac_seed(&flows.up.keys, ~forgery->connections);
    return flows;
}

flows_t forge_handshake(forgery_t *forgery, lf_udp_endpoint_t client, lf_udp_endpoint_t server)
{
    const flows_t flows = forge_flows(forgery, client, server);
    const lf_connect_request_t request = {.cookie = forgery->connections,
                                          .server_seed = forgery->connections,
                                          .client_seed = ~forgery->connections};
    forge_packet(&(flow_t){.forgery = forgery, .from = server, .to = client},
                 (lf_packet_t){.flags = LF_PACKET_CONNECT_REQUEST, .connect_request = request});
    return flows;
}
