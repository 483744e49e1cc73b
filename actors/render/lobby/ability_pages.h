// The pages of what a new character is and can do.
#pragma once

#include "model/creation_draft.h"
#include "render/icons.h"

// True when the heritage or the gender has changed.
bool lf_origin_page(lf_creation_draft_t *draft);

void lf_attributes_page(lf_creation_draft_t *draft);
void lf_skills_page(lf_creation_draft_t *draft, lf_icons_t *icons);
