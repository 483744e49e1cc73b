// An ObjDesc, or "model": how an object's looks differ from its Setup's. The server sends one for
// each object, and the table for creating a character has one for each choice of face and hair.
#pragma once

#include "codec/list.h"

typedef struct lf_wire_subpalette {
    uint32_t id;
    uint8_t offset, length; // in units of 8 colours; a length of 0 is 256 units
} lf_subpalette_t;

typedef struct lf_wire_texture_change {
    uint8_t part;
    uint32_t old, new;
} lf_texture_change_t;

typedef struct lf_wire_part_change {
    uint8_t part;
    uint32_t id;
} lf_part_change_t;

// Each list holds at most 255.
typedef struct lf_wire_model {
    uint32_t palette; // only with subpalettes
    LF_CODEC_LIST(lf_subpalette_t) subpalettes;
    LF_CODEC_LIST(lf_texture_change_t) textures;
    LF_CODEC_LIST(lf_part_change_t) parts;
} lf_obj_desc_t;

struct lf_codec;
void lf_codec_obj_desc(struct lf_codec *codec, const char *key, lf_obj_desc_t *model);
