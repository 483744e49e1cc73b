#include "dat/tables/clothing.h"

#include "dat/tables/layouts.h"

void lf_layout_palette_set(lf_codec_t *codec, lf_dat_record_t *record)
{
    LF_LIST(codec, &record->palette_set, palettes, lf_codec_id);
}

static void texture(lf_codec_t *codec, const char *key, lf_dat_clothing_texture_t *texture)
{
    lf_codec_open(codec, key);
    LF_ID(codec, texture, old);
    LF_ID(codec, texture, new);
    lf_codec_close(codec);
}

static void part(lf_codec_t *codec, const char *key, lf_dat_clothing_part_t *part)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, part, part);
    LF_ID(codec, part, gfxobj);
    LF_LIST(codec, part, textures, texture);
    lf_codec_close(codec);
}

static void body(lf_codec_t *codec, const char *key, lf_dat_clothing_body_t *body)
{
    lf_codec_open(codec, key);
    LF_ID(codec, body, key);
    LF_LIST(codec, body, parts, part);
    lf_codec_close(codec);
}

static void range(lf_codec_t *codec, const char *key, lf_dat_dye_range_t *range)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, range, first);
    LF_FIELD(codec, range, count);
    lf_codec_close(codec);
}

static void effect(lf_codec_t *codec, const char *key, lf_dat_dye_effect_t *effect)
{
    lf_codec_open(codec, key);
    LF_LIST(codec, effect, ranges, range);
    LF_ID(codec, effect, palette_set);
    lf_codec_close(codec);
}

static void dye(lf_codec_t *codec, const char *key, lf_dat_dye_t *dye)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, dye, key);
    LF_ID(codec, dye, icon);
    LF_LIST(codec, dye, effects, effect);
    lf_codec_close(codec);
}

void lf_layout_clothing_table(lf_codec_t *codec, lf_dat_record_t *record)
{
    LF_TABLE(codec, &record->clothing_table, bodies, lf_codec_open_array, body);
    LF_TABLE(codec, &record->clothing_table, dyes, lf_codec_open_array, dye);
}
