// Text. Inside Landfall it is UTF-8; the game's files and messages hold Windows-1252.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/arena.h"

#define LF_BLANKS " \t"

enum {
    LF_REPLACEMENT_CHARACTER = 0xFFFD,
};

// The character at `*text`, which moves past it. A byte that is not UTF-8 reads as U+FFFD.
// At the terminator it gives 0 and stays.
uint32_t lf_utf8_next(const char **text);

// Writes one to four bytes, and gives their number.
size_t lf_utf8_put(uint32_t character, char out[4]);

// In characters.
size_t lf_text_length(const char *text);

// Windows-1252 as terminated UTF-8. A zero byte becomes U+FFFD.
char *lf_text_from_1252(lf_arena_t *arena, const uint8_t *bytes, size_t size);

// UTF-8 as terminated Windows-1252, with '?' for what that lacks.
char *lf_text_to_1252(lf_arena_t *arena, const char *text);

// A saved file's bytes as terminated UTF-8 with LF line ends, or NULL if they are not text.
// Reads UTF-8, UTF-16 and Windows-1252, and drops a byte-order mark. Release it with free().
char *lf_text_decode(const uint8_t *bytes, size_t size);

typedef enum lf_encoding {
    LF_ENCODING_BYTES, // UTF-8, or else Windows-1252
    LF_ENCODING_UTF16_LITTLE,
    LF_ENCODING_UTF16_BIG,
} lf_encoding_t;

// The two steps of that, for a stream: its first two bytes tell the encoding of all its lines.
lf_encoding_t lf_text_encoding(const uint8_t *bytes, size_t size);
char *lf_text_decode_as(lf_encoding_t encoding, const uint8_t *bytes, size_t size);

// A copy that is valid UTF-8. Release it with free().
char *lf_text_valid(const char *text);

// Cuts blanks off the end, in place, and gives what follows those at the start.
char *lf_text_trim(char *text);

// Reads the whole text as one to eight hex digits, with or without "0x", in any letter case.
bool lf_text_read_hex(const char *text, uint32_t *value);

// Reads the whole text as a finite number, with a decimal point or a decimal comma.
bool lf_text_read_number(const char *text, double *number);

// Writes text that cannot steer a terminal or pass for a second line: control characters and
// direction overrides appear as escapes such as \n and \x1b.
void lf_text_print(FILE *stream, const char *text);
