#include "wire/transport/packet.h"

#include "base/assert.h"
#include "base/reader.h"

// Stands in the header's checksum field while the header is hashed.
#define CHECKSUM_FILLER UINT32_C(0xBADD70DD)

enum {
    FLAGS_OFFSET = 4,
    CHECKSUM_OFFSET = 8,
    SIZE_OFFSET = 16,
    REFERRAL_BYTES = 32,

    NET_ERROR_TABLE = 8, // of the retail client's texts
    COMMAND_DO_NOTHING = 1,
};

static uint32_t load_u32(const uint8_t *bytes)
{
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

static void store_u32(uint8_t *bytes, uint32_t value)
{
    memcpy(bytes, &value, sizeof value);
}

uint32_t lf_hash32(const uint8_t *bytes, size_t size)
{
    uint32_t sum = (uint32_t)size << 16;
    const size_t left_over = size % 4, whole = size - left_over;
    for (size_t at = 0; at < whole; at += 4)
        sum += load_u32(bytes + at);
    for (size_t i = 0; i < left_over; i++)
        sum += (uint32_t)bytes[whole + i] << (24 - 8 * i);
    return sum;
}

static uint32_t hash_header(const uint8_t *bytes)
{
    return lf_hash32(bytes, LF_PACKET_HEADER_BYTES) - load_u32(bytes + CHECKSUM_OFFSET) +
           CHECKSUM_FILLER;
}

bool lf_packet_takes_sequence(const lf_packet_t *packet)
{
    const uint32_t flags = packet->flags & ~(uint32_t)LF_PACKET_RETRANSMISSION;
    const uint32_t handshake =
        LF_PACKET_LOGIN_REQUEST | LF_PACKET_CONNECT_REQUEST | LF_PACKET_CONNECT_RESPONSE;
    return packet->sequence != 0 && flags != LF_PACKET_ACK && flags != LF_PACKET_NAK &&
           flags != LF_PACKET_NET_ERROR && !(flags & handshake);
}

// Reading

static void read_sequences(lf_reader_t *reader, lf_sequences_t *sequences)
{
    sequences->count = lf_read_u32(reader);
    if (sequences->count > LF_PACKET_MAX_SEQUENCES) {
        lf_reader_fail(reader);
        return;
    }
    for (uint32_t i = 0; i < sequences->count; i++)
        sequences->items[i] = lf_read_u32(reader);
}

static void read_connect_request(lf_reader_t *reader, lf_connect_request_t *request)
{
    request->server_time = lf_read_f64(reader);
    request->cookie = lf_read_u64(reader);
    request->client_id = lf_read_u32(reader);
    request->server_seed = lf_read_u32(reader);
    request->client_seed = lf_read_u32(reader);
    lf_read_u32(reader);
}

// For the optional headers that nothing here has a use for.
static void skip_if(lf_reader_t *reader, uint32_t present, size_t size)
{
    if (present)
        lf_read_bytes(reader, size);
}

static void read_net_error_if(lf_reader_t *reader, uint32_t present, lf_packet_t *packet)
{
    if (present)
        packet->net_error = lf_read_u32(reader);
    skip_if(reader, present, 4); // its table
}

static void read_optional_headers(lf_reader_t *reader, lf_packet_t *packet)
{
    const uint32_t flags = packet->flags;
    skip_if(reader, flags & LF_PACKET_SERVER_SWITCH, 8);
    skip_if(reader, flags & LF_PACKET_LOGON_SERVER, 16);
    skip_if(reader, flags & LF_PACKET_REFERRAL, REFERRAL_BYTES);
    if (flags & LF_PACKET_NAK)
        read_sequences(reader, &packet->nak);
    if (flags & LF_PACKET_REJECT)
        read_sequences(reader, &packet->reject);
    if (flags & LF_PACKET_ACK)
        packet->ack = lf_read_u32(reader);
    if (flags & LF_PACKET_LOGIN_REQUEST) {
        packet->login_request.size = lf_reader_left(reader);
        packet->login_request.bytes = lf_read_bytes(reader, packet->login_request.size);
    }
    skip_if(reader, flags & LF_PACKET_WORLD_LOGIN, 8);
    if (flags & LF_PACKET_CONNECT_REQUEST)
        read_connect_request(reader, &packet->connect_request);
    if (flags & LF_PACKET_CONNECT_RESPONSE)
        packet->connect_response = lf_read_u64(reader);
    read_net_error_if(reader, flags & LF_PACKET_NET_ERROR, packet);
    read_net_error_if(reader, flags & LF_PACKET_NET_ERROR_DISCONNECT, packet);
    skip_if(reader, flags & LF_PACKET_COMMAND, 8);
    if (flags & LF_PACKET_TIME_SYNC)
        packet->time_sync = lf_read_f64(reader);
    if (flags & LF_PACKET_ECHO_REQUEST)
        packet->echo_request = lf_read_f32(reader);
    if (flags & LF_PACKET_ECHO_RESPONSE) {
        packet->echo_response.client_time = lf_read_f32(reader);
        packet->echo_response.holding_time = lf_read_f32(reader);
    }
    if (flags & LF_PACKET_FLOW) {
        packet->flow.bytes = lf_read_u32(reader);
        packet->flow.interval = lf_read_u16(reader);
    }
}

static bool read_fragment(lf_reader_t *reader, lf_fragment_t *fragment)
{
    fragment->sequence = lf_read_u32(reader);
    fragment->id = lf_read_u32(reader);
    fragment->count = lf_read_u16(reader);
    // A size below that of the header wraps to far past the limit.
    fragment->size = (uint16_t)(lf_read_u16(reader) - LF_FRAGMENT_HEADER_BYTES);
    fragment->index = lf_read_u16(reader);
    fragment->queue = lf_read_u16(reader);
    fragment->data = lf_read_bytes(reader, fragment->size);
    return !reader->failed && fragment->size <= LF_FRAGMENT_DATA_BYTES;
}

static bool read_body(lf_reader_t *body, lf_packet_t *packet, uint32_t *hash)
{
    read_optional_headers(body, packet);
    if (body->failed)
        return false;
    *hash = lf_hash32(body->bytes, body->at);

    packet->fragment_count = 0;
    while (packet->flags & LF_PACKET_FRAGMENTS && lf_reader_left(body)) {
        const size_t start = body->at;
        lf_fragment_t fragment = {.time = packet->time};
        if (!read_fragment(body, &fragment))
            return false;
        packet->fragments[packet->fragment_count++] = fragment;
        // The fragment's header is whole words, so one hash equals those of its two parts.
        *hash += lf_hash32(body->bytes + start, body->at - start);
    }
    return true;
}

bool lf_packet_read(const uint8_t *bytes, size_t size, lf_packet_t *packet)
{
    lf_reader_t reader = lf_reader(bytes, LF_MIN(size, LF_DATAGRAM_MAX_BYTES));
    packet->sequence = lf_read_u32(&reader);
    packet->flags = lf_read_u32(&reader);
    packet->checksum = lf_read_u32(&reader);
    packet->id = lf_read_u16(&reader);
    packet->time = lf_read_u16(&reader);
    const size_t body_size = lf_read_u16(&reader);
    packet->iteration = lf_read_u16(&reader);

    lf_reader_t body = lf_reader(lf_read_bytes(&reader, body_size), body_size);
    uint32_t body_hash;
    if (reader.failed || !read_body(&body, packet, &body_hash))
        return false;
    packet->bytes = bytes;
    packet->size = reader.at;
    packet->key = (packet->checksum - hash_header(bytes)) ^ body_hash;
    return true;
}

// Writing

static void put_bytes(lf_datagram_t *datagram, const void *bytes, size_t size)
{
    LF_ASSERT(size <= sizeof datagram->bytes - datagram->size);
    memcpy(datagram->bytes + datagram->size, bytes, size);
    datagram->size += size;
}

#define PUT(datagram, type, value) put_bytes(datagram, &(type){value}, sizeof(type))

static void put_sequences(lf_datagram_t *datagram, const lf_sequences_t *sequences)
{
    PUT(datagram, uint32_t, sequences->count);
    put_bytes(datagram, sequences->items, sequences->count * sizeof *sequences->items);
}

static void put_connect_request(lf_datagram_t *datagram, const lf_connect_request_t *request)
{
    PUT(datagram, double, request->server_time);
    PUT(datagram, uint64_t, request->cookie);
    PUT(datagram, uint32_t, request->client_id);
    PUT(datagram, uint32_t, request->server_seed);
    PUT(datagram, uint32_t, request->client_seed);
    PUT(datagram, uint32_t, 0);
}

static void put_pair_if(lf_datagram_t *datagram, uint32_t present, uint32_t first, uint32_t second)
{
    if (present)
        put_bytes(datagram, (uint32_t[]){first, second}, 2 * sizeof(uint32_t));
}

static void put_optional_headers(lf_datagram_t *datagram, const lf_packet_t *packet)
{
    const uint32_t flags = packet->flags;
    if (flags & LF_PACKET_REFERRAL) // to nowhere
        put_bytes(datagram, (uint8_t[REFERRAL_BYTES]){0}, REFERRAL_BYTES);
    if (flags & LF_PACKET_NAK)
        put_sequences(datagram, &packet->nak);
    if (flags & LF_PACKET_REJECT)
        put_sequences(datagram, &packet->reject);
    if (flags & LF_PACKET_ACK)
        PUT(datagram, uint32_t, packet->ack);
    if (flags & LF_PACKET_LOGIN_REQUEST)
        put_bytes(datagram, packet->login_request.bytes, packet->login_request.size);
    if (flags & LF_PACKET_CONNECT_REQUEST)
        put_connect_request(datagram, &packet->connect_request);
    if (flags & LF_PACKET_CONNECT_RESPONSE)
        PUT(datagram, uint64_t, packet->connect_response);
    put_pair_if(datagram, flags & LF_PACKET_NET_ERROR, packet->net_error, NET_ERROR_TABLE);
    put_pair_if(datagram, flags & LF_PACKET_NET_ERROR_DISCONNECT, packet->net_error,
                NET_ERROR_TABLE);
    put_pair_if(datagram, flags & LF_PACKET_COMMAND, COMMAND_DO_NOTHING, 0);
    if (flags & LF_PACKET_TIME_SYNC)
        PUT(datagram, double, packet->time_sync);
    if (flags & LF_PACKET_ECHO_REQUEST)
        PUT(datagram, float, packet->echo_request);
    if (flags & LF_PACKET_ECHO_RESPONSE) {
        PUT(datagram, float, packet->echo_response.client_time);
        PUT(datagram, float, packet->echo_response.holding_time);
    }
    if (flags & LF_PACKET_FLOW) {
        PUT(datagram, uint32_t, packet->flow.bytes);
        PUT(datagram, uint16_t, packet->flow.interval);
    }
}

static void put_fragment(lf_datagram_t *datagram, const lf_fragment_t *fragment)
{
    PUT(datagram, uint32_t, fragment->sequence);
    PUT(datagram, uint32_t, fragment->id);
    PUT(datagram, uint16_t, fragment->count);
    PUT(datagram, uint16_t, (uint16_t)(fragment->size + LF_FRAGMENT_HEADER_BYTES));
    PUT(datagram, uint16_t, fragment->index);
    PUT(datagram, uint16_t, fragment->queue);
    put_bytes(datagram, fragment->data, fragment->size);
}

static uint32_t hash_since(const lf_datagram_t *datagram, size_t start)
{
    return lf_hash32(datagram->bytes + start, datagram->size - start);
}

void lf_packet_write(const lf_packet_t *packet, uint32_t key, lf_datagram_t *datagram)
{
    datagram->size = 0;
    PUT(datagram, uint32_t, packet->sequence);
    PUT(datagram, uint32_t, packet->flags);
    PUT(datagram, uint32_t, 0); // the checksum
    PUT(datagram, uint16_t, packet->id);
    PUT(datagram, uint16_t, packet->time);
    PUT(datagram, uint16_t, 0); // the body's size
    PUT(datagram, uint16_t, packet->iteration);

    put_optional_headers(datagram, packet);
    uint32_t body_hash = hash_since(datagram, LF_PACKET_HEADER_BYTES);
    for (size_t i = 0; i < packet->fragment_count; i++) {
        const size_t start = datagram->size;
        put_fragment(datagram, &packet->fragments[i]);
        body_hash += hash_since(datagram, start);
    }

    const uint16_t body_size = (uint16_t)(datagram->size - LF_PACKET_HEADER_BYTES);
    memcpy(datagram->bytes + SIZE_OFFSET, &body_size, sizeof body_size);
    store_u32(datagram->bytes + CHECKSUM_OFFSET, hash_header(datagram->bytes) + (body_hash ^ key));
}

void lf_packet_mark_resent(uint8_t *bytes)
{
    const uint32_t keyed_body_hash = load_u32(bytes + CHECKSUM_OFFSET) - hash_header(bytes);
    bytes[FLAGS_OFFSET] |= LF_PACKET_RETRANSMISSION;
    store_u32(bytes + CHECKSUM_OFFSET, hash_header(bytes) + keyed_body_hash);
}
