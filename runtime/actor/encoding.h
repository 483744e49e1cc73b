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

// An actor's place in the frame that it is handling.
typedef struct lf_cursor {
    const uint8_t *at, *end;
    uint64_t taken;        // messages, from all frames
    uint64_t now_ns;       // LF_NEVER until the present callback asks
    lf_receive_t *receive; // the one function that may take messages itself, if any
} lf_cursor_t;

typedef struct lf_body_type {
    const ProtobufCMessageDescriptor *descriptor;

    // Takes the next envelope if it has this type and is laid out flat, and gives its body, which
    // is in `memory`. Else NULL.
    const void *(*take_flat)(lf_cursor_t *cursor, void *memory);
} lf_body_type_t;

typedef struct lf_schema {
    const lf_body_type_t *types; // by field number
    size_t type_count;
    size_t flat_memory_bytes; // enough for any take_flat
} lf_schema_t;

// The frame that an actor is filling for one address. An actor begins with an array of them.
typedef struct lf_outbox {
    uint8_t *at;
    size_t room; // 0 until the frame is begun
    size_t messages;
    uint8_t *bytes;
} lf_outbox_t;

void lf_outbox_make_room(lf_actor_t *actor, lf_address_t to, size_t size);

// Where to write one more envelope, of `size` bytes with its tag and length.
static inline uint8_t *lf_outbox_claim(lf_actor_t *actor, lf_address_t to, size_t size)
{
    lf_outbox_t *outbox = (lf_outbox_t *)actor + to.id;
    if (__builtin_expect(outbox->room < size, false))
        lf_outbox_make_room(actor, to, size);
    uint8_t *at = outbox->at;
    outbox->at += size;
    outbox->room -= size;
    outbox->messages++;
    return at;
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

typedef uint64_t lf_word_pair_t __attribute__((vector_size(16)));

static inline lf_word_pair_t lf_word_pair(const uint8_t *bytes, size_t size)
{
    lf_word_pair_t lanes = {0};
    memcpy(&lanes, bytes, size);
    return lanes;
}

// Whether the bytes have the pattern's bits wherever the mask has ones. With a constant size this
// is a few vector instructions for every 16 bytes.
LF_ALWAYS_INLINE bool lf_bytes_match(const uint8_t *bytes, const uint8_t *pattern,
                                     const uint8_t *mask, size_t size)
{
    const size_t step = size < sizeof(lf_word_pair_t) ? size : sizeof(lf_word_pair_t);
    lf_word_pair_t wrong = {0};
#pragma GCC unroll 16
    for (size_t next = 0; next < size; next += step) {
        const size_t at = next + step < size ? next : size - step;
        wrong |= (lf_word_pair(bytes + at, step) ^ lf_word_pair(pattern + at, step)) &
                 lf_word_pair(mask + at, step);
    }
    return !(wrong[0] | wrong[1]);
}

static inline void lf_cursor_advance(lf_cursor_t *cursor, size_t size)
{
    cursor->at += size;
    cursor->taken++;
    cursor->now_ns = LF_NEVER;
}

// Gives the next envelope's bytes and moves past them, if they match. Else NULL.
LF_ALWAYS_INLINE const uint8_t *lf_cursor_take(lf_cursor_t *cursor, const uint8_t *pattern,
                                               const uint8_t *mask, size_t size)
{
    const uint8_t *bytes = cursor->at;
    if ((size_t)(cursor->end - bytes) < size || !lf_bytes_match(bytes, pattern, mask, size))
        return NULL;
    lf_cursor_advance(cursor, size);
    return bytes;
}

// NULL unless the runtime called `receive` directly: a tap, or a function wrapped round it, must
// see every message.
static inline lf_cursor_t *lf_cursor_for(const lf_message_t *message, lf_receive_t *receive)
{
    return message->cursor && message->cursor->receive == receive ? message->cursor : NULL;
}

// What LF_ON stands for. A flat type tends to come in runs, so this goes on to take the rest of
// the run, in a loop where the compiler can merge unpacking with the handler.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LF_HANDLE(type, taken, take, handler)                                                      \
    case type: {                                                                                   \
        struct taken next;                                                                         \
        next.client = message->client;                                                             \
        memcpy(&next.m0, message->body, sizeof next.m0);                                           \
        lf_cursor_t *rest = lf_cursor_for(message, this_function);                                 \
        do                                                                                         \
            handler(self, next.client, &next.m0);                                                  \
        while (rest && take(rest, &next));                                                         \
    }                                                                                              \
        return true
// NOLINTEND(bugprone-macro-parentheses)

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

static inline const void *lf_field_pointer_or(const void *message, size_t offset, const void *zeros)
{
    const void *pointer = lf_field_pointer(message, offset);
    return pointer ? pointer : zeros;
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
