// What the keys of combat and magic do, and the shortcuts'. Each says in the chat why it cannot.
// attack_bar.c, spell_bar.c and shortcuts.c have a group each.
#pragma once

#include "render/panels/panel.h"

// ---- Melee and missiles

// Peace; or from peace, the stance that suits what is wielded.
void lf_fighting_toggle_combat(lf_panel_context_t *context);

// Or accuracy, by so many tenths.
void lf_fighting_change_power(lf_panel_context_t *context, int steps);

// The selection, at LF_HEIGHT_LOW, LF_HEIGHT_MEDIUM or LF_HEIGHT_HIGH.
void lf_fighting_attack(lf_panel_context_t *context, uint32_t height);

// ---- The spell bar. A step is -1 or 1, and goes round at the ends.

void lf_spell_bar_step_tab(lf_panel_context_t *context, int step);
void lf_spell_bar_step_spell(lf_panel_context_t *context, int step);
void lf_spell_bar_go_to_end(lf_panel_context_t *context, int step); // the first spell, or the last
void lf_spell_bar_cast_current(lf_panel_context_t *context);
void lf_spell_bar_cast_slot(lf_panel_context_t *context, int slot); // from 0
void lf_spell_bar_add(lf_panel_context_t *context, uint32_t spell); // at the end of the current tab

// ---- Shortcuts

void lf_shortcuts_use(lf_panel_context_t *context, int slot); // from 0, in the row that is shown
void lf_shortcuts_add_selection(lf_panel_context_t *context); // in the first free slot
