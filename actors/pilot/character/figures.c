#include "pilot/character/figures.h"

#include "motion/gait.h"

enum {
    AUGMENTATION_BONUS = 10,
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

// A skill's traits.
enum {
    TAUGHT = 1 << 0, // its formula counts only once it is trained
    MELEE = 1 << 1,  // these three have an augmentation each
    MISSILE = 1 << 2,
    MAGIC = 1 << 3,
    ATTACK = 1 << 4, // one enchantment can change all of either kind
    DEFENCE = 1 << 5,
};

// The sum of up to two attributes, over a divisor.
typedef struct formula {
    uint8_t first, second, divisor;
} formula_t;

// clang-format off
static const struct {
    const char *name;
    formula_t formula;
    uint8_t traits;
} skills[LF_SKILL_IDS] = {
    [6]  = {"melee_defense",        {QUICKNESS, COORDINATION, 3},    DEFENCE},
    [7]  = {"missile_defense",      {QUICKNESS, COORDINATION, 5},    DEFENCE},
    [14] = {"arcane_lore",          {FOCUS, 0, 3},                   0},
    [15] = {"magic_defense",        {FOCUS, SELF, 7},                DEFENCE},
    [16] = {"mana_conversion",      {FOCUS, SELF, 6},                TAUGHT},
    [18] = {"item_tinkering",       {FOCUS, COORDINATION, 2},        0},
    [19] = {"assess_person",        {0, 0, 1},                       0},
    [20] = {"deception",            {0, 0, 1},                       0},
    [21] = {"healing",              {FOCUS, COORDINATION, 3},        TAUGHT},
    [22] = {"jump",                 {STRENGTH, COORDINATION, 2},     0},
    [23] = {"lockpick",             {FOCUS, COORDINATION, 3},        TAUGHT},
    [24] = {"run",                  {QUICKNESS, 0, 1},               0},
    [27] = {"assess_creature",      {0, 0, 1},                       0},
    [28] = {"weapon_tinkering",     {FOCUS, STRENGTH, 2},            0},
    [29] = {"armor_tinkering",      {FOCUS, ENDURANCE, 2},           0},
    [30] = {"magic_item_tinkering", {FOCUS, 0, 1},                   0},
    [31] = {"creature_enchantment", {FOCUS, SELF, 4},                TAUGHT | MAGIC},
    [32] = {"item_enchantment",     {FOCUS, SELF, 4},                TAUGHT | MAGIC},
    [33] = {"life_magic",           {FOCUS, SELF, 4},                TAUGHT | MAGIC | ATTACK},
    [34] = {"war_magic",            {FOCUS, SELF, 4},                TAUGHT | MAGIC | ATTACK},
    [35] = {"leadership",           {0, 0, 1},                       0},
    [36] = {"loyalty",              {0, 0, 1},                       0},
    [37] = {"fletching",            {FOCUS, COORDINATION, 3},        TAUGHT},
    [38] = {"alchemy",              {FOCUS, COORDINATION, 3},        TAUGHT},
    [39] = {"cooking",              {FOCUS, COORDINATION, 3},        TAUGHT},
    [40] = {"salvaging",            {0, 0, 1},                       0},
    [41] = {"two_handed_combat",    {STRENGTH, COORDINATION, 3},     MELEE | ATTACK},
    [43] = {"void_magic",           {FOCUS, SELF, 4},                TAUGHT | MAGIC | ATTACK},
    [44] = {"heavy_weapons",        {STRENGTH, COORDINATION, 3},     MELEE | ATTACK},
    [45] = {"light_weapons",        {STRENGTH, COORDINATION, 3},     MELEE | ATTACK},
    [46] = {"finesse_weapons",      {QUICKNESS, COORDINATION, 3},    MELEE | ATTACK},
    [47] = {"missile_weapons",      {COORDINATION, 0, 2},            MISSILE | ATTACK},
    [48] = {"shield",               {STRENGTH, COORDINATION, 2},     DEFENCE},
    [49] = {"dual_wield",           {COORDINATION, COORDINATION, 3}, TAUGHT | MELEE | ATTACK},
    [50] = {"recklessness",         {STRENGTH, QUICKNESS, 3},        TAUGHT},
    [51] = {"sneak_attack",         {QUICKNESS, COORDINATION, 3},    TAUGHT},
    [52] = {"dirty_fighting",       {STRENGTH, COORDINATION, 3},     TAUGHT},
    [54] = {"summoning",            {ENDURANCE, SELF, 3},            TAUGHT},
};
// clang-format on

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

// Of those in one category that change a figure, only the most powerful counts, and among equals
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
    return (uint32_t)fminf(fmaxf(value, (float)(base < least ? !!base : least)), GREATEST_FIGURE);
}

uint32_t lf_figures_attribute(const lf_character_t *character, lf_attribute_t attribute)
{
    return enchanted(character, LF_MOD_ATTRIBUTE, attribute, character->attributes[attribute - 1],
                     0, LEAST_ATTRIBUTE);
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

uint32_t lf_figures_skill(const lf_character_t *character, uint32_t skill)
{
    const lf_skill_t *held = &character->skills[skill];
    const bool trained = held->training >= LF_ADVANCEMENT_TRAINED;
    uint32_t base = held->learnt + character->all_skills_auras +
                    AUGMENTATION_BONUS * augmentations(character, skills[skill].traits);
    if (trained || (held->training == LF_ADVANCEMENT_UNTRAINED && !(skills[skill].traits & TAUGHT)))
        base += share(character, skills[skill].formula);
    if (trained)
        base += character->enlightenment;

    uint32_t bonus = character->jack_of_all_trades * LF_JACK_OF_ALL_TRADES_BONUS;
    if (held->training == LF_ADVANCEMENT_SPECIALISED)
        bonus += character->specialist_auras * SPECIALIST_AURA_BONUS;
    return enchanted(character, LF_MOD_SKILL, skill, base, bonus, 0);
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
