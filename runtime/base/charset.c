#include "base/charset.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>
#include <utf8proc.h>

#include "base/assert.h"
#include "base/text.h"

enum {
    UTF16_UNIT_BYTES = 2,
};

static iconv_t open_converter(const char *from, const char *to)
{
    iconv_t converter = iconv_open(to, from);
    const bool c_library_has_encoding = (intptr_t)converter != -1;
    LF_ASSERT(c_library_has_encoding);
    return converter;
}

// Appends the result, with a zero byte for each `unit_bytes` that are not valid. Gives the number
// of bytes that it used: all but those of an incomplete last character.
static size_t convert(iconv_t converter, size_t unit_bytes, const uint8_t *bytes, size_t size,
                      lf_writer_t *out)
{
    size_t in_left = size, out_left = 3 * size;
    char *from = lf_unconst(bytes), *to = (char *)lf_write_zeros(out, out_left);
    while (iconv(converter, &from, &in_left, &to, &out_left) == (size_t)-1 && errno == EILSEQ) {
        from += unit_bytes;
        in_left -= unit_bytes;
        *to++ = '\0';
        out_left--;
    }
    out->size -= out_left;
    return size - in_left;
}

// ---- Windows-1252

// The character of each byte. Every name and chat line on the wire is converted, on many threads,
// so iconv() is asked only once.
static uint32_t characters_1252[256];
static pthread_once_t characters_1252_once = PTHREAD_ONCE_INIT;

static void list_characters_1252(void)
{
    iconv_t converter = open_converter("WINDOWS-1252", "UTF-8");
    lf_writer_t utf8 = {0};
    for (uint32_t byte = 0; byte < LF_COUNT(characters_1252); byte++) {
        utf8.size = 0;
        convert(converter, 1, &(uint8_t){(uint8_t)byte}, 1, &utf8);
        lf_write_u8(&utf8, 0);
        const char *text = (const char *)utf8.bytes;
        // As on Windows, each of the five unassigned bytes keeps its number.
        characters_1252[byte] = text[0] ? lf_utf8_next(&text) : byte;
    }
    characters_1252[0] = LF_REPLACEMENT_CHARACTER;
    lf_writer_free(&utf8);
    iconv_close(converter);
}

char *lf_text_from_1252(lf_arena_t *arena, const uint8_t *bytes, size_t size)
{
    pthread_once(&characters_1252_once, list_characters_1252);
    char *text = lf_arena_alloc(arena, size + 1, 3);
    char *end = text;
    for (size_t i = 0; i < size; i++)
        end += lf_utf8_put(characters_1252[bytes[i]], end);
    return text;
}

static char to_1252(uint32_t character)
{
    if (character < 0x80)
        return (char)character;
    for (size_t byte = 0x80; byte < LF_COUNT(characters_1252); byte++) {
        if (characters_1252[byte] == character)
            return (char)byte;
    }
    return '?';
}

char *lf_text_to_1252(lf_arena_t *arena, const char *text)
{
    pthread_once(&characters_1252_once, list_characters_1252);
    char *bytes = lf_arena_alloc(arena, strlen(text) + 1, 1);
    for (char *end = bytes; *text; end++)
        *end = to_1252(lf_utf8_next(&text));
    return bytes;
}

bool lf_text_fits_1252(const char *text)
{
    pthread_once(&characters_1252_once, list_characters_1252);
    for (uint32_t character; (character = lf_utf8_next(&text));) {
        if (character != '?' && to_1252(character) == '?')
            return false;
    }
    return true;
}

const char *lf_text_composed(lf_arena_t *arena, const char *text)
{
    char *composed = (char *)utf8proc_NFC((const uint8_t *)text);
    if (composed)
        text = lf_arena_text(arena, composed, strlen(composed));
    free(composed);
    return text;
}

// ---- UTF-16

char *lf_text_from_utf16(lf_arena_t *arena, const uint8_t *bytes, size_t size)
{
    char *text = lf_arena_alloc(arena, size + 1, 2), *end = text;
    if (!size)
        return text;
    iconv_t converter = open_converter("UTF-16LE", "UTF-8");
    lf_writer_t utf8 = {0};
    if (convert(converter, UTF16_UNIT_BYTES, bytes, size, &utf8) < size)
        lf_write_u8(&utf8, 0);
    for (size_t i = 0; i < utf8.size; i++) {
        if (utf8.bytes[i])
            *end++ = (char)utf8.bytes[i];
        else
            end += lf_utf8_put(LF_REPLACEMENT_CHARACTER, end);
    }
    lf_writer_free(&utf8);
    iconv_close(converter);
    return text;
}

void lf_text_to_utf16(const char *text, lf_writer_t *out)
{
    if (!text[0])
        return;
    iconv_t converter = open_converter("UTF-8", "UTF-16LE");
    char *valid = lf_text_valid(text);
    convert(converter, 1, (const uint8_t *)valid, strlen(valid), out);
    free(valid);
    iconv_close(converter);
}

static bool starts_with(const uint8_t *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

void lf_utf16_filter_feed(lf_utf16_filter_t *filter, const uint8_t *bytes, size_t size,
                          lf_writer_t *out)
{
    lf_writer_t *pending = &filter->pending;
    lf_write_bytes(pending, bytes, size);
    if (!size || (!filter->started && pending->size < UTF16_UNIT_BYTES))
        return;
    if (!filter->started && (starts_with(pending->bytes, pending->size, "\xFF\xFE") ||
                             starts_with(pending->bytes, pending->size, "\xFE\xFF")))
        filter->converter = open_converter("UTF-16", "UTF-8");
    filter->started = true;

    size_t used = pending->size;
    if (filter->converter)
        used = convert(filter->converter, UTF16_UNIT_BYTES, pending->bytes, pending->size, out);
    else
        lf_write_bytes(out, pending->bytes, used);
    pending->size -= used;
    memmove(pending->bytes, pending->bytes + used, pending->size);
}

void lf_utf16_filter_finish(lf_utf16_filter_t *filter, lf_writer_t *out)
{
    if (!filter->converter)
        lf_write_bytes(out, filter->pending.bytes, filter->pending.size);
    else if (filter->pending.size)
        lf_write_u8(out, 0);
    if (filter->converter)
        iconv_close(filter->converter);
    lf_writer_free(&filter->pending);
    *filter = (lf_utf16_filter_t){0};
}

// ---- Saved text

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

char *lf_text_decode_8_bit(const uint8_t *bytes, size_t size)
{
    static const char mark[] = "\xEF\xBB\xBF";
    if (starts_with(bytes, size, mark)) {
        bytes += strlen(mark);
        size -= strlen(mark);
    }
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
    unify_line_ends(text);
    return text;
}

char *lf_text_decode(const uint8_t *bytes, size_t size)
{
    lf_utf16_filter_t filter = {0};
    lf_writer_t filtered = {0};
    lf_utf16_filter_feed(&filter, bytes, size, &filtered);
    lf_utf16_filter_finish(&filter, &filtered);
    char *text = lf_text_decode_8_bit(filtered.bytes, filtered.size);
    lf_writer_free(&filtered);
    return text;
}
