#include "session/roster.h"

#include "base/charset.h"
#include "dat/tables/spells.h"

static void add(lf_session_roster_t *roster, lf_wire_character_t character)
{
    character.name = lf_strdup(character.name);
    LF_ARRAY_PUSH(&roster->characters, character);
}

void lf_session_roster_set(lf_session_roster_t *roster, const lf_msg_character_list_t *list)
{
    lf_session_roster_t fresh = {.account = lf_strdup(list->account), .slots = list->slots};
    LF_ARRAY_EACH (const lf_wire_character_t, character, &list->characters)
        add(&fresh, *character);
    lf_session_roster_free(roster);
    *roster = fresh;
}

const lf_wire_character_t *lf_session_roster_find(const lf_session_roster_t *roster, uint32_t id)
{
    LF_ARRAY_EACH (const lf_wire_character_t, character, &roster->characters) {
        if (character->id == id)
            return character;
    }
    return NULL;
}

void lf_session_roster_put(lf_session_roster_t *roster, const lf_msg_character_created_t *created)
{
    lf_wire_character_t *known = lf_unconst(lf_session_roster_find(roster, created->character));
    if (known)
        known->delete_seconds = 0;
    else
        add(roster, (lf_wire_character_t){.name = created->name, .id = created->character});
}

void lf_session_roster_send(const lf_session_roster_t *roster, const lf_inbound_t *inbound,
                            bool is_open)
{
    lf_arena_t arena = {0};
    const char *account = lf_text_to_1252(&arena, roster->account);
    Lf__Roster out = {
        .n_characters = roster->characters.count,
        .characters = LF_ARENA_NEW(&arena, Lf__Roster__Entry *, roster->characters.count),
        .has_slots = true,
        .slots = roster->slots,
        .has_is_open = true,
        .is_open = is_open,
        .has_account_hash = true,
        .account_hash = lf_dat_hash((const uint8_t *)account, strlen(account)),
    };
    for (size_t i = 0; i < out.n_characters; i++) {
        const lf_wire_character_t *character = &roster->characters.items[i];
        const Lf__Roster__Entry entry = {.has_id = true,
                                         .has_is_deleted = true,
                                         .id = character->id,
                                         .name = lf_unconst(character->name),
                                         .is_deleted = character->delete_seconds != 0};
        out.characters[i] = lf_arena_copy(&arena, &entry, sizeof entry);
    }
    lf_send_roster(inbound->actor, inbound->placement, inbound->client, &out);
    lf_arena_free(&arena);
}

void lf_session_roster_free(lf_session_roster_t *roster)
{
    LF_ARRAY_EACH (lf_wire_character_t, character, &roster->characters)
        free(lf_unconst(character->name));
    LF_ARRAY_FREE(&roster->characters);
    free(roster->account);
    *roster = (lf_session_roster_t){0};
}
