// A new character, by the world's own rules. All of this needs the tables of skills and of
// creation.
#pragma once

#include "proto_values/tables.h"
#include "wire/messages/character.h"
#include "wire/messages/login.h"

enum {
    LF_CREATION_LEAST_ATTRIBUTE = 10,
    LF_CREATION_GREATEST_ATTRIBUTE = 100,
};

// What has been chosen. Whatever is zero takes its default.
typedef struct lf_creation_plan {
    const lf_dat_heritage_t *heritage; // required
    const lf_dat_gender_t *gender;
    const lf_dat_template_t *template;
    const lf_dat_start_area_t *area;
    uint32_t attributes[LF_ATTRIBUTES]; // [lf_attribute_t - 1]; the others share what is left
    bool has_skills;                    // these, in place of the template's
    uint8_t skills[LF_CREATION_SKILLS]; // each an lf_advancement_t
} lf_creation_plan_t;

// Whether it has everything that a server looks up when it creates a character.
static inline bool lf_creation_offers(const lf_dat_heritage_t *heritage)
{
    return heritage->templates.count && heritage->genders.count;
}

// The first of those that are offered; NULL if there is none.
const lf_dat_heritage_t *lf_creation_usual_heritage(const lf_tables_t *tables);

const lf_dat_gender_t *lf_creation_usual_gender(const lf_dat_heritage_t *heritage);

// Whether a character of the heritage may start there.
bool lf_creation_may_start(const lf_dat_chargen_t *chargen, const lf_dat_heritage_t *heritage,
                           const lf_dat_start_area_t *area);

// In credits, from untrained to an lf_advancement_t. From LF_DAT_COST_NOT_FOR_SALE on it cannot be
// had.
int64_t lf_creation_skill_cost(const lf_dat_heritage_t *heritage, const lf_dat_skill_t *skill,
                               uint32_t advancement);

// Fills in a request that came from lf_creation_request(), or names the rule that the plan breaks.
// Every free skill is trained.
lf_status_t lf_creation_follow(const lf_tables_t *tables, const lf_creation_plan_t *plan,
                               lf_msg_character_create_t *request, lf_error_t *error);

// The character that an account without one is given. It has the usual heritage, and follows the
// template with the most schools of magic, as far as its credits go. One school is always trained,
// for which a server gives a wand and spells. If the world has no creation table, the result is
// lf_plain_character(). The result points to `skills`.
lf_msg_character_create_t lf_creation_request(const lf_tables_t *tables, const char *account,
                                              const char *name,
                                              uint32_t skills[LF_CREATION_SKILLS]);
