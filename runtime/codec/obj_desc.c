#include "codec/obj_desc.h"

#include "codec/codec.h"

enum {
    MODEL_VERSION = 0x11,

    // The first id of each kind of record.
    GFX_OBJS = 0x01000000,
    PALETTES = 0x04000000,
    TEXTURES = 0x05000000,
};

static void subpalette(lf_codec_t *codec, const char *key, lf_subpalette_t *subpalette)
{
    lf_codec_open(codec, key);
    LF_RECORD(codec, subpalette, id, PALETTES);
    LF_FIELD(codec, subpalette, offset);
    LF_FIELD(codec, subpalette, length);
    lf_codec_close(codec);
}

static void texture_change(lf_codec_t *codec, const char *key, lf_texture_change_t *change)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, change, part);
    LF_RECORD(codec, change, old, TEXTURES);
    LF_RECORD(codec, change, new, TEXTURES);
    lf_codec_close(codec);
}

static void part_change(lf_codec_t *codec, const char *key, lf_part_change_t *change)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, change, part);
    LF_RECORD(codec, change, id, GFX_OBJS);
    lf_codec_close(codec);
}

void lf_codec_obj_desc(lf_codec_t *codec, const char *key, lf_obj_desc_t *model)
{
    lf_codec_open(codec, key);
    lf_codec_u8(codec, LF_HIDDEN, &(uint8_t){MODEL_VERSION});
    lf_codec_count(codec, &model->subpalettes.count, 1);
    lf_codec_count(codec, &model->textures.count, 1);
    lf_codec_count(codec, &model->parts.count, 1);
    if (model->subpalettes.count)
        LF_RECORD(codec, model, palette, PALETTES);
    LF_ARRAY_OF(codec, model, subpalettes, subpalette);
    LF_ARRAY_OF(codec, model, textures, texture_change);
    LF_ARRAY_OF(codec, model, parts, part_change);
    lf_codec_align(codec);
    lf_codec_close(codec);
}
