#include "host-gfx/reactions.h"

#include "model/targets.h"
#include "render/panels/attached.h"
#include "render/panels/character.h"
#include "render/panels/chat.h"
#include "render/panels/fighting.h"
#include "render/panels/items/actions.h"
#include "render/panels/request.h"
#include "render/panels/spellbook.h"

static lf_panel_context_t *context_of(const lf_reactions_t *self)
{
    return lf_overlay_context(lf_render_overlay(self->preferences.render));
}

// ---- The selection

void lf_reactions_note_selection(lf_reactions_t *reactions)
{
    const uint32_t selected = context_of(reactions)->selected;
    if (!selected || selected == reactions->latest)
        return;
    reactions->before = reactions->latest;
    reactions->latest = selected;
}

// With nothing to select, the selection stays.
static void select_if_known(lf_panel_context_t *context, uint32_t id)
{
    if (lf_game_model_find(context->model, id))
        context->selected = id;
}

static bool act_on_objects(lf_reactions_t *self, lf_control_t control)
{
    lf_overlay_t *overlay = lf_render_overlay(self->preferences.render);
    lf_panel_context_t *context = context_of(self);
    switch (control) {
    case LF_CONTROL_SELECT:
        lf_overlay_click(overlay);
        return true;
    case LF_CONTROL_USE:
        lf_items_use(context, context->selected);
        return true;
    case LF_CONTROL_EXAMINE:
        lf_items_examine(context, context->selected);
        return true;
    case LF_CONTROL_PICK_UP:
        lf_items_pick_up(context, context->selected);
        return true;
    case LF_CONTROL_SPLIT:
        lf_items_split(context, context->selected);
        return true;
    case LF_CONTROL_DISMISS:
        lf_overlay_dismiss(overlay);
        return true;
    case LF_CONTROL_LAST_SELECTION:
        select_if_known(context, context->selected ? self->before : self->latest);
        return true;
    case LF_CONTROL_LAST_ATTACKER:
        select_if_known(context, lf_target_last_attacker(context->model));
        return true;
    default:
        return false;
    }
}

// ---- Combat

static bool act_in_combat(lf_panel_context_t *context, lf_control_t control)
{
    switch (control) {
    case LF_CONTROL_COMBAT:
        lf_fighting_toggle_combat(context);
        return true;
    case LF_CONTROL_LESS_POWER:
    case LF_CONTROL_MORE_POWER:
        lf_fighting_change_power(context, control == LF_CONTROL_MORE_POWER ? 1 : -1);
        return true;
    case LF_CONTROL_ATTACK_LOW:
        lf_fighting_attack(context, LF_HEIGHT_LOW);
        return true;
    case LF_CONTROL_ATTACK_MIDDLE:
        lf_fighting_attack(context, LF_HEIGHT_MEDIUM);
        return true;
    case LF_CONTROL_ATTACK_HIGH:
        lf_fighting_attack(context, LF_HEIGHT_HIGH);
        return true;
    case LF_CONTROL_CAST:
        lf_spell_bar_cast_current(context);
        return true;
    case LF_CONTROL_PREVIOUS_TAB:
    case LF_CONTROL_NEXT_TAB:
        lf_spell_bar_step_tab(context, control == LF_CONTROL_NEXT_TAB ? 1 : -1);
        return true;
    case LF_CONTROL_PREVIOUS_SPELL:
    case LF_CONTROL_NEXT_SPELL:
        lf_spell_bar_step_spell(context, control == LF_CONTROL_NEXT_SPELL ? 1 : -1);
        return true;
    case LF_CONTROL_FIRST_SPELL:
    case LF_CONTROL_LAST_SPELL:
        lf_spell_bar_go_to_end(context, control == LF_CONTROL_LAST_SPELL ? 1 : -1);
        return true;
    case LF_CONTROL_MAKE_SHORTCUT:
        lf_shortcuts_add_selection(context);
        return true;
    default:
        return false;
    }
}

// ---- The rest

static bool act_on_camera(lf_camera_t *camera, lf_control_t control)
{
    switch (control) {
    case LF_CONTROL_ZOOM_IN:
    case LF_CONTROL_ZOOM_OUT:
        lf_camera_nudge(camera,
                        (lf_camera_nudge_t){.away = control == LF_CONTROL_ZOOM_IN ? -1 : 1});
        return true;
    case LF_CONTROL_CAMERA_RESET:
        lf_camera_reset(camera);
        return true;
    case LF_CONTROL_FIRST_PERSON:
        camera->first_person = !camera->first_person;
        camera->vantage = LF_VANTAGE_BEHIND;
        return true;
    case LF_CONTROL_LOOK_DOWN:
    case LF_CONTROL_FROM_ABOVE:
        lf_camera_toggle(camera, control == LF_CONTROL_LOOK_DOWN ? LF_VANTAGE_OVERHEAD
                                                                 : LF_VANTAGE_HIGH_UP);
        return true;
    default:
        return false;
    }
}

static void act_on_window(lf_reactions_t *self, lf_control_t control)
{
    lf_preferences_t *preferences = &self->preferences;
    lf_overlay_t *overlay = lf_render_overlay(preferences->render);
    lf_panel_context_t *context = context_of(self);
    switch (control) {
    case LF_CONTROL_CHAT:
    case LF_CONTROL_COMMAND:
        lf_chat_panel_type(context, control == LF_CONTROL_COMMAND ? "/" : "");
        break;
    case LF_CONTROL_SCROLL_UP:
    case LF_CONTROL_SCROLL_DOWN:
        lf_chat_panel_scroll(context, control == LF_CONTROL_SCROLL_UP ? 1 : -1);
        break;
    case LF_CONTROL_OVERLAY:
        lf_overlay_toggle(overlay, LF_LAYER_GAUGES);
        break;
    case LF_CONTROL_WORKINGS:
        lf_overlay_toggle(overlay, LF_LAYER_DEBUG_STATS);
        break;
    case LF_CONTROL_NAMES:
        lf_preferences_flip(preferences, &preferences->settings->names);
        break;
    case LF_CONTROL_FULL_SCREEN:
        lf_preferences_flip(preferences, &preferences->settings->full_screen);
        break;
    case LF_CONTROL_SCREENSHOT:
        self->snapshots.is_wanted = true;
        break;
    case LF_CONTROL_CONTROLS:
        lf_attached_toggle_controls(context);
        break;
    case LF_CONTROL_LOG_OUT:
        lf_request_quietly(context, "log_off", NULL, 0);
        break;
    default:
        break;
    }
}

// A panel that is asked for must be seen, so that brings a hidden overlay back.
static void toggle_panel(lf_reactions_t *self, lf_control_t control)
{
    lf_panel_context_t *context = context_of(self);
    if (!(context->layers & LF_LAYER_GAUGES)) {
        lf_overlay_toggle(lf_render_overlay(self->preferences.render), LF_LAYER_GAUGES);
        lf_panel_shut(context, lf_controls[control].word);
    }
    if (control == LF_CONTROL_SPELL_BOOK || control == LF_CONTROL_COMPONENTS)
        lf_spellbook_toggle(context, control == LF_CONTROL_COMPONENTS ? LF_SPELLBOOK_COMPONENTS
                                                                      : LF_SPELLBOOK_SPELLS);
    else if (control == LF_CONTROL_ATTRIBUTES || control == LF_CONTROL_SKILLS)
        lf_character_panel_toggle(context, control == LF_CONTROL_SKILLS ? LF_CHARACTER_SKILLS
                                                                        : LF_CHARACTER_ATTRIBUTES);
    else
        lf_panel_toggle(context, lf_controls[control].word);
}

void lf_react(lf_reactions_t *reactions, lf_control_t control)
{
    const lf_control_row_t *row = &lf_controls[control];
    lf_panel_context_t *context = context_of(reactions);
    switch (row->kind) {
    case LF_KIND_TARGET:
        select_if_known(context,
                        lf_target_find(context->model, row->number, row->step, context->selected));
        break;
    case LF_KIND_PANEL:
        toggle_panel(reactions, control);
        break;
    case LF_KIND_POSE:
        LF_REQUEST_QUIETLY(context, "pose", LF_ARGUMENT_TEXT(row->word));
        break;
    case LF_KIND_SHORTCUT:
        lf_shortcuts_use(context, (int)row->number);
        break;
    case LF_KIND_SPELL:
        lf_spell_bar_cast_slot(context, (int)row->number);
        break;
    case LF_KIND_HELD:
        break;
    case LF_KIND_OWN:
        if (!act_on_objects(reactions, control) && !act_in_combat(context, control) &&
            !act_on_camera(lf_render_camera(reactions->preferences.render), control))
            act_on_window(reactions, control);
        break;
    }
    lf_reactions_note_selection(reactions);
}
