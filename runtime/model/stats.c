#include "model/stats.h"

#include "motion/gait.h"

enum {
    AUGMENTATION_BONUS = 10,
    SPECIALIST_AURA_BONUS = 2,
    ENLIGHTENMENT_HEALTH = 2,
    LEAST_ATTRIBUTE = 10, // to which enchantments can bring one
    LEAST_VITAL = 5,
    GREATEST_STAT = 1000000,
};

// A skill's traits, which the server's code fixes.
enum {
    MELEE = 1 << 0, // these three have an augmentation each
    MISSILE = 1 << 1,
    MAGIC = 1 << 2,
    ATTACK = 1 << 3, // one enchantment can change all of either kind
    DEFENCE = 1 << 4,
};

// clang-format off
static const struct {
    const char *name;
    uint8_t traits;
} skills[LF_SKILL_IDS] = {
    [6]  = {"melee_defense",        DEFENCE},
    [7]  = {"missile_defense",      DEFENCE},
    [14] = {"arcane_lore",          0},
    [15] = {"magic_defense",        DEFENCE},
    [16] = {"mana_conversion",      0},
    [18] = {"item_tinkering",       0},
    [19] = {"assess_person",        0},
    [20] = {"deception",            0},
    [21] = {"healing",              0},
    [22] = {"jump",                 0},
    [23] = {"lockpick",             0},
    [24] = {"run",                  0},
    [27] = {"assess_creature",      0},
    [28] = {"weapon_tinkering",     0},
    [29] = {"armor_tinkering",      0},
    [30] = {"magic_item_tinkering", 0},
    [31] = {"creature_enchantment", MAGIC},
    [32] = {"item_enchantment",     MAGIC},
    [33] = {"life_magic",           MAGIC | ATTACK},
    [34] = {"war_magic",            MAGIC | ATTACK},
    [35] = {"leadership",           0},
    [36] = {"loyalty",              0},
    [37] = {"fletching",            0},
    [38] = {"alchemy",              0},
    [39] = {"cooking",              0},
    [40] = {"salvaging",            0},
    [41] = {"two_handed_combat",    MELEE | ATTACK},
    [43] = {"void_magic",           MAGIC | ATTACK},
    [44] = {"heavy_weapons",        MELEE | ATTACK},
    [45] = {"light_weapons",        MELEE | ATTACK},
    [46] = {"finesse_weapons",      MELEE | ATTACK},
    [47] = {"missile_weapons",      MISSILE | ATTACK},
    [48] = {"shield",               DEFENCE},
    [49] = {"dual_wield",           MELEE | ATTACK},
    [50] = {"recklessness",         0},
    [51] = {"sneak_attack",         0},
    [52] = {"dirty_fighting",       0},
    [54] = {"summoning",            0},
};
// clang-format on

const char *lf_attribute_name(lf_attribute_t attribute)
{
    static const char *const names[LF_ATTRIBUTES] = {"strength",     "endurance", "quickness",
                                                     "coordination", "focus",     "self"};
    return names[attribute - LF_ATTRIBUTE_STRENGTH];
}

const char *lf_skill_name(uint32_t skill)
{
    return skills[skill].name;
}

static bool changes(const lf_enchantment_t *enchantment, uint32_t type, uint32_t key)
{
    const uint32_t mod = enchantment->mod_type;
    if (!(mod & type))
        return false;
    if (enchantment->mod_key)
        return enchantment->mod_key == key;
    if (type == LF_MOD_SKILL && mod & (LF_MOD_ATTACK_SKILLS | LF_MOD_DEFENCE_SKILLS))
        return (mod & LF_MOD_ATTACK_SKILLS && skills[key].traits & ATTACK) ||
               (mod & LF_MOD_DEFENCE_SKILLS && skills[key].traits & DEFENCE);
    return mod & LF_MOD_MULTIPLE_STAT;
}

// Of those in one category that change a stat, only the most powerful counts, and among equals
// the newest.
static bool is_surpassed(const lf_character_t *character, const lf_enchantment_t *enchantment,
                         uint32_t type, uint32_t key)
{
    LF_ARRAY_EACH (const lf_enchantment_t, other, &character->enchantments) {
        if (other->category == enchantment->category && changes(other, type, key) &&
            (other->power == enchantment->power ? other > enchantment
                                                : other->power > enchantment->power))
            return true;
    }
    return false;
}

// Vitae is an enchantment like any other, which multiplies every vital and skill. Nothing
// multiplies the bonus.
static uint32_t enchanted(const lf_character_t *character, uint32_t type, uint32_t key,
                          uint32_t base, uint32_t bonus, uint32_t least)
{
    float factor = 1;
    float addend = (float)bonus;
    LF_ARRAY_EACH (const lf_enchantment_t, enchantment, &character->enchantments) {
        if (!changes(enchantment, type, key) || is_surpassed(character, enchantment, type, key))
            continue;
        if (enchantment->mod_type & LF_MOD_MULTIPLYING)
            factor *= enchantment->mod_value;
        else
            addend += enchantment->mod_value;
    }
    const float value = roundf((float)base * factor + addend);
    return (uint32_t)fminf(fmaxf(value, (float)(base < least ? !!base : least)), GREATEST_STAT);
}

uint32_t lf_stats_attribute(const lf_character_t *character, lf_attribute_t attribute)
{
    return enchanted(character, LF_MOD_ATTRIBUTE, attribute, character->attributes[attribute - 1],
                     0, LEAST_ATTRIBUTE);
}

static float term(const lf_character_t *character, uint32_t factor, uint32_t attribute)
{
    if (attribute < LF_ATTRIBUTE_STRENGTH || attribute > LF_ATTRIBUTE_SELF)
        return 0;
    return (float)factor * (float)lf_stats_attribute(character, attribute);
}

// What the attributes add to a skill or a vital.
static uint32_t share(const lf_character_t *character, const lf_dat_formula_t *formula)
{
    if (!formula->divisor)
        return 0;
    const float sum = (float)formula->add + term(character, formula->factor1, formula->attribute1) +
                      term(character, formula->factor2, formula->attribute2);
    return (uint32_t)fminf(floorf(sum / (float)formula->divisor + 0.5f), GREATEST_STAT);
}

static uint32_t max_vital(const lf_character_t *character, lf_vital_t vital,
                          const lf_dat_formula_t *formula)
{
    uint32_t base = character->vitals[vital / 2].learnt + share(character, formula);
    if (vital == LF_VITAL_HEALTH)
        base += character->enlightenment * ENLIGHTENMENT_HEALTH + character->gear_health;
    return enchanted(character, LF_MOD_VITAL, vital, base, 0, LEAST_VITAL);
}

static uint32_t augmentations(const lf_character_t *character, uint8_t traits)
{
    if (traits & MELEE)
        return character->melee_augmentations;
    if (traits & MISSILE)
        return character->missile_augmentations;
    return traits & MAGIC ? character->magic_augmentations : 0;
}

uint32_t lf_stats_skill(const lf_character_t *character, const lf_tables_t *tables, uint32_t skill)
{
    const lf_skill_t *held = &character->skills[skill];
    const bool trained = held->training >= LF_ADVANCEMENT_TRAINED;
    uint32_t base = held->learnt + character->all_skills_auras +
                    AUGMENTATION_BONUS * augmentations(character, skills[skill].traits);
    const lf_dat_skill_t *rule = lf_tables_skill(tables, skill);
    if (rule && (trained || (held->training == LF_ADVANCEMENT_UNTRAINED &&
                             rule->min_training < LF_ADVANCEMENT_TRAINED)))
        base += share(character, &rule->formula);
    if (trained)
        base += character->enlightenment;

    uint32_t bonus = character->jack_of_all_trades * LF_JACK_OF_ALL_TRADES_BONUS;
    if (held->training == LF_ADVANCEMENT_SPECIALISED)
        bonus += character->specialist_auras * SPECIALIST_AURA_BONUS;
    return enchanted(character, LF_MOD_SKILL, skill, base, bonus, 0);
}

Lf__MovementSkills lf_stats_movement_skills(const lf_character_t *character,
                                            const lf_tables_t *tables)
{
    const bool has_stamina = character->vitals[LF_VITAL_STAMINA / 2].current > 0;
    return (Lf__MovementSkills){
        .run_skill = lf_stats_skill(character, tables, LF_SKILL_RUN),
        .jump_skill = has_stamina ? lf_stats_skill(character, tables, LF_SKILL_JUMP) : 0,
        .burden = lf_burden(character->load, lf_stats_attribute(character, LF_ATTRIBUTE_STRENGTH),
                            character->carrying_augmentations),
    };
}

lf_vitals_t lf_stats_vitals(const lf_character_t *character, const lf_tables_t *tables)
{
    const lf_dat_vital_table_t *formulas = lf_tables_vitals(tables);
    return (lf_vitals_t){
        .health = character->vitals[LF_VITAL_HEALTH / 2].current,
        .max_health = max_vital(character, LF_VITAL_HEALTH, &formulas->health),
        .stamina = character->vitals[LF_VITAL_STAMINA / 2].current,
        .max_stamina = max_vital(character, LF_VITAL_STAMINA, &formulas->stamina),
        .mana = character->vitals[LF_VITAL_MANA / 2].current,
        .max_mana = max_vital(character, LF_VITAL_MANA, &formulas->mana),
    };
}
