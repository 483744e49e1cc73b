#include "wire/transport/transmitter.h"

void lf_transmitter_init(lf_transmitter_t *transmitter, lf_outlet_t outlet, uint32_t first_message)
{
    *transmitter = (lf_transmitter_t){
        .outlet = outlet,
        .last_sequence = LF_FIRST_PACKET - 1,
        .next_message = first_message,
    };
}

void lf_transmitter_free(lf_transmitter_t *transmitter)
{
    lf_transmitter_forget(transmitter, transmitter->last_sequence);
    LF_ARRAY_FREE(&transmitter->kept);
}

static void write_packet(const lf_transmitter_t *transmitter, lf_packet_t *packet, uint32_t key,
                         lf_datagram_t *datagram)
{
    packet->id = transmitter->id;
    packet->time = transmitter->time;
    packet->iteration = 1;
    lf_packet_write(packet, key, datagram);
}

void lf_transmit_once(const lf_transmitter_t *transmitter, lf_server_port_t port,
                      lf_packet_t *packet)
{
    lf_datagram_t datagram;
    write_packet(transmitter, packet, 0, &datagram);
    transmitter->outlet.send(transmitter->outlet.context, port, datagram.bytes, datagram.size);
}

static void send_kept(const lf_transmitter_t *transmitter, const lf_kept_packet_t *kept)
{
    transmitter->outlet.send(transmitter->outlet.context, transmitter->port, kept->bytes,
                             kept->size);
}

void lf_transmit(lf_transmitter_t *transmitter, lf_packet_t *packet, uint64_t now_ns)
{
    packet->sequence = ++transmitter->last_sequence;
    const uint32_t key = packet->flags & LF_PACKET_KEYED ? lf_isaac_next(&transmitter->keys) : 0;
    lf_datagram_t datagram;
    write_packet(transmitter, packet, key, &datagram);

    const lf_kept_packet_t kept = {
        .made_ns = now_ns,
        .sent_ns = now_ns,
        .bytes = lf_copy(datagram.bytes, datagram.size),
        .size = datagram.size,
    };
    LF_ARRAY_PUSH(&transmitter->kept, kept);
    send_kept(transmitter, &kept);
}

bool lf_transmit_messages(lf_transmitter_t *transmitter, lf_packer_t *packer, uint64_t now_ns)
{
    lf_packet_t packet; // too large to clear for every call; its flags say which fields count
    packet.flags = LF_PACKET_KEYED | LF_PACKET_FRAGMENTS;
    if (!lf_packer_pack(packer, &transmitter->next_message, &packet))
        return false;
    lf_transmit(transmitter, &packet, now_ns);
    return true;
}

bool lf_retransmit(lf_transmitter_t *transmitter, uint32_t sequence, uint64_t now_ns)
{
    lf_kept_packet_t *kept = lf_transmitter_kept(transmitter, sequence);
    if (!kept)
        return false;
    lf_packet_mark_resent(kept->bytes);
    kept->sent_ns = now_ns;
    send_kept(transmitter, kept);
    return true;
}

void lf_transmitter_forget(lf_transmitter_t *transmitter, uint32_t sequence)
{
    const uint32_t first = lf_transmitter_first_kept(transmitter);
    if (sequence < first)
        return;
    const size_t count = LF_MIN((size_t)(sequence - first) + 1, transmitter->kept.count);
    for (size_t i = 0; i < count; i++)
        free(transmitter->kept.items[i].bytes);
    LF_ARRAY_REMOVE(&transmitter->kept, 0, count);
}
