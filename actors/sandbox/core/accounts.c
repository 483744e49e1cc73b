#include "sandbox/core/accounts.h"

#include <ctype.h>
#include <strings.h>

#define RESTORABLE_NS (3600 * LF_SECOND)

enum {
    FIRST_PLAYER_ID = 0x50000001,

    LEAST_ATTRIBUTE = 10,
    GREATEST_ATTRIBUTE = 100,
    ATTRIBUTE_CREDITS = 330,
    TRAINED_RANKS = 5,
    TRAINED_XP = 526,
    SPECIALISED_BONUS = 10,
};

// The key under which a name is, or would be, in a map of structs that begin with their name.
static uint64_t name_key(const lf_map_t *map, const char *name)
{
    uint64_t key = UINT64_C(0xCBF29CE484222325); // FNV-1a
    for (const char *letter = name; *letter; letter++)
        key = (key ^ (uint64_t)tolower((unsigned char)*letter)) * UINT64_C(0x100000001B3);
    for (char *const *other; (other = lf_map_get(map, key)) && strcasecmp(*other, name) != 0;)
        key++;
    return key;
}

static void free_character(const lf_sb_registry_t *registry, lf_sb_character_t *character)
{
    LF_ARRAY_EACH (const lf_sb_registered_t, registered, &registry->features) {
        if (registered->feature->free_character_state)
            registered->feature->free_character_state(character->feature_states +
                                                      registered->character_word);
    }
    free(character->looks);
    free(character->name);
    free(character);
}

void lf_sb_accounts_free(lf_sb_accounts_t *accounts)
{
    LF_MAP_EACH (lf_sb_character_t, character, &accounts->characters)
        free_character(accounts->registry, character);
    LF_MAP_EACH (lf_sb_account_t, account, &accounts->accounts) {
        LF_ARRAY_FREE(&account->characters);
        free(account->name);
        free(account->password);
        free(account);
    }
    lf_map_free(&accounts->names);
    lf_map_free(&accounts->characters);
    lf_map_free(&accounts->accounts);
}

lf_sb_account_t *lf_sb_accounts_open(lf_sb_accounts_t *accounts, const char *name,
                                     const char *password)
{
    const uint64_t key = name_key(&accounts->accounts, name);
    lf_sb_account_t *account = lf_map_get(&accounts->accounts, key);
    if (account || !*password || accounts->accounts.count >= LF_SANDBOX_MAX_ACCOUNTS)
        return account;

    account = lf_alloc(sizeof *account);
    account->name = lf_strdup(name);
    account->password = lf_strdup(password);
    for (char *letter = account->name; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    lf_map_put(&accounts->accounts, key, account);
    return account;
}

static bool name_is_allowed(const char *name)
{
    for (const char *letter = name; *letter; letter++) {
        if (iscntrl((unsigned char)*letter))
            return false;
    }
    return *name && strlen(name) <= LF_SANDBOX_MAX_NAME_BYTES;
}

// False if the request breaks the rules of creation.
static bool take_choices(const lf_msg_character_create_t *request, lf_sb_character_t *character)
{
    const uint32_t attributes[LF_ATTRIBUTES] = {request->strength,  request->endurance,
                                                request->quickness, request->coordination,
                                                request->focus,     request->self};
    uint32_t credits = 0;
    for (size_t i = 0; i < LF_ATTRIBUTES; i++) {
        if (attributes[i] < LEAST_ATTRIBUTE || attributes[i] > GREATEST_ATTRIBUTE)
            return false;
        character->attributes[i] = attributes[i];
        credits += attributes[i];
    }
    for (size_t i = 0; i < LF_CREATION_SKILLS; i++) {
        if (request->skills.items[i] > LF_ADVANCEMENT_SPECIALISED)
            return false;
        character->skills[i] = (uint8_t)request->skills.items[i];
        if (character->skills[i] == LF_ADVANCEMENT_TRAINED)
            character->skill_raises[i] = (lf_sb_raises_t){TRAINED_XP, TRAINED_RANKS};
    }
    return credits <= ATTRIBUTE_CREDITS;
}

lf_creation_result_t lf_sb_accounts_create_character(lf_sb_accounts_t *accounts,
                                                     lf_sb_account_t *account,
                                                     const lf_msg_character_create_t *request,
                                                     lf_sb_character_t **created)
{
    LF_ASSERT(request->skills.count == LF_CREATION_SKILLS);
    if (!name_is_allowed(request->name))
        return LF_CREATION_NAME_BANNED;
    if (lf_sb_accounts_find_character(accounts, request->name))
        return LF_CREATION_NAME_IN_USE;
    lf_sb_character_t character = {.id = FIRST_PLAYER_ID + accounts->characters.count, .level = 1};
    if (account->characters.count >= LF_SANDBOX_MAX_CHARACTERS ||
        !take_choices(request, &character))
        return LF_CREATION_INVALID;

    character.name = lf_strdup(request->name);
    *created = lf_alloc(sizeof character +
                        accounts->registry->character_words * sizeof(lf_sb_state_word_t));
    **created = character;
    lf_map_put(&accounts->characters, character.id, *created);
    lf_map_put(&accounts->names, name_key(&accounts->names, request->name), *created);
    LF_ARRAY_PUSH(&account->characters, *created);
    return LF_CREATION_OK;
}

lf_sb_character_t *lf_sb_accounts_find_character(const lf_sb_accounts_t *accounts, const char *name)
{
    return lf_map_get(&accounts->names, name_key(&accounts->names, name));
}

lf_sb_character_t *lf_sb_account_character(const lf_sb_account_t *account, uint32_t id)
{
    LF_ARRAY_EACH (lf_sb_character_t *, character, &account->characters) {
        if ((*character)->id == id)
            return *character;
    }
    return NULL;
}

static int by_last_played(const void *left, const void *right)
{
    const lf_sb_character_t *a = *(lf_sb_character_t *const *)left,
                            *b = *(lf_sb_character_t *const *)right;
    if (a->chosen_ns != b->chosen_ns)
        return a->chosen_ns > b->chosen_ns ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

void lf_sb_account_sort(lf_sb_account_t *account)
{
    if (account->characters.count)
        qsort(account->characters.items, account->characters.count, sizeof(lf_sb_character_t *),
              by_last_played);
}

void lf_sb_account_purge(lf_sb_account_t *account, uint64_t now_ns)
{
    for (size_t i = account->characters.count; i-- > 0;) {
        const uint64_t purge_ns = account->characters.items[i]->purge_ns;
        if (purge_ns && now_ns > purge_ns)
            LF_ARRAY_REMOVE(&account->characters, i, 1);
    }
}

void lf_sb_accounts_delete(lf_sb_accounts_t *accounts, lf_sb_character_t *character,
                           uint64_t now_ns)
{
    character->purge_ns = now_ns + RESTORABLE_NS;
    lf_map_remove(&accounts->names, name_key(&accounts->names, character->name));
}

bool lf_sb_accounts_restore(lf_sb_accounts_t *accounts, lf_sb_character_t *character)
{
    if (lf_sb_accounts_find_character(accounts, character->name))
        return false;
    character->purge_ns = 0;
    lf_map_put(&accounts->names, name_key(&accounts->names, character->name), character);
    return true;
}

lf_wire_attribute_t lf_sb_character_attribute(const lf_sb_character_t *character,
                                              lf_attribute_t attribute)
{
    const lf_sb_raises_t raises = character->attribute_raises[attribute - 1];
    return (lf_wire_attribute_t){raises.ranks, character->attributes[attribute - 1] - raises.ranks,
                                 raises.xp};
}

lf_wire_skill_t lf_sb_character_skill(const lf_sb_character_t *character, uint32_t skill)
{
    const uint32_t advancement = character->skills[skill];
    return (lf_wire_skill_t){
        .skill = skill,
        .advancement = advancement,
        .ranks = (uint16_t)character->skill_raises[skill].ranks,
        .xp = character->skill_raises[skill].xp,
        .init = advancement == LF_ADVANCEMENT_SPECIALISED ? SPECIALISED_BONUS : 0,
    };
}
