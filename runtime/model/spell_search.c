#include "model/spell_search.h"

#include <strings.h>

static bool has_part(const char *name, const char *part, size_t length)
{
    for (; *name; name++) {
        if (strncasecmp(name, part, length) == 0)
            return true;
    }
    return false;
}

static bool matches(const lf_dat_spell_t *rules, lf_spell_terms_t terms)
{
    for (const char *word = terms.words; *(word += strspn(word, " "));) {
        const size_t length = strcspn(word, " ");
        if (!rules || !has_part(rules->name, word, length))
            return false;
        word += length;
    }
    return (!terms.school || (rules && rules->school == terms.school)) &&
           (!terms.level || (rules && lf_dat_spell_level(rules) == terms.level));
}

static int by_name(const void *first, const void *second)
{
    const lf_found_spell_t *a = first, *b = second;
    const int order =
        a->rules && b->rules ? strcasecmp(a->rules->name, b->rules->name) : !a->rules - !b->rules;
    return order ? order : (int)a->number - (int)b->number;
}

void lf_spell_search(const lf_character_t *character, const lf_tables_t *tables,
                     lf_spell_terms_t terms, lf_spell_list_t *found)
{
    found->count = 0;
    LF_ARRAY_EACH (const uint16_t, number, &character->spells) {
        const lf_dat_spell_t *rules = lf_tables_spell(tables, *number);
        if (matches(rules, terms))
            LF_ARRAY_PUSH(found, (lf_found_spell_t){*number, rules});
    }
    if (found->count)
        qsort(found->items, found->count, sizeof *found->items, by_name);
}

static int by_kind(const void *first, const void *second)
{
    const lf_dat_component_t *a = ((const lf_carried_component_t *)first)->component;
    const lf_dat_component_t *b = ((const lf_carried_component_t *)second)->component;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return strcasecmp(a->name, b->name);
}

void lf_components_carried(const lf_inventory_t *inventory, const lf_tables_t *tables,
                           lf_component_stock_t *stock)
{
    const lf_dat_record_t *record = tables->records[LF_TABLE_COMPONENTS];
    stock->count = 0;
    if (!record)
        return;
    LF_ARRAY(const lf_game_object_t *) items = {0};
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if (item->max_stack_size && lf_inventory_find(inventory, item->id))
            LF_ARRAY_PUSH(&items, item);
    }
    LF_ARRAY_EACH (const lf_dat_component_t, component, &record->component_table.components) {
        const uint32_t class_id = lf_tables_component_class(tables, component->key);
        uint32_t count = 0;
        for (size_t i = 0; class_id && i < items.count; i++)
            count +=
                items.items[i]->class_id == class_id ? lf_game_object_count(items.items[i]) : 0;
        if (count)
            LF_ARRAY_PUSH(stock, (lf_carried_component_t){component, count});
    }
    LF_ARRAY_FREE(&items);
    if (stock->count)
        qsort(stock->items, stock->count, sizeof *stock->items, by_kind);
}
