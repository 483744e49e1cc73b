#include "render/overlay/font.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/charset.h"
#include "base/text.h"

enum {
    DELETE = 0x7F,
    ATLAS_SIDE_POINTS = 640, // holds every style twice over
    OVERSAMPLING = 2,        // sideways, so that a letter can start between two pixels
};

static void list_characters(lf_font_t *font)
{
    lf_arena_t arena = {0};
    for (int i = 0; i < LF_FONT_GLYPHS; i++) {
        const char *text = lf_text_from_1252(&arena, &(uint8_t){(uint8_t)(' ' + i)}, 1);
        font->characters[i] = (int)lf_utf8_next(&text);
    }
    font->characters[DELETE - ' '] = LF_REPLACEMENT_CHARACTER;
    lf_arena_free(&arena);
}

lf_status_t lf_font_open(lf_font_t *font, lf_error_t *error)
{
    *font = (lf_font_t){0};
    list_characters(font);
    return lf_typefaces_find(error);
}

void lf_font_close(lf_font_t *font)
{
    free(font->atlas);
}

void lf_font_bake(lf_font_t *font, float scale)
{
    if (scale == font->scale)
        return;
    font->scale = scale;
    font->atlas_side = ATLAS_SIDE_POINTS * (int)ceilf(scale);
    font->atlas = lf_realloc_array(font->atlas, font->atlas_side, font->atlas_side);
    stbtt_pack_context packer;
    stbtt_PackBegin(&packer, font->atlas, font->atlas_side, font->atlas_side, 0, 1, NULL);
    stbtt_PackSetOversampling(&packer, OVERSAMPLING, 1);
    for (int style = 0; style < LF_STYLE_COUNT; style++) {
        const lf_typeface_t *face = lf_typeface(style);
        stbtt_pack_range range = {.font_size = STBTT_POINT_SIZE(roundf(face->em * scale)),
                                  .array_of_unicode_codepoints = font->characters,
                                  .num_chars = LF_FONT_GLYPHS,
                                  .chardata_for_range = font->glyphs[style]};
        stbtt_PackFontRanges(&packer, face->bytes, face->index, &range, 1);
    }
    stbtt_PackEnd(&packer);
}

const stbtt_packedchar *lf_font_glyph(const lf_font_t *font, lf_style_t style, uint32_t character)
{
    const stbtt_packedchar *glyphs = font->glyphs[style];
    if (character >= ' ' && character < DELETE)
        return &glyphs[character - ' '];
    for (int i = DELETE - ' '; i < LF_FONT_GLYPHS; i++) {
        if (font->characters[i] == (int)character)
            return &glyphs[i];
    }
    return &glyphs[DELETE - ' '];
}

float lf_font_size(lf_style_t style)
{
    return lf_typeface(style)->em;
}

static float advance(const lf_font_t *font, lf_style_t style, const char **text)
{
    return lf_font_glyph(font, style, lf_utf8_next(text))->xadvance / font->scale;
}

float lf_font_width(const lf_font_t *font, lf_style_t style, const char *text, size_t length)
{
    float width = 0;
    for (const char *next = text; next < text + length;)
        width += advance(font, style, &next);
    return width;
}

size_t lf_font_fit(const lf_font_t *font, lf_style_t style, const char *text, float width)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        width -= advance(font, style, &next);
        if (width < 0 && end > text)
            break;
    }
    return (size_t)(end - text);
}

size_t lf_font_wrap(const lf_font_t *font, lf_style_t style, const char *text, float width)
{
    const size_t length = lf_font_fit(font, style, text, width);
    const char *space = text[length] ? memrchr(text, ' ', length + 1) : NULL;
    return space && space > text ? (size_t)(space - text) + 1 : length;
}
