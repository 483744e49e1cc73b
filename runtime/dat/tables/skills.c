#include "dat/tables/skills.h"

#include "dat/tables/layouts.h"

static void formula(lf_codec_t *codec, const char *key, lf_dat_formula_t *formula)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, formula, add);
    LF_FIELD(codec, formula, factor1);
    LF_FIELD(codec, formula, factor2);
    LF_FIELD(codec, formula, divisor);
    LF_FIELD(codec, formula, attribute1);
    LF_FIELD(codec, formula, attribute2);
    lf_codec_close(codec);
}

void lf_layout_vital_table(lf_codec_t *codec, lf_dat_record_t *record)
{
    formula(codec, "health", &record->vital_table.health);
    formula(codec, "stamina", &record->vital_table.stamina);
    formula(codec, "mana", &record->vital_table.mana);
}

static void skill(lf_codec_t *codec, const char *key, lf_dat_skill_t *skill)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, skill, key);
    LF_FIELD(codec, skill, description);
    LF_FIELD(codec, skill, name);
    LF_ID(codec, skill, icon);
    LF_FIELD(codec, skill, trained_cost);
    LF_FIELD(codec, skill, specialized_cost);
    LF_FIELD(codec, skill, category);
    LF_FIELD(codec, skill, at_creation);
    LF_FIELD(codec, skill, min_training);
    formula(codec, "formula", &skill->formula);
    LF_FIELD(codec, skill, upper_bound);
    LF_FIELD(codec, skill, lower_bound);
    LF_FIELD(codec, skill, learn_rate);
    lf_codec_close(codec);
}

void lf_layout_skill_table(lf_codec_t *codec, lf_dat_record_t *record)
{
    LF_TABLE(codec, &record->skill_table, skills, lf_codec_open_array, skill);
}

// A list's count, stored as its last index.
static void last_index(lf_codec_t *codec, uint32_t *count)
{
    uint32_t last = *count - 1;
    lf_codec_u32(codec, LF_HIDDEN, &last);
    lf_codec_require(codec, last < UINT32_MAX, "a list is too long");
    if (lf_codec_reads(codec))
        *count = last + 1;
}

void lf_layout_xp_table(lf_codec_t *codec, lf_dat_record_t *record)
{
    lf_dat_xp_table_t *table = &record->xp_table;
    last_index(codec, &table->attributes.count);
    last_index(codec, &table->vitals.count);
    last_index(codec, &table->trained.count);
    last_index(codec, &table->specialized.count);
    last_index(codec, &table->levels.count);
    if (lf_codec_reads(codec))
        table->credits.count = table->levels.count;
    LF_ARRAY_OF(codec, table, attributes, lf_codec_u32);
    LF_ARRAY_OF(codec, table, vitals, lf_codec_u32);
    LF_ARRAY_OF(codec, table, trained, lf_codec_u32);
    LF_ARRAY_OF(codec, table, specialized, lf_codec_u32);
    LF_ARRAY_OF(codec, table, levels, lf_codec_u64);
    LF_ARRAY_OF(codec, table, credits, lf_codec_u32);
}
