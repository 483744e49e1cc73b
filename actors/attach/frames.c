#include "attach/frames.h"

#include <math.h>

void lf_frame_append(lf_writer_t *frame, uint32_t type, const void *body)
{
    const size_t size = protobuf_c_message_get_packed_size(body);
    lf_write_u32(frame, type);
    lf_write_u32(frame, (uint32_t)size);
    if (size)
        protobuf_c_message_pack(body, lf_write_zeros(frame, size));
}

static bool is_sound(const ProtobufCMessage *message);

static bool value_is_sound(const ProtobufCFieldDescriptor *field, const void *value)
{
    switch (field->type) {
    case PROTOBUF_C_TYPE_FLOAT:
        return isfinite(*(const float *)value);
    case PROTOBUF_C_TYPE_DOUBLE:
        return isfinite(*(const double *)value);
    case PROTOBUF_C_TYPE_ENUM:
        return protobuf_c_enum_descriptor_get_value(field->descriptor, *(const int *)value);
    case PROTOBUF_C_TYPE_MESSAGE:
        return is_sound(lf_field_pointer(value, 0));
    default:
        return true;
    }
}

// No message can hold one of its own type, and only messages and whole numbers are repeated.
static bool is_sound(const ProtobufCMessage *message)
{
    bool sound = true;
    for (unsigned i = 0; message && sound && i < message->descriptor->n_fields; i++) {
        const ProtobufCFieldDescriptor *field = &message->descriptor->fields[i];
        if (field->label != PROTOBUF_C_LABEL_REPEATED) {
            sound = value_is_sound(field, lf_field(message, field->offset));
        } else if (field->type == PROTOBUF_C_TYPE_MESSAGE) {
            const ProtobufCMessage *const *items = lf_field_pointer(message, field->offset);
            const size_t *count = lf_field(message, field->quantifier_offset);
            for (size_t item = 0; sound && item < *count; item++)
                sound = is_sound(items[item]);
        }
    }
    return sound;
}

static void *allocate(void *arena, size_t size)
{
    return lf_arena_alloc(arena, 1, size);
}

static void keep(LF_UNUSED void *arena, LF_UNUSED void *memory)
{
}

bool lf_frame_take(lf_reader_t *frame, lf_arena_t *arena, lf_message_t *message)
{
    const uint32_t type = lf_read_u32(frame), size = lf_read_u32(frame);
    const uint8_t *bytes = lf_read_bytes(frame, size);
    if (frame->failed || type >= lf_schema.type_count || !lf_schema.types[type].descriptor)
        return false;
    ProtobufCAllocator allocator = {.alloc = allocate, .free = keep, .allocator_data = arena};
    *message = (lf_message_t){.type = type,
                              .body = protobuf_c_message_unpack(lf_schema.types[type].descriptor,
                                                                &allocator, size, bytes)};
    return message->body && is_sound(message->body);
}
