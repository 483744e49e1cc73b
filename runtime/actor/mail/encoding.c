// Frames come only from this process's own outboxes, so a malformed one breaks an invariant.
#include "actor/internal.h"
#include "base/log.h"

typedef ProtobufCMessageDescriptor type_t;

static ProtobufCMessage *with_descriptors(const type_t *type, const void *message,
                                          lf_arena_t *arena);

static void describe_repeated(ProtobufCMessage *owner, const ProtobufCFieldDescriptor *field,
                              lf_arena_t *arena)
{
    size_t count;
    memcpy(&count, lf_field(owner, field->quantifier_offset), sizeof count);
    const void *items = lf_field_pointer(owner, field->offset);
    ProtobufCMessage **copies = LF_ARENA_NEW(arena, ProtobufCMessage *, count);
    for (size_t i = 0; i < count; i++)
        copies[i] =
            with_descriptors(field->descriptor, lf_field_pointer(items, i * sizeof *copies), arena);
    lf_field_set(owner, field->offset, &copies, sizeof copies);
}

static bool is_present(const ProtobufCMessage *owner, const ProtobufCFieldDescriptor *field)
{
    if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF)
        return lf_field_int(owner, field->quantifier_offset) == (int)field->id;
    return field->label == PROTOBUF_C_LABEL_REQUIRED || lf_field_pointer(owner, field->offset);
}

// A copy of the structs alone, with what __INIT would have put in each. NULL gives zeros.
static ProtobufCMessage *with_descriptors(const type_t *type, const void *message,
                                          lf_arena_t *arena)
{
    ProtobufCMessage *copy = message ? lf_arena_copy(arena, message, type->sizeof_message)
                                     : lf_arena_alloc(arena, 1, type->sizeof_message);
    *copy = (ProtobufCMessage){.descriptor = type};
    for (unsigned i = 0; i < type->n_fields; i++) {
        const ProtobufCFieldDescriptor *field = &type->fields[i];
        if (field->type != PROTOBUF_C_TYPE_MESSAGE)
            continue;
        if (field->label == PROTOBUF_C_LABEL_REPEATED) {
            describe_repeated(copy, field, arena);
        } else if (is_present(copy, field)) {
            const ProtobufCMessage *nested =
                with_descriptors(field->descriptor, lf_field_pointer(copy, field->offset), arena);
            lf_field_set(copy, field->offset, &nested, sizeof nested);
        }
    }
    return copy;
}

void lf_outbox_pack(lf_actor_t *actor, lf_address_t to, uint32_t client, uint32_t type,
                    const void *body)
{
    const ProtobufCMessage *message =
        with_descriptors(actor->system->schema->types[type].descriptor, body, &actor->packing);
    const size_t body_size = protobuf_c_message_get_packed_size(message);
    LF_ASSERT(body_size <= LF_MESSAGE_MAX_BYTES);

    const size_t tag = type << 3 | PROTOBUF_C_WIRE_TYPE_LENGTH_PREFIXED;
    const size_t size =
        LF_FIXED32_FIELD_BYTES + lf_varint_size(tag) + lf_varint_size(body_size) + body_size;
    uint8_t *out = lf_outbox_claim(actor, to, 1 + lf_varint_size(size) + size);
    *out++ = LF_TAG_ENVELOPE;
    out += lf_varint_put(out, size);
    *out++ = LF_TAG_CLIENT;
    memcpy(out, &client, sizeof client);
    out += sizeof client;
    out += lf_varint_put(out, tag);
    out += lf_varint_put(out, body_size);
    protobuf_c_message_pack(message, out);
    lf_arena_reset(&actor->packing);
}

void lf_actor_forward(lf_actor_t *actor, lf_address_t to, uint32_t client,
                      const lf_message_t *message)
{
    lf_outbox_pack(actor, to, client, message->type, message->body);
}

static void *allocate(void *arena, size_t size)
{
    return lf_arena_alloc(arena, 1, size);
}

static void keep(void *arena LF_UNUSED, void *memory LF_UNUSED)
{
}

static const void *try_unpack(const type_t *type, const uint8_t *bytes, size_t size,
                              lf_arena_t *arena)
{
    ProtobufCAllocator allocator = {.alloc = allocate, .free = keep, .allocator_data = arena};
    return protobuf_c_message_unpack(type, &allocator, size, bytes);
}

static const void *unpack(const type_t *type, const uint8_t *bytes, size_t size, lf_arena_t *arena)
{
    const void *body = try_unpack(type, bytes, size, arena);
    LF_ASSERT(body);
    return body;
}

const type_t *lf_body_descriptor(const lf_schema_t *schema, uint32_t type)
{
    return type < schema->type_count ? schema->types[type].descriptor : NULL;
}

const void *lf_body_unpack(const lf_schema_t *schema, uint32_t type, const uint8_t *bytes,
                           size_t size, lf_arena_t *arena)
{
    const type_t *descriptor = lf_body_descriptor(schema, type);
    return descriptor ? try_unpack(descriptor, bytes, size, arena) : NULL;
}

static inline uint32_t take_varint(const uint8_t **at)
{
    uint32_t value = *(*at)++;
    if (value < LF_VARINT_MORE)
        return value;
    value -= LF_VARINT_MORE;
    for (unsigned shift = 7; (*at)[-1] >= LF_VARINT_MORE; shift += 7)
        value |= (uint32_t)(*(*at)++ % LF_VARINT_MORE) << shift;
    return value;
}

static inline uint32_t take_fixed32_field(const uint8_t **at)
{
    uint32_t value;
    memcpy(&value, *at + 1, sizeof value);
    *at += LF_FIXED32_FIELD_BYTES;
    return value;
}

lf_envelope_t lf_envelope_read(const uint8_t *bytes)
{
    lf_envelope_t envelope = {.body = bytes + 1};
    take_varint(&envelope.body);
    envelope.client = take_fixed32_field(&envelope.body);
    envelope.type = take_varint(&envelope.body) >> 3;
    envelope.size = take_varint(&envelope.body);
    return envelope;
}

LF_ALWAYS_INLINE void handle(lf_actor_t *actor, const lf_message_t *message)
{
    if (actor->tap)
        actor->tap(actor->tap_context, message);
    if (!actor->behaviour->receive(actor->state, message)) {
        lf_log_error("%s has no handler for %s, from %s", actor->name, lf_message_name(message),
                     actor->system->actors[message->sender.id]->name);
        LF_UNREACHABLE();
    }
}

void lf_actor_handle(lf_actor_t *actor, const lf_message_t *message)
{
    handle(actor, message);
}

static lf_message_t take_message(lf_actor_t *actor)
{
    lf_cursor_t *cursor = &actor->cursor;
    lf_message_t message = {.sender = actor->sender, .cursor = cursor};
    LF_ASSERT(*cursor->at == LF_TAG_ENVELOPE);
    const uint8_t *at = cursor->at + 1;
    take_varint(&at);
    message.client = take_fixed32_field(&at);
    message.type = take_varint(&at) >> 3;
    LF_ASSERT(message.type < actor->system->schema->type_count);

    const lf_body_type_t *type = &actor->system->schema->types[message.type];
    message.body = type->take_flat(cursor, actor->flat_memory);
    if (!message.body) {
        const size_t size = take_varint(&at);
        lf_arena_reset(&actor->unpacking);
        message.body = unpack(type->descriptor, at, size, &actor->unpacking);
        lf_cursor_advance(cursor, at + size - cursor->at);
    }
    return message;
}

void lf_frame_deliver(lf_actor_t *actor, const uint8_t *bytes, size_t size)
{
    lf_cursor_t *cursor = &actor->cursor;
    cursor->at = bytes;
    cursor->end = bytes + size;
    actor->sender.id = (uint8_t)take_fixed32_field(&cursor->at);
    lf_interceptor_t *interceptor = actor->interceptor;
    while (cursor->at < cursor->end) {
        const lf_message_t message = take_message(actor);
        cursor->receive = actor->tap || interceptor ? NULL : actor->behaviour->receive;
        if (interceptor)
            interceptor->message(interceptor, &message);
        else
            handle(actor, &message);
    }
    actor->sender = (lf_address_t){0};
}

lf_message_t lf_message_copy(const lf_message_t *message, lf_arena_t *arena)
{
    const ProtobufCMessage *body = message->body;
    uint8_t *bytes = lf_arena_alloc(arena, 1, protobuf_c_message_get_packed_size(body));
    const size_t size = protobuf_c_message_pack(body, bytes);
    lf_message_t copy = *message;
    copy.cursor = NULL;
    copy.body = unpack(body->descriptor, bytes, size, arena);
    return copy;
}

const char *lf_message_name(const lf_message_t *message)
{
    const ProtobufCMessage *body = message->body;
    return body->descriptor->short_name;
}
