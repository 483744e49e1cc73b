// What generated code needs from the runtime. Actors never call it themselves.
//
// A ZeroMQ frame holds one sender's messages to one actor, as a valid
//
//     message Batch { repeated Envelope envelopes = 1; required fixed32 sender = 2; }
//     message Envelope { required fixed32 client = 1; oneof body { ... } }
//
// with the sender first. The runtime reads and writes these two levels itself, since protobuf-c
// visits every member of a oneof on every call. A body is flat if all its fields are required, and
// are fixed-width numbers, bools, enums below 128 or flat messages. Each of its tags then has a
// constant offset, and generated straight-line code takes protobuf-c's place.
#pragma once

#include <protobuf-c/protobuf-c.h>
#include <string.h>

#include "actor/actor.h"

enum {
    LF_MESSAGE_MAX_BYTES = 16 * 1024 * 1024,

    LF_TAG_ENVELOPE = 1 << 3 | PROTOBUF_C_WIRE_TYPE_LENGTH_PREFIXED,
    LF_TAG_SENDER = 2 << 3 | PROTOBUF_C_WIRE_TYPE_32BIT,
    LF_TAG_CLIENT = 1 << 3 | PROTOBUF_C_WIRE_TYPE_32BIT,
    LF_FIXED32_FIELD_BYTES = 5, // with its tag

    LF_VARINT_MORE = 0x80, // in each byte of a varint but the last
    LF_VARINT_MAX_BYTES = 5,
};

typedef struct lf_body_type {
    const ProtobufCMessageDescriptor *descriptor;

    // For a flat type: fills `memory` with the struct, then the nested ones. False if the bytes
    // are not laid out as expected.
    bool (*unpack_flat)(const uint8_t *bytes, size_t size, void *memory);
} lf_body_type_t;

typedef struct lf_schema {
    const lf_body_type_t *types; // by field number
    size_t type_count;
    size_t flat_memory_bytes; // enough for any unpack_flat
} lf_schema_t;

// The frame that an actor is filling for one address. An actor begins with an array of them.
typedef struct lf_outbox {
    uint8_t *bytes;
    size_t size;
    size_t limit; // 0 until the frame is begun
    size_t messages;
} lf_outbox_t;

void lf_outbox_make_room(lf_actor_t *actor, lf_address_t to, size_t size);

// Where to write one more envelope, of `size` bytes with its tag and length.
static inline uint8_t *lf_outbox_claim(lf_actor_t *actor, lf_address_t to, size_t size)
{
    lf_outbox_t *outbox = (lf_outbox_t *)actor + to.id;
    if (__builtin_expect(outbox->size + size > outbox->limit, false))
        lf_outbox_make_room(actor, to, size);
    outbox->messages++;
    outbox->size += size;
    return outbox->bytes + outbox->size - size;
}

// Sends a body that is not flat, through protobuf-c.
void lf_outbox_pack(lf_actor_t *actor, lf_address_t to, uint32_t client, uint32_t type,
                    const void *body);

// Gives the number of bytes written.
static inline size_t lf_varint_put(uint8_t *out, size_t value)
{
    size_t size = 0;
    for (; value >= LF_VARINT_MORE; value >>= 7)
        out[size++] = (uint8_t)(value | LF_VARINT_MORE);
    out[size++] = (uint8_t)value;
    return size;
}

static inline size_t lf_varint_size(size_t value)
{
    uint8_t bytes[2 * LF_VARINT_MAX_BYTES];
    return lf_varint_put(bytes, value);
}

// The fields of protobuf-c's structs, by their descriptors' offsets.

static inline const void *lf_field(const void *message, size_t offset)
{
    return (const char *)message + offset;
}

static inline const void *lf_field_pointer(const void *message, size_t offset)
{
    const void *pointer;
    memcpy(&pointer, lf_field(message, offset), sizeof pointer);
    return pointer;
}

// A bool or an enum.
static inline int lf_field_int(const void *message, size_t offset)
{
    int value;
    memcpy(&value, lf_field(message, offset), sizeof value);
    return value;
}

static inline uint8_t lf_field_small_enum(const void *message, size_t offset)
{
    const int value = lf_field_int(message, offset);
    LF_ASSERT(value >= 0 && value < LF_VARINT_MORE);
    return (uint8_t)value;
}

static inline void lf_field_set(void *message, size_t offset, const void *value, size_t size)
{
    memcpy((char *)message + offset, value, size);
}
