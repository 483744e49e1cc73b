#include "model/casting.h"

#include <strings.h>

enum {
    LONGEST_RANGE_METRES = 75,
    HOPELESS_SHORTFALL = 50, // of skill, beyond which a spell always fizzles
};

#define CHANCE_STEEPNESS 0.07

static const struct {
    uint32_t skill, focus_class;
} schools[LF_SCHOOLS + 1] = {
    [LF_SCHOOL_WAR] = {LF_SKILL_WAR_MAGIC, 15271},
    [LF_SCHOOL_LIFE] = {LF_SKILL_LIFE_MAGIC, 15270},
    [LF_SCHOOL_ITEM] = {LF_SKILL_ITEM_ENCHANTMENT, 15269},
    [LF_SCHOOL_CREATURE] = {LF_SKILL_CREATURE_ENCHANTMENT, 15268},
    [LF_SCHOOL_VOID] = {LF_SKILL_VOID_MAGIC, 43173},
};

static uint32_t school_of(const lf_dat_spell_t *spell)
{
    return spell->school <= LF_SCHOOLS ? spell->school : 0;
}

// ---- What a spell asks

uint32_t lf_casting_skill(const lf_caster_t *caster, const lf_dat_spell_t *spell)
{
    const uint32_t skill = schools[school_of(spell)].skill;
    return skill ? lf_stats_skill(caster->character, caster->tables, skill) : 0;
}

// Attributes and enchantments add nothing to it.
float lf_casting_range(const lf_caster_t *caster, const lf_dat_spell_t *spell)
{
    const float learnt = caster->character->skills[schools[school_of(spell)].skill].learnt;
    return fminf(spell->range + spell->range_per_skill * learnt, LONGEST_RANGE_METRES);
}

double lf_casting_chance(const lf_caster_t *caster, const lf_dat_spell_t *spell)
{
    const double skill = lf_casting_skill(caster, spell), lead = skill - spell->power;
    return skill > 0 && lead >= -HOPELESS_SHORTFALL ? 1 / (1 + exp(-CHANCE_STEEPNESS * lead)) : 0;
}

static uint32_t count_carried(const lf_inventory_t *inventory, uint32_t class_id)
{
    uint32_t count = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if (class_id && item->class_id == class_id && lf_inventory_find(inventory, item->id))
            count += lf_game_object_count(item);
    }
    return count;
}

size_t lf_casting_needs(const lf_caster_t *caster, const lf_dat_spell_t *spell,
                        lf_component_need_t needs[LF_FORMULA_MAX_COMPONENTS])
{
    const uint32_t school = school_of(spell);
    const bool has_focus =
        school && (caster->character->infusions[school - 1] ||
                   count_carried(caster->inventory, schools[school].focus_class));
    uint32_t keys[LF_FORMULA_MAX_COMPONENTS];
    const size_t total = has_focus ? lf_formula_with_focus(spell, keys)
                                   : lf_formula_for_account(spell, caster->account_hash, keys);
    size_t count = 0;
    for (size_t i = 0; i < total; i++) {
        size_t at = 0;
        while (at < count && needs[at].key != keys[i])
            at++;
        if (at == count) {
            const uint32_t class_id = lf_tables_component_class(caster->tables, keys[i]);
            needs[count++] =
                (lf_component_need_t){keys[i], 0, count_carried(caster->inventory, class_id)};
        }
        needs[at].count++;
    }
    return count;
}

static bool has_components(const lf_caster_t *caster, const lf_dat_spell_t *spell)
{
    lf_component_need_t needs[LF_FORMULA_MAX_COMPONENTS];
    for (size_t i = lf_casting_needs(caster, spell, needs); i-- > 0;) {
        if (needs[i].carried < needs[i].count)
            return false;
    }
    return true;
}

// ---- Families

typedef struct family {
    const char *name;
    size_t length;
    const lf_dat_spell_t *first; // of those that are numbered
    uint32_t numbered_levels;    // a bit for each
} family_t;

// The length of a name without its Roman numeral, or 0 if it has none.
static size_t stem_length(const char *name)
{
    const char *space = strrchr(name, ' ');
    return space && space[1] && !space[1 + strspn(space + 1, "IVXivx")] ? (size_t)(space - name)
                                                                        : 0;
}

static bool is_numbered(const family_t *family, const lf_dat_spell_t *spell)
{
    return strncasecmp(spell->name, family->name, family->length) == 0 &&
           stem_length(spell->name) == family->length;
}

static bool do_the_same(const lf_dat_spell_t *one, const lf_dat_spell_t *other)
{
    return one->category == other->category && one->school == other->school &&
           one->kind == other->kind && lf_dat_spell_target(one) == lf_dat_spell_target(other) &&
           lf_formulas_are_akin(one, other);
}

// Most of the highest levels have names of their own, such as Might of the Lugians. Arcs and bolts
// differ in nothing else, so such a name counts only for a level that the family lacks.
static bool is_member(const family_t *family, const lf_dat_spell_t *spell)
{
    if (is_numbered(family, spell) || strcasecmp(spell->name, family->name) == 0)
        return true;
    return family->first && !stem_length(spell->name) && do_the_same(spell, family->first) &&
           !(family->numbered_levels >> lf_dat_spell_level(spell) & 1);
}

static family_t find_family(const lf_dat_spell_table_t *table, const char *name)
{
    family_t family = {name, stem_length(name) ? stem_length(name) : strlen(name), NULL, 0};
    LF_ARRAY_EACH (const lf_dat_spell_t, spell, &table->spells) {
        if (!is_numbered(&family, spell))
            continue;
        family.numbered_levels |= 1u << lf_dat_spell_level(spell);
        if (!family.first || spell->key < family.first->key)
            family.first = spell;
    }
    return family;
}

// Higher is better. Components count most, then being within the skill, and then the power.
static int64_t merit(const lf_caster_t *caster, const lf_dat_spell_t *spell, int margin)
{
    const int64_t power = spell->power;
    const bool is_within_skill = (int64_t)lf_casting_skill(caster, spell) - margin >= power;
    return ((int64_t)has_components(caster, spell) << 40) + (is_within_skill ? power + 1 : -power);
}

const lf_dat_spell_t *lf_casting_best(const lf_caster_t *caster, const char *family, int margin)
{
    const lf_dat_record_t *record = caster->tables->records[LF_TABLE_SPELLS];
    if (!record || !family[0])
        return NULL;
    const family_t found = find_family(&record->spell_table, family);
    const lf_dat_spell_t *best = NULL;
    int64_t best_merit = INT64_MIN;
    LF_ARRAY_EACH (const lf_dat_spell_t, spell, &record->spell_table.spells) {
        if (!is_member(&found, spell) || !lf_character_knows(caster->character, spell->key) ||
            lf_casting_chance(caster, spell) == 0)
            continue;
        const int64_t its_merit = merit(caster, spell, margin);
        if (its_merit > best_merit) {
            best = spell;
            best_merit = its_merit;
        }
    }
    return best;
}
