// Looking spells up: what the DAT files say of one, and which of a family to cast.
#include "model/casting.h"
#include "pilot/events.h"
#include "pilot/features/spells.h"
#include "pilot/verb.h"

enum {
    FAMILY,
    MARGIN,
    GREATEST_MARGIN = 1000,
};

// These verbs take no time, so they cannot wait for streaming. The tables are read during the
// login.
static bool is_ready(lf_bot_t *bot)
{
    lf_tables_t *tables = &bot->pilot->tables;
    const bool has_components = lf_tables_want(tables, LF_TABLE_COMPONENTS);
    const bool has_classes = lf_tables_want(tables, LF_TABLE_COMPONENT_CLASSES);
    return lf_tables_want(tables, LF_TABLE_SPELLS) && has_components && has_classes;
}

static lf_caster_t caster_of(const lf_bot_t *bot)
{
    return (lf_caster_t){&bot->model.character, &bot->model.inventory, &bot->pilot->tables,
                         bot->account_hash};
}

// ---- A spell as a value

static lf_value_t components_value(const lf_caster_t *caster, const lf_dat_spell_t *spell,
                                   lf_arena_t *arena)
{
    lf_component_need_t needs[LF_FORMULA_MAX_COMPONENTS];
    const size_t count = lf_casting_needs(caster, spell, needs);
    lf_value_t *items = LF_ARENA_NEW(arena, lf_value_t, count);
    for (size_t i = 0; i < count; i++) {
        const lf_dat_component_t *component = lf_tables_component(caster->tables, needs[i].key);
        items[i] = LF_RECORD(arena, {"name", lf_text(component ? component->name : "?")},
                             {"count", lf_integer(needs[i].count)},
                             {"carried", lf_integer(needs[i].carried)});
    }
    return lf_list(items, count);
}

static lf_result_t spell_result(lf_call_t *call, const lf_dat_spell_t *spell)
{
    static const char *const schools[] = {NULL, "war", "life", "item", "creature", "void"};
    static const char *const targets[] = {"none", "self", "creature", "item", "portal"};
    if (!spell)
        return lf_result_value(LF_NULL);
    const lf_caster_t caster = caster_of(call->bot);
    const char *school = spell->school < LF_COUNT(schools) ? schools[spell->school] : NULL;
    const bool lasts =
        spell->kind == LF_SPELL_ENCHANTMENT || spell->kind == LF_SPELL_FELLOW_ENCHANTMENT;
    return lf_result_value(LF_RECORD(
        &call->arena, {"id", lf_integer(spell->key)}, {"name", lf_text(spell->name)},
        {"school", lf_text(school)}, {"level", lf_integer(lf_dat_spell_level(spell))},
        {"mana", lf_integer(spell->mana)}, {"target", lf_text(targets[lf_dat_spell_target(spell)])},
        {"description", lf_text(spell->description)}, {"category", lf_integer(spell->category)},
        {"difficulty", lf_integer(spell->power)},
        {"seconds", lasts ? lf_number(spell->duration) : LF_ABSENT},
        {"known", lf_boolean(lf_character_knows(caster.character, spell->key))},
        {"range", lf_number(lf_casting_range(&caster, spell))},
        {"chance", lf_number(lf_casting_chance(&caster, spell))},
        {"components", components_value(&caster, spell, &call->arena)}));
}

static void show_spell(lf_bot_t *bot, lf_value_t spell)
{
    if (spell.type != LF_VALUE_RECORD) {
        lf_bot_warn(bot, "there is no such spell, or none that you can cast");
        return;
    }
    const lf_value_t school = lf_value_field(spell, "school");
    lf_bot_print(bot, "%s (%d): level %d %s magic, %d mana, %.0f m, %.0f%% chance%s",
                 lf_value_field(spell, "name").text, (int)lf_value_field(spell, "id").integer,
                 (int)lf_value_field(spell, "level").integer, school.text ? school.text : "other",
                 (int)lf_value_field(spell, "mana").integer, lf_value_field(spell, "range").number,
                 100 * lf_value_field(spell, "chance").number,
                 lf_value_field(spell, "known").boolean ? "" : ", not known");
    const lf_value_t components = lf_value_field(spell, "components");
    for (const lf_value_t *each = components.items; each < components.items + components.count;
         each++)
        lf_bot_print(bot, "  %d %s (you have %d)", (int)lf_value_field(*each, "count").integer,
                     lf_value_field(*each, "name").text,
                     (int)lf_value_field(*each, "carried").integer);
}

// ---- The verbs

static lf_result_t spell(lf_call_t *call)
{
    const lf_argument_t *which = &call->arguments[0];
    if (which->text)
        return spell_result(call, lf_spells_named(call->bot, which->text));
    const uint32_t number = (uint32_t)which->integer;
    return spell_result(
        call, number == which->integer ? lf_tables_spell(&call->bot->pilot->tables, number) : NULL);
}

static lf_result_t best_spell(lf_call_t *call)
{
    const lf_caster_t caster = caster_of(call->bot);
    return spell_result(call, lf_casting_best(&caster, call->arguments[FAMILY].text,
                                              (int)call->arguments[MARGIN].integer));
}

static lf_result_t spells(lf_call_t *call)
{
    const lf_character_t *character = &call->bot->model.character;
    lf_value_t *items = LF_ARENA_NEW(&call->arena, lf_value_t, character->spells.count);
    for (size_t i = 0; i < character->spells.count; i++)
        items[i] = lf_integer(character->spells.items[i]);
    return lf_result_value(lf_list(items, character->spells.count));
}

static void show_spells(lf_bot_t *bot, lf_value_t numbers)
{
    if (!numbers.count)
        lf_bot_print(bot, "You know no spell.");
    for (size_t i = 0; i < numbers.count; i++) {
        const uint32_t number = (uint32_t)numbers.items[i].integer;
        const lf_dat_spell_t *known = lf_tables_spell(&bot->pilot->tables, number);
        lf_bot_print(bot, "%5u %s", number, known ? known->name : "(not in the DAT files)");
    }
}

static const lf_verb_t verbs[] = {
    {.name = "spell",
     .parameters = {{"spell", LF_PARAMETER_SPELL}},
     .command = {"spell", "SPELL", "describe a spell", .show = show_spell},
     .run = spell},
    {.name = "best_spell",
     .parameters = {{"family", LF_PARAMETER_TEXT},
                    {"margin", LF_PARAMETER_INTEGER, .optional = true, .least = -GREATEST_MARGIN,
                     .most = GREATEST_MARGIN, .is_option = true}},
     .command = {"best", "FAMILY", "describe your best spell of a family", .show = show_spell},
     .run = best_spell},
    {.name = "spells",
     .command = {"spells", "", "list your spells", .show = show_spells},
     .run = spells},
};

const lf_feature_t lf_spellbook_feature = {.verbs = LF_ROWS(verbs), .is_ready = is_ready};
