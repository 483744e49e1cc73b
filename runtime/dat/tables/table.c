#include "dat/tables/table.h"

#include "base/assert.h"
#include "dat/tables/layouts.h"

#define ALL_OF(top_byte) (top_byte) << 24, (top_byte) << 24 | 0xFFFFFF
#define ONLY(id) id, id

typedef struct table_type {
    uint32_t first_id, last_id;
    lf_dat_kind_t kind;
    const char *name;
    lf_table_layout_t *layout;
} table_type_t;

// clang-format off
static const table_type_t types[] = {
    {ONLY(LF_DAT_CHARGEN_ID),         LF_DAT_CHARGEN,         "chargen",         lf_layout_chargen},
    {ONLY(LF_DAT_VITAL_TABLE_ID),     LF_DAT_VITAL_TABLE,     "vital_table",     lf_layout_vital_table},
    {ONLY(LF_DAT_SKILL_TABLE_ID),     LF_DAT_SKILL_TABLE,     "skill_table",     lf_layout_skill_table},
    {ONLY(LF_DAT_SPELL_TABLE_ID),     LF_DAT_SPELL_TABLE,     "spell_table",     lf_layout_spell_table},
    {ONLY(LF_DAT_COMPONENT_TABLE_ID), LF_DAT_COMPONENT_TABLE, "component_table", lf_layout_component_table},
    {ONLY(LF_DAT_XP_TABLE_ID),        LF_DAT_XP_TABLE,        "xp_table",        lf_layout_xp_table},
    {ALL_OF(0x0F),                    LF_DAT_PALETTE_SET,     "palette_set",     lf_layout_palette_set},
    {ALL_OF(0x10),                    LF_DAT_CLOTHING_TABLE,  "clothing_table",  lf_layout_clothing_table},
    {ALL_OF(0x25),                    LF_DAT_ID_MAP,          "id_map",          lf_layout_id_map},
    {ALL_OF(0x27),                    LF_DAT_ID_MAP,          "id_map",          lf_layout_id_map},
    {ALL_OF(0x30),                    LF_DAT_COMBAT_TABLE,    "combat_table",    lf_layout_combat_table},
};
// clang-format on

lf_dat_kind_t lf_dat_table_kind(uint32_t id)
{
    for (const table_type_t *type = types; type < types + LF_COUNT(types); type++) {
        if (id >= type->first_id && id <= type->last_id)
            return type->kind;
    }
    return LF_DAT_OTHER;
}

static const table_type_t *find_type(lf_dat_kind_t kind)
{
    for (const table_type_t *type = types; type < types + LF_COUNT(types); type++) {
        if (type->kind == kind)
            return type;
    }
    return NULL;
}

const char *lf_dat_table_name(lf_dat_kind_t kind)
{
    const table_type_t *type = find_type(kind);
    return type ? type->name : NULL;
}

static void apply_layout(lf_codec_t *codec, lf_dat_record_t *record)
{
    const table_type_t *type = find_type(record->kind);
    LF_ASSERT(type);
    codec->text = lf_codec_padded_text;
    type->layout(codec, record);
}

const char *lf_dat_table_read(lf_reader_t *reader, lf_arena_t *arena, lf_dat_record_t *record)
{
    lf_codec_t codec = {.mode = LF_CODEC_READ, .reader = *reader, .arena = arena};
    apply_layout(&codec, record);
    *reader = codec.reader;
    return codec.fault;
}

void lf_dat_table_write(const lf_dat_record_t *record, lf_writer_t *writer)
{
    apply_layout(&(lf_codec_t){.mode = LF_CODEC_WRITE, .writer = writer}, lf_unconst(record));
}

void lf_dat_table_describe(const lf_dat_record_t *record, json_t *object)
{
    lf_codec_tree_t tree = {.open = {object}, .depth = 1};
    apply_layout(&(lf_codec_t){.mode = LF_CODEC_JSON, .tree = &tree}, lf_unconst(record));
}
