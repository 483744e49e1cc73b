// The player's character, kept current from the server's messages.
#pragma once

#include "proto/messages.h"
#include "wire/messages/message.h"

// Zeroed, nothing is known.
typedef struct lf_character {
    lf_wire_attribute_t attributes[LF_ATTRIBUTES];
    lf_wire_vital_t vitals[LF_VITALS];
    lf_wire_skill_t run, jump;
    uint32_t load, carrying_augmentations;
    uint32_t jack_of_all_trades, specialist_auras, all_skills_auras, enlightenment;
} lf_character_t;

// Ignores a message that says nothing of the character.
void lf_character_update(lf_character_t *character, const lf_msg_t *message);

// Without enchantments. The server's echo of a run corrects the rate for those.
Lf__Prowess lf_character_prowess(const lf_character_t *character);
