#include "pilot/spells.h"

#include <strings.h>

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

// One that is too long stays empty, rather than be cut to another spell's.
void lf_spells_set_name(lf_deed_t *cast, const char *name)
{
    if (strlen(name) < sizeof cast->spell_name)
        memcpy(cast->spell_name, name, strlen(name) + 1);
}

bool lf_spells_are_ready(lf_bot_t *bot, const lf_deed_t *deed)
{
    return deed->kind != LF_DEED_CAST || lf_tables_want(&bot->pilot->tables, LF_TABLE_SPELLS);
}

// For a world that has no table: Summon Primary and Secondary Portal, I to III, take no target.
static bool is_standard_summoning(uint32_t number)
{
    return number == 157 || number == 158 || number == 1637 || (number >= 2648 && number <= 2650);
}

const char *lf_spells_aim(const lf_bot_t *bot, lf_deed_t *deed)
{
    if (deed->kind != LF_DEED_CAST)
        return NULL;
    const lf_tables_t *tables = &bot->pilot->tables;
    const lf_dat_spell_t *spell = deed->spell_name[0] ? lf_spells_named(bot, deed->spell_name)
                                                      : lf_tables_spell(tables, deed->spell);
    if (!spell) {
        if (!tables->records[LF_TABLE_SPELLS] && is_standard_summoning(deed->spell))
            deed->target = LF_DEED_UNTARGETED;
        return deed->spell ? NULL : "the DAT files have no spell of that name";
    }

    deed->spell = spell->key;
    const lf_spell_target_t target = lf_dat_spell_target(spell);
    if (target == LF_SPELL_AT_NOTHING)
        deed->target = LF_DEED_UNTARGETED;
    // ACE takes a recall or a summoning only on the player, whatever its talisman.
    const bool suits_player = target != LF_SPELL_AT_PORTAL || spell->kind == LF_SPELL_RECALL ||
                              spell->kind == LF_SPELL_SUMMON;
    return deed->target || suits_player ? NULL
                                        : "the spell needs a portal or a lifestone as its target";
}
