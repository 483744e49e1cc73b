#include "render/panels/spellbook.h"

#include <stdio.h>

#include "model/spell_search.h"
#include "render/panels/fighting.h"
#include "render/panels/spell_view.h"

#define ROW_HEIGHT 26.0f
#define DETAILS_WIDTH 215.0f
#define FOOT (LF_UI_CONTROL_HEIGHT + LF_UI_GAP)

typedef struct book {
    int tab, school, level; // 0 is any school, or level
    char words[64];
    uint32_t chosen;
    bool is_second_press; // it casts on its release, unless it has become a drag

    // The search is made again only when its terms, the known spells or the tables have changed.
    lf_spell_list_t found;
    bool is_current;
} book_t;

extern const lf_panel_t lf_spellbook_panel;

// ---- Spells

static void draw_filters(book_t *book)
{
    const char *schools[LF_SCHOOLS + 1] = {"All schools"};
    for (uint32_t i = 1; i <= LF_SCHOOLS; i++)
        schools[i] = lf_school_name(i);
    static const char *const levels[] = {"All levels", "Level 1", "Level 2", "Level 3", "Level 4",
                                         "Level 5",    "Level 6", "Level 7", "Level 8"};
    bool changed =
        lf_ui_field(&(lf_ui_field_t){"Search", "Search", book->words, sizeof book->words,
                                     .width = -(DETAILS_WIDTH + LF_UI_GAP)}) == LF_UI_CHANGED;
    lf_ui_beside();
    changed |= lf_ui_choice("School", 109, schools, LF_COUNT(schools), &book->school);
    lf_ui_beside();
    changed |= lf_ui_choice("Level", LF_UI_FILL, levels, LF_COUNT(levels), &book->level);
    book->is_current &= !changed;
}

// A row with an icon, a name and a faint note. The whole name is in a tooltip if it is cut.
static void fill_row(lf_rect_t rect, lf_ui_icon_t icon, const char *name, const char *note)
{
    const float middle = rect.y + rect.height / 2, side = rect.height - 4;
    const float note_width = lf_ui_text_width(LF_STYLE_SMALL, note, strlen(note));
    const lf_rect_t place = {rect.x + 2, rect.y + 2, side, side};
    lf_ui_fill(place, 3, (lf_rgba_t){52, 62, 86, 120}, (lf_rgba_t){30, 38, 56, 120});
    lf_ui_draw_icon(place, icon, 1);
    lf_ui_draw_text(rect.x + rect.width - 4, middle,
                    (lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .alignment = LF_ALIGN_RIGHT}, note);
    const float room = fmaxf(rect.width - side - note_width - 18, 1);
    if (!lf_ui_draw_text(rect.x + side + 8, middle,
                         (lf_pen_t){LF_STYLE_BODY, LF_INK, .max_width = room}, name))
        lf_ui_tooltip(name);
}

static void draw_spell(lf_panel_context_t *context, book_t *book, uint32_t number)
{
    const lf_spell_view_t spell = lf_spell_view(context, number);
    const lf_ui_icon_t icon = lf_icon_of_spell(context->icons, spell.rules);
    lf_ui_push_id(number);
    const lf_ui_touch_t touch =
        lf_ui_row(lf_spell_view_name(&spell), ROW_HEIGHT, number == book->chosen);
    lf_ui_drag_source((lf_ui_cargo_t){LF_UI_CARGO_SPELL, number, .icon = icon});
    fill_row(touch.rect, icon, lf_spell_view_name(&spell), "");
    lf_ui_pop_id();
    if (touch.pressed) {
        book->chosen = number;
        book->is_second_press = touch.double_clicked;
    }
    if (touch.clicked && book->is_second_press)
        lf_spell_view_cast(context, number);
}

static void draw_details(lf_panel_context_t *context, const book_t *book)
{
    const bool is_chosen = lf_character_knows(&context->model->character, book->chosen);
    lf_ui_begin_group();
    lf_ui_begin_region("details", LF_UI_FILL, -FOOT, false);
    if (is_chosen) {
        const lf_spell_view_t spell = lf_spell_view(context, book->chosen);
        lf_spell_view_describe(context, &spell);
    } else {
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT},
                   "Click a spell to read of it, or twice to cast it. Drag it to the spell bar or "
                   "to a shortcut.");
    }
    lf_ui_end_region();
    lf_ui_begin_enabled(is_chosen);
    if (lf_ui_button("Cast", 80, LF_UI_PRIMARY))
        lf_spell_view_cast(context, book->chosen);
    lf_ui_beside();
    if (lf_ui_button("Add to bar", LF_UI_FILL, LF_UI_PLAIN))
        lf_spell_bar_add(context, book->chosen);
    lf_ui_end_enabled();
    lf_ui_end_group();
}

static void draw_spells(lf_panel_context_t *context, book_t *book)
{
    const lf_character_t *character = &context->model->character;
    draw_filters(book);
    if (!book->is_current)
        lf_spell_search(
            character, context->tables,
            (lf_spell_terms_t){book->words, (uint32_t)book->school, (uint32_t)book->level},
            &book->found);
    book->is_current = context->tables->answered[LF_TABLE_SPELLS];

    lf_ui_begin_region("spells", -(DETAILS_WIDTH + LF_UI_GAP), 0, true);
    if (!book->found.count)
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT},
                   character->spells.count ? "None of your spells matches." : "You know no spell.");
    const lf_ui_rows_t rows = lf_ui_begin_rows(book->found.count, ROW_HEIGHT);
    for (size_t i = rows.first; i < rows.end; i++)
        draw_spell(context, book, book->found.items[i].number);
    lf_ui_end_rows(&rows);
    lf_ui_end_region();
    lf_ui_beside();
    draw_details(context, book);
}

// ---- Components

static void draw_components(lf_panel_context_t *context)
{
    static const char *const kinds[] = {"Scarabs",   "Herbs",  "Powders", "Potions",
                                        "Talismans", "Tapers", "Others"};
    lf_component_stock_t stock = {0};
    lf_components_carried(&context->model->inventory, context->tables, &stock);
    lf_ui_begin_region("components", LF_UI_FILL, 0, true);
    if (!stock.count)
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT},
                   "You carry no spell components.");
    const char *heading = NULL;
    LF_ARRAY_EACH (const lf_carried_component_t, carried, &stock) {
        const lf_dat_component_t *component = carried->component;
        const char *kind = kinds[LF_MIN(component->kind - 1, LF_COUNT(kinds) - 1)];
        if (kind != heading && heading)
            lf_ui_space(1, 0);
        if (kind != heading)
            lf_ui_heading(heading = kind);
        char count[16];
        snprintf(count, sizeof count, "%u", carried->count);
        lf_ui_push_id(component->key);
        fill_row(lf_ui_row(component->name, ROW_HEIGHT, false).rect,
                 lf_icon_of_component(context->icons, component), component->name, count);
        lf_ui_pop_id();
    }
    lf_ui_end_region();
    LF_ARRAY_FREE(&stock);
}

// ---- The panel

static void draw(lf_panel_context_t *context, void *state)
{
    static const char *const tabs[] = {"Spells", "Components"};
    book_t *book = state;
    lf_ui_tabs(tabs, LF_COUNT(tabs), &book->tab);
    if (book->tab == LF_SPELLBOOK_COMPONENTS) {
        draw_components(context);
        return;
    }
    lf_ui_beside();
    lf_ui_align_text();
    lf_ui_print((lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, LF_ALIGN_RIGHT, LF_UI_FILL}, "%zu of %zu",
                book->found.count, context->model->character.spells.count);
    draw_spells(context, book);
}

static void on_notice(LF_UNUSED lf_panel_context_t *context, void *state, const lf_msg_t *message)
{
    book_t *book = state;
    book->is_current &= message->type != LF_MSG_PLAYER_DESCRIPTION &&
                        message->type != LF_MSG_SPELL_LEARNED &&
                        message->type != LF_MSG_SPELL_REMOVED;
}

static void clear(void *state)
{
    LF_ARRAY_FREE(&((book_t *)state)->found);
}

const lf_panel_t lf_spellbook_panel = {
    .name = "spellbook",
    .title = "Spell book",
    .button = "Spells",
    .place = {{0.5f, 0.1f}, {50, 0}, 460, 340},
    .least = {400, 220},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING,
    .state_size = sizeof(book_t),
    .draw = draw,
    .on_notice = on_notice,
    .clear = clear,
};

void lf_spellbook_toggle(lf_panel_context_t *context, lf_spellbook_tab_t tab)
{
    book_t *book = lf_panel_state(context, &lf_spellbook_panel);
    if (book->tab == (int)tab)
        lf_panel_toggle(context, lf_spellbook_panel.name);
    else
        lf_panel_show(context, lf_spellbook_panel.name);
    book->tab = (int)tab;
}
