#include "pilot/character.h"

#include "motion/gait.h"

enum {
    SPECIALIST_AURA_BONUS = 2,
};

static void take_skill(lf_character_t *character, const lf_wire_skill_t *skill)
{
    if (skill->skill == LF_SKILL_RUN)
        character->run = *skill;
    else if (skill->skill == LF_SKILL_JUMP)
        character->jump = *skill;
}

static void take_integer(lf_character_t *character, uint32_t property, int32_t value)
{
    const uint32_t amount = (uint32_t)LF_MAX(value, 0);
    if (property == LF_INT_BURDEN)
        character->load = amount;
    else if (property == LF_INT_CARRYING_AUGMENTATIONS)
        character->carrying_augmentations = amount;
    else if (property == LF_INT_JACK_OF_ALL_TRADES)
        character->jack_of_all_trades = amount;
    else if (property == LF_INT_SPECIALIST_AURAS)
        character->specialist_auras = amount;
    else if (property == LF_INT_ALL_SKILLS_AURAS)
        character->all_skills_auras = amount;
    else if (property == LF_INT_ENLIGHTENMENT)
        character->enlightenment = amount;
}

static void take_description(lf_character_t *character, const lf_msg_player_description_t *player)
{
    *character = (lf_character_t){0};
    memcpy(character->attributes, player->attributes, sizeof character->attributes);
    memcpy(character->vitals, player->vitals, sizeof character->vitals);
    for (size_t i = 0; i < player->skills.count; i++)
        take_skill(character, &player->skills.items[i]);
    for (size_t i = 0; i < player->properties.ints.count; i++) {
        const lf_wire_property_t *property = &player->properties.ints.items[i];
        take_integer(character, property->key, property->integer);
    }
}

void lf_character_update(lf_character_t *character, const lf_msg_t *message)
{
    switch (message->type) {
    case LF_MSG_PLAYER_DESCRIPTION:
        take_description(character, &message->player_description);
        break;
    case LF_MSG_PRIVATE_UPDATE_SKILL:
        take_skill(character, &message->update_skill.value);
        break;
    case LF_MSG_PRIVATE_UPDATE_PROPERTY_INT:
        take_integer(character, message->update_int.property, message->update_int.value);
        break;
    case LF_MSG_PRIVATE_UPDATE_ATTRIBUTE: {
        const uint32_t index = message->update_attribute.attribute - 1;
        if (index < LF_ATTRIBUTES)
            character->attributes[index] = message->update_attribute.value;
        break;
    }
    case LF_MSG_PRIVATE_UPDATE_VITAL:
    case LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT: {
        const uint32_t index = (message->update_vital.vital - 1) / 2;
        if (index < LF_VITALS && message->type == LF_MSG_PRIVATE_UPDATE_VITAL)
            character->vitals[index] = message->update_vital.value;
        else if (index < LF_VITALS)
            character->vitals[index].current = message->update_vital.value.current;
        break;
    }
    default:
        break;
    }
}

static uint32_t attribute(const lf_character_t *character, lf_attribute_t which)
{
    return character->attributes[which - 1].init + character->attributes[which - 1].ranks;
}

// What a skill has beyond its attributes' share.
static uint32_t learning(const lf_character_t *character, const lf_wire_skill_t *skill)
{
    uint32_t level = skill->init + skill->ranks + character->all_skills_auras +
                     character->jack_of_all_trades * LF_JACK_OF_ALL_TRADES_BONUS;
    if (skill->advancement >= LF_ADVANCEMENT_TRAINED)
        level += character->enlightenment;
    if (skill->advancement == LF_ADVANCEMENT_SPECIALISED)
        level += character->specialist_auras * SPECIALIST_AURA_BONUS;
    return level;
}

Lf__Prowess lf_character_prowess(const lf_character_t *character)
{
    const uint32_t strength = attribute(character, LF_ATTRIBUTE_STRENGTH);
    const uint32_t jump_base = (strength + attribute(character, LF_ATTRIBUTE_COORDINATION) + 1) / 2;
    const bool has_stamina = character->vitals[LF_VITAL_STAMINA / 2].current > 0;
    return (Lf__Prowess){
        .run_skill =
            attribute(character, LF_ATTRIBUTE_QUICKNESS) + learning(character, &character->run),
        .jump_skill = has_stamina ? jump_base + learning(character, &character->jump) : 0,
        .burden = lf_burden(character->load, strength, character->carrying_augmentations),
    };
}
