#include "model/character_roster.h"

void lf_character_roster_clear(lf_character_roster_t *roster)
{
    LF_ARRAY_EACH (lf_listed_character_t, entry, &roster->characters)
        free(entry->name);
    LF_ARRAY_FREE(&roster->characters);
    *roster = (lf_character_roster_t){0};
}

bool lf_character_roster_receive(lf_character_roster_t *roster, const lf_message_t *message)
{
    if (lf_as_entering(message) || lf_as_disconnected(message))
        roster->is_open = false;
    const Lf__Roster *sent = lf_as_roster(message);
    if (!sent)
        return false;
    lf_character_roster_clear(roster);
    roster->slots = sent->slots;
    roster->account_hash = sent->account_hash;
    roster->is_open = sent->is_open;
    for (size_t i = 0; i < sent->n_characters; i++) {
        const Lf__Roster__Entry *entry = sent->characters[i];
        LF_ARRAY_PUSH(
            &roster->characters,
            (lf_listed_character_t){entry->id, lf_strdup(entry->name), entry->is_deleted});
    }
    return true;
}

char *lf_character_roster_names(const lf_character_roster_t *roster)
{
    char *names = NULL;
    LF_ARRAY_EACH (const lf_listed_character_t, entry, &roster->characters) {
        char *longer = lf_format("%s%s%s%s", names ? names : "", names ? ", " : "", entry->name,
                                 entry->is_deleted ? " (deleted)" : "");
        free(names);
        names = longer;
    }
    // A recording keeps neither the names nor the slots.
    return names ? names : lf_strdup(roster->slots ? "no characters" : "no names are known");
}
