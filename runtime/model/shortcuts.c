#include "model/shortcuts.h"

static void clear(void *state)
{
    lf_shortcuts_t *shortcuts = state;
    for (size_t i = 0; i < LF_SPELL_BARS; i++)
        LF_ARRAY_FREE(&shortcuts->bars[i]);
    *shortcuts = (lf_shortcuts_t){0};
}

static void put(lf_shortcuts_t *shortcuts, lf_wire_shortcut_t sent)
{
    if (sent.index >= LF_SHORTCUTS)
        return;
    const uint16_t spell = (uint16_t)(sent.object ? sent.object : sent.spell);
    shortcuts->slots[sent.index] = sent.object > UINT16_MAX ? (lf_shortcut_t){.item = sent.object}
                                                            : (lf_shortcut_t){.spell = spell};
}

size_t lf_spell_bar_find(const lf_spell_bar_t *bar, uint32_t spell)
{
    size_t index = 0;
    while (index < bar->count && bar->items[index] != spell)
        index++;
    return index;
}

static void insert(lf_spell_bar_t *bar, uint32_t spell, size_t position)
{
    if (!spell || spell > UINT16_MAX || bar->count == LF_SPELL_BAR_MAX_SPELLS ||
        lf_spell_bar_find(bar, spell) < bar->count)
        return;
    position = LF_MIN(position, bar->count);
    LF_ARRAY_PUSH(bar, 0);
    uint16_t *slot = &bar->items[position];
    memmove(slot + 1, slot, (bar->count - 1 - position) * sizeof *slot);
    *slot = (uint16_t)spell;
}

static void on_description(void *state, const lf_update_t *update)
{
    lf_shortcuts_t *shortcuts = state;
    const lf_wire_options_t *sent = &update->message->player_description.options;
    clear(shortcuts);
    for (size_t i = 0; i < sent->shortcuts.count; i++)
        put(shortcuts, sent->shortcuts.items[i]);
    for (size_t bar = 0; bar < LF_SPELL_BARS; bar++) {
        for (size_t i = 0; i < sent->spell_bars[bar].count; i++)
            insert(&shortcuts->bars[bar], sent->spell_bars[bar].items[i], i);
    }
}

static void on_add(void *state, const lf_update_t *update)
{
    put(state, update->message->shortcut);
}

static void on_remove(void *state, const lf_update_t *update)
{
    put(state, (lf_wire_shortcut_t){.index = update->message->shortcut.index});
}

static void on_add_favorite(void *state, const lf_update_t *update)
{
    lf_shortcuts_t *shortcuts = state;
    const lf_msg_spell_favorite_t *sent = &update->message->spell_favorite;
    if (sent->bar < LF_SPELL_BARS)
        insert(&shortcuts->bars[sent->bar], sent->spell, sent->position);
}

static void on_remove_favorite(void *state, const lf_update_t *update)
{
    lf_shortcuts_t *shortcuts = state;
    const lf_msg_spell_favorite_t *sent = &update->message->spell_favorite;
    if (sent->bar >= LF_SPELL_BARS)
        return;
    lf_spell_bar_t *bar = &shortcuts->bars[sent->bar];
    const size_t index = lf_spell_bar_find(bar, sent->spell);
    if (index < bar->count)
        LF_ARRAY_REMOVE(bar, index, 1);
}

const lf_subject_t lf_shortcuts_subject = {
    .handlers[LF_MSG_PLAYER_DESCRIPTION] = on_description,
    .handlers[LF_MSG_ADD_SHORTCUT] = on_add,
    .handlers[LF_MSG_REMOVE_SHORTCUT] = on_remove,
    .handlers[LF_MSG_ADD_SPELL_FAVORITE] = on_add_favorite,
    .handlers[LF_MSG_REMOVE_SPELL_FAVORITE] = on_remove_favorite,
    .clear = clear,
};
