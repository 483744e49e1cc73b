#include "wire/text.h"

#include "base/charset.h"
#include "base/macros.h"
#include "base/text.h"

enum {
    LONGEST_CHARACTER_BYTES = 4,
};

static size_t padding(size_t count)
{
    return -(count + sizeof(uint16_t)) & 3;
}

static void write_text(lf_writer_t *writer, const char *text, bool as_utf8)
{
    lf_arena_t arena = {0};
    const char *narrow = lf_text_to_1252(&arena, text);
    const size_t count = strnlen(narrow, LF_WIRE_MAX_TEXT_CHARACTERS);
    lf_write_u16(writer, (uint16_t)count);
    if (as_utf8) {
        const char *wide = lf_text_from_1252(&arena, (const uint8_t *)narrow, count);
        lf_write_bytes(writer, wide, strlen(wide));
    } else {
        lf_write_bytes(writer, narrow, count);
    }
    lf_write_zeros(writer, padding(count));
    lf_arena_free(&arena);
}

void lf_wire_write_server_text(lf_writer_t *writer, const char *text)
{
    write_text(writer, text, false);
}

void lf_wire_write_client_text(lf_writer_t *writer, const char *text)
{
    write_text(writer, text, true);
}

const char *lf_wire_read_server_text(lf_reader_t *reader, lf_arena_t *arena)
{
    const size_t count = lf_read_u16(reader);
    const uint8_t *bytes = lf_read_bytes(reader, count + padding(count));
    return bytes ? lf_text_from_1252(arena, bytes, count) : "";
}

// NULL unless the bytes hold the whole text in UTF-8.
static const char *read_utf8_text(lf_reader_t *reader, lf_arena_t *arena)
{
    const size_t count = lf_read_u16(reader);
    const size_t most = LF_MIN(count * LONGEST_CHARACTER_BYTES, lf_reader_left(reader));
    char *text = lf_arena_alloc(arena, most + 1, 1);
    if (most)
        memcpy(text, reader->bytes + reader->at, most);

    const char *end = text;
    for (size_t i = 0; i < count; i++) {
        const uint32_t character = lf_utf8_next(&end);
        if (!character || character == LF_REPLACEMENT_CHARACTER)
            return NULL;
    }
    const size_t size = (size_t)(end - text);
    text[size] = '\0';
    return lf_read_bytes(reader, size + padding(count)) ? text : NULL;
}

const char *lf_wire_read_client_text(lf_reader_t *reader, lf_arena_t *arena)
{
    const lf_reader_t start = *reader;
    const char *text = read_utf8_text(reader, arena);
    if (text)
        return text;
    *reader = start;
    return lf_wire_read_server_text(reader, arena);
}

// Of the characters that can be sent. Tabs and line ends count as spaces, which are not.
static bool is_passed_over(uint32_t character)
{
    enum {
        SOFT_HYPHEN = 0xAD
    };
    return (character < ' ' && (character < '\t' || character > '\r')) ||
           (character >= 0x7F && character < 0xA0) || character == SOFT_HYPHEN;
}

bool lf_wire_text_is_command(const char *text)
{
    uint32_t first = lf_utf8_next(&text);
    while (first && is_passed_over(first))
        first = lf_utf8_next(&text);
    return first == '@';
}
