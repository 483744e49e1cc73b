#include "pilot/value_bytes.h"

#include "base/assert.h"

static void write_text(lf_writer_t *writer, const char *text)
{
    const size_t size = strlen(text) + 1;
    lf_write_u32(writer, (uint32_t)size);
    lf_write_bytes(writer, text, size);
}

static const char *read_text(lf_reader_t *reader)
{
    return (const char *)lf_read_bytes(reader, lf_read_u32(reader));
}

bool lf_value_write(lf_writer_t *writer, lf_value_t value, size_t max_bytes)
{
    lf_write_u8(writer, (uint8_t)value.type);
    switch (value.type) {
    case LF_VALUE_ABSENT:
    case LF_VALUE_NULL:
        break;
    case LF_VALUE_BOOLEAN:
        lf_write_u8(writer, value.boolean);
        break;
    case LF_VALUE_INTEGER:
    case LF_VALUE_ID:
    case LF_VALUE_NUMBER: // by its bits
        lf_write_u64(writer, (uint64_t)value.integer);
        break;
    case LF_VALUE_TEXT:
        write_text(writer, value.text);
        break;
    case LF_VALUE_POSITION:
        lf_write_bytes(writer, value.position, sizeof *value.position);
        break;
    case LF_VALUE_RECORD:
        lf_write_u32(writer, value.count);
        for (size_t i = 0; i < value.count && writer->size <= max_bytes; i++) {
            write_text(writer, value.fields[i].name);
            lf_value_write(writer, value.fields[i].value, max_bytes);
        }
        break;
    case LF_VALUE_LIST:
    case LF_VALUE_MAP:
        lf_write_u32(writer, value.count);
        for (size_t i = 0; i < value.count && writer->size <= max_bytes; i++)
            lf_value_write(writer, value.items[i], max_bytes);
        break;
    }
    return writer->size <= max_bytes;
}

static const lf_field_t *read_fields(lf_reader_t *reader, size_t count, lf_arena_t *arena)
{
    lf_field_t *fields = LF_ARENA_NEW(arena, lf_field_t, count);
    for (size_t i = 0; i < count; i++) {
        fields[i].name = read_text(reader);
        fields[i].value = lf_value_read(reader, arena);
    }
    return fields;
}

static const lf_value_t *read_items(lf_reader_t *reader, size_t count, lf_arena_t *arena)
{
    lf_value_t *items = LF_ARENA_NEW(arena, lf_value_t, count);
    for (size_t i = 0; i < count; i++)
        items[i] = lf_value_read(reader, arena);
    return items;
}

lf_value_t lf_value_read(lf_reader_t *reader, lf_arena_t *arena)
{
    lf_value_t value = {.type = lf_read_u8(reader)};
    switch (value.type) {
    case LF_VALUE_ABSENT:
    case LF_VALUE_NULL:
        break;
    case LF_VALUE_BOOLEAN:
        value.boolean = lf_read_u8(reader);
        break;
    case LF_VALUE_INTEGER:
    case LF_VALUE_ID:
    case LF_VALUE_NUMBER:
        value.integer = (int64_t)lf_read_u64(reader);
        break;
    case LF_VALUE_TEXT:
        value.text = read_text(reader);
        break;
    case LF_VALUE_POSITION:
        value.position = lf_arena_copy(arena, lf_read_bytes(reader, sizeof(lf_position_t)),
                                       sizeof(lf_position_t));
        break;
    case LF_VALUE_RECORD:
        value.count = lf_read_u32(reader);
        value.fields = read_fields(reader, value.count, arena);
        break;
    case LF_VALUE_LIST:
    case LF_VALUE_MAP:
        value.count = lf_read_u32(reader);
        value.items = read_items(reader, value.count, arena);
        break;
    }
    LF_ASSERT(!reader->failed);
    return value;
}
