// The spells on the character, with their time left: a strip of those that matter most under the
// vitals, which opens the whole list.
#include <stdio.h>

#include "model/enchantments.h"
#include "render/panels/spell_view.h"

#define ROW_HEIGHT 26.0f
#define ICON_SIDE 28.0f
#define CHIP_HEIGHT 42.0f
#define CHIP_GAP 2.6f
#define SOON_SECONDS 60

enum {
    CHIPS = 7,
};

typedef struct buff {
    const lf_listed_enchantment_t *listed;
    lf_spell_view_t spell;
    lf_time_text_t time, brief_time;
    lf_rgba_t ink; // of the time
} buff_t;

static buff_t buff_of(const lf_panel_context_t *context, const lf_listed_enchantment_t *listed)
{
    const lf_enchantment_t *held = listed->enchantment;
    buff_t buff = {listed, lf_spell_view(context, held->spell), .ink = LF_INK};
    if (held->mod_type & LF_MOD_VITAE) {
        const double lost = LF_CLAMP(100 * (1 - (double)held->mod_value), 0, 100);
        snprintf(buff.time.text, sizeof buff.time.text, "\xE2\x88\x92%.0f%%", lost);
        snprintf(buff.brief_time.text, sizeof buff.brief_time.text, "%.0f%%", lost);
        snprintf(buff.spell.unnamed, sizeof buff.spell.unnamed, "Vitae");
    } else if (held->ends_ns == LF_NEVER) {
        buff.time = buff.brief_time = (lf_time_text_t){"item"};
        buff.ink = LF_INK_FAINT;
    } else {
        const double seconds = lf_seconds(LF_MAX(held->ends_ns, context->now_ns) - context->now_ns);
        buff.time = lf_time_text(seconds, false);
        buff.brief_time = lf_time_text(seconds, true);
        buff.ink = seconds < SOON_SECONDS ? LF_INK_GOLD : LF_INK;
    }
    buff.ink = listed->is_harmful ? LF_INK_RED : buff.ink;
    return buff;
}

static void describe(const lf_panel_context_t *context, const buff_t *buff)
{
    if (!lf_ui_begin_tooltip())
        return;
    const lf_enchantment_t *held = buff->listed->enchantment;
    const lf_pen_t faint = {LF_STYLE_SMALL, .colour = LF_INK_FAINT};
    lf_ui_text(
        (lf_pen_t){LF_STYLE_STRONG, .colour = buff->listed->is_harmful ? LF_INK_RED : LF_INK_GOLD},
        lf_spell_view_name(&buff->spell));
    if (held->mod_type & LF_MOD_VITAE)
        lf_ui_print((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK},
                    "Death has lowered your vitals and skills by %s. Experience restores them.",
                    buff->brief_time.text);
    else if (buff->spell.rules)
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, buff->spell.rules->description);
    const lf_game_object_t *caster = lf_game_model_find(context->model, held->caster);
    if (caster && caster->id != context->scene->player_id)
        lf_ui_print(faint, "From %s", caster->name);
    if (held->ends_ns != LF_NEVER)
        lf_ui_print(faint, "%s left", buff->time.text);
    if (buff->listed->is_surpassed)
        lf_ui_text(faint, "A stronger spell takes its place.");
    lf_ui_end_tooltip();
}

static void draw_icon(lf_panel_context_t *context, const buff_t *buff, lf_rect_t rect)
{
    lf_ui_fill(rect, 3, (lf_rgba_t){52, 62, 86, 255}, (lf_rgba_t){30, 38, 56, 255});
    lf_ui_draw_icon(rect, lf_icon_of_spell(context->icons, buff->spell.rules),
                    buff->listed->is_surpassed ? 0.4f : 1);
    if (buff->listed->is_harmful)
        lf_ui_frame(rect, 3, 1, LF_INK_RED);
}

static void clear(void *state)
{
    LF_ARRAY_FREE((lf_enchantment_list_t *)state);
}

// ---- The list

static void draw_row(lf_panel_context_t *context, const buff_t *buff)
{
    const char *name = lf_spell_view_name(&buff->spell);
    const lf_rect_t rect = lf_ui_row(name, ROW_HEIGHT, false).rect;
    const float middle = rect.y + rect.height / 2, side = rect.height - 4;
    const float time_width =
        lf_ui_text_width(LF_STYLE_BODY, buff->time.text, strlen(buff->time.text));
    describe(context, buff);
    draw_icon(context, buff, (lf_rect_t){rect.x + 2, rect.y + 2, side, side});
    lf_ui_draw_text(rect.x + side + 8, middle,
                    (lf_pen_t){LF_STYLE_BODY, buff->listed->is_surpassed ? LF_INK_FAINT : LF_INK,
                               .max_width = fmaxf(rect.width - side - time_width - 18, 1)},
                    name);
    lf_ui_draw_text(rect.x + rect.width - 4, middle,
                    (lf_pen_t){LF_STYLE_BODY, buff->ink, .alignment = LF_ALIGN_RIGHT},
                    buff->time.text);
}

static void draw_list(lf_panel_context_t *context, void *state)
{
    lf_enchantment_list_t *list = state;
    lf_enchantments_list(&context->model->character, list);
    lf_ui_begin_region("list", LF_UI_FILL, 0, true);
    if (!list->count)
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT}, "No spell is on you.");
    const lf_ui_rows_t rows = lf_ui_begin_rows(list->count, ROW_HEIGHT);
    for (size_t i = rows.first; i < rows.end; i++) {
        const buff_t buff = buff_of(context, &list->items[i]);
        lf_ui_push_id((uint32_t)i);
        draw_row(context, &buff);
        lf_ui_pop_id();
    }
    lf_ui_end_rows(&rows);
    lf_ui_end_region();
}

const lf_panel_t lf_buffs_panel = {
    .name = "buffs",
    .title = "Spells on you",
    .place = {{0, 0}, {LF_MARGIN, 152}, 250, 196},
    .least = {190, 110},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING,
    .state_size = sizeof(lf_enchantment_list_t),
    .draw = draw_list,
    .clear = clear,
};

// ---- The strip

static lf_rect_t chip(lf_panel_context_t *context, const char *label)
{
    const lf_ui_touch_t touch = lf_ui_area(label, ICON_SIDE, CHIP_HEIGHT);
    lf_ui_fill(touch.rect, 3, lf_faded(LF_INK_NIGHT, 0.8f), lf_faded(LF_INK_NIGHT, 0.8f));
    if (touch.clicked)
        lf_panel_toggle(context, lf_buffs_panel.name);
    return touch.rect;
}

static bool is_due(lf_panel_context_t *context, void *state)
{
    lf_enchantment_list_t *list = state;
    lf_enchantments_list(&context->model->character, list);
    return list->count;
}

static void draw_strip(lf_panel_context_t *context, void *state)
{
    const lf_enchantment_list_t *list = state;
    size_t shown = 0;
    for (; shown < list->count && !list->items[shown].is_surpassed; shown++) {
        if (shown == CHIPS - 1 && list->count > CHIPS)
            break;
        const buff_t buff = buff_of(context, &list->items[shown]);
        lf_ui_push_id((uint32_t)shown);
        const lf_rect_t rect = chip(context, lf_spell_view_name(&buff.spell));
        describe(context, &buff);
        draw_icon(context, &buff, (lf_rect_t){rect.x, rect.y, ICON_SIDE, ICON_SIDE});
        lf_ui_draw_text(rect.x + ICON_SIDE / 2, rect.y + (CHIP_HEIGHT + ICON_SIDE) / 2 - 1,
                        lf_pen_centred(LF_STYLE_SMALL, buff.ink), buff.brief_time.text);
        lf_ui_pop_id();
        lf_ui_beside_by(CHIP_GAP);
    }
    if (shown == list->count)
        return;
    char more[24];
    snprintf(more, sizeof more, "+%zu", list->count - shown);
    const lf_rect_t rect = chip(context, "More");
    lf_ui_tooltip("Show every spell that is on you.");
    lf_ui_draw_text(rect.x + ICON_SIDE / 2, rect.y + CHIP_HEIGHT / 2,
                    lf_pen_centred(LF_STYLE_SMALL, LF_INK_GOLD), more);
}

const lf_panel_t lf_buff_strip_panel = {
    .name = "buff_strip",
    .place = {.offset = {LF_MARGIN, 104}},
    .flags = LF_UI_BARE | LF_UI_PINNED | LF_UI_BEHIND,
    .state_size = sizeof(lf_enchantment_list_t),
    .draw = draw_strip,
    .is_due = is_due,
    .clear = clear,
};
