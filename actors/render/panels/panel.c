#include "render/panels/panel.h"

lf_panel_slot_t *lf_panel_named(const lf_panel_context_t *context, const char *name)
{
    LF_ARRAY_EACH (lf_panel_slot_t, slot, &context->panels->slots) {
        if (strcmp(slot->panel->name, name) == 0)
            return slot;
    }
    return NULL;
}

void *lf_panel_state(const lf_panel_context_t *context, const lf_panel_t *panel)
{
    lf_panel_slot_t *slot = context->panels->slots.items;
    while (slot->panel != panel)
        slot++;
    return slot->state;
}

void lf_panel_show(lf_panel_context_t *context, const char *name)
{
    lf_panel_slot_t *slot = lf_panel_named(context, name);
    if (!slot)
        return;
    slot->open = true;
    context->layers |= LF_LAYER_GAUGES;
}

void lf_panel_shut(lf_panel_context_t *context, const char *name)
{
    lf_panel_slot_t *slot = lf_panel_named(context, name);
    if (!slot || !slot->open || !lf_panel_can_be_shut(slot->panel))
        return;
    slot->open = slot->shown = false;
    if (slot->panel->on_shut)
        slot->panel->on_shut(context, slot->state);
}

void lf_panel_toggle(lf_panel_context_t *context, const char *name)
{
    const lf_panel_slot_t *slot = lf_panel_named(context, name);
    if (slot && slot->open && context->layers & LF_LAYER_GAUGES)
        lf_panel_shut(context, name);
    else
        lf_panel_show(context, name);
}
