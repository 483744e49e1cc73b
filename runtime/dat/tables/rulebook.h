// The rule tables that a world has one of. Each is read when it is first asked for, and kept until
// the files are closed. An actor asks streaming for them instead: see proto_values/tables.h.
#pragma once

#include "dat/record.h"

typedef enum lf_rule_table {
    LF_TABLE_SKILLS,
    LF_TABLE_VITALS,
    LF_TABLE_XP,
    LF_TABLE_SPELLS, // in the order of their numbers, since there are thousands to search
    LF_TABLE_COMPONENTS,
    LF_TABLE_CHARGEN,
    LF_TABLE_COMPONENT_CLASSES,
    LF_TABLE_COUNT,
} lf_rule_table_t;

// NULL if the files lack it, or if it is damaged, of which the first call warns. Safe on any
// thread.
const lf_dat_record_t *lf_dat_rule_table(const lf_dat_t *dat, lf_rule_table_t table);

// ---- For dat.c, which keeps them

typedef struct lf_rulebook lf_rulebook_t;

lf_rulebook_t *lf_rulebook_new(void);
void lf_rulebook_free(lf_rulebook_t *book);
const lf_dat_record_t *lf_rulebook_read(lf_rulebook_t *book, const lf_dat_t *dat,
                                        lf_rule_table_t table);
