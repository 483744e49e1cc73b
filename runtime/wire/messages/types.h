// What the bodies of game messages are made of.
//
// Text is terminated UTF-8; NULL is written as empty. An optional field is on the wire only if its
// bit is set in the flags beside it, in writing as in reading; an absent one reads as zero unless
// its comment names a default. Every `*_seq` is a 16-bit stamp that wraps.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "codec/list.h"
#include "geom/position.h"

// Part of the bytes that a message was decoded from.
typedef struct lf_wire_span {
    const uint8_t *bytes;
    size_t size;
} lf_wire_span_t;

// Bodies that several messages share.

typedef struct lf_msg_object {
    uint32_t object;
} lf_msg_object_t;

typedef struct lf_msg_text {
    const char *text;
} lf_msg_text_t;

typedef struct lf_msg_error {
    uint32_t error;   // codes.h has the words
    const char *text; // only in WeenieErrorWithString
} lf_msg_error_t;
