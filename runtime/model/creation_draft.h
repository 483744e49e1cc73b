// A new character while a user is putting it together. No change made here breaks a rule.
#pragma once

#include "model/creation.h"

typedef struct lf_creation_draft {
    const lf_tables_t *tables;
    lf_creation_plan_t plan; // with nothing left to its default, but maybe the area

    // Its styles, colours and hues are the caller's to set, within the gender's lists.
    lf_msg_character_create_t looks;
} lf_creation_draft_t;

// False if the world offers no choices.
bool lf_creation_draft_begin(lf_creation_draft_t *draft, const lf_tables_t *tables);

// Each keeps those of the other choices that still apply.
void lf_creation_draft_set_heritage(lf_creation_draft_t *draft, const lf_dat_heritage_t *heritage);
void lf_creation_draft_set_gender(lf_creation_draft_t *draft, const lf_dat_gender_t *gender);

// Sets all attributes and skills. NULL is the template that a server's own choice would be.
void lf_creation_draft_set_template(lf_creation_draft_t *draft, const lf_dat_template_t *template);

// What has yet to be spent.
int64_t lf_creation_draft_points(const lf_creation_draft_t *draft);
int64_t lf_creation_draft_credits(const lf_creation_draft_t *draft);

// Comes as near to the value as the points allow.
void lf_creation_draft_set_attribute(lf_creation_draft_t *draft, lf_attribute_t attribute,
                                     int64_t value);

// Whether the skill can be had so: not if it is too dear, or would be less than what is free.
bool lf_creation_draft_allows(const lf_creation_draft_t *draft, const lf_dat_skill_t *skill,
                              lf_advancement_t advancement);

// What the skill will start at.
uint32_t lf_creation_draft_skill(const lf_creation_draft_t *draft, const lf_dat_skill_t *skill);

// What a vital's or a skill's formula gives with these attributes.
uint32_t lf_creation_draft_apply(const lf_creation_draft_t *draft, const lf_dat_formula_t *formula);

// As lf_creation_read() takes them. Release it with free().
char *lf_creation_draft_choices(const lf_creation_draft_t *draft);
