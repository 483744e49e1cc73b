// The overlay's lettering: the system's fonts, drawn into one atlas. It has the characters of
// Windows-1252, which are all that the game can carry; any other shows as U+FFFD.
#pragma once

#include <stb_truetype.h>

#include "render/ui/typefaces.h"

enum {
    LF_FONT_GLYPHS = 256 - ' ', // by their bytes in Windows-1252, with U+FFFD in place of DEL
};

typedef struct lf_font {
    float scale; // pixels a point; 0 until it is baked
    int atlas_side;
    uint8_t *atlas; // a byte of coverage a pixel

    // Private.
    stbtt_packedchar glyphs[LF_STYLE_COUNT][LF_FONT_GLYPHS];
    int characters[LF_FONT_GLYPHS];
} lf_font_t;

// It needs closing even after a failure.
lf_status_t lf_font_open(lf_font_t *font, lf_error_t *error);
void lf_font_close(lf_font_t *font);

// Draws the atlas afresh, unless it has that scale already.
void lf_font_bake(lf_font_t *font, float scale);

// Its measures are in pixels.
const stbtt_packedchar *lf_font_glyph(const lf_font_t *font, lf_style_t style, uint32_t character);

// These are in points.
float lf_font_size(lf_style_t style);
float lf_font_width(const lf_font_t *font, lf_style_t style, const char *text, size_t length);

// How many bytes of whole characters fit in a width: at least one character's, if there is one.
size_t lf_font_fit(const lf_font_t *font, lf_style_t style, const char *text, float width);

// The same, but ending after a space where a word would be cut.
size_t lf_font_wrap(const lf_font_t *font, lf_style_t style, const char *text, float width);
