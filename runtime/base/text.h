// Text, which inside Landfall is always UTF-8. charset.h converts other encodings.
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

// The number of characters, not of bytes.
size_t lf_text_length(const char *text);

// A copy that is valid UTF-8. Release it with free().
char *lf_text_valid(const char *text);

// Cuts blanks off the end, in place, and gives what follows those at the start.
char *lf_text_trim(char *text);

// Makes each no-break space a plain one, in place. What is pasted from a web page has them.
void lf_text_plain_spaces(char *text);

// Reads the whole text as one to eight hex digits, with or without "0x", in any letter case.
bool lf_text_read_hex(const char *text, uint32_t *value);

// Reads the whole text as a finite number, with a decimal point or a decimal comma.
bool lf_text_read_number(const char *text, double *number);

typedef struct lf_grouped {
    char text[28];
} lf_grouped_t;

// With commas between the thousands, for a person to read.
lf_grouped_t lf_grouped(int64_t number);

// Writes text that cannot steer a terminal or pass for a second line: control characters and
// direction overrides appear as escapes such as \n and \x1b.
void lf_text_print(FILE *stream, const char *text);
