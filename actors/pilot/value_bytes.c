#include "pilot/value_bytes.h"

#include "pilot/arguments.h"

static lf_value_t read_value(lf_reader_t *reader, lf_arena_t *arena, int depth);

static void write_text(lf_writer_t *writer, const char *text)
{
    const size_t size = strlen(text) + 1;
    lf_write_u32(writer, (uint32_t)size);
    lf_write_bytes(writer, text, size);
}

static const char *read_text(lf_reader_t *reader)
{
    const size_t size = lf_read_u32(reader);
    const char *text = (const char *)lf_read_bytes(reader, size);
    if (text && size && !text[size - 1])
        return text;
    lf_reader_fail(reader);
    return "";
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

static uint32_t read_count(lf_reader_t *reader, int depth)
{
    const uint32_t count = lf_read_u32(reader);
    if (depth >= LF_VALUE_MAX_DEPTH || count > 2 * LF_VALUE_MAX_ENTRIES)
        lf_reader_fail(reader);
    return lf_reader_holds(reader, count, 1) ? count : 0;
}

static lf_value_t read_record(lf_reader_t *reader, lf_arena_t *arena, int depth)
{
    const size_t count = read_count(reader, depth);
    lf_field_t *fields = LF_ARENA_NEW(arena, lf_field_t, count);
    for (size_t i = 0; i < count; i++) {
        fields[i].name = read_text(reader);
        fields[i].value = read_value(reader, arena, depth + 1);
    }
    return lf_record(fields, count);
}

static lf_value_t read_items(lf_reader_t *reader, lf_value_type_t type, lf_arena_t *arena,
                             int depth)
{
    const uint32_t count = read_count(reader, depth);
    lf_value_t *items = LF_ARENA_NEW(arena, lf_value_t, count);
    for (size_t i = 0; i < count; i++) {
        items[i] = read_value(reader, arena, depth + 1);
        const bool can_be_key = items[i].type == LF_VALUE_INTEGER || items[i].type == LF_VALUE_TEXT;
        if (type == LF_VALUE_MAP && i % 2 == 0 && (!can_be_key || i + 1 == count))
            lf_reader_fail(reader);
    }
    return (lf_value_t){type, count, .items = items};
}

static lf_value_t read_value(lf_reader_t *reader, lf_arena_t *arena, int depth)
{
    const lf_value_type_t type = lf_read_u8(reader);
    switch (type) {
    case LF_VALUE_ABSENT:
    case LF_VALUE_NULL:
        return (lf_value_t){.type = type};
    case LF_VALUE_BOOLEAN:
        return lf_boolean(lf_read_u8(reader));
    case LF_VALUE_INTEGER:
    case LF_VALUE_ID:
    case LF_VALUE_NUMBER:
        return (lf_value_t){type, .integer = (int64_t)lf_read_u64(reader)};
    case LF_VALUE_TEXT:
        return lf_text(read_text(reader));
    case LF_VALUE_POSITION: {
        const uint8_t *bytes = lf_read_bytes(reader, sizeof(lf_position_t));
        return lf_position(bytes ? lf_arena_copy(arena, bytes, sizeof(lf_position_t)) : NULL);
    }
    case LF_VALUE_RECORD:
        return read_record(reader, arena, depth);
    case LF_VALUE_LIST:
    case LF_VALUE_MAP:
        return read_items(reader, type, arena, depth);
    }
    lf_reader_fail(reader);
    return LF_ABSENT;
}

lf_value_t lf_value_read(lf_reader_t *reader, lf_arena_t *arena)
{
    const lf_value_t value = read_value(reader, arena, 0);
    return reader->failed ? LF_ABSENT : value;
}
