// The shortcuts and spell bars that a client stores on the server. As on ACE, nothing is answered,
// and of a shortcut only the object is kept.
#include "sandbox/content/spells.h"
#include "sandbox/core/player.h"

typedef LF_ARRAY(uint32_t) bar_t;

typedef struct state {
    uint32_t objects[LF_SHORTCUTS];
    bar_t bars[LF_SPELL_BARS];
} state_t;

extern const lf_sb_feature_t lf_sb_shortcuts_feature;

static state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_character_state(player, &lf_sb_shortcuts_feature);
}

static lf_sb_result_t on_shortcut(lf_sb_player_t *player, const lf_msg_t *message)
{
    if (message->shortcut.index < LF_SHORTCUTS)
        state_of(player)->objects[message->shortcut.index] =
            message->type == LF_MSG_ADD_SHORTCUT ? message->shortcut.object : 0;
    return LF_SB_DONE;
}

static lf_sb_result_t on_favorite(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_spell_favorite_t *wish = &message->spell_favorite;
    if (wish->bar >= LF_SPELL_BARS || !lf_sb_table_find(&lf_sb_spells, wish->spell))
        return LF_SB_DONE;
    bar_t *bar = &state_of(player)->bars[wish->bar];
    size_t index = 0;
    while (index < bar->count && bar->items[index] != wish->spell)
        index++;
    if (message->type == LF_MSG_REMOVE_SPELL_FAVORITE && index < bar->count) {
        LF_ARRAY_REMOVE(bar, index, 1);
    } else if (message->type == LF_MSG_ADD_SPELL_FAVORITE && index == bar->count) {
        LF_ARRAY_PUSH(bar, 0);
        for (; index > wish->position; index--)
            bar->items[index] = bar->items[index - 1];
        bar->items[index] = wish->spell;
    }
    return LF_SB_DONE;
}

static void on_describe(const lf_sb_player_t *player, lf_msg_player_description_t *description)
{
    const state_t *state = state_of(player);
    lf_wire_options_t *options = &description->options;
    lf_wire_shortcut_t *shortcuts =
        LF_ARENA_NEW(&player->entity.sandbox->arena, lf_wire_shortcut_t, LF_SHORTCUTS);
    options->shortcuts.items = shortcuts;
    for (uint32_t i = 0; i < LF_SHORTCUTS; i++) {
        if (state->objects[i]) {
            options->flags |= LF_OPTIONS_SHORTCUTS;
            shortcuts[options->shortcuts.count++] =
                (lf_wire_shortcut_t){i, .object = state->objects[i]};
        }
    }
    for (size_t i = 0; i < LF_SPELL_BARS; i++) {
        options->spell_bars[i].items = state->bars[i].items;
        options->spell_bars[i].count = (uint32_t)state->bars[i].count;
    }
}

static void free_state(void *context)
{
    state_t *state = context;
    for (size_t i = 0; i < LF_SPELL_BARS; i++)
        LF_ARRAY_FREE(&state->bars[i]);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_ADD_SHORTCUT, .in_world = on_shortcut},
    {LF_MSG_REMOVE_SHORTCUT, .in_world = on_shortcut},
    {LF_MSG_ADD_SPELL_FAVORITE, .in_world = on_favorite},
    {LF_MSG_REMOVE_SPELL_FAVORITE, .in_world = on_favorite},
};

const lf_sb_feature_t lf_sb_shortcuts_feature = {
    .handlers = LF_SB_ALL(handlers),
    .character_state_size = sizeof(state_t),
    .free_character_state = free_state,
    .on_describe = on_describe,
};
