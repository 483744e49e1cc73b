// The player's monarch, patron and vassals, and swearing and breaking oaths.
#include <stdio.h>

#include "base/text.h"
#include "render/panels/option_box.h"
#include "render/panels/request.h"
#include "render/panels/second_thought.h"

#define ROW_HEIGHT 22.0f

typedef struct state {
    uint32_t chosen;
    bool is_breaking;
    bool has_asked; // for the roster, since the panel was opened
} state_t;

extern const lf_panel_t lf_allegiance_panel;

static void draw_ally(state_t *state, const lf_ally_t *ally)
{
    lf_ui_push_id(ally->id);
    const lf_ui_touch_t touch = lf_ui_row(ally->name, ROW_HEIGHT, ally->id == state->chosen);
    lf_ui_pop_id();
    const lf_rect_t rect = touch.rect;
    const float middle = rect.y + rect.height / 2;
    char note[48];
    snprintf(note, sizeof note, "level %u, rank %u", ally->level, ally->rank);
    const float room = rect.width - lf_ui_text_width(LF_STYLE_SMALL, note, strlen(note)) - 28;
    lf_ui_circle((lf_point_t){rect.x + 8, middle}, 3.2f, ally->online ? 0 : 1,
                 ally->online ? LF_INK_GREEN : LF_INK_FAINT);
    lf_ui_draw_text(
        rect.x + 17, middle,
        (lf_pen_t){LF_STYLE_BODY, ally->online ? LF_INK : LF_INK_FAINT, .max_width = room},
        ally->name);
    lf_ui_draw_text(rect.x + rect.width - 4, middle,
                    (lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .alignment = LF_ALIGN_RIGHT}, note);
    if (lf_ui_begin_tooltip()) {
        lf_ui_print((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, "%s is %s.", ally->name,
                    ally->online ? "online" : "offline");
        lf_ui_end_tooltip();
    }
    if (touch.pressed)
        state->chosen = ally->id;
}

static const char *role_of(const lf_ally_t *ally)
{
    if (ally->is_monarch)
        return ally->is_patron ? "Monarch and patron" : "Monarch";
    return ally->is_patron ? "Patron" : "Vassals";
}

static void draw_roster(const lf_allegiance_t *held, state_t *state)
{
    if (held->allies.count)
        lf_ui_print((lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .max_width = LF_UI_FILL},
                    "Your rank is %u. Of %u members, %u follow%s you.", held->rank, held->members,
                    held->followers, held->followers == 1 ? "s" : "");
    lf_ui_begin_region("allies", LF_UI_FILL, -LF_SECOND_THOUGHT_HEIGHT, true);
    if (!held->allies.count)
        lf_ui_text(
            (lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT},
            "You are in no allegiance. Select a player to swear to, or let one swear to you.");
    const char *role = NULL;
    LF_ARRAY_EACH (const lf_ally_t, ally, &held->allies) {
        if (role != role_of(ally))
            lf_ui_heading(role = role_of(ally));
        draw_ally(state, ally);
    }
    lf_ui_end_region();
}

static void offer_oath(lf_panel_context_t *context, float width)
{
    const lf_game_object_t *selected = lf_game_model_find(context->model, context->selected);
    const bool is_sworn = lf_allegiance_patron(&context->model->allegiance);
    const bool can_swear = !is_sworn && selected && selected->kind == LF_OBJECT_PLAYER &&
                           selected->id != context->scene->player_id;
    lf_ui_begin_enabled(can_swear);
    if (lf_ui_button("Swear", width, LF_UI_PRIMARY) && can_swear)
        LF_REQUEST_QUIETLY(context, "swear", LF_ARGUMENT_ID(selected->id));
    lf_ui_end_enabled();
    if (!can_swear)
        lf_ui_tooltip(is_sworn ? "You have a patron already." : "Select the player to swear to.");
}

static void offer_break(state_t *state, bool is_tied)
{
    lf_ui_begin_enabled(is_tied);
    state->is_breaking = lf_ui_button("Break", LF_UI_FILL, LF_UI_DANGER);
    lf_ui_end_enabled();
    if (!is_tied)
        lf_ui_tooltip("Choose your patron or a vassal in the list.");
}

static void draw(lf_panel_context_t *context, void *context_state)
{
    state_t *state = context_state;
    draw_roster(&context->model->allegiance, state);
    const lf_ally_t *ally = lf_allegiance_find(&context->model->allegiance, state->chosen);
    const bool is_tied = ally && (ally->is_patron || ally->is_vassal);
    if (is_tied && state->is_breaking) {
        char *question = lf_format("Break with %s?", ally->name);
        if (lf_second_thought(&state->is_breaking, question, "Break the oath"))
            LF_REQUEST_QUIETLY(context, "break_allegiance", LF_ARGUMENT_ID(ally->id));
        free(question);
        return;
    }
    offer_oath(context, (lf_ui_room().width - LF_UI_GAP) / 2);
    lf_ui_beside();
    offer_break(state, is_tied);
    lf_option_box(context, "Hear oaths", LF_CHARACTER_OPTION_IGNORE_OATHS, true);
    lf_ui_beside_by(2 * LF_UI_GAP);
    lf_option_box(context, "Tell of logins", LF_CHARACTER_OPTION_ALLEGIANCE_LOGINS, false);
}

// The server tells of few changes unasked.
static void on_frame(lf_panel_context_t *context, void *context_state)
{
    state_t *state = context_state;
    const bool is_shown = lf_panel_named(context, lf_allegiance_panel.name)->shown;
    if (is_shown && !state->has_asked)
        lf_request_silently(context, "allegiance", NULL, 0);
    state->has_asked = is_shown;
    state->is_breaking &= is_shown;
}

static const char *title_of(lf_panel_context_t *context, LF_UNUSED void *state)
{
    const char *name = context->model->allegiance.name;
    return name && *name ? name : "Allegiance";
}

const lf_panel_t lf_allegiance_panel = {
    .name = "allegiance",
    .button = "Oaths",
    .place = {{0, 0}, {284, 104}, 272, 246},
    .least = {250, 180},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING,
    .state_size = sizeof(state_t),
    .draw = draw,
    .on_frame = on_frame,
    .title_of = title_of,
};
