// A new character as a user describes it: a name, and choices by the names that the DAT files give,
// such as "template Soldier, strength 100, trained Run, hair_style 2".
#pragma once

#include "model/creation.h"

enum {
    LF_CREATION_MAX_NAME_LETTERS = 32,
};

lf_status_t lf_creation_check_name(const char *name, lf_error_t *error);

// Gives the request, with no account, or names the rule that is broken. It checks all that ACE does
// but the name's being free and allowed, and the name's form, which ACE does not. `choices` may be
// NULL. The result points to `name` and `skills`.
lf_status_t lf_creation_read(const lf_tables_t *tables, const char *name, const char *choices,
                             uint32_t skills[LF_CREATION_SKILLS],
                             lf_msg_character_create_t *request, lf_error_t *error);
