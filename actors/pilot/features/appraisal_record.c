#include "pilot/features/appraisal_record.h"

#include <inttypes.h>

#include "base/array.h"
#include "base/assert.h"
#include "model/item_names.h"
#include "model/properties.h"

typedef LF_ARRAY(lf_field_t) fields_t;

typedef struct table {
    const char *name;
    const lf_wire_property_t *items;
    size_t count;
} table_t;

// clang-format off
static const struct {
    const char *name;
    lf_property_type_t type;
    uint32_t key;
} names[] = {
    {"value",               LF_PROPERTY_INT,    19},
    {"burden",              LF_PROPERTY_INT,    5},
    {"level",               LF_PROPERTY_INT,    25},
    {"creature_type",       LF_PROPERTY_INT,    2},
    {"armor_level",         LF_PROPERTY_INT,    28},
    {"bonded",              LF_PROPERTY_INT,    33},
    {"attuned",             LF_PROPERTY_INT,    114},
    {"lock_difficulty",     LF_PROPERTY_INT,    38},
    {"uses",                LF_PROPERTY_INT,    92},
    {"max_uses",            LF_PROPERTY_INT,    91},
    {"workmanship",         LF_PROPERTY_INT,    105},
    {"spellcraft",          LF_PROPERTY_INT,    106},
    {"mana",                LF_PROPERTY_INT,    107},
    {"max_mana",            LF_PROPERTY_INT,    108},
    {"arcane_lore",         LF_PROPERTY_INT,    109},
    {"wield_kind",          LF_PROPERTY_INT,    158},
    {"wield_what",          LF_PROPERTY_INT,    159},
    {"wield_level",         LF_PROPERTY_INT,    160},
    {"slayer_of",           LF_PROPERTY_INT,    166},
    {"times_tinkered",      LF_PROPERTY_INT,    171},
    {"imbue",               LF_PROPERTY_INT,    179},
    {"elemental_bonus",     LF_PROPERTY_INT,    204},
    {"set",                 LF_PROPERTY_INT,    265},
    {"weapon_type",         LF_PROPERTY_INT,    353},
    {"mana_rate",           LF_PROPERTY_FLOAT,  5},
    {"melee_defense",       LF_PROPERTY_FLOAT,  29},
    {"mana_conversion",     LF_PROPERTY_FLOAT,  144},
    {"missile_defense",     LF_PROPERTY_FLOAT,  149},
    {"magic_defense",       LF_PROPERTY_FLOAT,  150},
    {"elemental_damage",    LF_PROPERTY_FLOAT,  152},
    {"open",                LF_PROPERTY_BOOL,   2},
    {"locked",              LF_PROPERTY_BOOL,   3},
    {"sellable",            LF_PROPERTY_BOOL,   69},
    {"retained",            LF_PROPERTY_BOOL,   91},
    {"inscription",         LF_PROPERTY_STRING, 7},
    {"scribe",              LF_PROPERTY_STRING, 8},
    {"use",                 LF_PROPERTY_STRING, 14},
    {"summary",             LF_PROPERTY_STRING, 15},
    {"description",         LF_PROPERTY_STRING, 16},
};
// clang-format on

static void add(fields_t *fields, const char *name, lf_value_t value)
{
    if (value.type != LF_VALUE_ABSENT)
        LF_ARRAY_PUSH(fields, (lf_field_t){name, value});
}

// ---- Tables

static lf_value_t value_of(lf_property_type_t type, const lf_wire_property_t *property,
                           lf_arena_t *arena)
{
    switch (type) {
    case LF_PROPERTY_INT:
        return lf_integer(property->integer);
    case LF_PROPERTY_INT64:
        return lf_integer(property->integer64);
    case LF_PROPERTY_BOOL:
        return lf_boolean(property->boolean);
    case LF_PROPERTY_FLOAT:
        return lf_number(property->number);
    case LF_PROPERTY_STRING:
        return lf_text_copy(arena, property->text);
    case LF_PROPERTY_DATA_ID:
        return lf_id(property->id);
    case LF_PROPERTY_INSTANCE_ID:
    case LF_PROPERTY_POSITION:
        break;
    }
    LF_UNREACHABLE();
}

static lf_value_t look_up(const table_t *tables, lf_property_type_t type, uint32_t key,
                          lf_arena_t *arena)
{
    for (size_t i = 0; i < tables[type].count; i++) {
        if (tables[type].items[i].key == key)
            return value_of(type, &tables[type].items[i], arena);
    }
    return LF_ABSENT;
}

static lf_value_t by_number(const table_t *table, lf_property_type_t type, lf_arena_t *arena)
{
    lf_field_t *fields = LF_ARENA_NEW(arena, lf_field_t, table->count);
    for (size_t i = 0; i < table->count; i++) {
        char key[12];
        snprintf(key, sizeof key, "%" PRIu32, table->items[i].key);
        fields[i] =
            (lf_field_t){lf_text_copy(arena, key).text, value_of(type, &table->items[i], arena)};
    }
    return lf_record(fields, table->count);
}

static void add_tables(fields_t *fields, const lf_msg_appraisal_t *sent, lf_arena_t *arena)
{
    const table_t tables[] = {
        [LF_PROPERTY_INT] = {"ints", sent->ints.items, sent->ints.count},
        [LF_PROPERTY_INT64] = {"int64s", sent->int64s.items, sent->int64s.count},
        [LF_PROPERTY_BOOL] = {"bools", sent->bools.items, sent->bools.count},
        [LF_PROPERTY_FLOAT] = {"floats", sent->floats.items, sent->floats.count},
        [LF_PROPERTY_STRING] = {"strings", sent->strings.items, sent->strings.count},
        [LF_PROPERTY_DATA_ID] = {"data_ids", sent->data_ids.items, sent->data_ids.count},
    };
    for (size_t i = 0; i < LF_COUNT(names); i++)
        add(fields, names[i].name, look_up(tables, names[i].type, names[i].key, arena));
    const lf_value_t material = look_up(tables, LF_PROPERTY_INT, LF_INT_MATERIAL, arena);
    add(fields, "material", lf_text(lf_material_name((uint32_t)material.integer)));
    for (lf_property_type_t type = 0; type < LF_COUNT(tables); type++)
        add(fields, tables[type].name, by_number(&tables[type], type, arena));
}

// ---- The rest

// Its own, or those that were cast on it.
static lf_value_t spells_of(const lf_msg_appraisal_t *sent, uint32_t mark, lf_arena_t *arena)
{
    lf_value_t *spells = LF_ARENA_NEW(arena, lf_value_t, sent->spells.count);
    size_t count = 0;
    for (size_t i = 0; i < sent->spells.count; i++) {
        if ((sent->spells.items[i] & LF_SPELL_IS_ENCHANTMENT) == mark)
            spells[count++] = lf_integer(sent->spells.items[i] & ~LF_SPELL_IS_ENCHANTMENT);
    }
    return lf_list(spells, count);
}

static lf_value_t armor_of(const lf_wire_armor_t *armor, lf_arena_t *arena)
{
    return LF_RECORD(arena, {"slash", lf_number(armor->slash)},
                     {"pierce", lf_number(armor->pierce)}, {"bludgeon", lf_number(armor->bludgeon)},
                     {"cold", lf_number(armor->cold)}, {"fire", lf_number(armor->fire)},
                     {"acid", lf_number(armor->acid)}, {"nether", lf_number(armor->nether)},
                     {"electric", lf_number(armor->electric)});
}

static lf_value_t levels_of(const lf_wire_armor_levels_t *levels, lf_arena_t *arena)
{
    return LF_RECORD(
        arena, {"head", lf_integer(levels->head)}, {"chest", lf_integer(levels->chest)},
        {"abdomen", lf_integer(levels->abdomen)}, {"upper_arm", lf_integer(levels->upper_arm)},
        {"lower_arm", lf_integer(levels->lower_arm)}, {"hand", lf_integer(levels->hand)},
        {"upper_leg", lf_integer(levels->upper_leg)}, {"lower_leg", lf_integer(levels->lower_leg)},
        {"foot", lf_integer(levels->foot)});
}

static lf_value_t weapon_of(const lf_wire_weapon_t *weapon, lf_arena_t *arena)
{
    return LF_RECORD(
        arena, {"damage", lf_integer(weapon->damage)},
        {"least_damage", lf_number(weapon->damage * (1 - weapon->variance))},
        {"damage_type", lf_integer(weapon->damage_type)}, {"speed", lf_integer(weapon->speed)},
        {"skill", lf_integer(weapon->skill)}, {"variance", lf_number(weapon->variance)},
        {"damage_mod", lf_number(weapon->damage_mod)}, {"length", lf_number(weapon->length)},
        {"max_velocity", lf_number(weapon->max_velocity)}, {"offense", lf_number(weapon->offense)});
}

static lf_value_t creature_of(const lf_wire_creature_t *creature, lf_arena_t *arena)
{
    const lf_wire_creature_attributes_t *more = &creature->attributes;
    lf_value_t record = LF_RECORD(
        arena, {"health", lf_integer(creature->health)},
        {"max_health", lf_integer(creature->max_health)}, {"stamina", lf_integer(more->stamina)},
        {"max_stamina", lf_integer(more->max_stamina)}, {"mana", lf_integer(more->mana)},
        {"max_mana", lf_integer(more->max_mana)}, {"strength", lf_integer(more->strength)},
        {"endurance", lf_integer(more->endurance)}, {"quickness", lf_integer(more->quickness)},
        {"coordination", lf_integer(more->coordination)}, {"focus", lf_integer(more->focus)},
        {"self", lf_integer(more->self)});
    if (!(creature->flags & LF_CREATURE_ATTRIBUTES))
        record.count = 2; // its health alone
    return record;
}

static lf_value_t hook_of(const lf_wire_hook_t *hook, lf_arena_t *arena)
{
    return LF_RECORD(arena, {"flags", lf_integer(hook->flags)},
                     {"valid_locations", lf_integer(hook->valid_locations)},
                     {"ammo_type", lf_integer(hook->ammo_type)});
}

static lf_value_t highlights_of(const lf_msg_appraisal_t *sent, lf_arena_t *arena)
{
    return LF_RECORD(arena, {"armor", lf_integer(sent->armor_highlight)},
                     {"weapon", lf_integer(sent->weapon_highlight)},
                     {"resist", lf_integer(sent->resist_highlight)},
                     {"creature", lf_integer(sent->creature.highlight)});
}

lf_value_t lf_appraisal_record(const lf_msg_appraisal_t *appraisal, const lf_game_object_t *object,
                               lf_arena_t *arena)
{
    fields_t fields = {0};
    add(&fields, "id", lf_id(appraisal->target));
    add(&fields, "name", object ? lf_text_copy(arena, object->name) : LF_ABSENT);
    add(&fields, "resisted", appraisal->success ? LF_ABSENT : lf_boolean(true));
    add_tables(&fields, appraisal, arena);
    add(&fields, "spells", spells_of(appraisal, 0, arena));
    add(&fields, "enchantments", spells_of(appraisal, LF_SPELL_IS_ENCHANTMENT, arena));
    if (appraisal->flags & LF_APPRAISAL_WEAPON)
        add(&fields, "weapon", weapon_of(&appraisal->weapon, arena));
    if (appraisal->flags & LF_APPRAISAL_ARMOR)
        add(&fields, "armor", armor_of(&appraisal->armor, arena));
    if (appraisal->flags & LF_APPRAISAL_ARMOR_LEVELS)
        add(&fields, "armor_levels", levels_of(&appraisal->armor_levels, arena));
    if (appraisal->flags & LF_APPRAISAL_CREATURE)
        add(&fields, "creature", creature_of(&appraisal->creature, arena));
    if (appraisal->flags & LF_APPRAISAL_HOOK)
        add(&fields, "hook", hook_of(&appraisal->hook, arena));
    add(&fields, "highlights", highlights_of(appraisal, arena));
    const size_t count = fields.count;
    return lf_record(LF_ARRAY_MOVE(&fields, arena), count);
}
