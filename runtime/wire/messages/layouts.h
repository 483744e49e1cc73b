// The layouts: each reads, writes and prints one kind of body (see codec/codec.h). Also the parts
// that several of them use, by the file that has each. Private to this folder.
#pragma once

#include "codec/codec.h"
#include "wire/messages/message.h"

typedef void lf_layout_t(lf_codec_t *codec, lf_msg_t *message);

#define MESSAGE(type, name, sender, code, route, body, layout) lf_layout_t layout;
#include "wire/messages/table.h"
#undef MESSAGE

// codec.c
void lf_codec_server_text(lf_codec_t *codec, const char *key, const char **text);
void lf_codec_client_text(lf_codec_t *codec, const char *key, const char **text);
// When reading, sets `span` to the bytes from `start`, an earlier `reader.at`, up to here.
void lf_codec_span(const lf_codec_t *codec, size_t start, lf_wire_span_t *span);

// character.c: a key and a value, as an item of a table.
typedef void lf_property_layout_t(lf_codec_t *codec, const char *key, lf_wire_property_t *property);
lf_property_layout_t lf_codec_int_property, lf_codec_int64_property, lf_codec_bool_property,
    lf_codec_float_property, lf_codec_string_property, lf_codec_id_property,
    lf_codec_position_property;

// object.c
void lf_codec_weenie(lf_codec_t *codec, const char *key, lf_wire_weenie_t *weenie);

// movement.c
void lf_codec_movement(lf_codec_t *codec, const char *key, lf_wire_movement_t *movement);

// windows.c: moves past the retail client's window settings, which do not state their length.
// False, having stopped there, at a setting whose size is not known.
bool lf_skip_window_settings(lf_reader_t *reader);

// items.c
void lf_codec_content(lf_codec_t *codec, const char *key, lf_wire_content_t *content);
