#include "render/panels/panels.h"

#include "render/panels/registry.h"

static void add_slots(lf_panel_context_t *context, const lf_panel_t *const *list)
{
    for (const lf_panel_t *const *panel = list; panel && *panel; panel++)
        LF_ARRAY_PUSH(&context->panels->slots,
                      (lf_panel_slot_t){.panel = *panel,
                                        .state = lf_alloc(LF_MAX((*panel)->state_size, 1)),
                                        .place = (*panel)->place,
                                        .open = (*panel)->is_due});
}

void lf_panels_open(lf_panel_context_t *context, const lf_panel_t *const *more)
{
    context->panels = lf_alloc(sizeof *context->panels);
    add_slots(context, lf_panel_registry);
    add_slots(context, more);
}

void lf_panels_close(lf_panel_context_t *context)
{
    LF_ARRAY_EACH (lf_panel_slot_t, slot, &context->panels->slots) {
        if (slot->panel->clear)
            slot->panel->clear(slot->state);
        free(slot->state);
    }
    LF_ARRAY_FREE(&context->panels->slots);
    free(context->panels);
}

bool lf_panels_receive(lf_panel_context_t *context, const lf_message_t *message)
{
    bool handled = false;
    LF_ARRAY_EACH (lf_panel_slot_t, slot, &context->panels->slots)
        handled |=
            slot->panel->on_message && slot->panel->on_message(context, slot->state, message);
    return handled;
}

void lf_panels_notice(lf_panel_context_t *context, const lf_msg_t *message)
{
    LF_ARRAY_EACH (lf_panel_slot_t, slot, &context->panels->slots) {
        if (slot->panel->on_notice)
            slot->panel->on_notice(context, slot->state, message);
    }
}

static bool is_wanted(lf_panel_context_t *context, lf_panel_slot_t *slot)
{
    if (!slot->panel->is_due || slot->panel->is_due(context, slot->state))
        return slot->open;
    slot->open = true; // for the next time that it is due
    return false;
}

static void draw(lf_panel_context_t *context, lf_panel_slot_t *slot)
{
    const lf_panel_t *panel = slot->panel;
    bool open = true;
    lf_ui_begin_window(&(lf_ui_window_t){
        .name = panel->name,
        .title = panel->title_of ? panel->title_of(context, slot->state) : panel->title,
        .place = &slot->place,
        .least = panel->least,
        .flags = panel->flags,
        .open = lf_panel_can_be_shut(panel) ? &open : NULL});
    panel->draw(context, slot->state);
    lf_ui_end_window();
    if (!open)
        lf_panel_shut(context, panel->name);
}

void lf_panels_draw(lf_panel_context_t *context, bool visible)
{
    LF_ARRAY_EACH (lf_panel_slot_t, slot, &context->panels->slots) {
        const bool was_shown = slot->shown;
        slot->shown = visible && is_wanted(context, slot);
        if (slot->shown && !was_shown)
            slot->turn = ++context->panels->turns;
        if (slot->shown)
            draw(context, slot);
    }
    LF_ARRAY_EACH (lf_panel_slot_t, slot, &context->panels->slots) {
        if (visible && slot->panel->on_frame)
            slot->panel->on_frame(context, slot->state);
    }
}

bool lf_panels_shut_last(lf_panel_context_t *context)
{
    const lf_panel_slot_t *last = NULL;
    LF_ARRAY_EACH (const lf_panel_slot_t, slot, &context->panels->slots) {
        if (slot->shown && lf_panel_can_be_shut(slot->panel) && (!last || slot->turn > last->turn))
            last = slot;
    }
    if (last)
        lf_panel_shut(context, last->panel->name);
    return last;
}
