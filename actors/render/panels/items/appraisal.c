#include "render/panels/items/appraisal.h"

#include <inttypes.h>

#include "model/appraisal_sheet.h"
#include "model/item_names.h"
#include "render/overlay/legend.h"
#include "render/panels/items/look.h"
#include "render/panels/request.h"

typedef struct state {
    uint32_t id; // 0 while it is shut
    bool is_answered;
    lf_appraisal_sheet_t sheet;
} state_t;

extern const lf_panel_t lf_appraisal_panel;

static void turn_to(state_t *state, uint32_t id)
{
    if (id != state->id) {
        lf_appraisal_sheet_free(&state->sheet);
        state->is_answered = false;
    }
    state->id = id;
}

void lf_appraisal_panel_show(lf_panel_context_t *context, uint32_t id)
{
    context->selected = id;
    turn_to(lf_panel_state(context, &lf_appraisal_panel), id);
    lf_panel_show(context, "appraisal");
    if (context->pilot.id)
        LF_REQUEST(context, "appraise", LF_ARGUMENT_ID(id));
}

// With no pilot to ask, it shows whatever the recorded player appraised.
static void on_notice(lf_panel_context_t *context, void *opaque, const lf_msg_t *message)
{
    state_t *state = opaque;
    if (message->type != LF_MSG_IDENTIFY_RESPONSE)
        return;
    if (!context->pilot.id && lf_item_find(context, message->appraisal.target))
        lf_appraisal_panel_show(context, message->appraisal.target);
    if (message->appraisal.target == state->id) {
        lf_appraisal_sheet_write(&state->sheet, &message->appraisal, context->tables);
        state->is_answered = true;
    }
}

static bool is_due(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    if (state->id && context->selected != state->id && lf_item_find(context, context->selected))
        lf_appraisal_panel_show(context, context->selected);
    if (!lf_item_find(context, state->id))
        turn_to(state, 0);
    return state->id;
}

static void on_shut(LF_UNUSED lf_panel_context_t *context, void *state)
{
    turn_to(state, 0);
}

static void draw_head(lf_panel_context_t *context, const lf_game_object_t *object)
{
    const lf_legend_t legend = lf_legend_of(object);
    const bool is_item = object->kind == LF_OBJECT_ITEM;
    if (is_item) {
        lf_item_draw(context, lf_ui_area("Icon", LF_ITEM_SLOT, LF_ITEM_SLOT).rect, object);
        lf_ui_beside_by(8);
    }
    lf_ui_begin_group();
    lf_ui_text(
        (lf_pen_t){LF_STYLE_STRONG, .colour = is_item ? lf_item_colour(object) : legend.colour},
        object->name);
    lf_ui_text((lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_FAINT},
               is_item ? lf_item_type_name(object->type) : legend.name);
    lf_ui_end_group();
}

static void draw_spell(lf_panel_context_t *context, uint32_t number)
{
    const lf_dat_spell_t *spell = lf_tables_spell(context->tables, number);
    const float side = 18;
    lf_ui_begin_group();
    const lf_rect_t rect = lf_ui_area("Spell", side, side).rect;
    lf_item_draw(context, rect, NULL);
    lf_ui_draw_icon(rect, lf_icon_of_spell(context->icons, spell), 1);
    lf_ui_beside();
    const lf_pen_t pen = {LF_STYLE_BODY, .colour = LF_INK_BLUE};
    if (spell)
        lf_ui_text(pen, spell->name);
    else
        lf_ui_print(pen, "Spell %" PRIu32, number);
    lf_ui_end_group();
    if (spell && *spell->description)
        lf_ui_tooltip(spell->description);
}

static void draw_bar(const lf_sheet_line_t *line)
{
    lf_rgba_t colour = {196, 146, 40, 255};
    if (strcmp(line->name, "Health") == 0)
        colour = (lf_rgba_t){204, 62, 56, 255};
    else if (strcmp(line->name, "Mana") == 0)
        colour = (lf_rgba_t){58, 118, 214, 255};
    char text[96];
    snprintf(text, sizeof text, "%s  %s", line->name, line->text);
    lf_ui_bar(LF_UI_FILL, 15, line->share, colour, text);
}

static void draw_line(lf_panel_context_t *context, const lf_sheet_line_t *line)
{
    const lf_rgba_t tones[] = {[LF_SHEET_PLAIN] = LF_INK,
                               [LF_SHEET_BETTERED] = LF_INK_GREEN,
                               [LF_SHEET_WORSENED] = LF_INK_RED};
    switch (line->form) {
    case LF_SHEET_HEADING:
        lf_ui_heading(line->name);
        break;
    case LF_SHEET_FACT:
        lf_ui_fact(line->name, tones[line->tone], "%s", line->text);
        break;
    case LF_SHEET_BAR:
        draw_bar(line);
        break;
    case LF_SHEET_PROSE:
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, line->text);
        break;
    case LF_SHEET_SPELL:
        draw_spell(context, line->spell);
        break;
    }
}

static void draw(lf_panel_context_t *context, void *opaque)
{
    const state_t *state = opaque;
    const lf_game_object_t *object = lf_item_find(context, state->id);
    lf_tables_want(lf_unconst(context->tables), LF_TABLE_SPELLS);
    draw_head(context, object);
    lf_ui_rule();
    lf_ui_push_id(state->id); // Each begins at its top.
    lf_ui_begin_region("lines", LF_UI_FILL, 0, false);
    if (!state->is_answered)
        lf_item_say_empty(context->pilot.id ? "Looking it over\u2026" : "Nobody has appraised it.");
    for (size_t i = 0; i < state->sheet.lines.count; i++) {
        lf_ui_push_id((uint32_t)i);
        draw_line(context, &state->sheet.lines.items[i]);
        lf_ui_pop_id();
    }
    lf_ui_print((lf_pen_t){LF_STYLE_SMALL, .colour = lf_faded(LF_INK_FAINT, 0.6f)},
                "Class %" PRIu32 ", object 0x%08" PRIX32, object->class_id, object->id);
    lf_ui_end_region();
    lf_ui_pop_id();
}

static void clear(void *state)
{
    turn_to(state, 0);
}

const lf_panel_t lf_appraisal_panel = {
    .name = "appraisal",
    .title = "Appraisal",
    .place = {{0, 0}, {298, 140}, 240, 390},
    .least = {190, 150},
    .flags = LF_UI_RESIZABLE,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
    .on_shut = on_shut,
    .on_notice = on_notice,
    .clear = clear,
};
