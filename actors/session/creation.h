// The character that is made for an account that has none, by the world's own rules.
#pragma once

#include "proto_values/tables.h"
#include "wire/messages/login.h"

// Of the first heritage, it follows the template with the most schools of magic, as far as the
// credits go. Every skill that is free is trained, and so is a school, for which a server gives a
// wand and spells. Without a table for it, it is lf_plain_character().
//
// It needs the tables of skills and of creation. The result points to `skills`.
lf_msg_character_create_t lf_creation_request(const lf_tables_t *tables, const char *account,
                                              const char *name,
                                              uint32_t skills[LF_CREATION_SKILLS]);
