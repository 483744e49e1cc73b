// An appraisal in words, as lines under headings.
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "proto_values/tables.h"
#include "wire/messages/appraisal.h"

typedef enum lf_sheet_form {
    LF_SHEET_HEADING,
    LF_SHEET_FACT,  // `name` and `text`
    LF_SHEET_BAR,   // the same, and `share`
    LF_SHEET_PROSE, // `text`
    LF_SHEET_SPELL, // `spell`
} lf_sheet_form_t;

// What magic has done to a figure.
typedef enum lf_sheet_tone {
    LF_SHEET_PLAIN,
    LF_SHEET_BETTERED,
    LF_SHEET_WORSENED,
} lf_sheet_tone_t;

typedef struct lf_sheet_line {
    lf_sheet_form_t form;
    const char *name, *text;
    lf_sheet_tone_t tone;
    float share;
    uint32_t spell;
} lf_sheet_line_t;

// A zeroed one is empty and ready.
typedef struct lf_appraisal_sheet {
    LF_ARRAY(lf_sheet_line_t) lines;
    lf_arena_t arena;
} lf_appraisal_sheet_t;

// Replaces what it has.
void lf_appraisal_sheet_write(lf_appraisal_sheet_t *sheet, const lf_msg_appraisal_t *appraisal,
                              const lf_tables_t *tables);
void lf_appraisal_sheet_free(lf_appraisal_sheet_t *sheet);
