// A spell as the panels name it, describe it and cast it. The DAT files need not have it.
#pragma once

#include "render/panels/panel.h"

typedef struct lf_spell_view {
    uint32_t number;
    const lf_dat_spell_t *rules; // or NULL
    char unnamed[24];
} lf_spell_view_t;

lf_spell_view_t lf_spell_view(const lf_panel_context_t *context, uint32_t number);

static inline const char *lf_spell_view_name(const lf_spell_view_t *spell)
{
    return spell->rules ? spell->rules->name : spell->unnamed;
}

// Such as "War"; "Other" for what is no lf_school_t.
const char *lf_school_name(uint32_t school);

// Its name, what it does and costs, and the components that it burns.
void lf_spell_view_describe(lf_panel_context_t *context, const lf_spell_view_t *spell);

// That, for the last widget.
void lf_spell_view_tooltip(lf_panel_context_t *context, const lf_spell_view_t *spell);

// On the selection, if it takes a target.
void lf_spell_view_cast(lf_panel_context_t *context, uint32_t number);

typedef struct lf_time_text {
    char text[24];
} lf_time_text_t;

// As a clock has it, "1:05:00" or "4:30"; or if `brief`, as "65m" or "30s".
lf_time_text_t lf_time_text(double seconds, bool brief);
