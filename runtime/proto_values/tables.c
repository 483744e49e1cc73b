#include "proto_values/tables.h"

#include "dat/tables/standard.h"
#include "proto_values/handles.h"

bool lf_tables_want(lf_tables_t *tables, lf_rule_table_t table)
{
    if (!tables->streaming.id)
        return true;
    if (!tables->asked[table])
        lf_send_load(tables->actor, tables->streaming, 0,
                     &(Lf__Load){.kind = LF__LOAD__KIND__TABLE, .id = table});
    tables->asked[table] = true;
    return tables->answered[table];
}

bool lf_tables_take(lf_tables_t *tables, const lf_message_t *message)
{
    const Lf__Loaded *loaded = lf_as_loaded(message);
    if (!loaded || loaded->load->kind != LF__LOAD__KIND__TABLE)
        return false;
    tables->answered[loaded->load->id] = true;
    tables->records[loaded->load->id] =
        lf_handle_get(tables->actor, loaded->handle, &lf_table_kind);
    lf_handle_release(tables->actor, loaded->handle);
    return true;
}

const lf_dat_skill_table_t *lf_tables_skills(const lf_tables_t *tables)
{
    const lf_dat_record_t *record = tables->records[LF_TABLE_SKILLS];
    return record ? &record->skill_table : &lf_standard_skill_table;
}

const lf_dat_vital_table_t *lf_tables_vitals(const lf_tables_t *tables)
{
    const lf_dat_record_t *record = tables->records[LF_TABLE_VITALS];
    return record ? &record->vital_table : &lf_standard_vital_table;
}

const lf_dat_skill_t *lf_tables_skill(const lf_tables_t *tables, uint32_t number)
{
    LF_ARRAY_EACH (const lf_dat_skill_t, skill, &lf_tables_skills(tables)->skills) {
        if (skill->key == number)
            return skill;
    }
    return NULL;
}

static int against_key(const void *wanted, const void *spell)
{
    const uint32_t number = *(const uint32_t *)wanted, key = ((const lf_dat_spell_t *)spell)->key;
    return (number > key) - (number < key);
}

const lf_dat_spell_t *lf_tables_spell(const lf_tables_t *tables, uint32_t number)
{
    const lf_dat_record_t *record = tables->records[LF_TABLE_SPELLS];
    if (!record || !record->spell_table.spells.count)
        return NULL;
    return bsearch(&number, record->spell_table.spells.items, record->spell_table.spells.count,
                   sizeof(lf_dat_spell_t), against_key);
}

const lf_dat_component_t *lf_tables_component(const lf_tables_t *tables, uint32_t key)
{
    const lf_dat_record_t *record = tables->records[LF_TABLE_COMPONENTS];
    if (!record)
        return NULL;
    LF_ARRAY_EACH (const lf_dat_component_t, component, &record->component_table.components) {
        if (component->key == key)
            return component;
    }
    return NULL;
}

uint32_t lf_tables_component_class(const lf_tables_t *tables, uint32_t key)
{
    const lf_dat_record_t *record = tables->records[LF_TABLE_COMPONENT_CLASSES];
    return record ? lf_dat_id_map_find(&record->id_map, key) : 0;
}

const lf_dat_xp_table_t *lf_tables_xp(const lf_tables_t *tables)
{
    const lf_dat_record_t *record = tables->records[LF_TABLE_XP];
    return record ? &record->xp_table : NULL;
}

const lf_dat_chargen_t *lf_tables_chargen(const lf_tables_t *tables)
{
    const lf_dat_record_t *record = tables->records[LF_TABLE_CHARGEN];
    return record ? &record->chargen : NULL;
}
