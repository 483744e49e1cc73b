// What the DAT files add to the codec.
#include "base/assert.h"
#include "base/charset.h"
#include "dat/tables/layouts.h"

typedef enum text_form {
    PADDED,
    SCRAMBLED,
    SHORT,
} text_form_t;

void lf_codec_short_count(lf_codec_t *codec, uint32_t *count)
{
    LF_ASSERT(*count < 1u << 30);
    uint32_t high = *count;
    if (*count >= 0x4000)
        high = 0xC000 | *count >> 16;
    else if (*count >= 0x80)
        high = 0x8000 | *count;
    uint8_t first = (uint8_t)(high < 0x80 ? high : high >> 8), second = (uint8_t)high;
    uint16_t low = (uint16_t)*count;

    lf_codec_u8(codec, LF_HIDDEN, &first);
    if (first >= 0x80)
        lf_codec_u8(codec, LF_HIDDEN, &second);
    if (first >= 0xC0)
        lf_codec_u16(codec, LF_HIDDEN, &low);
    if (lf_codec_reads(codec)) {
        high = first < 0x80 ? first : (first & 0x3Fu) << 8 | second;
        *count = first < 0xC0 ? high : high << 16 | low;
    }
}

static void exchange_nibbles(uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(bytes[i] << 4 | bytes[i] >> 4);
}

static void text_size(lf_codec_t *codec, text_form_t form, uint32_t *size)
{
    if (form == SHORT)
        lf_codec_short_count(codec, size);
    else
        lf_codec_count(codec, size, 2);
}

static uint32_t read_text(lf_codec_t *codec, text_form_t form, const char **text)
{
    uint32_t size = 0;
    text_size(codec, form, &size);
    const uint8_t *stored = lf_read_bytes(&codec->reader, size);
    *text = "";
    if (!stored || !size)
        return 0;

    uint8_t *bytes = lf_copy(stored, size);
    if (form == SCRAMBLED)
        exchange_nibbles(bytes, size);
    lf_arena_t scratch = {0}; // The conversion takes three times the room that most text needs.
    const char *wide = lf_text_from_1252(&scratch, bytes, size);
    *text = lf_arena_text(codec->arena, wide, strlen(wide));
    lf_arena_free(&scratch);
    const uint32_t hash = lf_dat_hash(bytes, size);
    free(bytes);
    return hash;
}

static uint32_t write_text(lf_codec_t *codec, text_form_t form, const char *text)
{
    lf_arena_t arena = {0};
    char *narrow = lf_text_to_1252(&arena, text);
    uint32_t size = (uint32_t)strlen(narrow);
    uint8_t *bytes = (uint8_t *)narrow;
    const uint32_t hash = lf_dat_hash(bytes, size);
    if (form == SCRAMBLED)
        exchange_nibbles(bytes, size);
    text_size(codec, form, &size);
    lf_write_bytes(codec->writer, bytes, size);
    lf_arena_free(&arena);
    return hash;
}

static uint32_t any_text(lf_codec_t *codec, text_form_t form, const char *key, const char **text)
{
    uint32_t hash = 0;
    if (lf_codec_reads(codec))
        hash = read_text(codec, form, text);
    else if (codec->mode == LF_CODEC_WRITE)
        hash = write_text(codec, form, *text ? *text : "");
    else
        lf_codec_show(codec, key, lf_json_text(*text ? *text : ""));
    if (form != SHORT)
        lf_codec_align(codec);
    return hash;
}

void lf_codec_padded_text(lf_codec_t *codec, const char *key, const char **text)
{
    any_text(codec, PADDED, key, text);
}

uint32_t lf_codec_scrambled_text(lf_codec_t *codec, const char *key, const char **text)
{
    return any_text(codec, SCRAMBLED, key, text);
}

void lf_codec_short_text(lf_codec_t *codec, const char *key, const char **text)
{
    any_text(codec, SHORT, key, text);
}
