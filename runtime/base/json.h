// Landfall's JSON conventions, over jansson. Each function that makes a value gives a new
// reference.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/writer.h"

enum {
    LF_JSON_LINES_MAX_BYTES = 64 * 1024 * 1024,
    LF_JSON_MAX_LINE_BYTES = 1024 * 1024, // parsed, it may take a hundred times that

    // The significant digits that keep every value exact.
    LF_JSON_FLOAT_DIGITS = 9,
    LF_JSON_DOUBLE_DIGITS = 17,
    // And as many as show 0.1f as 0.1, for people.
    LF_JSON_READABLE_DIGITS = 7,
};

json_t *lf_json_id(uint32_t id);        // "0x%08X"
json_t *lf_json_number(double value);   // null for NaN and infinity, which JSON lacks
json_t *lf_json_text(const char *text); // with U+FFFD for what is not UTF-8
json_t *lf_json_floats(const float *values, size_t count);

// Reads an id written as hex text. False, leaving `id` alone, for anything else.
bool lf_json_read_id(const json_t *value, uint32_t *id);

// Reads bytes written as pairs of hex digits, in place of what `bytes` held.
bool lf_json_read_bytes(const json_t *value, lf_writer_t *bytes);

// Reads an array of exactly `count` numbers that fit a float.
bool lf_json_read_floats(const json_t *value, float *values, size_t count);

// Writes one line of ASCII, with `digits` significant digits, and releases `value`.
void lf_json_print_line(FILE *stream, json_t *value, int digits);

// Calls `visit` with the object on each line of a file, skipping blank lines, and stops at the
// first error, which it prefixes with the file and line.
typedef lf_status_t lf_json_visit_t(void *context, json_t *object, lf_error_t *error);
lf_status_t lf_json_each_line(const char *path, lf_json_visit_t *visit, void *context,
                              lf_error_t *error);
