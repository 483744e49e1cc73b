// The eight tabs of spells that the server keeps. It shows in the magic stance, and in peace while
// the spell book is open, so that it can be filled.
#include <stdio.h>

#include "render/panels/bars.h"
#include "render/panels/fighting.h"
#include "render/panels/request.h"
#include "render/panels/spell_view.h"

#define SLOT_SIDE 30.0f
#define TAB_HEIGHT 18.0f
#define CAST_WIDTH 58.0f

typedef struct state {
    int tab;
    struct {
        int current, first; // the spell that is chosen, and the leftmost that is shown
    } tabs[LF_SPELL_BARS];
    bool is_second_press; // it casts on its release, unless it has become a drag
    bool reveals;         // the current spell, in the next frame
} state_t;

extern const lf_panel_t lf_spell_bar_panel;

static state_t *state_of(const lf_panel_context_t *context)
{
    return lf_panel_state(context, &lf_spell_bar_panel);
}

static const lf_spell_bar_t *bar_of(const lf_panel_context_t *context)
{
    return &context->model->shortcuts.bars[state_of(context)->tab];
}

// Of a tab that has spells. One that has just been added is chosen before the model has it.
static int current_of(const lf_panel_context_t *context)
{
    const state_t *state = state_of(context);
    return LF_MIN(state->tabs[state->tab].current, (int)bar_of(context)->count - 1);
}

static void choose(lf_panel_context_t *context, int index)
{
    state_t *state = state_of(context);
    state->tabs[state->tab].current = LF_MAX(index, 0);
    state->reveals = true;
}

static void put(lf_panel_context_t *context, int tab, uint32_t spell, size_t index)
{
    LF_REQUEST_QUIETLY(context, "add_to_spell_bar", LF_ARGUMENT_NUMBER(tab + 1),
                       LF_ARGUMENT_NUMBER(spell),
                       LF_ARGUMENT_NUMBER((double)LF_MIN(index + 1, LF_SPELL_BAR_MAX_SPELLS)));
}

static void take_off(lf_panel_context_t *context, uint32_t spell)
{
    LF_REQUEST_QUIETLY(context, "remove_from_spell_bar",
                       LF_ARGUMENT_NUMBER(state_of(context)->tab + 1), LF_ARGUMENT_NUMBER(spell));
}

// ---- For the keys

void lf_spell_bar_step_tab(lf_panel_context_t *context, int step)
{
    state_t *state = state_of(context);
    state->tab = (state->tab + step + LF_SPELL_BARS) % LF_SPELL_BARS;
}

void lf_spell_bar_step_spell(lf_panel_context_t *context, int step)
{
    const int count = (int)bar_of(context)->count;
    if (count)
        choose(context, (current_of(context) + step + count) % count);
}

void lf_spell_bar_go_to_end(lf_panel_context_t *context, int step)
{
    choose(context, step < 0 ? 0 : (int)bar_of(context)->count - 1);
}

void lf_spell_bar_cast_slot(lf_panel_context_t *context, int slot)
{
    const lf_spell_bar_t *bar = bar_of(context);
    if (slot < 0 || slot >= (int)bar->count) {
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE,
                     "The spell bar has no spell there. Drag one to it from the spell book.");
        return;
    }
    choose(context, slot);
    lf_spell_view_cast(context, bar->items[slot]);
}

void lf_spell_bar_cast_current(lf_panel_context_t *context)
{
    lf_spell_bar_cast_slot(context, current_of(context));
}

void lf_spell_bar_add(lf_panel_context_t *context, uint32_t spell)
{
    const lf_spell_bar_t *bar = bar_of(context);
    const size_t index = lf_spell_bar_find(bar, spell);
    if (index == bar->count)
        put(context, state_of(context)->tab, spell, index);
    choose(context, (int)index);
}

// ---- The panel

static void draw_tabs(lf_panel_context_t *context, state_t *state)
{
    static const char *const names[LF_SPELL_BARS] = {"I", "II", "III", "IV",
                                                     "V", "VI", "VII", "VIII"};
    const float width = floorf(lf_ui_room().width / LF_SPELL_BARS);
    for (int i = 0; i < LF_SPELL_BARS; i++) {
        if (i)
            lf_ui_beside_by(0);
        const lf_ui_touch_t touch = lf_ui_area(names[i], width, TAB_HEIGHT);
        const lf_rect_t rect = touch.rect;
        const bool is_chosen = i == state->tab;
        const size_t count = context->model->shortcuts.bars[i].count;
        const lf_rgba_t rule = lf_faded(LF_INK_GOLD, is_chosen ? 1 : 0.2f);
        if (is_chosen)
            lf_ui_fill(rect, 0, lf_faded(LF_INK_GOLD, 0), lf_faded(LF_INK_GOLD, 0.2f));
        lf_ui_fill((lf_rect_t){rect.x, rect.y + rect.height - 1, rect.width, 1}, 0, rule, rule);
        const lf_rgba_t ink = count || touch.hovered ? LF_INK : lf_faded(LF_INK_FAINT, 0.6f);
        lf_ui_draw_text(rect.x + width / 2, rect.y + TAB_HEIGHT / 2 - 1,
                        lf_pen_centred(LF_STYLE_SMALL, is_chosen ? LF_INK_GOLD : ink), names[i]);
        lf_ui_cargo_t cargo;
        if (lf_ui_drop_target(rect, LF_UI_CARGO_SPELL, &cargo)) {
            if (lf_bar_origin(cargo, LF_FROM_SPELL_BAR) >= 0)
                take_off(context, cargo.id);
            put(context, i, cargo.id, count);
        }
        if (touch.clicked)
            state->tab = i;
    }
}

static lf_ui_touch_t draw_spell(lf_panel_context_t *context, lf_bar_slot_t slot, int index)
{
    const lf_spell_view_t spell = lf_spell_view(context, bar_of(context)->items[index]);
    slot.label = slot.name = lf_spell_view_name(&spell);
    slot.icon = lf_icon_of_spell(context->icons, spell.rules);
    slot.is_faded = !lf_character_knows(&context->model->character, spell.number);
    slot.is_chosen = index == current_of(context);
    const lf_ui_touch_t touch = lf_bar_slot(&slot, SLOT_SIDE);
    lf_ui_drag_source((lf_ui_cargo_t){LF_UI_CARGO_SPELL, spell.number,
                                      LF_FROM_SPELL_BAR | (uint32_t)index, slot.icon});
    lf_spell_view_tooltip(context, &spell);
    if (lf_ui_begin_menu()) {
        if (lf_ui_menu_item("Take off the bar"))
            take_off(context, spell.number);
        lf_ui_end_menu();
    }
    state_t *state = state_of(context);
    state->is_second_press = touch.pressed ? touch.double_clicked : state->is_second_press;
    if (touch.clicked && state->is_second_press)
        lf_spell_bar_cast_slot(context, index);
    else if (touch.clicked)
        choose(context, index);
    return touch;
}

// A mark at an edge beyond which there are more.
static void draw_more(float x, float y, float way)
{
    lf_ui_triangle((lf_point_t){x + way, y - 4}, (lf_point_t){x + way, y + 4},
                   (lf_point_t){x + 4.5f * way, y}, LF_INK_GOLD);
}

static void draw_slots(lf_panel_context_t *context, state_t *state)
{
    const lf_rect_t room = lf_ui_room();
    const int count = (int)bar_of(context)->count, current = LF_MAX(current_of(context), 0);
    const int shown = LF_MAX((int)((room.width + 5) / (SLOT_SIDE + LF_BAR_SLOT_GAP)), 1);
    const float side_gap = (room.width - (float)shown * SLOT_SIDE) / (float)LF_MAX(shown - 1, 1);
    int *first = &state->tabs[state->tab].first;
    if (state->reveals)
        *first = LF_CLAMP(*first, current - shown + 1, current);
    state->reveals &= state->tabs[state->tab].current > current;
    *first = LF_CLAMP(*first, 0, LF_MAX(count + 1 - shown, 0));

    float notches = 0;
    for (int index = *first; index < *first + shown; index++) {
        lf_ui_move_to(
            (lf_point_t){room.x + (float)(index - *first) * (SLOT_SIDE + side_gap), room.y});
        char label[24];
        snprintf(label, sizeof label, "Slot %d", index + 1);
        const lf_bar_slot_t slot = {label, .key = index < LF_BAR_SLOTS ? index + 1 : 0};
        lf_ui_push_id((uint32_t)index);
        const lf_ui_touch_t touch =
            index < count ? draw_spell(context, slot, index) : lf_bar_slot(&slot, SLOT_SIDE);
        lf_ui_pop_id();
        lf_ui_cargo_t cargo;
        if (lf_ui_drop_target(touch.rect, LF_UI_CARGO_SPELL, &cargo)) {
            put(context, state->tab, cargo.id, (size_t)index);
            choose(context, LF_MIN(index, count));
        }
        notches += touch.notches;
    }
    if (*first)
        draw_more(room.x, room.y + SLOT_SIDE / 2, -1);
    if (*first + shown < count)
        draw_more(room.x + room.width, room.y + SLOT_SIDE / 2, 1);
    *first -= (int)notches;
    state->reveals &= notches == 0;
}

static void draw(lf_panel_context_t *context, void *state)
{
    draw_tabs(context, state);
    draw_slots(context, state);
    const lf_spell_bar_t *bar = bar_of(context);
    lf_ui_align_text();
    lf_pen_t pen = {LF_STYLE_BODY, LF_INK_FAINT, .max_width = -(CAST_WIDTH + LF_UI_GAP)};
    if (bar->count) {
        const lf_spell_view_t spell = lf_spell_view(context, bar->items[current_of(context)]);
        pen.colour = LF_INK;
        lf_ui_text(pen, lf_spell_view_name(&spell));
    } else {
        lf_ui_text(pen, "Drag spells here from the book.");
    }
    lf_ui_beside_right(CAST_WIDTH);
    lf_ui_begin_enabled(bar->count);
    if (lf_ui_button("Cast", CAST_WIDTH, LF_UI_PRIMARY))
        lf_spell_bar_cast_current(context);
    lf_ui_end_enabled();
}

static bool is_due(lf_panel_context_t *context, LF_UNUSED void *state)
{
    const uint32_t mode = context->model->character.combat_mode;
    return mode == LF_COMBAT_MAGIC ||
           (mode == LF_COMBAT_PEACE && lf_panel_named(context, "spellbook")->shown);
}

static void on_frame(lf_panel_context_t *context, LF_UNUSED void *state)
{
    lf_ui_cargo_t cargo;
    if (lf_bar_origin(lf_ui_dragged(), LF_FROM_SPELL_BAR) >= 0 &&
        lf_ui_dropped_outside(LF_UI_CARGO_SPELL, &cargo))
        take_off(context, cargo.id);
}

const lf_panel_t lf_spell_bar_panel = {
    .name = "spell_bar",
    .place = LF_BAR_PLACE(LF_BAR_UPPER_LIFT),
    .least = {LF_BAR_WIDTH, 0},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING | LF_UI_BEHIND,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
    .on_frame = on_frame,
};
