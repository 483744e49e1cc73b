// The screen on which a new character is put together.
#pragma once

#include "model/creation_choices.h"
#include "model/creation_draft.h"
#include "render/icons.h"
#include "render/lobby/looks_pages.h"
#include "render/lobby/stage.h"

// Fill in the first two, and leave the rest zero.
typedef struct lf_creator {
    lf_stage_t *stage;
    lf_icons_t *icons;

    char name[4 * LF_CREATION_MAX_NAME_LETTERS + 1];
    lf_creation_draft_t draft;
    lf_colour_chart_t chart;
    lf_random_t random;
    int page;
    bool wants_name; // its field is to take the keyboard
} lf_creator_t;

typedef enum lf_creator_wish {
    LF_CREATOR_STAY,
    LF_CREATOR_BACK,
    LF_CREATOR_CREATE,
} lf_creator_wish_t;

// Goes on with the last draft, if there is one. False if the world offers no choices.
bool lf_creator_open(lf_creator_t *creator, const lf_tables_t *tables, uint64_t seed);

// `failure` is empty unless the last try failed. While it `is_busy` nothing can be changed.
lf_creator_wish_t lf_creator_draw(lf_creator_t *creator, const char *failure, bool is_busy,
                                  double seconds);
