// Accounts and their characters. They last as long as the sandbox. Names match in any letter case.
#pragma once

#include "base/map.h"
#include "motion/gait.h"
#include "sandbox/core/registry.h"

// The experience that has been spent on a stat, and what it has bought.
typedef struct lf_sb_raises {
    uint32_t xp, ranks;
} lf_sb_raises_t;

typedef struct lf_sb_character {
    char *name; // first, as in an account
    uint32_t id;
    uint32_t attributes[LF_ATTRIBUTES]; // [lf_attribute_t - 1], with their ranks
    uint8_t skills[LF_CREATION_SKILLS]; // each an lf_advancement_t
    lf_sb_raises_t attribute_raises[LF_ATTRIBUTES], vital_raises[LF_VITALS];
    lf_sb_raises_t skill_raises[LF_CREATION_SKILLS];
    uint32_t level;
    bool has_played;
    uint64_t chosen_ns; // when it last asked to enter
    uint64_t purge_ns;  // 0 unless it is deleted; until then it can be restored
    uint16_t logins;
    int32_t burden;         // of all that it carries, which slows it
    lf_obj_desc_t *looks;   // NULL unless they were chosen; one allocation
    lf_position_t position; // where it left the world; cell 0 if it has never entered
    lf_sb_state_word_t feature_states[];
} lf_sb_character_t;

typedef struct lf_sb_account {
    char *name; // in lower case
    char *password;
    lf_sb_connection_t *connection;           // that is using it, or NULL
    LF_ARRAY(lf_sb_character_t *) characters; // as the latest list has them
} lf_sb_account_t;

// Fill in `registry`, and leave the rest zero.
typedef struct lf_sb_accounts {
    const lf_sb_registry_t *registry;
    lf_map_t accounts;
    lf_map_t characters; // by id: all that were ever made
    lf_map_t names;      // those that are not deleted
} lf_sb_accounts_t;

void lf_sb_accounts_free(lf_sb_accounts_t *accounts);

// Finds the account, or creates it with this password. NULL if that is empty, or there are
// too many.
lf_sb_account_t *lf_sb_accounts_open(lf_sb_accounts_t *accounts, const char *name,
                                     const char *password);

lf_creation_result_t lf_sb_accounts_create_character(lf_sb_accounts_t *accounts,
                                                     lf_sb_account_t *account,
                                                     const lf_msg_character_create_t *request,
                                                     lf_sb_character_t **created);

// Of any account; NULL if there is none, or it is deleted.
lf_sb_character_t *lf_sb_accounts_find_character(const lf_sb_accounts_t *accounts,
                                                 const char *name);

// NULL if the account has none with this id.
lf_sb_character_t *lf_sb_account_character(const lf_sb_account_t *account, uint32_t id);

// Puts the last played first. ACE does that only at a login.
void lf_sb_account_sort(lf_sb_account_t *account);

// Takes off the list those that can no longer be restored.
void lf_sb_account_purge(lf_sb_account_t *account, uint64_t now_ns);

// Its name is free at once. So restoring fails, and gives false, if another has taken that.
void lf_sb_accounts_delete(lf_sb_accounts_t *accounts, lf_sb_character_t *character,
                           uint64_t now_ns);
bool lf_sb_accounts_restore(lf_sb_accounts_t *accounts, lf_sb_character_t *character);

lf_wire_attribute_t lf_sb_character_attribute(const lf_sb_character_t *character,
                                              lf_attribute_t attribute);

// With its ranks, and the bonus of a specialised one.
lf_wire_skill_t lf_sb_character_skill(const lf_sb_character_t *character, uint32_t skill);
