#include "pilot/features/spells.h"

#include <strings.h>

#include "model/casting.h"

static bool comes_first(const lf_bot_t *bot, const lf_dat_spell_t *spell,
                        const lf_dat_spell_t *other)
{
    const bool known = lf_character_knows(&bot->model.character, spell->key);
    return known == lf_character_knows(&bot->model.character, other->key) ? spell->key < other->key
                                                                          : known;
}

const lf_dat_spell_t *lf_spells_named(const lf_bot_t *bot, const char *name)
{
    const lf_dat_record_t *record = bot->pilot->tables.records[LF_TABLE_SPELLS];
    if (!record)
        return NULL;
    const lf_dat_spell_t *found = NULL;
    LF_ARRAY_EACH (const lf_dat_spell_t, spell, &record->spell_table.spells) {
        if (strcasecmp(spell->name, name) == 0 && (!found || comes_first(bot, spell, found)))
            found = spell;
    }
    return found;
}

// A level that no spell has is a mistake, and asks for no other.
static bool ends_in_a_level(const char *name)
{
    const char *blank = strrchr(name, ' ');
    return blank && !blank[1 + strspn(blank + 1, "IVXivx")];
}

const lf_dat_spell_t *lf_spells_meant(const lf_bot_t *bot, const char *name)
{
    const lf_dat_spell_t *spell = lf_spells_named(bot, name);
    const lf_caster_t caster = {&bot->model.character, &bot->model.inventory, &bot->pilot->tables,
                                bot->account_hash};
    return spell || ends_in_a_level(name) ? spell : lf_casting_best(&caster, name, 0);
}

static const char *why_unknown(const lf_bot_t *bot, const char *name)
{
    char *first = lf_format("%s I", name ? name : "");
    const bool is_a_family = lf_spells_named(bot, first);
    free(first);
    return is_a_family ? "you know no spell of that family that you can cast"
                       : "the DAT files have no spell of that name";
}

// For a world that has no table: Summon Primary and Secondary Portal, I to III, take no target.
static bool is_standard_summoning(uint32_t number)
{
    return number == 157 || number == 158 || number == 1637 || (number >= 2648 && number <= 2650);
}

const char *lf_spells_aim(const lf_bot_t *bot, lf_argument_t *spell, uint32_t *target)
{
    const lf_tables_t *tables = &bot->pilot->tables;
    const uint32_t number = (uint32_t)spell->integer;
    const lf_dat_spell_t *found = spell->text && spell->text[0] ? lf_spells_meant(bot, spell->text)
                                                                : lf_tables_spell(tables, number);
    if (!found) {
        if (!tables->records[LF_TABLE_SPELLS] && is_standard_summoning(number))
            *target = LF_OBJECT_NONE;
        return number ? NULL : why_unknown(bot, spell->text);
    }

    spell->integer = found->key;
    const lf_spell_target_t takes = lf_dat_spell_target(found);
    if (takes == LF_SPELL_AT_NOTHING)
        *target = LF_OBJECT_NONE;
    // ACE takes a recall or a summoning only on the player, whatever its talisman.
    const bool suits_player = takes != LF_SPELL_AT_PORTAL || found->kind == LF_SPELL_RECALL ||
                              found->kind == LF_SPELL_SUMMON;
    return *target || suits_player ? NULL : "the spell needs a portal or a lifestone as its target";
}
