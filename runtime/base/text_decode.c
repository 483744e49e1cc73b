// Works out how a text file was saved.
#include <stdbool.h>
#include <string.h>

#include "base/text.h"

static bool starts_with(const uint8_t *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

static char *from_utf16(const uint8_t *bytes, size_t size, bool big_endian)
{
    if (size % 2)
        return NULL;
    char *text = lf_alloc_array(size / 2 + 1, 3);
    char *end = text;
    uint32_t high = 0;
    for (size_t i = 0; i < size; i += 2) {
        uint32_t unit = (uint32_t)bytes[i + !big_endian] << 8 | bytes[i + big_endian];
        const bool is_high = (unit & 0xFC00) == 0xD800;
        const bool is_low = (unit & 0xFC00) == 0xDC00;
        if (unit == 0 || is_low != (high != 0)) {
            free(text);
            return NULL;
        }
        if (is_low)
            unit = 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF));
        high = is_high ? unit : 0;
        if (!is_high && !(i == 0 && unit == 0xFEFF))
            end += lf_utf8_put(unit, end);
    }
    return text;
}

static char *from_bytes(const uint8_t *bytes, size_t size)
{
    if (size && memchr(bytes, 0, size))
        return NULL;
    lf_arena_t scratch = {0};
    const char *raw = lf_arena_text(&scratch, (const char *)bytes, size);
    char *text = lf_text_valid(raw);
    if (strcmp(text, raw) != 0) {
        free(text);
        text = lf_strdup(lf_text_from_1252(&scratch, bytes, size));
    }
    lf_arena_free(&scratch);
    return text;
}

static void unify_line_ends(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (in[0] != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
}

// Without a mark, UTF-16 shows by the zero half of its first, ASCII, character.
lf_encoding_t lf_text_encoding(const uint8_t *bytes, size_t size)
{
    if (starts_with(bytes, size, "\xFF\xFE") || (size >= 2 && bytes[0] && !bytes[1]))
        return LF_ENCODING_UTF16_LITTLE;
    if (starts_with(bytes, size, "\xFE\xFF") || (size >= 2 && !bytes[0] && bytes[1]))
        return LF_ENCODING_UTF16_BIG;
    return LF_ENCODING_BYTES;
}

char *lf_text_decode_as(lf_encoding_t encoding, const uint8_t *bytes, size_t size)
{
    char *text;
    if (encoding != LF_ENCODING_BYTES)
        text = from_utf16(bytes, size, encoding == LF_ENCODING_UTF16_BIG);
    else if (starts_with(bytes, size, "\xEF\xBB\xBF"))
        text = from_bytes(bytes + 3, size - 3);
    else
        text = from_bytes(bytes, size);
    if (text)
        unify_line_ends(text);
    return text;
}

char *lf_text_decode(const uint8_t *bytes, size_t size)
{
    return lf_text_decode_as(lf_text_encoding(bytes, size), bytes, size);
}
