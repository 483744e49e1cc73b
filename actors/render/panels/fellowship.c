// The player's fellowship, with each fellow's vitals; or how to found or join one.
#include <stdio.h>

#include "render/panels/option_box.h"
#include "render/panels/request.h"
#include "render/panels/second_thought.h"

#define ROW_HEIGHT 37.0f

enum {
    MOST_FELLOWS = 9,
};

typedef struct state {
    char name[64];
    bool keeps_xp, is_disbanding;
    uint32_t chosen; // a fellow, who need not be in sight
} state_t;

// ---- Without one

static void draw_founding(lf_panel_context_t *context, state_t *state)
{
    lf_ui_heading("Found a fellowship");
    const lf_ui_edit_t edit = lf_ui_field(
        &(lf_ui_field_t){"Name", "Its name", state->name, sizeof state->name, .width = -76});
    const bool is_named = state->name[strspn(state->name, " ")];
    lf_ui_beside();
    lf_ui_begin_enabled(is_named);
    if ((lf_ui_button("Found", LF_UI_FILL, LF_UI_PRIMARY) || edit == LF_UI_ENTERED) && is_named)
        LF_REQUEST_QUIETLY(context, "create_fellowship", LF_ARGUMENT_TEXT(state->name),
                           LF_ARGUMENT_BOOLEAN(!state->keeps_xp));
    lf_ui_end_enabled();
    bool shares_xp = !state->keeps_xp;
    lf_ui_check_box("Share experience", &shares_xp);
    state->keeps_xp = !shares_xp;
    lf_option_box(context, "Share loot", LF_CHARACTER_OPTION_SHARE_LOOT, false);

    lf_ui_space(1, 2);
    lf_ui_heading("Or join one");
    lf_option_box(context, "Hear offers of a place", LF_CHARACTER_OPTION_IGNORE_FELLOWSHIPS, true);
    lf_option_box(context, "Accept them unasked", LF_CHARACTER_OPTION_JOIN_FELLOWSHIPS, false);
}

// ---- In one

static void draw_vitals(lf_rect_t rect, const lf_wire_fellow_t *fellow)
{
    const struct {
        uint32_t now, most;
        lf_rgba_t colour;
    } bars[] = {
        {fellow->health, fellow->max_health, {204, 62, 56, 255}},
        {fellow->stamina, fellow->max_stamina, {196, 146, 40, 255}},
        {fellow->mana, fellow->max_mana, {58, 118, 214, 255}},
    };
    rect.width = (rect.width - 6) / 3;
    for (size_t i = 0; i < LF_COUNT(bars); i++, rect.x += rect.width + 3) {
        char text[24];
        snprintf(text, sizeof text, "%u / %u", bars[i].now, bars[i].most);
        lf_ui_draw_bar(rect, (float)bars[i].now / (float)LF_MAX(bars[i].most, 1), bars[i].colour);
        lf_ui_draw_text(rect.x + rect.width / 2, rect.y + rect.height / 2 - 0.5f,
                        (lf_pen_t){LF_STYLE_SMALL, LF_INK, LF_ALIGN_CENTRE, rect.width}, text);
    }
}

static void draw_fellow(lf_panel_context_t *context, state_t *state, const lf_wire_fellow_t *fellow)
{
    const bool leads = fellow->id == context->model->fellowship.leader;
    lf_ui_push_id(fellow->id);
    const lf_ui_touch_t touch = lf_ui_row(fellow->name, ROW_HEIGHT, fellow->id == state->chosen);
    lf_ui_pop_id();
    const lf_rect_t rect = touch.rect;
    char note[32];
    snprintf(note, sizeof note, "%slevel %u", leads ? "leader, " : "", fellow->level);
    const float room = rect.width - lf_ui_text_width(LF_STYLE_SMALL, note, strlen(note)) - 14;
    if (!lf_ui_draw_text(
            rect.x + 4, rect.y + 10,
            (lf_pen_t){LF_STYLE_STRONG, leads ? LF_INK_GOLD : LF_INK, .max_width = room},
            fellow->name))
        lf_ui_tooltip(fellow->name);
    lf_ui_draw_text(rect.x + rect.width - 4, rect.y + 10,
                    (lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .alignment = LF_ALIGN_RIGHT}, note);
    draw_vitals((lf_rect_t){rect.x + 4, rect.y + 20, rect.width - 8, 13}, fellow);
    if (!touch.pressed)
        return;
    state->chosen = fellow->id;
    const lf_scene_object_t *body = lf_scene_find(context->scene, fellow->id);
    context->selected = body && body->shown ? fellow->id : 0; // so that a spell goes to no other
}

// `why_not` is NULL if it can be pressed.
static bool button(const char *label, float width, lf_ui_look_t look, const char *why_not)
{
    lf_ui_begin_enabled(!why_not);
    const bool clicked = lf_ui_button(label, width, look);
    lf_ui_end_enabled();
    if (why_not)
        lf_ui_tooltip(why_not);
    return clicked;
}

static const char *why_no_recruit(const lf_panel_context_t *context, bool leads)
{
    const lf_fellowship_t *held = &context->model->fellowship;
    const lf_game_object_t *selected = lf_game_model_find(context->model, context->selected);
    if (!leads && !held->open)
        return "Only the leader can recruit.";
    if (held->members.count >= MOST_FELLOWS)
        return "The fellowship is full.";
    return selected && selected->kind == LF_OBJECT_PLAYER && !lf_fellowship_find(held, selected->id)
               ? NULL
               : "Select the player to recruit.";
}

static void draw_actions(lf_panel_context_t *context, state_t *state)
{
    const lf_fellowship_t *held = &context->model->fellowship;
    const bool leads = held->leader == context->scene->player_id;
    const char *not_leader = leads ? NULL : "Only the leader can do that.";
    const char *no_fellow = not_leader;
    if (leads && (!lf_fellowship_find(held, state->chosen) || state->chosen == held->leader))
        no_fellow = "Choose another fellow in the list.";
    const float third = (lf_ui_room().width - 2 * LF_UI_GAP) / 3;

    if (button("Recruit", third, LF_UI_PRIMARY, why_no_recruit(context, leads)))
        LF_REQUEST_QUIETLY(context, "recruit", LF_ARGUMENT_ID(context->selected));
    lf_ui_beside();
    if (button("Dismiss", third, LF_UI_PLAIN, no_fellow))
        LF_REQUEST_QUIETLY(context, "dismiss", LF_ARGUMENT_ID(state->chosen));
    lf_ui_beside();
    if (button("Let lead", LF_UI_FILL, LF_UI_PLAIN, no_fellow))
        LF_REQUEST_QUIETLY(context, "make_leader", LF_ARGUMENT_ID(state->chosen));

    bool is_open = held->open;
    lf_ui_begin_enabled(leads && !held->locked);
    if (lf_ui_check_box("Open", &is_open))
        LF_REQUEST_QUIETLY(context, "open_fellowship", LF_ARGUMENT_BOOLEAN(is_open));
    lf_ui_end_enabled();
    lf_ui_tooltip(held->locked ? "The fellowship is locked."
                               : "In an open one, any fellow can recruit.");
    lf_ui_beside_right(2 * third + LF_UI_GAP);
    if (button("Leave", third, LF_UI_PLAIN, NULL))
        lf_request_quietly(context, "quit_fellowship", NULL, 0);
    lf_ui_beside();
    if (button("Disband", LF_UI_FILL, LF_UI_DANGER, not_leader))
        state->is_disbanding = true;
}

static void draw(lf_panel_context_t *context, void *context_state)
{
    state_t *state = context_state;
    const lf_fellowship_t *held = &context->model->fellowship;
    state->is_disbanding &= held->leader == context->scene->player_id;
    if (!lf_fellowship_exists(held)) {
        draw_founding(context, state);
        return;
    }
    if (lf_fellowship_find(held, context->selected))
        state->chosen = context->selected;
    const char *sharing = held->even_share ? "shared evenly" : "shared by level";
    lf_ui_print((lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .max_width = LF_UI_FILL},
                "%zu of %d \xC2\xB7 experience %s", held->members.count, MOST_FELLOWS,
                held->share_xp ? sharing : "not shared");
    lf_ui_begin_region("fellows", LF_UI_FILL, -LF_SECOND_THOUGHT_HEIGHT, true);
    LF_ARRAY_EACH (const lf_wire_fellow_t, fellow, &held->members)
        draw_fellow(context, state, fellow);
    lf_ui_end_region();
    if (!state->is_disbanding)
        draw_actions(context, state);
    else if (lf_second_thought(&state->is_disbanding, "End the fellowship for everyone?", "End it"))
        lf_request_quietly(context, "disband_fellowship", NULL, 0);
}

static const char *title_of(lf_panel_context_t *context, LF_UNUSED void *state)
{
    const char *name = context->model->fellowship.name;
    return name && *name ? name : "Fellowship";
}

const lf_panel_t lf_fellowship_panel = {
    .name = "fellowship",
    .button = "Fellows",
    .place = {{0, 0}, {LF_MARGIN, 104}, 262, 246},
    .least = {250, 200},
    .flags = LF_UI_RESIZABLE,
    .state_size = sizeof(state_t),
    .draw = draw,
    .title_of = title_of,
};
