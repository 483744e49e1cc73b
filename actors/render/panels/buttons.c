// A row of buttons in the corner, which open and shut the panels that the user may.
#include "render/panels/panel.h"

enum {
    MOST_IN_A_ROW = 4,
};

static bool is_due(lf_panel_context_t *context, LF_UNUSED void *state)
{
    LF_ARRAY_EACH (const lf_panel_slot_t, slot, &context->panels->slots) {
        if (slot->panel->button)
            return true;
    }
    return false;
}

static void draw(lf_panel_context_t *context, LF_UNUSED void *state)
{
    int count = 0;
    LF_ARRAY_EACH (const lf_panel_slot_t, slot, &context->panels->slots) {
        if (!slot->panel->button)
            continue;
        if (count++ % MOST_IN_A_ROW)
            lf_ui_beside_by(3);
        if (lf_ui_button(slot->panel->button, 62, slot->shown ? LF_UI_CHOSEN : LF_UI_PLAIN))
            lf_panel_toggle(context, slot->panel->name);
    }
}

const lf_panel_t lf_buttons_panel = {
    .name = "buttons",
    .place = {{1, 1}, {-LF_MARGIN, -LF_MARGIN}},
    .flags = LF_UI_BARE | LF_UI_PINNED | LF_UI_BEHIND,
    .draw = draw,
    .is_due = is_due,
};
