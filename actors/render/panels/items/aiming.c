#include "render/panels/items/aiming.h"

#include "game/object.h"
#include "render/panels/items/look.h"
#include "render/panels/request.h"

extern const lf_panel_t lf_aiming_panel;

void lf_aiming_begin(lf_panel_context_t *context, uint32_t tool)
{
    if (!lf_can_request(context))
        return;
    *(uint32_t *)lf_panel_state(context, &lf_aiming_panel) = tool;
    context->selected = 0;
    lf_panel_show(context, "aiming");
}

static bool is_due(lf_panel_context_t *context, void *state)
{
    uint32_t *tool = state;
    if (!lf_inventory_find(&context->model->inventory, *tool))
        *tool = 0;
    return *tool;
}

static void on_shut(LF_UNUSED lf_panel_context_t *context, void *tool)
{
    *(uint32_t *)tool = 0;
}

static void use_on(lf_panel_context_t *context, uint32_t *tool, uint32_t target)
{
    LF_REQUEST(context, "use", LF_ARGUMENT_ID(*tool), LF_ARGUMENT_ID(target));
    *tool = 0;
}

static void draw(lf_panel_context_t *context, void *state)
{
    uint32_t *id = state;
    const lf_game_object_t *tool = lf_item_find(context, *id);
    lf_item_draw(context, lf_ui_area(tool->name, LF_ITEM_SLOT, LF_ITEM_SLOT).rect, tool);
    lf_ui_beside_by(10);
    lf_ui_print((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, "Click what to use the %s on.",
                tool->name);
    if (tool->usable & LF_USABLE_ON_SELF && tool->target_type & LF_ITEM_TYPE_CREATURE &&
        lf_ui_button("Myself", LF_UI_FILL, LF_UI_PRIMARY))
        use_on(context, id, context->scene->player_id);
    else if (context->selected && context->selected != *id)
        use_on(context, id, context->selected);
}

const lf_panel_t lf_aiming_panel = {
    .name = "aiming",
    .title = "Use on what?",
    .place = {{0.5f, 0.22f}, .width = 240},
    .state_size = sizeof(uint32_t),
    .draw = draw,
    .is_due = is_due,
    .on_shut = on_shut,
};
