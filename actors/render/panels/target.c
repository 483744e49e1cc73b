// What is selected: its name, how far off it is, and a creature's health.
#include <stdio.h>

#include "render/overlay/legend.h"
#include "render/panels/items/look.h"
#include "render/panels/request.h"

typedef struct state {
    uint32_t asked; // the selection, when the server was last asked for its health
} state_t;

static bool is_due(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return lf_game_model_find(context->model, context->selected);
}

static void draw_health(const lf_selection_t *reported, uint32_t id)
{
    char text[16] = "";
    const float health = reported->id == id ? reported->health : 0;
    if (reported->id == id && health > 0)
        snprintf(text, sizeof text, "%.0f%%", (double)fmaxf(100 * health, 1));
    else if (reported->id == id)
        snprintf(text, sizeof text, "Dead");
    lf_ui_bar(LF_UI_FILL, 15, health, (lf_rgba_t){204, 62, 56, 255}, text);
}

static void draw(lf_panel_context_t *context, LF_UNUSED void *state)
{
    const lf_game_object_t *object = lf_game_model_find(context->model, context->selected);
    const lf_scene_object_t *body = lf_scene_find(context->scene, object->id);
    const lf_scene_object_t *player = lf_scene_player(context->scene);
    const lf_legend_t legend = lf_legend_of(object);
    lf_ui_text((lf_pen_t){LF_STYLE_STRONG, .colour = legend.colour}, object->name);
    if (object->type & LF_ITEM_TYPE_CREATURE)
        draw_health(&context->model->selection, object->id);

    const lf_pen_t note = {LF_STYLE_SMALL, LF_INK, .alignment = LF_ALIGN_RIGHT};
    lf_ui_text((lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_FAINT}, legend.name);
    lf_ui_beside();
    if (body->shown && body != player)
        lf_ui_print(note, "%.1f m away",
                    (double)lf_position_distance(&player->pose.position, &body->pose.position));
    else if (lf_inventory_find(&context->model->inventory, object->id))
        lf_ui_text(note, object->location ? "equipped" : "carried");
    else
        lf_ui_text(note, "");
}

// The selection ends when its object leaves the world, or the reach of the player's hands.
// The server reports the health of one creature, the last that it was asked about.
static void on_frame(lf_panel_context_t *context, void *context_state)
{
    state_t *state = context_state;
    const lf_scene_object_t *body = lf_scene_find(context->scene, context->selected);
    if (!(body && body->shown) && !lf_item_is_at_hand(context, context->selected))
        context->selected = 0;
    if (state->asked == context->selected)
        return;
    state->asked = context->selected;
    const lf_game_object_t *object = lf_game_model_find(context->model, context->selected);
    if (object && object->type & LF_ITEM_TYPE_CREATURE)
        lf_request_silently(context, "health", &LF_ARGUMENT_ID(object->id), 1);
}

const lf_panel_t lf_target_panel = {
    .name = "target",
    .place = {{0.5f, 0}, {0, LF_MARGIN}, 240, 0},
    .least = {180, 0},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING | LF_UI_BEHIND,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
    .on_frame = on_frame,
};
