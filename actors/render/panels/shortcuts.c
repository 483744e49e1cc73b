// The shortcuts to items and spells that the server keeps: two rows of nine, of which one is shown.
#include <stdio.h>

#include "render/panels/bars.h"
#include "render/panels/fighting.h"
#include "render/panels/items/actions.h"
#include "render/panels/request.h"
#include "render/panels/spell_view.h"

typedef struct state {
    int first; // of the row that is shown
} state_t;

extern const lf_panel_t lf_shortcuts_panel;

static const lf_shortcut_t *slots_of(const lf_panel_context_t *context)
{
    return context->model->shortcuts.slots;
}

static const lf_game_object_t *item_of(const lf_panel_context_t *context, lf_shortcut_t shortcut)
{
    return lf_inventory_find(&context->model->inventory, shortcut.item);
}

// One to an item that has been eaten or sold counts as free.
static bool is_filled(const lf_panel_context_t *context, lf_shortcut_t shortcut)
{
    return shortcut.spell || item_of(context, shortcut);
}

// LF_SHORTCUTS if no slot has it.
static int find(const lf_panel_context_t *context, lf_shortcut_t wanted)
{
    const lf_shortcut_t *slots = slots_of(context);
    int index = 0;
    while (index < LF_SHORTCUTS &&
           (slots[index].item != wanted.item || slots[index].spell != wanted.spell))
        index++;
    return index;
}

static void set(lf_panel_context_t *context, int index, lf_shortcut_t shortcut)
{
    if (shortcut.spell)
        LF_REQUEST_QUIETLY(context, "set_spell_shortcut", LF_ARGUMENT_NUMBER(index + 1),
                           LF_ARGUMENT_NUMBER(shortcut.spell));
    else
        LF_REQUEST_QUIETLY(context, "set_shortcut", LF_ARGUMENT_NUMBER(index + 1),
                           item_of(context, shortcut) ? LF_ARGUMENT_ID(shortcut.item)
                                                      : LF_ARGUMENT_BOOLEAN(false));
}

// Each has one slot at most, so one that has another changes places with what is here.
static void put(lf_panel_context_t *context, int index, lf_shortcut_t shortcut)
{
    const int before = find(context, shortcut);
    if (!is_filled(context, shortcut)) {
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE,
                     "A shortcut is to a spell, or to an item that you carry.");
    } else if (before != index && lf_can_request(context)) {
        if (before < LF_SHORTCUTS)
            set(context, before, slots_of(context)[index]);
        set(context, index, shortcut);
    }
}

// ---- For the keys

void lf_shortcuts_use(lf_panel_context_t *context, int slot)
{
    const state_t *state = lf_panel_state(context, &lf_shortcuts_panel);
    const lf_shortcut_t shortcut = slots_of(context)[(state->first + slot) % LF_SHORTCUTS];
    const lf_game_object_t *item = item_of(context, shortcut);
    if (shortcut.spell)
        lf_spell_view_cast(context, shortcut.spell);
    else if (item && item->location)
        context->selected = item->id;
    else if (item)
        lf_items_use(context, item->id);
    else
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE,
                     shortcut.item ? "You no longer have the item of shortcut %d."
                                   : "Shortcut %d is empty. Drag an item or a spell to it.",
                     slot + 1);
}

void lf_shortcuts_add_selection(lf_panel_context_t *context)
{
    const lf_shortcut_t shortcut = {.item = context->selected};
    if (!item_of(context, shortcut)) {
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE,
                     "Select an item that you carry, to make a shortcut to it.");
        return;
    }
    int index = find(context, shortcut);
    for (int i = 0; i < LF_SHORTCUTS && index == LF_SHORTCUTS; i++)
        index = is_filled(context, slots_of(context)[i]) ? index : i;
    if (index == LF_SHORTCUTS) {
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE, "Every shortcut is in use.");
        return;
    }
    put(context, index, shortcut);
    state_t *state = lf_panel_state(context, &lf_shortcuts_panel);
    state->first = index - index % LF_BAR_SLOTS;
}

// ---- The panel

static void draw_slot(lf_panel_context_t *context, state_t *state, int index, float side)
{
    const lf_shortcut_t shortcut = slots_of(context)[index];
    const lf_game_object_t *item = item_of(context, shortcut);
    const lf_spell_view_t spell = lf_spell_view(context, shortcut.spell);
    char label[300];
    lf_bar_slot_t slot = {label, .key = index % LF_BAR_SLOTS + 1};
    lf_ui_cargo_t cargo = {.origin = LF_FROM_SHORTCUT | (uint32_t)index};
    if (item) {
        slot = (lf_bar_slot_t){label,
                               lf_icon_of_item(context->icons, item),
                               item->name,
                               slot.key,
                               item->stack_size,
                               .is_chosen = item->location != 0};
        cargo = (lf_ui_cargo_t){LF_UI_CARGO_SHORTCUT, item->id, cargo.origin, slot.icon};
    } else if (shortcut.spell) {
        slot.name = lf_spell_view_name(&spell);
        slot.icon = lf_icon_of_spell(context->icons, spell.rules);
        slot.is_faded = !lf_character_knows(&context->model->character, spell.number);
        cargo = (lf_ui_cargo_t){LF_UI_CARGO_SHORTCUT, spell.number, cargo.origin, slot.icon};
    }
    snprintf(label, sizeof label, "%d: %s", index + 1, slot.name ? slot.name : "empty");
    const lf_ui_touch_t touch = lf_bar_slot(&slot, side);
    if (slot.name)
        lf_ui_drag_source(cargo);
    if (shortcut.spell)
        lf_spell_view_tooltip(context, &spell);
    else
        lf_ui_tooltip(item ? item->name : "Drag an item or a spell here.");

    bool flips = touch.notches != 0;
    if (lf_ui_begin_menu()) {
        if (slot.name && lf_ui_menu_item("Remove the shortcut"))
            set(context, index, (lf_shortcut_t){0});
        flips |= lf_ui_menu_item(state->first ? "Show the first row" : "Show the second row");
        lf_ui_end_menu();
    }
    if (touch.clicked && slot.name)
        lf_shortcuts_use(context, index - state->first);
    if (flips)
        state->first = LF_BAR_SLOTS - state->first;

    if (lf_ui_drop_target(touch.rect, LF_UI_CARGO_ITEM, &cargo))
        put(context, index, (lf_shortcut_t){.item = cargo.id});
    if (lf_ui_drop_target(touch.rect, LF_UI_CARGO_SPELL, &cargo))
        put(context, index, (lf_shortcut_t){.spell = (uint16_t)cargo.id});
    if (lf_ui_drop_target(touch.rect, LF_UI_CARGO_SHORTCUT, &cargo))
        put(context, index, slots_of(context)[lf_bar_origin(cargo, LF_FROM_SHORTCUT)]);
}

static void draw(lf_panel_context_t *context, void *context_state)
{
    state_t *state = context_state;
    const lf_rect_t room = lf_ui_room();
    const float step = (room.width + LF_BAR_SLOT_GAP) / LF_BAR_SLOTS;
    const float side = step - LF_BAR_SLOT_GAP;
    const int first = state->first;
    for (int i = 0; i < LF_BAR_SLOTS; i++) {
        lf_ui_move_to((lf_point_t){room.x + (float)i * step, room.y});
        draw_slot(context, state, first + i, side);
    }
    // Two dots in the rim say which row it is.
    for (int row = 0; row < 2; row++)
        lf_ui_circle(
            (lf_point_t){room.x + room.width / 2 + 7 * (float)row - 3.5f, room.y + side + 4}, 1.6f,
            0, lf_faded(LF_INK_GOLD, row == first / LF_BAR_SLOTS ? 0.9f : 0.25f));
}

static bool is_due(LF_UNUSED lf_panel_context_t *context, LF_UNUSED void *state)
{
    return true;
}

// Its cargo is of a kind of its own, so that the item is not dropped or given with it.
static void on_frame(lf_panel_context_t *context, LF_UNUSED void *state)
{
    lf_ui_cargo_t cargo;
    if (lf_ui_dropped_outside(LF_UI_CARGO_SHORTCUT, &cargo))
        set(context, lf_bar_origin(cargo, LF_FROM_SHORTCUT), (lf_shortcut_t){0});
}

const lf_panel_t lf_shortcuts_panel = {
    .name = "shortcuts",
    .place = LF_BAR_PLACE(0),
    .least = {LF_BAR_WIDTH, 0},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING | LF_UI_BEHIND,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
    .on_frame = on_frame,
};
