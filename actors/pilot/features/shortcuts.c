// The shortcuts and the spell bars, which the server keeps from one login to the next. It answers
// no change, so the model takes each on trust.
#include "pilot/features/spells.h"
#include "pilot/verb.h"

// ---- Looking

static lf_result_t shortcuts(lf_call_t *call)
{
    lf_value_t *values = LF_ARENA_NEW(&call->arena, lf_value_t, LF_SHORTCUTS);
    size_t count = 0;
    for (int i = 0; i < LF_SHORTCUTS; i++) {
        const lf_shortcut_t slot = call->bot->model.shortcuts.slots[i];
        if (slot.item || slot.spell)
            values[count++] = LF_RECORD(&call->arena, {"slot", lf_integer(i + 1)},
                                        {"item", slot.item ? lf_id(slot.item) : LF_ABSENT},
                                        {"spell", slot.spell ? lf_integer(slot.spell) : LF_ABSENT});
    }
    return lf_result_value(lf_list(values, count));
}

static lf_result_t spell_bar(lf_call_t *call)
{
    const lf_spell_bar_t *bar = &call->bot->model.shortcuts.bars[call->arguments[0].integer - 1];
    lf_value_t *values = LF_ARENA_NEW(&call->arena, lf_value_t, bar->count);
    for (size_t i = 0; i < bar->count; i++)
        values[i] = lf_integer(bar->items[i]);
    return lf_result_value(lf_list(values, bar->count));
}

// ---- Changing

// 0 for a name that no spell has.
static uint16_t number_of(const lf_bot_t *bot, const lf_argument_t *spell)
{
    const lf_dat_spell_t *named = spell->text ? lf_spells_named(bot, spell->text) : NULL;
    return named ? (uint16_t)named->key : (uint16_t)spell->integer;
}

static lf_result_t put(lf_call_t *call, lf_shortcut_t shortcut)
{
    const uint32_t index = (uint32_t)call->arguments[0].integer - 1;
    const lf_msg_type_t type =
        shortcut.item || shortcut.spell ? LF_MSG_ADD_SHORTCUT : LF_MSG_REMOVE_SHORTCUT;
    lf_bot_send(call->bot, &(lf_msg_t){type, .shortcut = lf_shortcut_to_wire(index, shortcut)},
                false);
    return LF_SUCCESS;
}

static lf_result_t set_item(lf_call_t *call)
{
    const uint32_t id = call->arguments[1].id;
    if (id == LF_OBJECT_NONE)
        return put(call, (lf_shortcut_t){0});
    return lf_inventory_find(&call->bot->model.inventory, id)
               ? put(call, (lf_shortcut_t){.item = id})
               : lf_result_verdict(LF_WHY_NOT_CARRIED);
}

static lf_result_t set_spell(lf_call_t *call)
{
    const uint16_t spell = number_of(call->bot, &call->arguments[1]);
    return lf_character_knows(&call->bot->model.character, spell)
               ? put(call, (lf_shortcut_t){.spell = spell})
               : lf_result_verdict(LF_WHY_SPELL_NOT_KNOWN);
}

static lf_result_t remove_from_bar(lf_call_t *call)
{
    const lf_msg_spell_favorite_t favorite = {number_of(call->bot, &call->arguments[1]),
                                              .bar = (uint32_t)call->arguments[0].integer - 1};
    const lf_spell_bar_t *bar = &call->bot->model.shortcuts.bars[favorite.bar];
    if (lf_spell_bar_find(bar, favorite.spell) < bar->count)
        lf_bot_send(call->bot,
                    &(lf_msg_t){LF_MSG_REMOVE_SPELL_FAVORITE, .spell_favorite = favorite}, false);
    return LF_SUCCESS;
}

// The server moves no spell that is on the bar already, so that is taken off first.
static lf_result_t add_to_bar(lf_call_t *call)
{
    const lf_argument_t *position = &call->arguments[2];
    lf_msg_spell_favorite_t favorite = {number_of(call->bot, &call->arguments[1]),
                                        .bar = (uint32_t)call->arguments[0].integer - 1};
    const lf_spell_bar_t *bar = &call->bot->model.shortcuts.bars[favorite.bar];
    if (!lf_character_knows(&call->bot->model.character, favorite.spell))
        return lf_result_verdict(LF_WHY_SPELL_NOT_KNOWN);
    remove_from_bar(call);
    if (bar->count == LF_SPELL_BAR_MAX_SPELLS)
        return lf_result_verdict("that spell bar is full");
    favorite.position = (uint32_t)(position->given ? (size_t)position->integer - 1 : bar->count);
    lf_bot_send(call->bot, &(lf_msg_t){LF_MSG_ADD_SPELL_FAVORITE, .spell_favorite = favorite},
                false);
    return LF_SUCCESS;
}

// clang-format off
#define SLOT {"slot", LF_PARAMETER_INTEGER, .least = 1, .most = LF_SHORTCUTS}
#define BAR {"bar", LF_PARAMETER_INTEGER, .least = 1, .most = LF_SPELL_BARS}
#define SPELL {"spell", LF_PARAMETER_SPELL, .least = 1, .most = UINT16_MAX}
// clang-format on

static const lf_verb_t verbs[] = {
    {.name = "shortcuts", .run = shortcuts},
    {.name = "set_shortcut",
     .parameters = {SLOT, {"item", LF_PARAMETER_ITEM, .may_be_false = true}},
     .run = set_item},
    {.name = "set_spell_shortcut", .parameters = {SLOT, SPELL}, .run = set_spell},
    {.name = "spell_bar", .parameters = {BAR}, .run = spell_bar},
    {.name = "add_to_spell_bar",
     .parameters = {BAR,
                    SPELL,
                    {"position", LF_PARAMETER_INTEGER, .optional = true, .least = 1,
                     .most = LF_SPELL_BAR_MAX_SPELLS}},
     .run = add_to_bar},
    {.name = "remove_from_spell_bar", .parameters = {BAR, SPELL}, .run = remove_from_bar},
};

const lf_feature_t lf_shortcuts_feature = {.verbs = LF_ROWS(verbs)};
