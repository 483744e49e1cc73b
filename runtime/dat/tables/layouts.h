// What the DAT files add to the codec, and each table's layout. Private to runtime/dat.
#pragma once

#include "codec/codec.h"
#include "dat/record.h"

// A length of two bytes, Windows-1252, and padding. It is what LF_FIELD() makes of a text.
void lf_codec_padded_text(lf_codec_t *codec, const char *key, const char **text);

// The same with the nibbles of each byte exchanged. Gives the lf_dat_hash() of the clear bytes.
uint32_t lf_codec_scrambled_text(lf_codec_t *codec, const char *key, const char **text);

// A packed length, and no padding.
void lf_codec_short_text(lf_codec_t *codec, const char *key, const char **text);

// One, two or four bytes, as the top bits of the first say.
void lf_codec_short_count(lf_codec_t *codec, uint32_t *count);

#define LF_SHORT_TEXT(codec, owner, name) lf_codec_short_text(codec, #name, &(owner)->name)

// A packed count, then the items.
#define LF_SHORT_LIST(codec, owner, name, layout)                                                  \
    do {                                                                                           \
        lf_codec_short_count(codec, &(owner)->name.count);                                         \
        LF_ARRAY_OF(codec, owner, name, layout);                                                   \
    } while (0)

// The same after a byte that sizes a hash table. Each item begins with its key.
#define LF_SHORT_TABLE(codec, owner, name, layout)                                                 \
    do {                                                                                           \
        lf_codec_u8(codec, LF_HIDDEN, &(uint8_t){0});                                              \
        LF_SHORT_LIST(codec, owner, name, layout);                                                 \
    } while (0)

// Of all that follows the record's id.
typedef void lf_table_layout_t(lf_codec_t *codec, lf_dat_record_t *record);

lf_table_layout_t lf_layout_spell_table, lf_layout_component_table;
lf_table_layout_t lf_layout_skill_table, lf_layout_vital_table, lf_layout_xp_table;
lf_table_layout_t lf_layout_combat_table, lf_layout_chargen;
lf_table_layout_t lf_layout_palette_set, lf_layout_clothing_table, lf_layout_id_map;
