#include "pilot/character/figures.h"

#include "motion/gait.h"

enum {
    SPECIALIST_AURA_BONUS = 2,
    ENLIGHTENMENT_HEALTH = 2,
    LEAST_ATTRIBUTE = 10, // to which enchantments can bring one
    LEAST_VITAL = 5,
    GREATEST_FIGURE = 1000000,

    STRENGTH = LF_ATTRIBUTE_STRENGTH,
    ENDURANCE = LF_ATTRIBUTE_ENDURANCE,
    QUICKNESS = LF_ATTRIBUTE_QUICKNESS,
    COORDINATION = LF_ATTRIBUTE_COORDINATION,
    FOCUS = LF_ATTRIBUTE_FOCUS,
    SELF = LF_ATTRIBUTE_SELF,
};

// The sum of up to two attributes, over a divisor.
typedef struct formula {
    uint8_t first, second, divisor;
} formula_t;

// clang-format off
static const struct {
    const char *name;
    formula_t formula;
    bool needs_training; // for the formula to count
} skills[LF_SKILL_IDS] = {
    [6]  = {"melee_defense",        {QUICKNESS, COORDINATION, 3},    false},
    [7]  = {"missile_defense",      {QUICKNESS, COORDINATION, 5},    false},
    [14] = {"arcane_lore",          {FOCUS, 0, 3},                   false},
    [15] = {"magic_defense",        {FOCUS, SELF, 7},                false},
    [16] = {"mana_conversion",      {FOCUS, SELF, 6},                true},
    [18] = {"item_tinkering",       {FOCUS, COORDINATION, 2},        false},
    [19] = {"assess_person",        {0, 0, 1},                       false},
    [20] = {"deception",            {0, 0, 1},                       false},
    [21] = {"healing",              {FOCUS, COORDINATION, 3},        true},
    [22] = {"jump",                 {STRENGTH, COORDINATION, 2},     false},
    [23] = {"lockpick",             {FOCUS, COORDINATION, 3},        true},
    [24] = {"run",                  {QUICKNESS, 0, 1},               false},
    [27] = {"assess_creature",      {0, 0, 1},                       false},
    [28] = {"weapon_tinkering",     {FOCUS, STRENGTH, 2},            false},
    [29] = {"armor_tinkering",      {FOCUS, ENDURANCE, 2},           false},
    [30] = {"magic_item_tinkering", {FOCUS, 0, 1},                   false},
    [31] = {"creature_enchantment", {FOCUS, SELF, 4},                true},
    [32] = {"item_enchantment",     {FOCUS, SELF, 4},                true},
    [33] = {"life_magic",           {FOCUS, SELF, 4},                true},
    [34] = {"war_magic",            {FOCUS, SELF, 4},                true},
    [35] = {"leadership",           {0, 0, 1},                       false},
    [36] = {"loyalty",              {0, 0, 1},                       false},
    [37] = {"fletching",            {FOCUS, COORDINATION, 3},        true},
    [38] = {"alchemy",              {FOCUS, COORDINATION, 3},        true},
    [39] = {"cooking",              {FOCUS, COORDINATION, 3},        true},
    [40] = {"salvaging",            {0, 0, 1},                       false},
    [41] = {"two_handed_combat",    {STRENGTH, COORDINATION, 3},     false},
    [43] = {"void_magic",           {FOCUS, SELF, 4},                true},
    [44] = {"heavy_weapons",        {STRENGTH, COORDINATION, 3},     false},
    [45] = {"light_weapons",        {STRENGTH, COORDINATION, 3},     false},
    [46] = {"finesse_weapons",      {QUICKNESS, COORDINATION, 3},    false},
    [47] = {"missile_weapons",      {COORDINATION, 0, 2},            false},
    [48] = {"shield",               {STRENGTH, COORDINATION, 2},     false},
    [49] = {"dual_wield",           {COORDINATION, COORDINATION, 3}, false},
    [50] = {"recklessness",         {STRENGTH, QUICKNESS, 3},        true},
    [51] = {"sneak_attack",         {QUICKNESS, COORDINATION, 3},    true},
    [52] = {"dirty_fighting",       {STRENGTH, COORDINATION, 3},     true},
    [54] = {"summoning",            {ENDURANCE, SELF, 3},            true},
};
// clang-format on

const char *lf_skill_name(uint32_t skill)
{
    return skills[skill].name;
}

static bool changes(const lf_enchantment_t *enchantment, uint32_t type, uint32_t key)
{
    return enchantment->mod_type & type &&
           (enchantment->mod_type & LF_MOD_MULTIPLE_STAT ? !enchantment->mod_key
                                                         : enchantment->mod_key == key);
}

// Of one category only the most powerful counts, and among equals the newest.
static bool is_surpassed(const lf_character_t *character, const lf_enchantment_t *enchantment)
{
    LF_ARRAY_EACH (const lf_enchantment_t, other, &character->enchantments) {
        if (other->category == enchantment->category &&
            (other->power == enchantment->power ? other > enchantment
                                                : other->power > enchantment->power))
            return true;
    }
    return false;
}

// Vitae is an enchantment like any other, which multiplies every vital and skill.
static uint32_t enchanted(const lf_character_t *character, uint32_t type, uint32_t key,
                          uint32_t base, uint32_t least)
{
    float factor = 1;
    float addend = 0;
    LF_ARRAY_EACH (const lf_enchantment_t, enchantment, &character->enchantments) {
        if (!changes(enchantment, type, key) || is_surpassed(character, enchantment))
            continue;
        if (enchantment->mod_type & LF_MOD_MULTIPLYING)
            factor *= enchantment->mod_value;
        else
            addend += enchantment->mod_value;
    }
    const float value = roundf((float)base * factor + addend);
    return (uint32_t)fminf(fmaxf(value, (float)(base < least ? !!base : least)), GREATEST_FIGURE);
}

uint32_t lf_figures_attribute(const lf_character_t *character, lf_attribute_t attribute)
{
    return enchanted(character, LF_MOD_ATTRIBUTE, attribute, character->attributes[attribute - 1],
                     LEAST_ATTRIBUTE);
}

static uint32_t share(const lf_character_t *character, formula_t formula)
{
    const uint32_t sum = (formula.first ? lf_figures_attribute(character, formula.first) : 0) +
                         (formula.second ? lf_figures_attribute(character, formula.second) : 0);
    return sum ? (sum + formula.divisor / 2) / formula.divisor : 0;
}

static uint32_t max_vital(const lf_character_t *character, lf_vital_t vital)
{
    static const formula_t formulas[LF_VITALS] = {
        {ENDURANCE, 0, 2}, {ENDURANCE, 0, 1}, {SELF, 0, 1}};
    uint32_t base = character->vitals[vital / 2].learnt + share(character, formulas[vital / 2]);
    if (vital == LF_VITAL_HEALTH)
        base += character->enlightenment * ENLIGHTENMENT_HEALTH + character->gear_health;
    return enchanted(character, LF_MOD_VITAL, vital, base, LEAST_VITAL);
}

uint32_t lf_figures_skill(const lf_character_t *character, uint32_t skill)
{
    const lf_skill_t *held = &character->skills[skill];
    const bool trained = held->training >= LF_ADVANCEMENT_TRAINED;
    uint32_t base = held->learnt + character->all_skills_auras;
    if (trained || !skills[skill].needs_training)
        base += share(character, skills[skill].formula);
    if (trained)
        base += character->enlightenment;

    // Nothing multiplies these.
    uint32_t bonus = character->jack_of_all_trades * LF_JACK_OF_ALL_TRADES_BONUS;
    if (held->training == LF_ADVANCEMENT_SPECIALISED)
        bonus += character->specialist_auras * SPECIALIST_AURA_BONUS;
    return enchanted(character, LF_MOD_SKILL, skill, base, 0) + bonus;
}

Lf__Prowess lf_figures_prowess(const lf_character_t *character)
{
    const bool has_stamina = character->vitals[LF_VITAL_STAMINA / 2].current > 0;
    return (Lf__Prowess){
        .run_skill = lf_figures_skill(character, LF_SKILL_RUN),
        .jump_skill = has_stamina ? lf_figures_skill(character, LF_SKILL_JUMP) : 0,
        .burden = lf_burden(character->load, lf_figures_attribute(character, LF_ATTRIBUTE_STRENGTH),
                            character->carrying_augmentations),
    };
}

Lf__Vitals lf_figures_vitals(const lf_character_t *character)
{
    return (Lf__Vitals){
        .health = character->vitals[LF_VITAL_HEALTH / 2].current,
        .max_health = max_vital(character, LF_VITAL_HEALTH),
        .stamina = character->vitals[LF_VITAL_STAMINA / 2].current,
        .max_stamina = max_vital(character, LF_VITAL_STAMINA),
        .mana = character->vitals[LF_VITAL_MANA / 2].current,
        .max_mana = max_vital(character, LF_VITAL_MANA),
    };
}
