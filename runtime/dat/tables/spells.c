#include "dat/tables/spells.h"

#include "dat/tables/layouts.h"

#define NAME_MODULUS 0x12107680u
#define DESCRIPTION_MODULUS 0xBEADCF45u

enum {
    SET_COUNT_MASK = 0xFFFFFF,
    SET_BUCKETS = 0x1000000, // the top byte sizes a hash table
    SHORTEST_FORMULA = 5,
};

// Components' keys. Those of the first six scarabs are their levels.
enum {
    PYREAL_SCARAB = 6,
    POPLAR_TALISMAN = 49,
    ASHWOOD_TALISMAN = 57,
    ELDER_TALISMAN = 58,
    HAZEL_TALISMAN = 59,
    CEDAR_TALISMAN = 62,
    DIAMOND_SCARAB = 110,
    PLATINUM_SCARAB = 112,
    BANYAN_TALISMAN = 190,
    DARK_SCARAB = 192,
    MANA_SCARAB = 193,
};

uint32_t lf_dat_hash(const uint8_t *bytes, size_t size)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = 16 * hash + (uint32_t)(int8_t)bytes[i];
        hash = (hash ^ hash >> 28 << 4) & 0x0FFFFFFF;
    }
    return hash;
}

uint32_t lf_dat_spell_level(const lf_dat_spell_t *spell)
{
    switch (spell->formula[0]) {
    case DIAMOND_SCARAB:
        return 6;
    case PLATINUM_SCARAB:
    case DARK_SCARAB:
        return 7;
    case MANA_SCARAB:
        return 8;
    default:
        return spell->formula[0] <= PYREAL_SCARAB ? spell->formula[0] : 0;
    }
}

uint32_t lf_dat_spell_scarab_power(const lf_dat_spell_t *spell)
{
    static const uint32_t greater[] = {DIAMOND_SCARAB, PLATINUM_SCARAB, DARK_SCARAB, MANA_SCARAB};
    for (uint32_t i = 0; i < LF_COUNT(greater); i++) {
        if (spell->formula[0] == greater[i])
            return PYREAL_SCARAB + 1 + i;
    }
    return lf_dat_spell_level(spell);
}

lf_spell_target_t lf_dat_spell_target(const lf_dat_spell_t *spell)
{
    if (spell->flags & LF_SPELL_ON_SELF)
        return LF_SPELL_AT_SELF;
    size_t count = 0;
    while (count < LF_DAT_FORMULA_SLOTS && spell->formula[count])
        count++;
    const uint32_t last = count >= SHORTEST_FORMULA ? spell->formula[count - 1] : 0;
    if (last == ASHWOOD_TALISMAN)
        return LF_SPELL_AT_ITEM;
    if (last == HAZEL_TALISMAN)
        return LF_SPELL_AT_PORTAL;
    const bool is_talisman =
        (last >= POPLAR_TALISMAN && last <= CEDAR_TALISMAN) || last == BANYAN_TALISMAN;
    return is_talisman && last != ELDER_TALISMAN ? LF_SPELL_AT_CREATURE : LF_SPELL_AT_NOTHING;
}

static void formula(lf_codec_t *codec, uint32_t slots[LF_DAT_FORMULA_SLOTS], uint32_t cipher)
{
    lf_codec_open_array(codec, "formula");
    for (uint32_t *slot = slots; slot < slots + LF_DAT_FORMULA_SLOTS; slot++) {
        uint32_t stored = *slot ? *slot + cipher : 0;
        lf_codec_u32(codec, LF_HIDDEN, &stored);
        if (lf_codec_reads(codec))
            *slot = stored ? stored - cipher : 0;
        LF_SHOW(codec, LF_ITEM, json_integer(*slot));
    }
    lf_codec_close(codec);
}

#define FIELD_OR_NULL(codec, owner, name, present)                                                 \
    ((present) ? LF_FIELD(codec, owner, name) : LF_SHOW(codec, #name, json_null()))

// What only some kinds of spell have.
static void effect(lf_codec_t *codec, lf_dat_spell_t *spell)
{
    LF_FIELD(codec, spell, kind);
    lf_codec_require(
        codec, spell->kind >= LF_SPELL_ENCHANTMENT && spell->kind <= LF_SPELL_ENCHANTING_PROJECTILE,
        "a spell is of an unknown kind");
    lf_codec_constant(codec, spell->key);
    const bool lasts =
        spell->kind == LF_SPELL_ENCHANTMENT || spell->kind == LF_SPELL_FELLOW_ENCHANTMENT;
    FIELD_OR_NULL(codec, spell, duration, lasts);
    FIELD_OR_NULL(codec, spell, degrade, lasts);
    FIELD_OR_NULL(codec, spell, degrade_limit, lasts);
    FIELD_OR_NULL(codec, spell, portal_lifetime, spell->kind == LF_SPELL_SUMMON);
}

static void spell(lf_codec_t *codec, const char *key, lf_dat_spell_t *spell)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, spell, key);
    uint32_t cipher = lf_codec_scrambled_text(codec, "name", &spell->name) % NAME_MODULUS;
    cipher +=
        lf_codec_scrambled_text(codec, "description", &spell->description) % DESCRIPTION_MODULUS;
    LF_FIELD(codec, spell, school);
    LF_ID(codec, spell, icon);
    LF_FIELD(codec, spell, category);
    LF_FIELD(codec, spell, flags);
    LF_FIELD(codec, spell, mana);
    LF_FIELD(codec, spell, range);
    LF_FIELD(codec, spell, range_per_skill);
    LF_FIELD(codec, spell, power);
    LF_FIELD(codec, spell, economy);
    LF_FIELD(codec, spell, formula_version);
    LF_FIELD(codec, spell, component_loss);
    effect(codec, spell);
    formula(codec, spell->formula, cipher);
    LF_FIELD(codec, spell, caster_effect);
    LF_FIELD(codec, spell, target_effect);
    LF_FIELD(codec, spell, fizzle_effect);
    LF_FIELD(codec, spell, recovery_interval);
    LF_FIELD(codec, spell, recovery_amount);
    LF_FIELD(codec, spell, display_order);
    LF_FIELD(codec, spell, target_type);
    LF_FIELD(codec, spell, mana_per_target);
    lf_codec_close(codec);
}

static void tier(lf_codec_t *codec, const char *key, lf_dat_spell_tier_t *tier)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, tier, pieces);
    LF_LIST(codec, tier, spells, lf_codec_u32);
    lf_codec_close(codec);
}

static void set(lf_codec_t *codec, const char *key, lf_dat_spell_set_t *set)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, set, key);
    LF_LIST(codec, set, tiers, tier);
    lf_codec_close(codec);
}

void lf_layout_spell_table(lf_codec_t *codec, lf_dat_record_t *record)
{
    lf_dat_spell_table_t *table = &record->spell_table;
    LF_TABLE(codec, table, spells, lf_codec_open_array, spell);
    if (lf_codec_reads(codec))
        table->has_sets = lf_reader_left(&codec->reader) > 0;
    if (!table->has_sets) {
        LF_SHOW(codec, "sets", json_null());
        return;
    }
    uint32_t count = SET_BUCKETS | table->sets.count;
    lf_codec_u32(codec, LF_HIDDEN, &count);
    if (lf_codec_reads(codec))
        table->sets.count = count & SET_COUNT_MASK;
    LF_ARRAY_OF(codec, table, sets, set);
}

static void component(lf_codec_t *codec, const char *key, lf_dat_component_t *component)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, component, key);
    lf_codec_scrambled_text(codec, "name", &component->name);
    LF_FIELD(codec, component, category);
    LF_ID(codec, component, icon);
    LF_FIELD(codec, component, kind);
    LF_FIELD(codec, component, gesture);
    LF_FIELD(codec, component, time);
    lf_codec_scrambled_text(codec, "word", &component->word);
    LF_FIELD(codec, component, loss);
    lf_codec_close(codec);
}

void lf_layout_component_table(lf_codec_t *codec, lf_dat_record_t *record)
{
    LF_TABLE(codec, &record->component_table, components, lf_codec_open_array, component);
}
