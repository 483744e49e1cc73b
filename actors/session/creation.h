// The character that is made for an account that has none, by the world's own rules.
#pragma once

#include "proto_values/tables.h"
#include "wire/messages/login.h"

// The character has the first usable heritage, and follows the template with the most schools of
// magic, as far as its credits go. Every free skill is trained, and so is one school, for which a
// server gives a wand and spells. If the world has no creation table, the result is
// lf_plain_character().
//
// It needs the tables of skills and of creation. The result points to `skills`.
lf_msg_character_create_t lf_creation_request(const lf_tables_t *tables, const char *account,
                                              const char *name,
                                              uint32_t skills[LF_CREATION_SKILLS]);
