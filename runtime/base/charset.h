// The one place where bytes in another encoding become UTF-8 text, and back. The C library's
// iconv() knows the encodings. Safe on any thread.
#pragma once

#include <iconv.h>
#include <stdbool.h>

#include "base/arena.h"
#include "base/writer.h"

// ---- The game's files and messages, which hold Windows-1252 ----

// Gives terminated UTF-8. A zero byte becomes U+FFFD.
char *lf_text_from_1252(lf_arena_t *arena, const uint8_t *bytes, size_t size);

// Gives terminated Windows-1252, with '?' for a character that it lacks.
char *lf_text_to_1252(lf_arena_t *arena, const char *text);

// Whether it lacks none.
bool lf_text_fits_1252(const char *text);

// Joins each letter to the accents that follow it (Unicode's NFC), which is how Windows-1252 has
// them. What is not UTF-8 stays as it is.
const char *lf_text_composed(lf_arena_t *arena, const char *text);

// ---- The chat rooms, which hold little-endian UTF-16 ----

// Gives terminated UTF-8. A zero, or half of a surrogate pair, becomes U+FFFD.
char *lf_text_from_utf16(lf_arena_t *arena, const uint8_t *bytes, size_t size);

// Appends the units, with no terminator. What is not UTF-8 becomes U+FFFD.
void lf_text_to_utf16(const char *text, lf_writer_t *out);

// ---- What users save or pipe in ----

// Reads UTF-16 if the bytes begin with its byte-order mark, or else as lf_text_decode_8_bit().
char *lf_text_decode(const uint8_t *bytes, size_t size);

// Reads UTF-8, with or without a byte-order mark, or Windows-1252 if the bytes are not valid UTF-8.
// Gives terminated UTF-8 with LF line ends, or NULL if there is a zero byte. Release it with
// free().
char *lf_text_decode_8_bit(const uint8_t *bytes, size_t size);

// What to tell the user of a file or line for which those give NULL.
#define LF_TEXT_DECODE_ADVICE "it may be UTF-16 without a byte-order mark; save it as UTF-8"

// The first step of lf_text_decode(), for input that arrives in pieces. If the input begins with a
// UTF-16 byte-order mark it comes out as UTF-8, with a zero byte for whatever is not valid.
// Any other input comes out unchanged. A zeroed filter is ready.
typedef struct lf_utf16_filter {
    bool started;
    iconv_t converter;   // NULL unless the input is UTF-16
    lf_writer_t pending; // a part of a mark or of a character
} lf_utf16_filter_t;

// Both append to `out`. Finishing also frees the filter.
void lf_utf16_filter_feed(lf_utf16_filter_t *filter, const uint8_t *bytes, size_t size,
                          lf_writer_t *out);
void lf_utf16_filter_finish(lf_utf16_filter_t *filter, lf_writer_t *out);
