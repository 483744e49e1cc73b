#include "model/enchantments.h"

// Within a category, the one that counts comes first: the most powerful, and among equals the
// newest.
static int by_category(const void *first, const void *second)
{
    const lf_enchantment_t *a = ((const lf_listed_enchantment_t *)first)->enchantment;
    const lf_enchantment_t *b = ((const lf_listed_enchantment_t *)second)->enchantment;
    if (a->category != b->category)
        return a->category - b->category;
    if (a->power != b->power)
        return a->power > b->power ? -1 : 1;
    return (a < b) - (a > b);
}

static int by_concern(const void *first, const void *second)
{
    const lf_listed_enchantment_t *a = first, *b = second;
    if (a->is_surpassed != b->is_surpassed)
        return a->is_surpassed - b->is_surpassed;
    if (a->is_harmful != b->is_harmful)
        return b->is_harmful - a->is_harmful;
    if (a->enchantment->ends_ns != b->enchantment->ends_ns)
        return a->enchantment->ends_ns < b->enchantment->ends_ns ? -1 : 1;
    return (a->enchantment > b->enchantment) - (a->enchantment < b->enchantment);
}

void lf_enchantments_list(const lf_character_t *character, lf_enchantment_list_t *list)
{
    list->count = 0;
    LF_ARRAY_EACH (const lf_enchantment_t, held, &character->enchantments) {
        const bool is_harmful =
            held->mod_type & LF_MOD_VITAE || !(held->mod_type & LF_MOD_BENEFICIAL);
        if (held->spell < LF_FIRST_COOLDOWN)
            LF_ARRAY_PUSH(list, (lf_listed_enchantment_t){held, .is_harmful = is_harmful});
    }
    if (!list->count)
        return;
    qsort(list->items, list->count, sizeof *list->items, by_category);
    for (size_t i = 1; i < list->count; i++)
        list->items[i].is_surpassed =
            list->items[i].enchantment->category == list->items[i - 1].enchantment->category;
    qsort(list->items, list->count, sizeof *list->items, by_concern);
}
