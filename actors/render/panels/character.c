#include "render/panels/character.h"

#include <stdio.h>

#include "model/stat_sheet.h"
#include "render/panels/request.h"

#define ROW_HEIGHT 22.0f
#define FOOT_HEIGHT 50.0f
#define BUTTON_WIDTH 50.0f

enum {
    MANY_RANKS = 10,
};

typedef struct state {
    int tab;
    lf_stat_t chosen[2]; // on each tab; its number is 0 for none
} state_t;

typedef struct figure {
    char text[32];
} figure_t;

extern const lf_panel_t lf_character_panel;

// "1,234,567"
static figure_t grouped(int64_t number)
{
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%lld", (long long)LF_MAX(number, 0));
    figure_t figure = {""};
    for (int i = 0, at = 0; i < count; i++) {
        if (i && (count - i) % 3 == 0)
            figure.text[at++] = ',';
        figure.text[at++] = digits[i];
    }
    return figure;
}

// False if it cannot be raised by so many ranks at any price.
static bool price(const lf_panel_context_t *context, lf_stat_t stat, uint32_t ranks, uint32_t *cost)
{
    const lf_dat_xp_table_t *table = lf_tables_xp(context->tables);
    return table && !lf_experience_cost(&context->model->experience, &context->model->character,
                                        table, stat, ranks, cost);
}

static bool can_pay(const lf_panel_context_t *context, lf_stat_t stat, uint32_t ranks)
{
    uint32_t cost;
    return price(context, stat, ranks, &cost) && cost <= context->model->experience.unspent;
}

// ---- The head

static void draw_level(const lf_panel_context_t *context)
{
    const lf_experience_t *held = &context->model->experience;
    const lf_dat_xp_table_t *table = lf_tables_xp(context->tables);
    const size_t level = context->model->character.level;
    char text[96];
    float share = 1;
    snprintf(text, sizeof text, "Level %zu", level);
    if (table && level + 1 < table->levels.count) {
        const double from = (double)table->levels.items[level];
        const double to = (double)table->levels.items[level + 1];
        share = (float)(((double)held->total - from) / fmax(to - from, 1));
        snprintf(text, sizeof text, "Level %zu \xC2\xB7 %s to the next", level,
                 grouped((int64_t)LF_CLAMP(to - (double)held->total, 0, 1e18)).text);
    }
    lf_ui_bar(LF_UI_FILL, 17, share, (lf_rgba_t){132, 96, 200, 255}, text);
    if (lf_ui_begin_tooltip()) {
        lf_ui_fact("Total experience", LF_INK, "%s", grouped(held->total).text);
        lf_ui_end_tooltip();
    }
    lf_ui_fact("Unspent experience", LF_INK_GOLD, "%s", grouped(held->unspent).text);
}

// ---- The list

static lf_rgba_t ink_of(const lf_stat_line_t *line)
{
    if (line->value != line->base)
        return line->value > line->base ? LF_INK_GREEN : LF_INK_RED;
    return LF_INK;
}

static void explain(const lf_stat_line_t *line)
{
    if (!lf_ui_begin_tooltip())
        return;
    lf_ui_text((lf_pen_t){LF_STYLE_STRONG, .colour = LF_INK_GOLD}, line->name);
    if (*line->description)
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, line->description);
    if (line->value != line->base)
        lf_ui_fact("Without spells", LF_INK, "%u", line->base);
    lf_ui_end_tooltip();
}

static void draw_line(lf_panel_context_t *context, const lf_stat_line_t *line, lf_stat_t *chosen)
{
    const lf_ui_touch_t touch =
        lf_ui_row(line->name, ROW_HEIGHT,
                  line->stat.kind == chosen->kind && line->stat.number == chosen->number);
    const lf_rect_t rect = touch.rect;
    const float middle = rect.y + rect.height / 2, right = rect.x + rect.width;
    explain(line);
    if (touch.pressed)
        *chosen = line->stat;

    char value[48];
    int length = 0;
    if (line->stat.kind == LF_STAT_VITAL)
        length = snprintf(value, sizeof value, "%u / ",
                          context->model->character.vitals[line->stat.number / 2].current);
    snprintf(value + length, sizeof value - (size_t)length, "%u", line->value);
    const float indent = line->stat.kind == LF_STAT_SKILL ? ROW_HEIGHT + 3 : 5;
    const float value_width = lf_ui_text_width(LF_STYLE_STRONG, value, strlen(value));
    if (line->icon)
        lf_ui_draw_icon((lf_rect_t){rect.x + 2, rect.y + 2, ROW_HEIGHT - 4, ROW_HEIGHT - 4},
                        lf_icon_of_texture(context->icons, line->icon), 1);
    lf_ui_draw_text(rect.x + indent, middle,
                    (lf_pen_t){LF_STYLE_BODY,
                               line->group < LF_STAT_GROUP_UNTRAINED ? LF_INK : LF_INK_FAINT,
                               .max_width = fmaxf(rect.width - indent - value_width - 24, 1)},
                    line->name);
    lf_ui_draw_text(right - 17, middle,
                    (lf_pen_t){LF_STYLE_STRONG, ink_of(line), .alignment = LF_ALIGN_RIGHT}, value);
    if (can_pay(context, line->stat, 1))
        lf_ui_triangle((lf_point_t){right - 12, middle + 3}, (lf_point_t){right - 4, middle + 3},
                       (lf_point_t){right - 8, middle - 4}, LF_INK_GOLD);
}

// ---- Raising and training

static void offer_ranks(lf_panel_context_t *context, const lf_stat_line_t *line, uint32_t ranks)
{
    char label[16];
    snprintf(label, sizeof label, "+%u", ranks);
    lf_ui_begin_enabled(can_pay(context, line->stat, ranks));
    if (lf_ui_button(label, BUTTON_WIDTH, ranks == 1 ? LF_UI_PRIMARY : LF_UI_PLAIN))
        LF_REQUEST_QUIETLY(context, "raise", LF_ARGUMENT_TEXT(line->key),
                           LF_ARGUMENT_NUMBER(ranks));
    lf_ui_end_enabled();
    uint32_t cost;
    if (price(context, line->stat, ranks, &cost) && lf_ui_begin_tooltip()) {
        lf_ui_print((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, "%s experience",
                    grouped(cost).text);
        lf_ui_end_tooltip();
    }
}

static void offer_training(lf_panel_context_t *context, const lf_stat_line_t *line, lf_pen_t pen)
{
    const int32_t cost = lf_tables_skill(context->tables, line->stat.number)->trained_cost;
    const bool is_for_sale = cost >= 0 && cost < LF_DAT_COST_NOT_FOR_SALE;
    const bool has_credits = cost <= context->model->experience.credits;
    pen.colour = has_credits ? LF_INK : LF_INK_FAINT;
    if (is_for_sale)
        lf_ui_print(pen, "%d skill credit%s", cost, cost == 1 ? "" : "s");
    else
        lf_ui_text(pen, "It cannot be trained.");
    lf_ui_beside_right(2 * BUTTON_WIDTH);
    lf_ui_begin_enabled(is_for_sale && has_credits);
    if (lf_ui_button("Train", 2 * BUTTON_WIDTH, LF_UI_PRIMARY))
        LF_REQUEST_QUIETLY(context, "train", LF_ARGUMENT_TEXT(line->key));
    lf_ui_end_enabled();
}

static void draw_foot(lf_panel_context_t *context, const lf_stat_line_t *line)
{
    if (!line) {
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT},
                   "Choose one to raise. A gold mark shows what you can pay for.");
        return;
    }
    lf_ui_heading(line->name);
    lf_ui_align_text();
    lf_pen_t pen = {LF_STYLE_BODY, LF_INK_FAINT, .max_width = -(2 * BUTTON_WIDTH + 2 * LF_UI_GAP)};
    uint32_t cost;
    if (line->group >= LF_STAT_GROUP_UNTRAINED) {
        offer_training(context, line, pen);
    } else if (price(context, line->stat, 1, &cost)) {
        pen.colour = can_pay(context, line->stat, 1) ? LF_INK : LF_INK_FAINT;
        lf_ui_print(pen, "Costs %s", grouped(cost).text);
        lf_ui_beside_right(2 * BUTTON_WIDTH + LF_UI_GAP);
        offer_ranks(context, line, 1);
        lf_ui_beside();
        offer_ranks(context, line, MANY_RANKS);
    } else {
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT},
                   lf_tables_xp(context->tables) ? "It can be raised no further."
                                                 : "The DAT files have no table of costs.");
    }
}

// ---- The panel

static void draw(lf_panel_context_t *context, void *context_state)
{
    static const char *const tabs[] = {"Attributes", "Skills"};
    static const char *const groups[] = {NULL,      "Vitals",    "Specialised",
                                         "Trained", "Untrained", "Useless until trained"};
    state_t *state = context_state;
    draw_level(context);
    lf_ui_tabs(tabs, LF_COUNT(tabs), &state->tab);
    const int32_t credits = context->model->experience.credits;
    lf_ui_beside();
    lf_ui_align_text();
    lf_ui_print((lf_pen_t){LF_STYLE_SMALL, credits ? LF_INK_GOLD : LF_INK_FAINT, LF_ALIGN_RIGHT,
                           LF_UI_FILL},
                "%d skill credit%s", credits, credits == 1 ? "" : "s");

    lf_stat_line_t lines[LF_STAT_SHEET_MAX_LINES];
    const size_t count =
        (state->tab == LF_CHARACTER_SKILLS ? lf_stat_sheet_skills : lf_stat_sheet_attributes)(
            &context->model->character, context->tables, lines);
    lf_stat_t *chosen = &state->chosen[state->tab];
    const lf_stat_line_t *chosen_line = NULL;
    lf_ui_begin_region(tabs[state->tab], LF_UI_FILL, -FOOT_HEIGHT, true);
    for (size_t i = 0; i < count; i++) {
        if (groups[lines[i].group] && (!i || lines[i].group != lines[i - 1].group)) {
            if (i)
                lf_ui_space(1, 0);
            lf_ui_heading(groups[lines[i].group]);
        }
        draw_line(context, &lines[i], chosen);
        if (lines[i].stat.kind == chosen->kind && lines[i].stat.number == chosen->number)
            chosen_line = &lines[i];
    }
    lf_ui_end_region();
    draw_foot(context, chosen_line);
}

static const char *title_of(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return lf_game_model_name(context->model, context->scene->player_id);
}

const lf_panel_t lf_character_panel = {
    .name = "character",
    .button = "Skills",
    .place = {{0, 0}, {392, LF_MARGIN}, 280, 402},
    .least = {250, 250},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING,
    .state_size = sizeof(state_t),
    .draw = draw,
    .title_of = title_of,
};

void lf_character_panel_toggle(lf_panel_context_t *context, lf_character_tab_t tab)
{
    state_t *state = lf_panel_state(context, &lf_character_panel);
    if (state->tab == (int)tab)
        lf_panel_toggle(context, lf_character_panel.name);
    else
        lf_panel_show(context, lf_character_panel.name);
    state->tab = (int)tab;
}
