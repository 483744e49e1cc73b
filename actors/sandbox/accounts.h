// Accounts and their characters. They last as long as the sandbox. Names match in any letter case.
#pragma once

#include "base/map.h"
#include "motion/gait.h"
#include "sandbox/sandbox.h"

typedef struct lf_article lf_article_t;

typedef struct lf_saved_character {
    char *name; // first, as in an account
    uint32_t id;
    uint32_t attributes[LF_ATTRIBUTES]; // [lf_attribute_t - 1]
    uint8_t skills[LF_CREATION_SKILLS]; // each an lf_advancement_t
    uint16_t logins;
    lf_position_t position;      // where it left the world; cell 0 if it has never entered
    lf_position_t sanctuary;     // where /lifestone leads: at first, where it began
    lf_position_t lifestone_tie; // and Lifestone Recall, likewise
    bool may_recall;             // by the commands
    lf_position_t portal_tie;    // where the portal that it can summon leads; cell 0 for none
    LF_ARRAY(lf_article_t *) articles;
    int32_t load; // their burden in all
} lf_saved_character_t;

typedef struct lf_account {
    char *name; // in lower case
    char *password;
    struct lf_peer *peer;                        // that is using it, or NULL
    LF_ARRAY(lf_saved_character_t *) characters; // the last played first
} lf_account_t;

// A zeroed one is empty and ready.
typedef struct lf_accounts {
    lf_map_t accounts, characters;
} lf_accounts_t;

void lf_accounts_free(lf_accounts_t *accounts);

// Finds the account, or creates it with this password. NULL if that is empty, or there are
// too many.
lf_account_t *lf_accounts_open(lf_accounts_t *accounts, const char *name, const char *password);

lf_creation_result_t lf_accounts_create_character(lf_accounts_t *accounts, lf_account_t *account,
                                                  const lf_msg_character_create_t *request,
                                                  lf_saved_character_t **created);

// Of any account; NULL if there is none.
lf_saved_character_t *lf_accounts_find_character(const lf_accounts_t *accounts, const char *name);

// Makes the character the account's last played. NULL if the account has none with this id.
lf_saved_character_t *lf_account_choose(lf_account_t *account, uint32_t id);

// What the game's rules make of a new character's choices.
lf_wire_skill_t lf_saved_character_skill(const lf_saved_character_t *character, uint32_t skill);
lf_movement_skills_t lf_saved_character_fitness(const lf_saved_character_t *character);
